//! The start of an ornament, from a seed.
//!
//! Most small soups die young or lose a colour. So a seed stands for a series of soups, and the one that grows best
//! is taken. Links hold only the seed, so every seed must go on giving the start that it gives now.

use rand::RngCore;

use super::trails::{Depth, Marks, Trails};
use crate::engine::{self, Simulation};
use crate::rules::{Board, BoardChoice, Border, ByColour, Position, Rect, SoupSymmetry, Sowing, Window};
use crate::{Error, Progress, Result, Seed, message};

/// How long a sown ornament grows.
pub const GENERATIONS: u64 = 60;

/// The usual board's side. It is odd, so that an ornament has a middle square.
const SIDE: u64 = 49;
/// The empty squares between the soup and each edge, which a lively soup just about crosses in its time.
const MARGIN: u64 = 11;
/// A larger ornament would be drawn from afar, and would be slow to sow.
const LONGEST_SIDE: u64 = 1024;
const DENSITY: f64 = 0.35;
/// How many soups are tried on the usual board. A larger one gets fewer, since a large soup seldom fails.
const SOUPS: u64 = 32;
/// So many marks on the board's edge, where the ornament looks cut off, halve its merit.
const EDGE_MARKS_THAT_HALVE: u64 = 12;

/// The position that this seed gives. Unless another is chosen, the board is 49×49 with cotton borders.
pub fn sow(symmetry: SoupSymmetry, seed: Seed, board: BoardChoice) -> Result<Position> {
    let usual = Board::new(SIDE, SIDE, Border::Cotton)?;
    let board = board.or(usual)?;
    let field = board.area().or(usual.area()).expect("the usual board is bounded");
    if field.width().max(field.height()) > LONGEST_SIDE {
        return Err(Error::limit(message!("ornament-too-large", limit = LONGEST_SIDE)));
    }
    let [across, down] = [field.width(), field.height()].map(|side| MARGIN.min(side / 4) as i64);
    let bed = Rect::spanning(field.top_left().offset(across, down), field.bottom_right().offset(-across, -down));
    let mut seeds = seed.generator(0);
    let mut soup = || Position::new(board, symmetry.sow(Sowing::new(DENSITY), bed, Seed(seeds.next_u64()))?);

    let soups = (SOUPS * SIDE * SIDE / (field.width() * field.height())).min(SOUPS);
    let mut best = (0, soup()?);
    if soups > 1 {
        best.0 = merit(&best.1, field)?;
    }
    for _ in 1..soups {
        let start = soup()?;
        let merit = merit(&start, field)?;
        if merit > best.0 {
            best = (merit, start);
        }
    }
    Ok(best.1)
}

/// Shows `visit` the trails within `field` at each generation, from the start on, and returns the last.
pub(super) fn grow(start: &Position, field: Rect, mut visit: impl FnMut(&Trails)) -> Result<Trails> {
    let corner = field.top_left();
    let window = Window::new(corner.x.into(), corner.y.into(), 0, field.width() as u32, field.height() as u32)?;
    let mut trails = Trails::new(&window);
    let mut simulation = Simulation::new(start.clone(), engine::Options::default())?;
    for generation in 0..=GENERATIONS {
        if generation > 0 {
            simulation.advance(&1.into(), &Progress::new())?;
        }
        trails.watch(&simulation.position()?.density(&window));
        visit(&trails);
    }
    Ok(trails)
}

/// The squares that each colour has under enamel.
pub(super) fn enamelled(marks: &Marks) -> ByColour<u64> {
    let mut areas = ByColour::default();
    for (.., mark) in marks.iter() {
        areas[mark.colour] += u64::from(matches!(mark.depth, Depth::Enamel(_)));
    }
    areas
}

/// The product of the colours' areas is large only if the ornament is both full and evenly shared.
fn merit(start: &Position, field: Rect) -> Result<u64> {
    let marks = grow(start, field, |_| ())?.marks();
    let (right, bottom) = (marks.columns as i32 - 1, marks.rows() as i32 - 1);
    let on_edge = marks.iter().filter(|&(x, y, _)| x == 0 || y == 0 || x == right || y == bottom).count() as u64;
    let ByColour { white, black } = enamelled(&marks);
    Ok((white + 1) * (black + 1) * EDGE_MARKS_THAT_HALVE / (EDGE_MARKS_THAT_HALVE + on_edge))
}
