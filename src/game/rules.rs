//! The game's options.

use crate::rules::{Board, Border};
use crate::{Error, Result, message};

/// How a game is played. The default is mirror borders, 40 moves each, and taking only your own counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    border: Border,
    move_limit: u32,
    either_colour_removable: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { border: Border::Mirror, move_limit: 40, either_colour_removable: false }
    }
}

impl Rules {
    /// The longest game, in moves each.
    pub const MAX_MOVE_LIMIT: u32 = 500;

    /// Mirror or cotton borders.
    pub fn with_border(self, border: Border) -> Result<Rules> {
        match border {
            Border::Mirror | Border::Cotton => Ok(Rules { border, ..self }),
            Border::Torus => Err(Error::invalid(message!("game-no-torus"))),
        }
    }

    /// Ends the game after so many moves by each side.
    pub fn with_move_limit(self, move_limit: u32) -> Result<Rules> {
        match move_limit {
            1..=Rules::MAX_MOVE_LIMIT => Ok(Rules { move_limit, ..self }),
            _ => Err(Error::limit(message!("game-move-limit", moves = move_limit, limit = Rules::MAX_MOVE_LIMIT))),
        }
    }

    /// Lets a player take off the other side's counter too. It goes to its owner's reserve.
    pub fn with_either_colour_removable(self, either_colour_removable: bool) -> Rules {
        Rules { either_colour_removable, ..self }
    }

    /// The border.
    pub fn border(self) -> Border {
        self.border
    }

    /// The moves that each side has in all.
    pub fn move_limit(self) -> u32 {
        self.move_limit
    }

    /// Whether a player may take off the other side's counter.
    pub fn either_colour_removable(self) -> bool {
        self.either_colour_removable
    }

    /// 8×8, with this game's border.
    pub fn board(self) -> Board {
        Board::new(8, 8, self.border).expect("8×8 suits every border")
    }
}
