//! The memory of arrays, which NumPy takes over without a copy.

use lifeplus::rules::{Colour, Position, Rect};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::bridge::{LimitError, Result};

const MOST_SQUARES: u64 = 1 << 32;

/// A byte for each square of some boards, and their height and width.
pub type Pictures<'py> = (Bound<'py, PyByteArray>, u64, u64);

/// An empty square is 0.
pub fn colour_code(colour: Colour) -> u8 {
    if colour == Colour::White { 1 } else { 2 }
}

/// Rows of native 64-bit integers.
pub fn numbers<'py, const N: usize>(
    py: Python<'py>,
    rows: impl ExactSizeIterator<Item = [i64; N]>,
) -> Result<Bound<'py, PyByteArray>> {
    Ok(PyByteArray::new_with(py, rows.len() * size_of::<[i64; N]>(), |bytes| {
        for (places, row) in bytes.as_chunks_mut().0.chunks_exact_mut(N).zip(rows) {
            places.copy_from_slice(&row.map(i64::to_ne_bytes));
        }
        Ok(())
    })?)
}

/// The squares of so many pictures of an area, if one array may have that many.
pub fn require_room(area: Rect, count: usize) -> Result<usize> {
    let (width, height) = (area.width(), area.height());
    let squares = width.checked_mul(height).and_then(|each| each.checked_mul(count as u64));
    let refusal = || {
        LimitError::new_err(format!("{count} boards of {width}×{height} are more than the 2^32 squares of an array"))
    };
    Ok(squares.filter(|&squares| squares <= MOST_SQUARES).ok_or_else(refusal)? as usize)
}

/// A byte for each square of so many positions, row by row from the top. All their counters must be in the area.
pub fn paint<'py>(
    py: Python<'py>,
    area: Rect,
    count: usize,
    positions: impl Iterator<Item = Position>,
) -> Result<Pictures<'py>> {
    let (corner, width) = (area.top_left(), area.width() as i64);
    let bytes = PyByteArray::new_with(py, require_room(area, count)?, |bytes| {
        for (picture, position) in bytes.chunks_exact_mut((area.width() * area.height()) as usize).zip(positions) {
            py.check_signals()?;
            // Unlike a `for` loop, this compiles to plain nested loops over the words.
            position.counters().map_err(crate::bridge::Raised::from)?.iter().for_each(|(square, colour)| {
                picture[((square.y - corner.y) * width + square.x - corner.x) as usize] = colour_code(colour);
            });
        }
        Ok(())
    })?;
    Ok((bytes, area.height(), area.width()))
}
