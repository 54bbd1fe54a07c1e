//! The bounding box of a position, which on the plane can outgrow machine integers.

use std::fmt;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{Rect, Square};
use crate::Count;
use crate::count::serialize_integer;

/// A column or row number of any size. In JSON it is a plain number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coordinate(pub(crate) BigInt);

impl Coordinate {
    /// The coordinate as a machine integer, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.0.to_i64()
    }
}

impl From<i64> for Coordinate {
    fn from(value: i64) -> Coordinate {
        Coordinate(value.into())
    }
}

/// Reads a [`Count`] with or without a minus sign.
impl std::str::FromStr for Coordinate {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Coordinate> {
        let magnitude = |digits: &str| Count::parse_stored(digits).map(|count| BigInt::from(count.0));
        Ok(Coordinate(match text.trim().strip_prefix('-') {
            Some(digits) => -magnitude(digits)?,
            None => magnitude(text)?,
        }))
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl serde::Serialize for Coordinate {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_integer(self.to_i64(), self, serializer)
    }
}

/// The smallest box around a position's counters, in the coordinates of [`Square`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Extent {
    /// The leftmost column.
    pub x: Coordinate,
    /// The top row.
    pub y: Coordinate,
    /// The number of columns.
    pub width: Count,
    /// The number of rows.
    pub height: Count,
}

impl Extent {
    /// The same box as a [`Rect`], if it lies within [`Square::MAX_COORDINATE`].
    pub fn to_rect(&self) -> Option<Rect> {
        let last = |first: &Coordinate, length: &Count| (&first.0 + BigInt::from(length.0.clone()) - 1u8).to_i64();
        let top_left = Square::new(self.x.to_i64()?, self.y.to_i64()?);
        let bottom_right = Square::new(last(&self.x, &self.width)?, last(&self.y, &self.height)?);
        (top_left.is_within_limits() && bottom_right.is_within_limits()).then(|| Rect::spanning(top_left, bottom_right))
    }
}

impl From<Rect> for Extent {
    fn from(rect: Rect) -> Extent {
        let Square { x, y } = rect.top_left();
        Extent {
            x: Coordinate(x.into()),
            y: Coordinate(y.into()),
            width: rect.width().into(),
            height: rect.height().into(),
        }
    }
}
