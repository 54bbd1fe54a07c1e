//! Rounds of Two-colour Azart, frame by frame.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::frames::Frame;
use crate::lessons::Azart;
use crate::rules::{ByColour, Colour};
use crate::{Count, Result, Seed};

/// A longer round is shown to this generation, and then its end.
const LONGEST_SHOWN: u64 = 4000;

#[derive(Deserialize)]
pub struct Wanted {
    /// Fresh if absent.
    seed: Option<Seed>,
    round: u64,
}

#[derive(Serialize)]
pub struct Round {
    seed: Seed,
    generations: u64,
    score: ByColour<Count>,
    winner: Option<Colour>,
    frames: Vec<Frame>,
}

pub fn round(wanted: Wanted, Context { progress, .. }: &Context) -> Result<Round> {
    let seed = wanted.seed.unwrap_or_else(Seed::fresh);
    let round = Azart::new(seed, wanted.round)?.round(wanted.round, progress)?;
    let mut frames = Vec::new();
    if let Some(view) = round.start.board().area() {
        frames = Frame::series(&round.start, view, round.generations.min(LONGEST_SHOWN), progress)?;
        frames.extend((round.generations > LONGEST_SHOWN).then(|| Frame::new(&round.end, view, None)));
    }
    Ok(Round { seed, generations: round.generations, winner: round.winner(), score: round.score, frames })
}
