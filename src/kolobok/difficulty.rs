//! How the game grows harder. The figures were tuned by watching the autopilot; docs/kolobok.md has its results.

use super::player;
use super::walker::TICKS_PER_SECOND;

/// Mazes after this one are no faster.
const HARDEST: u32 = 5;

/// Speeds are in hundredths of a cell a tick, and times in ticks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Difficulty {
    pub roaming_speed: u32,
    pub chasing_speed: u32,
    pub fleeing_speed: u32,
    /// How long a golovan stands puzzled where it last saw Kolobok. This is the lead that a corner gives him.
    pub puzzlement: u32,
    pub magic: u32,
}

impl Difficulty {
    pub fn after(mazes_cleared: usize) -> Difficulty {
        let level = mazes_cleared.min(HARDEST as usize) as u32;
        Difficulty {
            roaming_speed: player::SPEED + 1 + level / 3,
            chasing_speed: player::SPEED + 5 + level * 3 / 5,
            fleeing_speed: player::SPEED * 3 / 5 + level / 2,
            puzzlement: TICKS_PER_SECOND * 2 / 3 - 2 * level,
            magic: TICKS_PER_SECOND * (16 - level) / 2,
        }
    }
}
