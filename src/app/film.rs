//! Moving pictures of figures.

use serde::Serialize;

use super::frames::cells;
use crate::Result;
use crate::rules::{Position, Rect, Square, step};

/// A film is cut short once its frames hold this many squares in all.
const MOST_SQUARES: u64 = 250_000;

/// A loop of generations, cropped to what happens in them.
#[derive(Serialize)]
pub struct Film {
    width: u64,
    height: u64,
    cells: Vec<String>,
    /// Whether the top, right, bottom and left of the picture are walls that matter to it.
    walls: [bool; 4],
}

impl Film {
    /// A still picture of a whole bounded board.
    pub fn whole(position: &Position) -> Film {
        let view = position.board().area().unwrap_or_else(origin);
        Film { width: view.width(), height: view.height(), cells: vec![cells(position, view)], walls: [true; 4] }
    }

    pub fn new(start: &Position, length: u64, shows_walls: bool) -> Result<Film> {
        let (phases, view) = phases_and_view(start, length)?;
        let (first, last) = (view.top_left(), view.bottom_right());
        let beyond = [(first.x, first.y - 1), (last.x + 1, first.y), (first.x, last.y + 1), (first.x - 1, first.y)];
        Ok(Film {
            width: view.width(),
            height: view.height(),
            cells: phases.iter().map(|phase| cells(phase, view)).collect(),
            walls: beyond.map(|(x, y)| shows_walls && !start.board().contains(Square::new(x, y))),
        })
    }
}

/// So many generations, and the part of the board that holds them all with a square to spare.
pub fn phases_and_view(start: &Position, length: u64) -> Result<(Vec<Position>, Rect)> {
    let (board, mut counters) = (start.board(), start.counters()?.into_owned());
    let (mut phases, mut bounds) = (Vec::new(), None);
    let area = |bounds: Option<Rect>| bounds.map_or(1, |bounds| bounds.width() * bounds.height());
    while phases.is_empty() || (phases.len() as u64) < length.min(MOST_SQUARES / area(bounds)) {
        bounds = bounds.into_iter().chain(counters.bounds()).reduce(Rect::union);
        let next = step(board, &counters).counters;
        phases.push(start.with_counters(std::mem::replace(&mut counters, next))?);
    }
    let bounds = bounds.unwrap_or_else(origin);
    let outward = |Square { x, y }, by: i64| {
        let moved = |to: Square, from: Square| if board.contains(to) { to } else { from };
        let across = moved(Square::new(x + by, y), Square::new(x, y));
        moved(Square::new(across.x, y + by), across)
    };
    Ok((phases, Rect::spanning(outward(bounds.top_left(), -1), outward(bounds.bottom_right(), 1))))
}

/// A view for when there is nothing to see.
fn origin() -> Rect {
    Rect::spanning(Square::new(0, 0), Square::new(0, 0))
}
