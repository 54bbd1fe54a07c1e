//! Writing the runs.

use std::io::Write;

use crate::Result;
use crate::allowance::Allowance;
use crate::formats::rule::{RuleString, States};
use crate::formats::stamp::Stamp;
use crate::formats::{Format, Pattern, remarks_writer, rows, rule_table};
use crate::rules::{Counters, Position, Rect, Square};

const COLUMNS: usize = 70;
const CHUNK: usize = 1 << 16;

pub(in crate::formats) fn write(
    pattern: &Pattern,
    with_table: bool,
    sink: &mut dyn Write,
    allowance: &Allowance,
) -> Result<()> {
    let position = &pattern.position;
    let counters = position.counters_within(allowance)?;
    counters.check_scatter()?;
    rows::check_population(counters.len())?;
    let states = States::needed_for(counters.sole_colour());
    let (corner, width, height) =
        counters.bounds().map_or((Square::new(0, 0), 0, 0), |box_| (box_.top_left(), box_.width(), box_.height()));

    // Golly heeds this line only if it comes first.
    let mut text = format!("#CXRLE Pos={},{}", corner.x, corner.y);
    if !position.generation().is_zero() {
        text += &format!(" Gen={}", position.generation());
    }
    text += "\n";
    text += &remarks_writer::lines(pattern, Format::Rle);
    text += &Stamp { reserve: position.reserve().clone(), ..Stamp::default() }.line();
    text += &format!("x = {width}, y = {height}, rule = {}\n", RuleString { states, board: position.board() });

    let mut lines = Lines { buffer: text.into_bytes(), column: 0, waiting: (0, b'!') };
    write_runs(&counters, corner, states, &mut lines, sink, allowance)?;
    lines.add(1, b'!');
    lines.add(1, b'\n');
    lines.buffer.push(b'\n');
    if with_table {
        lines.buffer.extend(rule_table(position.board().rule()).bytes());
    }
    Ok(sink.write_all(&lines.buffer)?)
}

/// The counters of a bounded board as one line. Its box is the whole board, so that no comment need give their place.
pub(in crate::formats) fn one_line(position: &Position, area: Rect) -> Result<String> {
    let (counters, mut runs) = (position.counters()?, Vec::new());
    let states = States::needed_for(counters.sole_colour());
    let mut lines = Lines { buffer: Vec::new(), column: 0, waiting: (0, b'!') };
    write_runs(&counters, area.top_left(), states, &mut lines, &mut runs, &Allowance::default())?;
    lines.add(1, b'\n');
    let runs = runs.into_iter().chain(lines.buffer).filter(|&byte| byte != b'\n').map(char::from);
    let rule = RuleString { states, board: position.board() };
    Ok(format!("x = {}, y = {}, rule = {rule} {}!", area.width(), area.height(), String::from_iter(runs)))
}

fn write_runs(
    counters: &Counters,
    corner: Square,
    states: States,
    lines: &mut Lines,
    sink: &mut dyn Write,
    allowance: &Allowance,
) -> Result<()> {
    let [dead, white, black] = if states == States::White { *b"boo" } else { *b".AB" };
    let mut pen = corner;
    for (start, word) in counters.words() {
        allowance.step()?;
        if start.y != pen.y {
            lines.add(start.y.abs_diff(pen.y), b'$');
            pen = Square::new(corner.x, start.y);
        }
        let mut rest = word.alive;
        while rest != 0 {
            let first = rest.trailing_zeros();
            let (letter, same) = match word.black >> first & 1 {
                0 => (white, rest & !word.black),
                _ => (black, word.black),
            };
            let length = (same >> first).trailing_ones();
            let x = start.x + i64::from(first);
            lines.add(x.abs_diff(pen.x), dead);
            lines.add(length.into(), letter);
            pen.x = x + i64::from(length);
            rest &= u64::MAX.checked_shl(first + length).unwrap_or(0);
        }
        if lines.buffer.len() >= CHUNK {
            sink.write_all(&lines.buffer)?;
            lines.buffer.clear();
        }
    }
    Ok(())
}

/// Joins runs of one letter, and breaks lines between tokens.
struct Lines {
    buffer: Vec<u8>,
    column: usize,
    /// The last run, which is written when one of another letter comes.
    waiting: (u64, u8),
}

impl Lines {
    #[inline]
    fn add(&mut self, length: u64, letter: u8) {
        if letter == self.waiting.1 {
            self.waiting.0 += length;
        } else if length > 0 {
            let (length, letter) = std::mem::replace(&mut self.waiting, (length, letter));
            match length {
                0 => {}
                1 => self.token(&[letter]),
                2..=9 => self.token(&[b'0' + length as u8, letter]),
                _ => self.token(format!("{length}{}", char::from(letter)).as_bytes()),
            }
        }
    }

    #[inline]
    fn token(&mut self, token: &[u8]) {
        if self.column + token.len() > COLUMNS {
            self.buffer.push(b'\n');
            self.column = 0;
        }
        self.buffer.extend_from_slice(token);
        self.column += token.len();
    }
}
