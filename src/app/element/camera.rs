//! What an element shows: all of a bounded board, or the part of the plane where the counters are.

use num_bigint::BigInt;

use crate::rules::{Coordinate, Density, Extent, Position, Rect, Square, Window};
use crate::{Count, Result};

/// A picture has at most so many pixels a side, whatever it shows.
const MOST_PIXELS: u32 = 512;
/// The closest view of the plane, in squares a side.
const LEAST_SIDE: u32 = 16;
/// A view that is so many times wider than the counters need closes in on them.
const SLACK: u32 = 4;
/// Single steps widen the view to so many squares, or to [`SLACK`] times the first view if that is more. After that
/// it stays while anything is in it, or a gun would soon be a speck at the end of its stream.
const WIDEST_WATCHED: u32 = 192;

pub struct Camera {
    window: Window,
    widest_watched: BigInt,
}

impl Camera {
    pub fn on(position: &Position) -> Result<Camera> {
        let window = fitted(position)?;
        Ok(Camera { widest_watched: (span(&window) * SLACK).max(WIDEST_WATCHED.into()), window })
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    /// The view moves only when it has to, so that the counters are seen to move across it.
    pub fn follow(&mut self, position: &Position, is_single_step: bool) -> Result<()> {
        let (None, Some(extent)) = (position.board().area(), position.extent()) else { return Ok(()) };
        let fitted = fitted(position)?;
        let is_too_wide = span(&self.window) >= span(&fitted) * SLACK;
        let is_watching = || {
            let shows_something =
                |density: Density| density.pixels().iter().any(|pixel| pixel.white > 0.0 || pixel.black > 0.0);
            is_single_step && span(&fitted) > self.widest_watched && shows_something(position.density(&self.window))
        };
        if is_too_wide || !(holds(&self.window, &extent) || is_watching()) {
            self.window = fitted;
        }
        Ok(())
    }
}

/// The width in squares.
fn span(window: &Window) -> BigInt {
    BigInt::from(window.width()) << window.scale()
}

/// Whether the counters are all in a square window and clear of its edge.
fn holds(window: &Window, extent: &Extent) -> bool {
    let is_inside = |edge: &Coordinate, first: &Coordinate, length: &Count| {
        edge < first && &first.0 + BigInt::from(length.0.clone()) < &edge.0 + span(window)
    };
    is_inside(window.x(), &extent.x, &extent.width) && is_inside(window.y(), &extent.y, &extent.height)
}

fn fitted(position: &Position) -> Result<Window> {
    if let Some(area) = position.board().area() {
        return whole(area);
    }
    // The counters take two thirds of the view, which leaves them room to move.
    let room = MOST_PIXELS * 2 / 3;
    let Some(tight) = Window::around(position, room, room)? else {
        let corner = Coordinate::from(-i64::from(LEAST_SIDE / 2));
        return Window::new(corner.clone(), corner, 0, LEAST_SIDE, LEAST_SIDE);
    };
    let side = (tight.width().max(tight.height()) * 3 / 2).max(LEAST_SIDE);
    let centred =
        |first: &Coordinate, pixels: u32| Coordinate(&first.0 - (BigInt::from((side - pixels) / 2) << tight.scale()));
    Window::new(centred(tight.x(), tight.width()), centred(tight.y(), tight.height()), tight.scale(), side, side)
}

fn whole(area: Rect) -> Result<Window> {
    let scale = area.width().max(area.height()).div_ceil(MOST_PIXELS.into()).next_power_of_two().ilog2();
    let pixels = |squares: u64| squares.div_ceil(1 << scale) as u32;
    let Square { x, y } = area.top_left();
    Window::new(x.into(), y.into(), scale, pixels(area.width()), pixels(area.height()))
}
