//! A position as one string, for JSON and reports.

use super::{Format, WriteOptions, notation, write};
use crate::Result;
use crate::rules::Position;

/// Chess notation, or RLE on a board too large for it.
pub fn brief(position: &Position) -> Result<String> {
    if position.board().is_lettered() {
        return notation::print(position);
    }
    let mut rle = Vec::new();
    write(&position.clone().into(), &WriteOptions::new(Format::Rle), &mut rle)?;
    Ok(String::from_utf8_lossy(&rle).into_owned())
}
