//! Splitting a cycle by real interaction.
//!
//! Counters of all phases are joined with their neighbours and with whatever stood around them a
//! generation before. Then the only way left for one group to affect another is to crowd out a birth
//! that it would have alone, so groups that do this are joined as well, until none does.

use foldhash::HashMap;

use crate::cycle::Track;
use crate::rules::{Board, Colour, Counters, Square};
use crate::{Progress, Result};

/// Sets that can be merged, of the numbers from 0.
pub(super) struct Groups(Vec<usize>);

impl Groups {
    pub fn new(count: usize) -> Groups {
        Groups((0..count).collect())
    }

    /// The least member of this member's set.
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other)] = one.min(other);
    }
}

/// The objects of a cycle, in the reading order of its first phase. Each comes as the white phases
/// of its own period, starting with that one. `phases` must be one whole period of the shape.
pub(crate) fn split(board: Board, phases: &[Counters], progress: &Progress) -> Result<Vec<Vec<Counters>>> {
    Ok(squares_by_object(board, phases, (0, 0), progress)?.map(own_period).collect())
}

/// The ships that fly together as this one without touching, in their own colours.
pub(crate) fn split_ship(ship: &Track, progress: &Progress) -> Result<Vec<Track>> {
    let coloured = |(squares, phase): (Vec<Square>, &Counters)| {
        squares.into_iter().filter_map(|square| Some((square, phase.get(square)?))).collect()
    };
    let part = |squares: Vec<_>| Track {
        phases: squares.into_iter().zip(&ship.phases).map(coloured).collect(),
        shift: ship.shift,
    };
    Ok(squares_by_object(Board::PLANE, &ship.phases, ship.shift, progress)?.map(part).collect())
}

/// Each object's squares in every phase. The last phase is followed by the first, moved by `shift`.
fn squares_by_object(
    board: Board,
    phases: &[Counters],
    shift: (i64, i64),
    progress: &Progress,
) -> Result<impl Iterator<Item = Vec<Vec<Square>>> + use<>> {
    let mut numbers = 0..;
    let numbered: Vec<HashMap<Square, usize>> =
        phases.iter().map(|phase| phase.iter().map(|(square, _)| square).zip(&mut numbers).collect()).collect();
    let mut groups = Groups::new(numbered.iter().map(HashMap::len).sum());
    let around = |square: Square| square.neighbours().map(|near| board.wrap(near));

    // The neighbours of each empty square that has too many for a birth.
    let mut crowds: Vec<Vec<usize>> = Vec::new();
    for (time, now) in numbered.iter().enumerate() {
        progress.check()?;
        let (next, (dx, dy)) = numbered.get(time + 1).map_or((&numbered[0], shift), |next| (next, (0, 0)));
        let mut empty = HashMap::<Square, u8>::default();
        for (&square, &number) in now {
            for near in around(square) {
                match now.get(&near) {
                    Some(&other) => groups.join(number, other),
                    None => *empty.entry(near).or_default() += 1,
                }
                if let Some(&heir) = next.get(&near.offset(-dx, -dy)) {
                    groups.join(number, heir);
                }
            }
        }
        let crowded = empty.into_iter().filter(|&(_, count)| count > 3);
        crowds.extend(
            crowded.map(|(square, _)| around(square).iter().filter_map(|near| now.get(near).copied()).collect()),
        );
    }
    // A round judges all crowds before it joins any, so that the result does not depend on orientation.
    loop {
        progress.check()?;
        crowds.iter_mut().flatten().for_each(|member| *member = groups.root(*member));
        let has_triad =
            |crowd: &[usize]| crowd.iter().any(|one| crowd.iter().filter(|&other| other == one).count() == 3);
        let stifling: Vec<_> = crowds.extract_if(.., |crowd| has_triad(crowd)).collect();
        if stifling.is_empty() {
            break;
        }
        stifling.iter().for_each(|crowd| crowd.iter().for_each(|&member| groups.join(crowd[0], member)));
    }

    let mut parts = std::collections::BTreeMap::<usize, Vec<Vec<Square>>>::new();
    for (time, phase) in numbered.iter().enumerate() {
        for (&square, &number) in phase {
            parts.entry(groups.root(number)).or_insert_with(|| vec![Vec::new(); phases.len()])[time].push(square);
        }
    }
    Ok(parts.into_values())
}

fn own_period(phases: Vec<Vec<Square>>) -> Vec<Counters> {
    let mut own: Vec<Counters> = Vec::new();
    for squares in phases {
        let phase = squares.into_iter().map(|square| (square, Colour::White)).collect();
        if own.first() == Some(&phase) {
            break;
        }
        own.push(phase);
    }
    own
}
