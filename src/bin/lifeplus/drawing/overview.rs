//! The shape of a pattern too large to draw square by square.

use lifeplus::message;
use lifeplus::rules::{Counters, Rect};

use crate::console::Console;

const COLUMNS: u64 = 76;
const ROWS: u64 = 32;
/// The bit of each dot of a Braille character, by row and column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;
const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];

/// A dot for each counter if they fit, or else a map of their density.
pub fn draw(counters: &Counters, bounds: Rect, console: &Console) -> Vec<String> {
    // A character is twice as tall as it is wide.
    let across = bounds.width().div_ceil(COLUMNS).max(bounds.height().div_ceil(2 * ROWS)).max(2);
    let (down, dotted) = (2 * across, across == 2);
    let (columns, rows) = (bounds.width().div_ceil(across) as usize, bounds.height().div_ceil(down) as usize);
    let mut sums = vec![0u32; columns * rows];
    for (square, _) in counters.iter() {
        let (x, y) = (square.x.abs_diff(bounds.top_left().x), square.y.abs_diff(bounds.top_left().y));
        let weight = if dotted { DOTS[(y % 4) as usize][(x % 2) as usize] } else { 1 };
        sums[(y / down) as usize * columns + (x / across) as usize] += weight;
    }
    let fullest = sums.iter().copied().max().unwrap_or(0).max(1);
    let sign = |&sum: &u32| match dotted {
        true => char::from_u32(BLANK_BRAILLE + sum).unwrap_or(' '),
        false => SHADES[(sum * (SHADES.len() as u32 - 1)).div_ceil(fullest) as usize],
    };
    let edge = "╌".repeat(columns);
    let mut lines = vec![format!("┌{edge}┐")];
    lines.extend(sums.chunks(columns).map(|row| format!("╎{}╎", row.iter().map(sign).collect::<String>())));
    lines.push(format!("└{edge}┘"));
    lines.push(console.text(&match dotted {
        true => message!("drawing-dots"),
        false => message!("drawing-shades", width = across, height = down),
    }));
    lines
}
