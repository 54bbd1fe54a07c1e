//! The plain style: a square of colour for each counter, or for many from afar.

use super::palette::{Inks, Rgb};
use super::scene::{Mosaic, Scene};
use crate::rules::{ByColour, Density};

/// Smaller cells have no room for lines between them.
const SMALLEST_RULED: f32 = 6.0;
/// How strongly a lone counter shows, however far away.
const FAINTEST: f32 = 0.4;
/// Few shades make long runs, and so small files.
const SHADES: f32 = 8.0;

pub fn draw(density: &Density, cell: f32, inks: &Inks) -> Scene {
    let (columns, rows) = (density.window().width(), density.window().height());
    let (width, height) = (columns as f32 * cell, rows as f32 * cell);
    let mut scene = Scene::new((width, height));
    scene.rect((0.0, 0.0), (width, height), inks.field);
    scene.mosaic(Mosaic {
        columns: columns as usize,
        side: cell,
        tiles: density.pixels().iter().map(|share| shade(share, inks)).collect(),
    });
    if cell >= SMALLEST_RULED {
        let rule = inks.field.towards(inks.counter.black, 0.12);
        (1..columns).for_each(|column| scene.rect((column as f32 * cell, 0.0), (1.0, height), rule));
        (1..rows).for_each(|row| scene.rect((0.0, row as f32 * cell), (width, 1.0), rule));
    }
    scene
}

fn shade(&ByColour { white, black }: &ByColour<f32>, inks: &Inks) -> Option<Rgb> {
    let strength = FAINTEST + (1.0 - FAINTEST) * ((white + black).sqrt().min(1.0) * SHADES).round() / SHADES;
    // A mixture of the two colours would vanish into the field, so the commoner one shows.
    (white + black > 0.0)
        .then(|| inks.field.towards(if black > white { inks.counter.black } else { inks.counter.white }, strength))
}
