//! The part of the field that every panel of a picture shows.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::timeline::Timeline;
use crate::Result;
use crate::rules::{Coordinate, Extent, Window};

/// Empty squares around a pattern on the plane.
const MARGIN: u8 = 2;

/// The whole of a bounded board, or all that the story touches of the plane, in at most `most` cells a side.
pub fn window(timeline: &Timeline, most: u32) -> Result<Window> {
    let (corner, sides, slack) = match timeline.start().board().area() {
        Some(area) => {
            let [first, end] = corners(&area.into());
            let sides = [0, 1].map(|axis| &end[axis] - &first[axis]);
            (first, sides, 0)
        }
        None => {
            let [first, end] = reach(timeline)?;
            let sides = [0, 1].map(|axis| &end[axis] - &first[axis] + 2 * MARGIN);
            // Zoomed out, the corner moves onto the grid of cells, and the far side needs one more.
            (first.map(|first| first - MARGIN), sides, 1)
        }
    };
    let cells = |side: &BigInt, scale: u32| {
        let cells = ((side - 1u8) >> scale) + 1u8 + if scale > 0 { slack } else { 0u8 };
        cells.to_u32().filter(|&cells| cells <= most)
    };
    let (scale, width, height) = (0..=Window::MAX_SCALE)
        .find_map(|scale| Some((scale, cells(&sides[0], scale)?, cells(&sides[1], scale)?)))
        .unwrap_or((Window::MAX_SCALE, most, most));
    let [x, y] = corner.map(Coordinate);
    Window::new(x, y, scale, width, height)
}

/// The top-left square, and the one past the bottom right.
type Corners = [[BigInt; 2]; 2];

fn corners(Extent { x, y, width, height }: &Extent) -> Corners {
    [[x.0.clone(), y.0.clone()], [&x.0 + BigInt::from(width.0.clone()), &y.0 + BigInt::from(height.0.clone())]]
}

fn reach(timeline: &Timeline) -> Result<Corners> {
    let mut reach: Option<Corners> = None;
    timeline.play(|moment| {
        let Some(now) = moment.simulation.position()?.extent().as_ref().map(corners) else { return Ok(()) };
        let [first, end] = reach.get_or_insert_with(|| now.clone());
        for axis in 0..2 {
            first[axis] = (&first[axis]).min(&now[0][axis]).clone();
            end[axis] = (&end[axis]).max(&now[1][axis]).clone();
        }
        Ok(())
    })?;
    Ok(reach.unwrap_or_default())
}
