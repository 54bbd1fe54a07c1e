//! The two things that a sweep asks of the lanes: a leap, and the very generation at which each cycle began.

use crate::lab::experiment::lanes::{Boards, Digits, LEAP, Lanes, Scorer, Slots};
use crate::rules::{ByColour, Word};
use crate::simd::{Kernel, Vector};

/// The places of the numbers in a [`Summary`]. No leap scores 2^24 points on a board that suits the lanes.
const BLACK_POINTS: usize = 24;
const WAIT: usize = 48;
const PERIOD: usize = 53;
const CHANGED: usize = 58;

/// The word that follows the board in a slot.
#[derive(Clone, Copy)]
pub(super) struct Summary(u64);

impl Summary {
    #[inline]
    pub fn of(slot: usize, slots: &Slots, lanes: &Lanes) -> Summary {
        Summary(slots.word(slot, lanes.board_words()))
    }

    #[inline]
    fn number(self, first: usize, next: usize) -> u64 {
        self.0 >> first & ((1 << (next - first)) - 1)
    }

    /// Those of a [`Leap`], or those of an [`Entry`]'s wait.
    #[inline]
    pub fn points(self) -> ByColour<u64> {
        ByColour { white: self.number(0, BLACK_POINTS), black: self.number(BLACK_POINTS, WAIT) }
    }

    /// After a [`Leap`].
    #[inline]
    pub fn has_changed(self) -> bool {
        self.0 >> CHANGED == 1
    }

    /// After an [`Entry`], the generations until the cycle began.
    #[inline]
    pub fn wait(self) -> u64 {
        self.number(WAIT, PERIOD)
    }

    /// After an [`Entry`].
    #[inline]
    pub fn period(self) -> u64 {
        self.number(PERIOD, CHANGED)
    }
}

/// Steps the boards of some slots through a leap, into other slots.
pub(super) struct Leap<'a> {
    pub lanes: &'a Lanes,
    pub from: &'a Slots,
    pub to: &'a mut Slots,
}

impl Kernel for Leap<'_> {
    type Output = ();

    const TAKES_THE_BEST: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self) {
        let mut sliced = self.from.sliced::<V>(self.lanes);
        let (planes, summary) = sliced.split_at_mut(64 * self.lanes.board_words());
        let (mut boards, mut points) = (Boards::new(self.lanes, planes), Points::new(summary));
        for _ in 0..LEAP {
            boards.advance(None, &mut points);
        }
        points.finish();
        summary[CHANGED] = boards.store(planes);
        self.to.unslice(sliced);
    }
}

/// Finds where boards enter their cycles. Each of those `ahead` is in a cycle that divides a leap, and is one leap
/// on from the board `behind`, or else equal to it. The two first agree where the cycle begins, and that board
/// replaces the one behind.
pub(super) struct Entry<'a> {
    pub lanes: &'a Lanes,
    pub behind: &'a mut Slots,
    pub ahead: &'a Slots,
}

impl Kernel for Entry<'_> {
    type Output = ();

    const TAKES_THE_BEST: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self) {
        let (lanes, all) = (self.lanes, V::splat(u64::MAX));
        let (mut sliced, planes_ahead) = (self.behind.sliced::<V>(lanes), self.ahead.sliced::<V>(lanes));
        let (planes, summary) = sliced.split_at_mut(64 * lanes.board_words());
        let (mut behind, mut entered) = (Boards::new(lanes, planes), Boards::new(lanes, planes));
        let (mut ahead, first_ahead) = (Boards::new(lanes, &planes_ahead), Boards::new(lanes, &planes_ahead));
        let (points, numbers) = summary.split_at_mut(WAIT);
        let (wait, period) = numbers[..CHANGED - WAIT].split_at_mut(PERIOD - WAIT);
        let mut points = Points::new(points);
        let mut going_round = all;
        points.counted = behind.differ_from(&ahead);
        for generation in 1..=LEAP {
            behind.advance(None, &mut points);
            ahead.advance(None, &mut ());
            entered.take_from(&behind, points.counted);
            let still_apart = behind.differ_from(&ahead);
            note(wait, generation, points.counted.and_not(still_apart));
            points.counted = still_apart;
            if LEAP.is_multiple_of(generation) && !going_round.is_zero() {
                let still_going = going_round & ahead.differ_from(&first_ahead);
                note(period, generation, going_round.and_not(still_going));
                going_round = still_going;
            }
        }
        points.finish();
        entered.store(planes);
        self.behind.unslice(sliced);
    }
}

/// Writes a number into the empty digits of some boards.
#[inline(always)]
fn note<V: Vector>(digits: &mut [V], number: u64, boards: V) {
    for (place, digit) in digits.iter_mut().enumerate() {
        if number >> place & 1 == 1 {
            *digit = *digit | boards;
        }
    }
}

/// Each side's points.
struct Points<'a, V> {
    sides: ByColour<Digits<'a, V>>,
    /// The boards whose points are wanted.
    counted: V,
}

impl<'a, V: Vector> Points<'a, V> {
    #[inline(always)]
    fn new(summary: &'a mut [V]) -> Points<'a, V> {
        let (white, black) = summary[..WAIT].split_at_mut(BLACK_POINTS);
        Points { sides: ByColour { white: Digits::new(white), black: Digits::new(black) }, counted: V::splat(u64::MAX) }
    }

    #[inline(always)]
    fn finish(self) {
        self.sides.white.finish();
        self.sides.black.finish();
    }
}

impl<V: Vector> Scorer<V> for Points<'_, V> {
    #[inline(always)]
    fn score(&mut self, points: Word<V>, _: Option<usize>) {
        self.sides.white.add(points.alive.and_not(points.black) & self.counted);
        self.sides.black.add(points.black & self.counted);
    }
}
