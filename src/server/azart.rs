//! Rounds of Two-colour Azart, frame by frame.

use crate::lab::Azart;
use crate::rules::{ByColour, Colour};
use crate::{Count, Seed};
use axum::Router;
use axum::routing::post;
use serde::{Deserialize, Serialize};

use super::api::{Body, Lang, Reply};
use super::frames::Frame;

/// A longer round is shown to this generation, and then its end.
const LONGEST_SHOWN: u64 = 4000;

pub fn routes() -> Router {
    Router::new().route("/api/azart", post(round))
}

#[derive(Deserialize)]
struct Wanted {
    /// Fresh if absent.
    seed: Option<Seed>,
    round: u64,
}

#[derive(Serialize)]
struct Round {
    seed: Seed,
    generations: u64,
    score: ByColour<Count>,
    winner: Option<Colour>,
    frames: Vec<Frame>,
}

async fn round(lang: Lang, Body(wanted): Body<Wanted>) -> Reply<Round> {
    lang.heavy(move |progress| {
        let seed = wanted.seed.unwrap_or_else(Seed::fresh);
        let round = Azart::new(seed, wanted.round)?.round(wanted.round, progress)?;
        let mut frames = Vec::new();
        if let Some(view) = round.start.board().area() {
            frames = Frame::series(&round.start, view, round.generations.min(LONGEST_SHOWN), progress)?;
            frames.extend((round.generations > LONGEST_SHOWN).then(|| Frame::new(&round.end, view, None)));
        }
        Ok(Round { seed, generations: round.generations, winner: round.winner(), score: round.score, frames })
    })
    .await
}
