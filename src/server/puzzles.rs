//! The puzzles, and judging an attempt at one.

use crate::lab::{Goal, steer};
use crate::lessons::Puzzle;
use crate::rules::{Act, BoardChoice, Colour};
use crate::{Error, Progress, Result, message};
use axum::Router;
use axum::routing::get;
use serde::{Deserialize, Serialize};

use super::api::{Body, Lang, Reply};
use super::atlas::Film;
use super::frames::{Frame, after, place};

pub fn routes() -> Router {
    Router::new().route("/api/puzzles", get(all).post(attempt))
}

#[derive(Serialize)]
struct Entry {
    id: u32,
    grade: u32,
    task: String,
    acts: u32,
    within: u32,
    start: Film,
    /// The figure to make, if the goal is one.
    figure: Option<Film>,
}

async fn all(lang: Lang) -> Reply<Vec<Entry>> {
    let entry = move |puzzle: &Puzzle| {
        let figure = match puzzle.goal {
            Goal::Figure(figure) => {
                Some(Film::new(&figure.position(BoardChoice::default())?, 1, figure.claims().needs_border)?)
            }
            _ => None,
        };
        let Puzzle { id, grade, acts, within, .. } = *puzzle;
        Ok(Entry {
            id,
            grade,
            acts,
            within,
            figure,
            task: puzzle.goal.describe(lang.0).text(lang.0),
            start: Film::whole(&puzzle.start),
        })
    };
    lang.heavy(move |_| Puzzle::all().iter().map(entry).collect()).await
}

#[derive(Deserialize)]
struct Attempt {
    id: u32,
    /// The column and row of each act: a counter there is taken off, and otherwise a white one put on.
    acts: Vec<[u8; 2]>,
}

#[derive(Serialize)]
struct Judged {
    /// From just after the last act, or else the start, to the end if the acts are used up.
    frames: Vec<Frame>,
    /// Absent while acts remain.
    solved: Option<bool>,
    /// The next act of a solution, if there still is one.
    hint: Option<[i64; 2]>,
}

async fn attempt(lang: Lang, Body(attempt): Body<Attempt>) -> Reply<Judged> {
    lang.heavy(move |progress| judge(&attempt, progress)).await
}

fn judge(attempt: &Attempt, progress: &Progress) -> Result<Judged> {
    let refusal = || Error::invalid(message!("puzzle-unknown", id = attempt.id));
    let is_meant = |puzzle: &&Puzzle| puzzle.id == attempt.id && attempt.acts.len() <= puzzle.acts as usize;
    let puzzle = Puzzle::all().iter().find(is_meant).ok_or_else(refusal)?;
    let view = puzzle.start.board().area().ok_or_else(refusal)?;
    let (mut acted, mut position, made) = (puzzle.start.clone(), puzzle.start.clone(), attempt.acts.len() as u32);
    for &[column, row] in &attempt.acts {
        let square =
            crate::rules::Square::new(view.top_left().x + i64::from(column), view.top_left().y + i64::from(row));
        acted = position
            .get(square)
            .map_or(Act::Put(Colour::White, square), |_| Act::Take(None, square))
            .apply(&position)?;
        position = after(&acted)?.0;
    }
    let (way, is_over) = (steer(&position, &puzzle.goal, &puzzle.options(made), progress)?, made == puzzle.acts);
    let quiet = if is_over { way.as_ref().map_or(puzzle.within.into(), |way| way.reached) } else { 0 };
    Ok(Judged {
        frames: Frame::series(&acted, view, u64::from(made > 0) + quiet, progress)?,
        solved: is_over.then_some(way.is_some()),
        hint: way.and_then(|way| way.acts.first().map(|(_, act)| place(view, act.square()))),
    })
}
