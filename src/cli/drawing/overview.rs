//! The shape of a pattern too large to draw square by square.

use crate::rules::Position;
use crate::rules::Window;
use crate::{Result, message};

use crate::cli::console::Console;

const COLUMNS: u32 = 76;
const ROWS: u32 = 32;
/// The bit of each dot of a Braille character, by row and column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;
const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
/// Larger powers of two read better as powers.
const LARGEST_SPELT_POWER: u32 = 16;

/// A dot for each counter if they fit, or else a map of their density.
pub fn draw(position: &Position, console: &Console) -> Result<Vec<String>> {
    let close_up = Window::around(position, 2 * COLUMNS, 4 * ROWS)?.filter(|window| window.scale() == 0);
    let (rows, legend) = match close_up {
        Some(window) => (dots(&shares(position, &window)), message!("drawing-dots")),
        None => {
            // A character is twice as tall as it is wide, so it covers two pixels.
            let Some(window) = Window::around(position, COLUMNS, 2 * ROWS)? else { return Ok(Vec::new()) };
            let (width, height) = (power_of_two(window.scale()), power_of_two(window.scale() + 1));
            (shades(&shares(position, &window)), message!("drawing-shades", width = width, height = height))
        }
    };
    let edge = "╌".repeat(rows[0].chars().count());
    let mut lines = vec![format!("┌{edge}┐")];
    lines.extend(rows.iter().map(|row| format!("╎{row}╎")));
    lines.extend([format!("└{edge}┘"), console.text(&legend)]);
    Ok(lines)
}

/// Rows of pixels, each the share of its squares that hold a counter.
fn shares(position: &Position, window: &Window) -> Vec<Vec<f32>> {
    let density = position.density(window);
    let rows = density.pixels().chunks(window.width() as usize);
    rows.map(|row| row.iter().map(|pixel| pixel.white + pixel.black).collect()).collect()
}

fn dots(shares: &[Vec<f32>]) -> Vec<String> {
    let line = |rows: &[Vec<f32>]| {
        let mut signs = vec![BLANK_BRAILLE; rows[0].len().div_ceil(2)];
        for (row, dots) in rows.iter().zip(DOTS) {
            (0..row.len()).filter(|&x| row[x] > 0.0).for_each(|x| signs[x / 2] |= dots[x % 2]);
        }
        signs.into_iter().filter_map(char::from_u32).collect()
    };
    shares.chunks(4).map(line).collect()
}

fn shades(shares: &[Vec<f32>]) -> Vec<String> {
    let pair = |rows: &[Vec<f32>]| (0..rows[0].len()).map(|x| rows.iter().map(|row| f64::from(row[x])).sum()).collect();
    let sums: Vec<Vec<f64>> = shares.chunks(2).map(pair).collect();
    let fullest = sums.iter().flatten().copied().fold(0.0, f64::max);
    let shade = |sum: &f64| SHADES[(sum / fullest * (SHADES.len() - 1) as f64).ceil() as usize];
    sums.iter().map(|row| row.iter().map(shade).collect()).collect()
}

fn power_of_two(power: u32) -> String {
    if power <= LARGEST_SPELT_POWER { (1 << power).to_string() } else { format!("2^{power}") }
}
