//! Whole numbers that never wrap.

use std::fmt;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use serde::ser::Error as _;

use crate::text::{Value, excerpt};
use crate::{Error, Result, message};

/// The largest count read from text is 2 to this power.
const LARGEST_EXPONENT: u32 = 4096;
/// The same for a count in a file, where many runs and the points that they score have added up.
const LARGEST_STORED_EXPONENT: u32 = 8192;

/// An exact number of generations, counters or points, of any size. In JSON it is a plain number.
///
/// ```
/// use lifeplus::Count;
///
/// assert_eq!("2^30".parse::<Count>()?, Count::from(1 << 30));
/// assert_eq!("10^20".parse::<Count>()?.to_u64(), None);
/// # Ok::<(), lifeplus::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// Nothing.
    pub const ZERO: Count = Count(BigUint::ZERO);

    /// Whether this is zero.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The count as a machine integer, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }

    /// The nearest float, or infinity.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::INFINITY)
    }

    /// The difference, unless it would be negative.
    pub fn checked_sub(&self, other: &Count) -> Option<Count> {
        (self >= other).then(|| Count(&self.0 - &other.0))
    }
}

impl From<u64> for Count {
    fn from(number: u64) -> Count {
        Count(number.into())
    }
}

impl From<&Count> for Value {
    fn from(count: &Count) -> Value {
        count.to_u64().map_or_else(|| count.to_string().into(), Value::from)
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl Add for &Count {
    type Output = Count;

    fn add(self, other: &Count) -> Count {
        Count(&self.0 + &other.0)
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        self.0 += &other.0;
    }
}

impl AddAssign<u64> for Count {
    fn add_assign(&mut self, other: u64) {
        self.0 += other;
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads `1000000`, `1,000,000`, `1 000 000`, `1_000_000`, `10^6` or `1e6`, up to 2^4096.
impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Count> {
        Count::parse(text, LARGEST_EXPONENT)
    }
}

impl Count {
    /// Reads a generation, a reserve or a coordinate that Life+ may have written.
    pub(crate) fn parse_stored(text: &str) -> Result<Count> {
        Count::parse(text, LARGEST_STORED_EXPONENT)
    }

    /// Refuses a count that [`parse_stored`](Self::parse_stored) would.
    pub(crate) fn check_storable(&self) -> Result<()> {
        match self.0.bits() > LARGEST_STORED_EXPONENT.into() {
            true => Count::parse_stored(&self.to_string()).map(drop),
            false => Ok(()),
        }
    }

    fn parse(text: &str, largest_exponent: u32) -> Result<Count> {
        let too_large = || Error::limit(message!("count-too-large", text = excerpt(text), exponent = largest_exponent));
        let number = |digits: &str| match digits.len() > largest_exponent as usize {
            true => Err(too_large()),
            false => grouped_digits(digits.trim())
                .ok_or_else(|| Error::invalid(message!("count-invalid", text = excerpt(text)))),
        };
        let power = |base: BigUint, exponent: &str| match number(exponent)?.to_u32() {
            Some(exponent) if base.bits().saturating_sub(1) * u64::from(exponent) <= largest_exponent.into() => {
                Ok(base.pow(exponent))
            }
            _ => Err(too_large()),
        };
        let value = if let Some((base, exponent)) = text.split_once('^') {
            power(number(base)?, exponent)?
        } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
            number(factor)? * power(10u8.into(), exponent)?
        } else {
            number(text)?
        };
        match value > BigUint::from(1u8) << largest_exponent {
            true => Err(too_large()),
            false => Ok(Count(value)),
        }
    }
}

/// Groups must be of three digits, so that the Russian decimal `1,5` is not read as 15.
fn grouped_digits(text: &str) -> Option<BigUint> {
    let groups: Vec<&str> = text.split([',', '_', ' ', '\u{a0}', '\u{202f}']).collect();
    let all_digits = groups.iter().all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()));
    let in_threes = groups[1..].iter().all(|group| group.len() == 3);
    (all_digits && in_threes).then(|| groups.concat().parse().ok())?
}

impl serde::Serialize for Count {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_integer(self.to_u64(), self, serializer)
    }
}

/// Writes an integer as a JSON number even when it fits no machine type.
pub(crate) fn serialize_integer<S: serde::Serializer>(
    small: Option<impl serde::Serialize>,
    digits: &impl fmt::Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    use serde::Serialize;
    match small {
        Some(number) => number.serialize(serializer),
        None => serde_json::value::RawValue::from_string(digits.to_string())
            .map_err(S::Error::custom)?
            .serialize(serializer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn reads_the_ways_people_write_a_million() {
        for text in ["1000000", "1,000,000", "1 000 000", "1_000_000", "10^6", "1e6", " 10 ^ 6 "] {
            assert_eq!(text.parse::<Count>().unwrap(), 1_000_000, "{text}");
        }
    }

    #[test]
    fn refuses_what_is_not_a_count() {
        for text in ["", "-1", "1,5", "1.5", "2^", "^2", "ten", "2^3^4"] {
            assert_eq!(text.parse::<Count>().unwrap_err().kind(), ErrorKind::Invalid, "{text}");
        }
        for text in ["2^4097", "9^99999999999", "1e5000", &"9".repeat(100_000)] {
            assert_eq!(text.parse::<Count>().unwrap_err().kind(), ErrorKind::Limit);
        }
    }

    #[test]
    fn json_keeps_every_digit() {
        let count: Count = "10^50".parse().unwrap();
        assert_eq!(serde_json::to_string(&count).unwrap(), format!("1{}", "0".repeat(50)));
    }
}
