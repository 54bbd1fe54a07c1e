//! Writing notation.

use super::words::has_long_ranks;
use crate::rules::{Board, ByColour, Colour, Counters, Position, Square};
use crate::{Error, Result, message};

/// The canonical form: `white: g4 h4; black: d3`, or `empty`. It leaves out the reserves and the
/// generation. A board larger than 26×26 is an error.
pub fn print(position: &Position) -> Result<String> {
    // The board is checked first, since a tree may take long to list.
    require_lettered(position.board())?;
    Ok(labelled(sides(position.board(), &*position.counters()?, &[])?))
}

/// One generation as the author writes it: `2g4 h4`. A counter on one of `doubles` is written apart
/// with the prefix 2, and there is no label when all are white. A board larger than 26×26 is an error.
pub fn trace(board: Board, counters: &Counters, doubles: &[Square]) -> Result<String> {
    require_lettered(board)?;
    let sides = sides(board, counters, doubles)?;
    Ok(if sides.black.is_empty() && !sides.white.is_empty() { sides.white } else { labelled(sides) })
}

fn labelled(sides: ByColour<String>) -> String {
    let present = Colour::BOTH.into_iter().filter(|&colour| !sides[colour].is_empty());
    let parts: Vec<_> = present.map(|colour| format!("{}: {}", colour.name(), sides[colour])).collect();
    if parts.is_empty() { "empty".to_owned() } else { parts.join("; ") }
}

fn require_lettered(board: Board) -> Result<()> {
    if !board.is_lettered() {
        let refusal = message!("notation-board-too-large", board = board.describe(), limit = Board::MAX_LETTERED_SIDE);
        return Err(Error::invalid(refusal));
    }
    Ok(())
}

/// Each colour's squares, as [`trace`] writes them.
pub(crate) fn sides(board: Board, counters: &Counters, doubles: &[Square]) -> Result<ByColour<String>> {
    let mut squares = ByColour::<Vec<Square>>::default();
    for (square, colour) in counters.iter() {
        board.require(square)?;
        squares[colour].push(square);
    }
    let comma = if has_long_ranks(board) { "," } else { "" };
    Ok(squares.map(|mut squares| {
        squares.sort();
        let groups = squares.chunk_by(|a, b| a.x == b.x && !doubles.contains(a) && !doubles.contains(b));
        let words = groups.map(|group| {
            let prefix = if doubles.contains(&group[0]) { "2" } else { "" };
            let ranks = group[1..].iter().map(|&square| format!("{comma}{}", board.file_and_rank(square).1 + 1));
            format!("{prefix}{}{}", board.name_of(group[0]), ranks.collect::<String>())
        });
        words.collect::<Vec<_>>().join(" ")
    }))
}
