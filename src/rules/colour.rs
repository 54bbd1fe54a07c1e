//! The two colours.

use std::ops::{Index, IndexMut};

/// The colour of a counter, or the side that owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// The colour of a one-colour pattern, and state `A` in files.
    White,
    /// State `B` in files.
    Black,
}

impl Colour {
    /// White, then black.
    pub const BOTH: [Colour; 2] = [Colour::White, Colour::Black];

    /// The other colour.
    pub fn opposite(self) -> Colour {
        Colour::black_if(self == Colour::White)
    }

    /// `white` or `black`, as notation and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Colour::White => "white",
            Colour::Black => "black",
        }
    }

    pub(crate) fn black_if(black: bool) -> Colour {
        if black { Colour::Black } else { Colour::White }
    }
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct ByColour<T> {
    /// White's value.
    pub white: T,
    /// Black's value.
    pub black: T,
}

impl<T> ByColour<T> {
    /// Applies one function to both values.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByColour<U> {
        ByColour { white: change(self.white), black: change(self.black) }
    }
}

impl<T: Ord> ByColour<T> {
    /// The colour with the greater value, or `None` if they are level.
    pub(crate) fn leader(&self) -> Option<Colour> {
        (self.white != self.black).then(|| Colour::black_if(self.black > self.white))
    }
}

impl ByColour<u64> {
    #[inline]
    pub(crate) fn plus(self, other: ByColour<u64>) -> ByColour<u64> {
        ByColour { white: self.white + other.white, black: self.black + other.black }
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::White => &self.white,
            Colour::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::White => &mut self.white,
            Colour::Black => &mut self.black,
        }
    }
}
