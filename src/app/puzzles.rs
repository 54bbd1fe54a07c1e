//! The puzzles, and judging an attempt at one.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::film::Film;
use super::frames::{Frame, after, place};
use crate::lab::{Goal, steer};
use crate::lessons::Puzzle;
use crate::rules::{Act, BoardChoice, Colour};
use crate::{Error, Result, message};

#[derive(Serialize)]
pub struct Entry {
    id: u32,
    grade: u32,
    task: String,
    acts: u32,
    within: u32,
    start: Film,
    /// The figure to make, if the goal is one.
    figure: Option<Film>,
}

pub fn list(&Context { language, .. }: &Context) -> Result<Vec<Entry>> {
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
            task: puzzle.goal.describe(language).text(language),
            start: Film::whole(&puzzle.start),
        })
    };
    Puzzle::all().iter().map(entry).collect()
}

#[derive(Deserialize)]
pub struct Attempt {
    id: u32,
    /// The column and row of each act: a counter there is taken off, and otherwise a white one put on.
    acts: Vec<[u8; 2]>,
}

#[derive(Serialize)]
pub struct Judged {
    /// From just after the last act, or else the start, to the end if the acts are used up.
    frames: Vec<Frame>,
    /// Absent while acts remain.
    solved: Option<bool>,
    /// The next act of a solution, if there still is one.
    hint: Option<[i64; 2]>,
}

pub fn judge(attempt: Attempt, Context { progress, .. }: &Context) -> Result<Judged> {
    let refusal = || Error::invalid(message!("puzzle-unknown", id = attempt.id));
    let is_meant = |puzzle: &&Puzzle| puzzle.id == attempt.id && attempt.acts.len() <= puzzle.acts as usize;
    let puzzle = Puzzle::all().iter().find(is_meant).ok_or_else(refusal)?;
    let view = puzzle.start.board().area().ok_or_else(refusal)?;
    let (mut acted, mut position, made) = (puzzle.start.clone(), puzzle.start.clone(), attempt.acts.len() as u32);
    for &[column, row] in &attempt.acts {
        let square = view.top_left().offset(column.into(), row.into());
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
