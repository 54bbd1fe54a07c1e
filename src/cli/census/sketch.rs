//! A small picture of an object, drawn from its code.

use std::fmt::Write;

use crate::formats;
use crate::rules::{Board, Rect, Square};

/// A larger object is listed without a picture.
const LONGEST_SIDE: u64 = 64;
const WALLS: [char; 4] = ['l', 't', 'r', 'b'];
const SQUARE_PIXELS: u64 = 14;

/// One phase, with the walls that it needs.
pub struct Sketch {
    rows: Vec<Vec<bool>>,
    /// Left, top, right and bottom.
    walls: [bool; 4],
}

impl Sketch {
    pub fn of(code: &str) -> Option<Sketch> {
        let (shape, place) = code.split_once('@').unwrap_or((code, ""));
        let position = formats::read(shape.as_bytes(), Board::PLANE.into()).ok()?.position;
        let bounds = position.extent()?.to_rect()?;
        let gaps = WALLS.map(|wall| {
            let (_, after) = place.split_once('-')?.1.split_once(wall)?;
            after.split(WALLS).next()?.parse::<u16>().ok()
        });
        let [left, top, right, bottom] = gaps.map(|gap| i64::from(gap.unwrap_or(0)));
        let (first, last) = (bounds.top_left(), bounds.bottom_right());
        let (first, last) = (Square::new(first.x - left, first.y - top), Square::new(last.x + right, last.y + bottom));
        let view = Rect::spanning(first, last);
        let row = |y| (first.x..=last.x).map(|x| position.get(Square::new(x, y)).is_some()).collect();
        (view.width().max(view.height()) <= LONGEST_SIDE)
            .then(|| Sketch { rows: (first.y..=last.y).map(row).collect(), walls: gaps.map(|gap| gap.is_some()) })
    }

    pub fn lines(&self) -> Vec<String> {
        let [left, top, right, bottom] = self.walls;
        let framed = |[start, end]: [&str; 2], middle: String| {
            format!("{}{middle}{}", if left { start } else { "" }, if right { end } else { "" })
        };
        let wall = |corners| framed(corners, "─".repeat(2 * self.rows[0].len() - 1));
        let squares = |row: &[bool]| Vec::from_iter(row.iter().map(|&full| if full { "●" } else { "·" })).join(" ");
        let rows = self.rows.iter().map(|row| framed(["│", "│"], squares(row)));
        top.then(|| wall(["┌", "┐"])).into_iter().chain(rows).chain(bottom.then(|| wall(["└", "┘"]))).collect()
    }

    /// An element for a page whose style sheet knows the classes `empty` and `wall`.
    pub fn svg(&self) -> String {
        let (width, height) = (self.rows[0].len() as u64, self.rows.len() as u64);
        let (across, down) = (width + 1, height + 1);
        let mut svg = format!(
            r#"<svg aria-hidden="true" width="{}" height="{}" viewBox="-.5 -.5 {across} {down}">"#,
            across * SQUARE_PIXELS,
            down * SQUARE_PIXELS
        );
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &full) in row.iter().enumerate() {
                let look = if full { r#"r=".42""# } else { r#"r=".1" class="empty""# };
                _ = write!(svg, r#"<circle cx="{x}.5" cy="{y}.5" {look}/>"#);
            }
        }
        let ends = [(0, 0, 0, height), (0, 0, width, 0), (width, 0, width, height), (0, height, width, height)];
        for ((x1, y1, x2, y2), _) in ends.into_iter().zip(self.walls).filter(|&(_, is_wall)| is_wall) {
            _ = write!(svg, r#"<path class="wall" d="M{x1} {y1}L{x2} {y2}"/>"#);
        }
        svg + "</svg>"
    }
}
