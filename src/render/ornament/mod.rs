//! The ornament style, which looks like enamel and beadwork.
//!
//! [`trails`] notes how long each square has held a counter, and gives it a mark. Squares that were held briefly get
//! beads, and the others are joined into shapes under up to four coats of enamel. [`coat`] turns the marks into
//! strokes of a round pen, and [`glaze`] has each palette's colours for them.

mod coat;
#[cfg(feature = "page")]
mod film;
mod glaze;
#[cfg(feature = "page")]
mod sowing;
#[cfg(all(test, feature = "page"))]
mod tests;
mod trails;

use super::palette::Palette;
use super::scene::{Mosaic, Scene};
use crate::rules::{Density, Window};
use coat::{Coat, Stroke};
use glaze::{Glaze, Pen};
use trails::{Mark, Trails};
#[cfg(feature = "page")]
pub(crate) use {
    film::Film as OrnamentFilm,
    sowing::{GENERATIONS as ORNAMENT_GENERATIONS, sow as sow_ornament},
};

/// Smaller cells have no room for a bead or a rim, and are filled whole.
const SMALLEST_PAINTED_CELL: f32 = 5.0;

pub struct Ornament {
    trails: Trails,
    palette: Palette,
}

impl Ornament {
    pub fn new(window: &Window, palette: Palette) -> Ornament {
        Ornament { trails: Trails::new(window), palette }
    }

    pub fn watch(&mut self, density: &Density) {
        self.trails.watch(density);
    }

    pub fn draw(&self, cell: f32) -> Scene {
        let marks = self.trails.marks();
        let mut scene = Scene::new((marks.columns as f32 * cell, marks.rows() as f32 * cell));
        if cell < SMALLEST_PAINTED_CELL {
            let tile = |mark: Mark| Glaze::of(self.palette, mark.colour).tile(mark, self.palette.inks().paper);
            let tiles = marks.squares.iter().map(|mark| mark.map(tile)).collect();
            scene.mosaic(Mosaic { columns: marks.columns, side: cell, tiles });
            return scene;
        }
        for coat in Coat::all() {
            let strokes = coat.strokes(&marks);
            for Pen { width, ink } in coat.pens(self.palette) {
                for &Stroke { x, y, right, down } in &strokes {
                    let start = ((x as f32 + 0.5) * cell, (y as f32 + 0.5) * cell);
                    match (right as f32 * cell, down as f32 * cell) {
                        (0.0, 0.0) => scene.disc(start, width * cell / 2.0, ink),
                        end => scene.line(start, [(0.0, 0.0), end], width * cell, ink),
                    }
                }
            }
        }
        scene
    }
}
