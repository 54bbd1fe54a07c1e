//! Notation in a file, where `#` lines carry the rest of the pattern.

use std::io::Write;

use super::{parse, print};
use crate::Result;
use crate::formats::input::{Input, MAX_TEXT, text_too_long};
use crate::formats::remarks::{self, Remarks};
use crate::formats::stamp::Stamp;
use crate::formats::{Pattern, placement};
use crate::rules::{Board, BoardChoice, Position};

/// Reads what follows the leading remarks.
pub(in crate::formats) fn read(input: &mut Input, mut remarks: Remarks, choice: BoardChoice) -> Result<Pattern> {
    // Remarks and indentation are left in as blanks, so that errors name places in the file.
    let (mut text, mut line) = (String::new(), 1);
    while let Some(first) = input.skip_blanks()? {
        let place = input.place();
        if text.len() + place.line - line + place.column > MAX_TEXT {
            return Err(text_too_long());
        }
        if first == '#' {
            remarks.read_line(input)?;
        } else {
            text += &"\n".repeat(place.line - line);
            text += &" ".repeat(place.column - 1);
            text += &input.line()?.unwrap_or_default();
            line = place.line;
        }
    }
    let own = BoardChoice::new(remarks.stamp.size, remarks.stamp.border).or(Board::CHESS)?;
    let board = choice.or(own)?;
    // `c12` means one square or two, according to the board it was written for.
    let position = match remarks.stamp.size {
        Some(_) => moved(&parse(&text, own)?, board)?,
        None => parse(&text, board)?,
    };
    Ok(remarks.into_pattern(position))
}

fn moved(position: &Position, board: Board) -> Result<Position> {
    let mut counters = position.counters()?.into_owned();
    if let Some(bounds) = counters.bounds() {
        counters = placement::moved_to(placement::corner_on(board, position.board(), bounds)?, counters);
    }
    let moved = Position::new(board, counters)?;
    Ok(moved.with_generation(position.generation().clone()).with_reserve(position.reserve().clone()))
}

pub(in crate::formats) fn write(pattern: &Pattern, sink: &mut dyn Write) -> Result<()> {
    let position = &pattern.position;
    let (board, squares) = (position.board(), print(position)?);
    let stamp = Stamp {
        size: Some(board.size()).filter(|&size| size != Board::CHESS.size()),
        border: board.border().filter(|_| board != Board::CHESS),
        corner: None,
        generation: position.generation().clone(),
        reserve: position.reserve().clone(),
    };
    Ok(writeln!(sink, "{}{}{squares}", stamp.line(), remarks::lines(pattern))?)
}
