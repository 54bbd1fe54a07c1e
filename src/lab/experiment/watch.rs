//! Telling when a board that is stepped in leaps has reached its cycle.

use super::lanes::LEAP;

/// A board is watched for a long cycle once it is this many leaps old.
const FIRST_SUSPECT_LEAP: u64 = 8;

#[derive(Clone, Default)]
pub(crate) struct Watch {
    pub leaps: u64,
    /// For Brent's method: the board when its age in leaps was last a power of two.
    remembered: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Moving,
    /// It is moving, and a long cycle will be measured from here.
    Remembered,
    /// It was in its cycle before this leap, and its period divides a leap.
    ShortCycle,
    /// It is in a cycle of some other period.
    LongCycle,
    /// It has run for as long as it may. It may be in a cycle that leaps have not yet shown.
    TooOld,
}

impl Watch {
    /// Counts a leap, which has left this board.
    #[inline]
    pub fn after_leap(&mut self, has_changed: bool, board: impl Iterator<Item = u64> + Clone, limit: u64) -> Verdict {
        self.leaps += 1;
        if !has_changed {
            Verdict::ShortCycle
        } else if self.leaps < FIRST_SUSPECT_LEAP {
            Verdict::Moving
        } else if self.leaps > FIRST_SUSPECT_LEAP && board.clone().eq(self.remembered.iter().copied()) {
            Verdict::LongCycle
        } else if self.leaps * LEAP >= limit {
            Verdict::TooOld
        } else if self.leaps.is_power_of_two() {
            self.remembered.clear();
            self.remembered.extend(board);
            Verdict::Remembered
        } else {
            Verdict::Moving
        }
    }
}
