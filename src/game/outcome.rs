//! How a game ended.

use crate::message;
use crate::rules::Colour;
use crate::text::Message;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// One side has no counter on the board.
    WipedOut,
    /// Neither has, and the reserves decide.
    BothDied,
    /// The moves have run out, and board and reserve together decide.
    MoveLimit,
    /// A player gave up.
    Resignation,
    /// A player's clock ran out.
    Time,
    /// The players agreed on a draw.
    Agreement,
}

impl Ending {
    pub(super) const ALL: [Ending; 6] =
        [Ending::WipedOut, Ending::BothDied, Ending::MoveLimit, Ending::Resignation, Ending::Time, Ending::Agreement];

    /// Its name in records and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Ending::WipedOut => "wiped-out",
            Ending::BothDied => "both-died",
            Ending::MoveLimit => "move-limit",
            Ending::Resignation => "resignation",
            Ending::Time => "time",
            Ending::Agreement => "agreement",
        }
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Colour>,
    /// Why it is over.
    pub ending: Ending,
}

impl Outcome {
    /// A result that the board does not show, for [`Record::end`](super::Record::end).
    pub fn new(winner: Option<Colour>, ending: Ending) -> Outcome {
        Outcome { winner, ending }
    }

    /// Who won and why, as a sentence.
    pub fn describe(self) -> Message {
        match (self.winner.map(Colour::name), self.ending) {
            (Some(winner), Ending::WipedOut) => message!("game-wiped-out", winner = winner),
            (Some(winner), Ending::Resignation) => message!("game-resigned", winner = winner),
            (winner, ending) => message!("game-outcome", winner = winner.unwrap_or("draw"), ending = ending.name()),
        }
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        match self.winner {
            Some(Colour::White) => "1-0",
            Some(Colour::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}
