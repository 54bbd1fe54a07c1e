//! A game looked over by the computer.

use super::{Computer, Level, Limits, Move, Record, State};
use crate::rules::Colour;
use crate::{Progress, Result, Seed};

/// With no limits given, a review shares out so many nodes, but gives no move more than the second figure.
/// Nodes, unlike time, give the same opinion however fast or busy the machine is.
const WHOLE_GAME: u64 = 2_400_000;
const ONE_MOVE: u64 = 80_000;

/// How bad a move was, by the share of the point that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// A tenth or more.
    Inaccuracy,
    /// A fifth or more.
    Mistake,
    /// Three tenths or more.
    Blunder,
}

impl Verdict {
    fn of(loss: f64) -> Option<Verdict> {
        let grades = [(0.3, Verdict::Blunder), (0.2, Verdict::Mistake), (0.1, Verdict::Inaccuracy)];
        grades.into_iter().find(|&(least, _)| loss >= least).map(|(_, verdict)| verdict)
    }
}

/// The computer's opinion of one move.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Judgement {
    /// The move made.
    pub played: Move,
    /// The computer's choice; `played`, if that leads to the same position.
    pub best: Move,
    /// White's expected share of the point after the move made, from 0 to 1.
    pub white_chances: f64,
    /// What was wrong with the move, if anything.
    pub verdict: Option<Verdict>,
}

/// Judges every move of a game at full strength. The limits are for each move; by default the whole takes a few
/// seconds, and the same game always gets the same review.
pub fn review(record: &Record, limits: Limits, progress: &Progress) -> Result<Vec<Judgement>> {
    let (moves, states) = (record.moves(), record.states());
    let share = ONE_MOVE.min(WHOLE_GAME / states.len() as u64);
    let limits = if limits == Limits::default() { limits.with_nodes(share) } else { limits };
    let mut computer = Computer::new(Level::STRONGEST, Seed(0));
    let last: &State = &states[moves.len()];
    let mut white_chances = match last.outcome() {
        Some(outcome) => outcome.winner.map_or(0.5, |winner| f64::from(winner == Colour::White)),
        None => computer.think(last, limits, progress)?.white_chances,
    };
    // Going backwards lets each search use what the later ones found.
    let mut judgements = Vec::new();
    for (index, &played) in moves.iter().enumerate().rev() {
        let before = &states[index];
        let thought = computer.think(before, limits, progress)?;
        let best = if before.play(thought.best)? == states[index + 1] { played } else { thought.best };
        let white_lost = thought.white_chances - white_chances;
        let loss = if before.turn() == Colour::White { white_lost } else { -white_lost };
        judgements.push(Judgement {
            played,
            best,
            white_chances,
            verdict: Verdict::of(loss).filter(|_| best != played),
        });
        white_chances = thought.white_chances;
        progress.report(judgements.len() as f64 / moves.len() as f64);
    }
    judgements.reverse();
    Ok(judgements)
}
