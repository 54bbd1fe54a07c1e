//! A move, and how it is written.

use std::fmt;
use std::str::FromStr;

use crate::formats::notation;
use crate::rules::{Board, Square};
use crate::text::excerpt;
use crate::{Error, Result, message};

/// What a player does before a generation. As text and in JSON: `pass`, `+c3` or `-c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// Nothing.
    Pass,
    /// From the reserve to an empty square.
    Put(Square),
    /// From the board back to its owner's reserve.
    Take(Square),
}

impl Move {
    /// The square acted on, unless it is a pass.
    pub fn square(self) -> Option<Square> {
        match self {
            Move::Pass => None,
            Move::Put(square) | Move::Take(square) => Some(square),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Pass => f.pad("pass"),
            Move::Put(square) => f.pad(&format!("+{}", Board::CHESS.name_of(square))),
            Move::Take(square) => f.pad(&format!("-{}", Board::CHESS.name_of(square))),
        }
    }
}

/// Any dash will do, as will capitals, Cyrillic look-alike letters and `пас`.
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move> {
        let text = text.trim();
        let square = |name| notation::parse_square(name, Board::CHESS);
        if ["pass", "пас"].contains(&text.to_lowercase().as_str()) {
            Ok(Move::Pass)
        } else if let Some(name) = text.strip_prefix('+') {
            square(name).map(Move::Put)
        } else if let Some(name) = text.strip_prefix(['-', '‐', '‑', '–', '—', '−']) {
            square(name).map(Move::Take)
        } else {
            Err(Error::invalid(message!("game-move-invalid", text = excerpt(text))))
        }
    }
}

impl From<Move> for String {
    fn from(written: Move) -> String {
        written.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = Error;

    fn try_from(text: String) -> Result<Move> {
        text.parse()
    }
}
