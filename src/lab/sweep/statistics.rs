//! Means, spreads and confidence intervals, from exact sums that are the same in any order.

use serde::ser::SerializeStruct;

/// So many standard errors to either side hold the truth 95 times in 100.
const Z: f64 = 1.959_963_984_540_054;

/// A chance or a mean, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// What the soups gave.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which stays sound when the hits are nearly none or all of the trials.
    pub(super) fn of_chance(hits: u64, trials: u64) -> Option<Estimate> {
        let (value, trials, square) = (hits as f64 / trials as f64, trials as f64, Z * Z);
        let centre = (value + square / (2.0 * trials)) / (1.0 + square / trials);
        let reach = Z * (value * (1.0 - value) * trials + square / 4.0).sqrt() / (trials + square);
        let (low, high) = ((centre - reach).max(0.0), (centre + reach).min(1.0));
        // Rounding must not leave a certainty outside its own interval.
        let (low, high) = (if hits == 0 { 0.0 } else { low }, if value == 1.0 { 1.0 } else { high });
        (trials > 0.0).then_some(Estimate { value, low, high })
    }
}

/// How one number is spread over some soups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct Spread {
    pub(super) count: u64,
    sum: u128,
    sum_of_squares: u128,
}

impl Spread {
    /// `None` without any soups.
    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    /// The sample's standard deviation, or `None` with fewer than two soups.
    pub fn sd(&self) -> Option<f64> {
        let count = u128::from(Some(self.count).filter(|&count| count > 1)?);
        // The whole part of the mean is taken off exactly, so that nothing is lost to rounding.
        let (whole, rest) = (self.sum / count, self.sum % count);
        let around_whole = self.sum_of_squares.saturating_sub(whole.saturating_mul(self.sum.saturating_add(rest)));
        let around_mean = around_whole as f64 - (rest * rest) as f64 / count as f64;
        Some((around_mean.max(0.0) / (count - 1) as f64).sqrt())
    }

    /// The mean, with the normal interval.
    pub(super) fn estimate(&self) -> Option<Estimate> {
        let (value, reach) = (self.mean()?, Z * self.sd().unwrap_or(0.0) / (self.count as f64).sqrt());
        Some(Estimate { value, low: (value - reach).max(0.0), high: value + reach })
    }

    #[inline]
    pub(super) fn count(&mut self, value: u64) {
        self.count += 1;
        self.sum += u128::from(value);
        self.sum_of_squares += u128::from(value) * u128::from(value);
    }

    pub(super) fn add(&mut self, other: Spread) {
        self.count += other.count;
        self.sum = self.sum.saturating_add(other.sum);
        self.sum_of_squares = self.sum_of_squares.saturating_add(other.sum_of_squares);
    }
}

impl serde::Serialize for Spread {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Spread", 5)?;
        fields.serialize_field("mean", &self.mean())?;
        fields.serialize_field("sd", &self.sd())?;
        fields.serialize_field("count", &self.count)?;
        fields.serialize_field("sum", &self.sum)?;
        fields.serialize_field("sum_of_squares", &self.sum_of_squares)?;
        fields.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilsons_interval_is_the_textbooks() {
        let ends = |hits, trials| {
            let Estimate { low, high, .. } = Estimate::of_chance(hits, trials).unwrap();
            format!("{low:.4} {high:.4}")
        };
        assert_eq!([ends(50, 100), ends(0, 20), ends(20, 20)], ["0.4038 0.5962", "0.0000 0.1611", "0.8389 1.0000"]);
        assert_eq!(Estimate::of_chance(0, 0), None);
    }

    #[test]
    fn a_small_spread_of_large_numbers_is_not_lost_to_rounding() {
        let mut spread = Spread::default();
        assert_eq!((spread.mean(), spread.sd()), (None, None));
        [0, 1, 1, 4].into_iter().for_each(|value| spread.count((1 << 40) + value));
        assert_eq!((spread.mean(), spread.sd()), (Some((1u64 << 40) as f64 + 1.5), Some(3f64.sqrt())));
    }
}
