//! A rectangle of a board, named by two opposite corners: `a1:e5`.

use crate::formats::notation::parse_square;
use crate::rules::{Board, Rect, Square};
use crate::text::excerpt;
use crate::{Error, Result, message};

pub(crate) fn parse(text: &str, board: Board) -> Result<Rect> {
    let invalid = || Error::invalid(message!("search-region-invalid", text = excerpt(text)));
    let (one, other) = text.split_once(':').ok_or_else(invalid)?;
    Ok(Rect::spanning(parse_square(one, board)?, parse_square(other, board)?))
}

/// From the lower left corner to the upper right.
pub(crate) fn name(region: Rect, board: Board) -> String {
    let (start, end) = (region.top_left(), region.bottom_right());
    format!("{}:{}", board.name_of(Square::new(start.x, end.y)), board.name_of(Square::new(end.x, start.y)))
}
