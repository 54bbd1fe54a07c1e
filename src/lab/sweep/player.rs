//! Playing many boards of one kind to their ends.
//!
//! In the lanes this has two stages. Leaps take a board to its cycle, as in a census, but show only the leap in which
//! the cycle began. So the board from before that leap is put aside, and when there are enough of them to fill the
//! lanes, that one leap is taken again and watched at every generation.

use super::leaps::{Entry, Leap, Summary};
use super::outcome::{Outcome, Reach};
use crate::lab::experiment::lanes::{LEAP, Lanes, Slots};
use crate::lab::experiment::{Packing, Verdict, Watch};
use crate::lab::identify::cycle;
use crate::rules::{Board, ByColour};
use crate::simd::Backend;
use crate::{Progress, Result};

#[derive(Clone, Copy)]
pub(super) struct Player {
    pub board: Board,
    pub reach: Reach,
    /// That of the lanes, if they are used.
    pub backend: Option<Backend>,
}

/// Boards to be played.
pub(super) trait Starts {
    /// Overwrites a packed board with the one of this index. It is quickest in order.
    fn write(&mut self, index: usize, packed: &mut [u64]);
}

/// The board in one slot of the lanes.
#[derive(Clone, Default)]
struct SlotState {
    index: Option<usize>,
    watch: Watch,
    /// Those of its last leap, and of all before that one.
    latest_points: ByColour<u64>,
    earlier_points: ByColour<u64>,
}

/// A board that has been put aside, as it was before the leap in which its cycle began.
struct Settling {
    index: usize,
    generation: u64,
    points: ByColour<u64>,
    /// Those of a whole leap in the cycle.
    points_a_leap: ByColour<u64>,
}

/// The boards that wait for the second stage.
struct Aside {
    boards: Vec<Settling>,
    behind: Slots,
    ahead: Slots,
}

impl Player {
    /// One for so many boards. Empty slots cost as much as full ones, so a few boards are sooner done one by one.
    /// From 8×8 to 64×64, the two ways were measured to be level at about twice as many boards as a row has squares.
    pub fn new(board: Board, count: usize) -> Player {
        let uses_lanes = Lanes::suit(board) && count >= 2 * Packing::of(board).width;
        Player { board, reach: Reach::on(board), backend: uses_lanes.then(Backend::best) }
    }

    /// Tells `ended` the index and the outcome of each of so many boards, in any order.
    pub fn play(
        &self,
        count: usize,
        starts: &mut dyn Starts,
        progress: &Progress,
        ended: &mut dyn FnMut(usize, Option<Outcome>),
    ) -> Result<()> {
        let packing = Packing::of(self.board);
        let mut packed = vec![0; 2 * packing.plane_words()];
        let Some(backend) = self.backend else {
            return (0..count).try_for_each(|index| {
                starts.write(index, &mut packed);
                Outcome::alone(self.board, &packing.unpack(&packed), self.reach, progress).map(|end| ended(index, end))
            });
        };
        let lanes = &Lanes::new(self.board, backend);
        let (words, mut indices) = (0..lanes.board_words(), 0..count);
        // The boards now, a leap ago and two leaps ago.
        let [mut now, mut last, mut before_last, behind, ahead] = std::array::from_fn(|_| lanes.empty_slots(1));
        let mut aside = Aside { boards: Vec::new(), behind, ahead };
        let (mut states, mut rare) = (vec![SlotState::default(); lanes.slots], Vec::new());
        loop {
            for (slot, state) in states.iter_mut().enumerate().filter(|(_, state)| state.index.is_none()) {
                (state.index, state.watch.leaps) = (indices.next(), 0);
                (state.latest_points, state.earlier_points) = Default::default();
                if let Some(index) = state.index {
                    starts.write(index, &mut packed);
                    now.write(slot, packed.iter().copied());
                }
            }
            if states.iter().all(|state| state.index.is_none()) {
                break;
            }
            progress.check()?;
            [now, last, before_last] = [before_last, now, last];
            backend.run(Leap { lanes, from: &last, to: &mut now });
            for (slot, state) in states.iter_mut().enumerate() {
                let Some(index) = state.index else { continue };
                let (summary, board) = (Summary::of(slot, &now, lanes), now.words(slot, words.clone()));
                match state.watch.after_leap(summary.has_changed(), board.clone(), self.reach.generations) {
                    Verdict::Moving | Verdict::Remembered => {
                        state.earlier_points = state.earlier_points.plus(state.latest_points);
                        state.latest_points = summary.points();
                        continue;
                    }
                    Verdict::ShortCycle => {
                        let (leaps, place) = (state.watch.leaps, aside.boards.len());
                        aside
                            .behind
                            .write(place, (if leaps > 1 { &before_last } else { &last }).words(slot, words.clone()));
                        aside.ahead.write(place, board);
                        let (generation, points) = (leaps.saturating_sub(2) * LEAP, state.earlier_points);
                        aside.boards.push(Settling { index, generation, points, points_a_leap: summary.points() });
                        if aside.boards.len() == lanes.slots {
                            aside.finish(lanes, ended);
                        }
                    }
                    Verdict::TooOld if !self.may_have_settled(&Vec::from_iter(board), progress)? => ended(index, None),
                    Verdict::LongCycle | Verdict::TooOld => rare.push(index),
                }
                state.index = None;
            }
        }
        aside.finish(lanes, ended);
        rare.into_iter().try_for_each(|index| {
            starts.write(index, &mut packed);
            Outcome::plainly(self.board, &packing.unpack(&packed), self.reach, progress).map(|end| ended(index, end))
        })
    }

    /// A quick way to give up on chaos: a packed board past the limit must by now be in its cycle.
    fn may_have_settled(&self, packed: &[u64], progress: &Progress) -> Result<bool> {
        let counters = Packing::of(self.board).unpack(packed);
        Ok(cycle::find(self.board, &counters, self.reach.period, progress)?.is_some())
    }
}

impl Aside {
    fn finish(&mut self, lanes: &Lanes, ended: &mut dyn FnMut(usize, Option<Outcome>)) {
        if self.boards.is_empty() {
            return;
        }
        lanes.backend.run(Entry { lanes, behind: &mut self.behind, ahead: &self.ahead });
        let words = lanes.packing.plane_words();
        for (slot, settling) in self.boards.drain(..).enumerate() {
            let summary = Summary::of(slot, &self.behind, lanes);
            let count = |plane| self.behind.words(slot, plane).map(|word| u64::from(word.count_ones())).sum::<u64>();
            let (all, black) = (count(0..words), count(words..2 * words));
            let in_period = settling.points_a_leap.map(|points| points * summary.period() / LEAP);
            let outcome = Outcome {
                generations: settling.generation + summary.wait() + summary.period(),
                counters: ByColour { white: all - black, black },
                reserve: settling.points.plus(summary.points()).plus(in_period),
            };
            ended(settling.index, Some(outcome));
        }
    }
}
