//! A sown ornament's growth in every palette, as strokes that the page can paint without knowing what they mean.

use std::fmt::Write;

use serde::Serialize;

use super::coat::{Coat, Stroke};
use super::glaze::{Glaze, Pen};
use super::sowing::grow;
use crate::Result;
use crate::render::Palette;
use crate::rules::{Colour, Position, Rect};

#[derive(Serialize)]
pub struct Film {
    /// In squares.
    size: [u64; 2],
    palettes: Vec<Paints>,
    /// For each generation, each coat's strokes as SVG path data. A square's middle is at its column and row.
    frames: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct Paints {
    name: Palette,
    paper: String,
    /// A typical colour for white counters, and one for black.
    samples: [String; 2],
    /// For each coat, the width and colour of each pen that goes over it.
    pens: Vec<Vec<(f32, String)>>,
}

impl Film {
    /// Films what grows from `start` within `field`.
    pub fn new(start: &Position, field: Rect) -> Result<Film> {
        let mut frames = Vec::new();
        grow(start, field, |trails| {
            let marks = trails.marks();
            frames.push(Coat::all().map(|coat| path(&coat.strokes(&marks))).collect());
        })?;
        let palettes = Palette::ALL.iter().map(|&palette| Paints::of(palette)).collect();
        Ok(Film { size: [field.width(), field.height()], palettes, frames })
    }
}

impl Paints {
    fn of(palette: Palette) -> Paints {
        let written = |Pen { width, ink }| (width, ink.to_string());
        Paints {
            name: palette,
            paper: palette.inks().paper.to_string(),
            samples: Colour::BOTH.map(|colour| Glaze::of(palette, colour).enamel[1].to_string()),
            pens: Coat::all().map(|coat| coat.pens(palette).into_iter().map(written).collect()).collect(),
        }
    }
}

fn path(strokes: &[Stroke]) -> String {
    strokes.iter().fold(String::new(), |mut path, Stroke { x, y, right, down }| {
        _ = write!(path, "M{x} {y}l{right} {down}");
        path
    })
}
