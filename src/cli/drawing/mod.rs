//! Positions as lines of text for a terminal.

mod grid;
mod overview;

use crate::rules::{Colour, Position};
use crate::{Result, message};
use anstyle::Style;

use crate::cli::console::Console;
pub use grid::{Cell, Grid};

/// What fits the narrowest common terminal.
const PAGE_WIDTH: usize = 80;

/// A heading, the board (square by square if it fits, or else in outline), populations and reserves.
pub fn position(position: &Position, console: &Console) -> Result<Vec<String>> {
    let heading = message!("drawing-heading", generation = position.generation(), board = position.board().describe());
    let mut lines = vec![bold(&console.text(&heading))];
    lines.extend(picture(position, console)?);
    lines.extend(score(position, console));
    Ok(lines)
}

/// A line for each colour: its sign, its counters on the board and its reserve.
pub fn score(position: &Position, console: &Console) -> Vec<String> {
    let population = position.population();
    let line = |colour: Colour| {
        let (count, reserve) = (&population[colour], &position.reserve()[colour]);
        let text = message!("drawing-score", colour = colour.name(), count = count, reserve = reserve);
        format!("{} {}", Cell::of(colour).sample(console), console.text(&text))
    };
    Colour::BOTH.map(line).into()
}

pub fn bold(text: &str) -> String {
    let style = Style::new().bold();
    format!("{style}{text}{style:#}")
}

/// Lays blocks of lines out in rows of as many as fit the page, with a blank line after each row.
pub fn side_by_side(blocks: &[Vec<String>]) -> Vec<String> {
    const GAP: usize = 4;
    let width_of = |line: &str| anstream::adapter::strip_str(line).map(|text| text.chars().count()).sum::<usize>();
    let column = blocks.iter().flatten().map(|line| width_of(line)).max().unwrap_or(0) + GAP;
    let mut lines = Vec::new();
    // Four blocks look better as two and two than as three and one.
    let rows = blocks.len().div_ceil(((PAGE_WIDTH + GAP) / column).max(1)).max(1);
    for row in blocks.chunks(blocks.len().div_ceil(rows).max(1)) {
        for index in 0..=row.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = row.iter().map(|block| block.get(index).map_or("", String::as_str));
            let line: String = parts.map(|part| part.to_owned() + &" ".repeat(column - width_of(part))).collect();
            lines.push(line.trim_end().to_owned());
        }
    }
    lines
}

/// The board alone.
pub fn picture(position: &Position, console: &Console) -> Result<Vec<String>> {
    let extent = position.extent();
    let bounds = extent.as_ref().and_then(|extent| extent.to_rect());
    if let Some(grid) = Grid::around(position.board(), bounds) {
        return Ok(grid.draw(console, |square| position.get(square).map_or(Cell::EMPTY, Cell::of)));
    }
    let Some(extent) = extent else { return Ok(Vec::new()) };
    let mut lines = overview::draw(position, console)?;
    let corner = format!("({},{})", extent.x, extent.y);
    let size = format!("{}×{}", extent.width, extent.height);
    lines.push(console.text(&message!("drawing-extent", size = size, corner = corner)));
    Ok(lines)
}

/// Wraps text that starts `indent` columns into the page, indenting the later lines alike.
pub fn hanging(text: &str, indent: usize) -> String {
    let (mut wrapped, mut column) = (String::new(), indent);
    for word in text.split(' ') {
        let width = word.chars().count();
        if column > indent {
            let fits = column + 1 + width <= PAGE_WIDTH;
            wrapped += &if fits { " ".to_owned() } else { format!("\n{:indent$}", "") };
            column = if fits { column + 1 } else { indent };
        }
        wrapped += word;
        column += width;
    }
    wrapped
}
