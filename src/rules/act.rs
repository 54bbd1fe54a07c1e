//! Rule 6: a player's change to the board between generations.

use super::{Colour, Position, Square};
use crate::{Error, Result, message};

/// Putting one counter on the board or taking one off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Act {
    /// Put a counter of this colour on an empty square.
    Put(Colour, Square),
    /// Take the counter off a square. If a colour is named, the counter must have it.
    Take(Option<Colour>, Square),
}

impl Act {
    /// The square acted on.
    pub fn square(self) -> Square {
        match self {
            Act::Put(_, square) | Act::Take(_, square) => square,
        }
    }

    /// The position after the act. Counters come from an unlimited box, so the reserves stay as they are.
    pub fn apply(self, position: &Position) -> Result<Position> {
        let board = position.board();
        board.require(self.square())?;
        let square = board.name_of(self.square());
        let refusal = match (self, position.get(self.square())) {
            (Act::Put(colour, at), None) => return Ok(position.with(at, Some(colour))),
            (Act::Take(named, at), Some(found)) if named.is_none_or(|named| named == found) => {
                return Ok(position.with(at, None));
            }
            (Act::Put(..), Some(_)) => message!("act-square-taken", square = square),
            (Act::Take(..), None) => message!("act-square-empty", square = square),
            (Act::Take(..), Some(found)) => message!("act-other-colour", square = square, colour = found.name()),
        };
        Err(Error::invalid(refusal))
    }
}
