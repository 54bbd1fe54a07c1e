//! Repeatable randomness.

use std::fmt;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The number from which a random run can be repeated, on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed that differs every time. It is below 2^53, so JavaScript reads it exactly.
    pub fn fresh() -> Seed {
        Seed(getrandom::u64().expect("the system gives random numbers") >> 11)
    }

    /// One of this seed's independent streams. ChaCha's output is fixed by its specification.
    pub(crate) fn generator(self, stream: u64) -> ChaCha8Rng {
        let mut generator = ChaCha8Rng::seed_from_u64(self.0);
        generator.set_stream(stream);
        generator
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
