//! The eight ways to turn and flip a rectangle.

use super::{Rect, Square};

/// A rotation or reflection of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    TurnRight,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// Left and right change places.
    FlipLeftRight,
    /// Top and bottom change places.
    FlipTopBottom,
    /// A flip across the diagonal through the top-left corner.
    FlipDiagonal,
    /// A flip across the other diagonal.
    FlipAntidiagonal,
}

impl Symmetry {
    /// All eight.
    pub const ALL: [Symmetry; 8] = {
        use Symmetry::*;
        [Identity, TurnRight, HalfTurn, TurnLeft, FlipLeftRight, FlipTopBottom, FlipDiagonal, FlipAntidiagonal]
    };

    /// Whether width and height change places.
    pub fn swaps_axes(self) -> bool {
        use Symmetry::*;
        matches!(self, TurnRight | TurnLeft | FlipDiagonal | FlipAntidiagonal)
    }

    /// Where a square of `frame` goes when the frame is turned and its image keeps the same top-left corner.
    pub fn apply(self, square: Square, frame: Rect) -> Square {
        let (first, last) = (frame.top_left(), frame.bottom_right());
        let (from_left, from_top) = (square.x.saturating_sub(first.x), square.y.saturating_sub(first.y));
        let (from_right, from_bottom) = (last.x.saturating_sub(square.x), last.y.saturating_sub(square.y));
        let (x, y) = match self {
            Symmetry::Identity => (from_left, from_top),
            Symmetry::TurnRight => (from_bottom, from_left),
            Symmetry::HalfTurn => (from_right, from_bottom),
            Symmetry::TurnLeft => (from_top, from_right),
            Symmetry::FlipLeftRight => (from_right, from_top),
            Symmetry::FlipTopBottom => (from_left, from_bottom),
            Symmetry::FlipDiagonal => (from_top, from_left),
            Symmetry::FlipAntidiagonal => (from_bottom, from_right),
        };
        Square::new(first.x.saturating_add(x), first.y.saturating_add(y))
    }
}
