//! A game's position as the page draws it.

use serde::Serialize;

use super::frames::Frame;
use crate::game::{Move, Outcome, State};
use crate::rules::{ByColour, step};
use crate::{Error, Result};

/// A position, with the move that made it.
#[derive(Serialize)]
pub struct Ply {
    #[serde(rename = "move")]
    played: Option<Move>,
    frame: Frame,
    fen: String,
    score: ByColour<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

impl Ply {
    /// The position that `played` leads to from `state`, or that one itself if there is no move.
    pub fn new(state: State, played: Option<Move>) -> Result<(Ply, State)> {
        let (next, generation) = match played {
            Some(played) => {
                let acted = state.acted(played)?;
                (state.play(played)?, Some(step(acted.board(), &*acted.counters()?)))
            }
            None => (state, None),
        };
        let squares = next.rules().board().area().ok_or_else(Error::fault)?;
        let frame = Frame::new(&next.position(), squares, generation.as_ref());
        Ok((Ply { played, frame, fen: next.fen(), score: next.score(), outcome: next.outcome() }, next))
    }
}
