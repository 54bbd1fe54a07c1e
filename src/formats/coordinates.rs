//! A square written as a pair of numbers.

use super::input::is_blank;
use crate::rules::Square;
use crate::text::excerpt;
use crate::{Error, Result, message};

/// Two coordinates parted by a comma or a space.
pub(super) fn parse(text: &str) -> Result<Square> {
    let numbers = text.split(|c| c == ',' || is_blank(c)).filter(|number| !number.is_empty());
    let too_far = || Error::limit(message!("square-too-far", square = format!("({})", excerpt(text))));
    let invalid = || Error::invalid(message!("coordinates-invalid", text = excerpt(text)));
    let coordinate = |number: &str| {
        use std::num::IntErrorKind::{NegOverflow, PosOverflow};
        number.replace('−', "-").parse().map_err(|error: std::num::ParseIntError| match error.kind() {
            PosOverflow | NegOverflow => too_far(),
            _ => invalid(),
        })
    };
    match numbers.take(3).map(coordinate).collect::<Result<Vec<i64>>>()?[..] {
        [x, y] => Some(Square::new(x, y)).filter(|square| square.is_within_limits()).ok_or_else(too_far),
        _ => Err(invalid()),
    }
}
