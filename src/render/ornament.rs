//! The ornament style. Every square that has held a counter keeps a bead: the longer it was held the larger,
//! and the more lately the brighter. White counters leave warm beads, and black ones cool.

use super::palette::{Palette, Rgb, rgb};
use super::scene::{Mosaic, Scene};
use crate::rules::{ByColour, Colour, Density, Window};

/// From the oldest trail to a counter that stands now.
const HUES: ByColour<[Rgb; 5]> = ByColour {
    white: [rgb(0x6a2c4f), rgb(0xb5533c), rgb(0xe08a3c), rgb(0xf2c76b), rgb(0xfbf8f1)],
    black: [rgb(0x3b3f8c), rgb(0x2f6f8f), rgb(0x2fa3a5), rgb(0x6fd3c0), rgb(0xc9f7ee)],
};
/// Smaller cells are filled whole.
const SMALLEST_BEAD: f32 = 5.0;
/// A square held for so many generations has a bead of full size.
const FULL_AGE: f32 = 14.0;

#[derive(Clone, Copy)]
struct Trail {
    colour: Colour,
    age: u32,
    last_seen: u32,
}

pub struct Ornament {
    columns: usize,
    trails: Vec<Option<Trail>>,
    now: u32,
    palette: Palette,
}

impl Ornament {
    pub fn new(window: &Window, palette: Palette) -> Ornament {
        let columns = window.width() as usize;
        Ornament { columns, trails: vec![None; columns * window.height() as usize], now: 0, palette }
    }

    pub fn watch(&mut self, density: &Density) {
        self.now += 1;
        for (trail, share) in self.trails.iter_mut().zip(density.pixels()) {
            if share.white + share.black > 0.0 {
                let (colour, age) = (Colour::black_if(share.black > share.white), trail.map_or(0, |trail| trail.age));
                *trail = Some(Trail { colour, age: age + 1, last_seen: self.now });
            }
        }
    }

    pub fn draw(&self, cell: f32) -> Scene {
        let mut scene = Scene::new((self.columns as f32 * cell, (self.trails.len() / self.columns) as f32 * cell));
        let has_beads = cell >= SMALLEST_BEAD;
        let tile =
            |trail| if has_beads { self.palette.inks().paper.towards(self.hue(trail), 0.2) } else { self.hue(trail) };
        let tiles = self.trails.iter().map(|trail| trail.map(tile)).collect();
        scene.mosaic(Mosaic { columns: self.columns, side: cell, tiles });
        for (index, trail) in self.trails.iter().enumerate().filter(|_| has_beads) {
            let Some(trail) = *trail else { continue };
            let [x, y] = [index % self.columns, index / self.columns].map(|at| (at as f32 + 0.5) * cell);
            let growth = (trail.age as f32 / FULL_AGE).min(1.0).sqrt();
            scene.disc((x, y), cell * (0.1 + 0.38 * growth), self.hue(trail));
        }
        scene
    }

    fn hue(&self, trail: Trail) -> Rgb {
        let hues = &HUES[trail.colour];
        if trail.last_seen == self.now {
            return hues[4];
        }
        let place = 3.0 * (trail.last_seen as f32 / self.now as f32).powi(2);
        hues[place as usize].towards(hues[place as usize + 1], place.fract())
    }
}
