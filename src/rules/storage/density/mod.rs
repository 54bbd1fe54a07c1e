//! A position seen from any distance, without listing its counters.

mod listed;
#[cfg(test)]
mod tests;
mod tree;
mod window;

use crate::rules::{ByColour, Field, Position};
pub use window::Window;

/// What a [`Window`] shows: for each pixel, the shares of its squares that hold white and black counters.
///
/// A share runs from 0 to 1, and is above 0 if there is any such counter, however vast the pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Density {
    window: Window,
    pixels: Vec<ByColour<f32>>,
}

impl Density {
    /// The window that was drawn, with its corner on the grid of pixels.
    pub fn window(&self) -> &Window {
        &self.window
    }

    /// Every pixel, row by row from the top.
    pub fn pixels(&self) -> &[ByColour<f32>] {
        &self.pixels
    }
}

impl Position {
    /// Looks at the position through a window. Counters outside the window cost next to nothing,
    /// and a part that a macrocell file or HashLife repeats is counted once.
    ///
    /// Pixels lie on a grid that starts at a board's top-left square, or at (0, 1) on the plane.
    /// A window's corner that is off that grid moves up and left onto it.
    pub(crate) fn density(&self, window: &Window) -> Density {
        let window = window.on_grid(self.board());
        let mut pixels = vec![ByColour::default(); window.width() as usize * window.height() as usize];
        match self.field() {
            Field::Listed(counters) => listed::draw(counters, self.board(), &window, &mut pixels),
            Field::Tree(tree) => tree::draw(tree, &window, &mut pixels),
        }
        Density { window, pixels }
    }
}

/// One square's share of a pixel 2^`scale` squares a side.
fn unit(scale: u32) -> f32 {
    0.25f32.powi(scale as i32).max(f32::MIN_POSITIVE)
}

/// A fraction of an amount, which never rounds something down to nothing.
fn part(amount: f32, fraction: f32) -> f32 {
    if amount == 0.0 { 0.0 } else { (amount * fraction).max(f32::MIN_POSITIVE) }
}
