//! Random sowing: soups that can be repeated from a seed.

use rand::RngCore;

use super::{Board, Counters, CountersBuilder, Rect, Word};
use crate::{Error, Result, Seed, message};

/// Chances are rounded to this many binary places.
const PRECISION: u32 = 16;

/// How to fill a rectangle at random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sowing {
    density: f64,
    black_share: f64,
}

impl Sowing {
    /// Fills each square with chance `density`, in either colour equally.
    pub fn new(density: f64) -> Sowing {
        Sowing { density, black_share: 0.5 }
    }

    /// Makes each counter black with this chance; 0 gives a one-colour soup of the same shape.
    pub fn with_black_share(self, black_share: f64) -> Sowing {
        Sowing { black_share, ..self }
    }

    /// The soup that this seed gives on `area`, which is at most [`Board::MAX_SIDE`] a side.
    pub fn sow(self, area: Rect, seed: Seed) -> Result<Counters> {
        Board::new(area.width(), area.height(), super::Border::Cotton)?;
        Board::PLANE.require(area.top_left()).and(Board::PLANE.require(area.bottom_right()))?;
        let (density, black_share) = (fixed_point(self.density)?, fixed_point(self.black_share)?);
        let (mut shapes, mut colours) = (seed.generator(0), seed.generator(1));
        let mut builder = CountersBuilder::default();
        builder.reserve((area.height() * (area.width() / 64 + 2)) as usize)?;
        for row in 0..area.height() {
            for column in (0..area.width()).step_by(64) {
                let inside = u64::MAX >> 64u64.saturating_sub(area.width() - column);
                let alive = biased_bits(density, &mut shapes) & inside;
                let black = biased_bits(black_share, &mut colours) & alive;
                builder.add_word(area.top_left().offset(column as i64, row as i64), Word { alive, black });
            }
        }
        Ok(builder.finish())
    }
}

pub(crate) fn fixed_point(chance: f64) -> Result<u32> {
    match (0.0..=1.0).contains(&chance) {
        true => Ok((chance * f64::from(1 << PRECISION)).round() as u32),
        false => Err(Error::invalid(message!("chance-out-of-range", chance = chance.to_string()))),
    }
}

/// How many words [`biased_bits`] draws for this chance.
pub(crate) fn draws_for(chance: u32) -> u32 {
    PRECISION.saturating_sub(chance.trailing_zeros())
}

/// Sixty-four independent bits, each set with the given chance. Reading the chance's binary digits
/// from the last, OR with a fair word maps p to (1 + p) / 2 and AND maps it to p / 2.
pub(crate) fn biased_bits(chance: u32, generator: &mut impl RngCore) -> u64 {
    if chance >> PRECISION == 1 {
        return u64::MAX;
    }
    (chance.trailing_zeros()..PRECISION).fold(0, |bits, digit| match chance >> digit & 1 {
        1 => bits | generator.next_u64(),
        _ => bits & generator.next_u64(),
    })
}
