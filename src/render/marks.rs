//! Counters and the signs on them, as the board and its legend both draw them.

use super::palette::{ACCENT, COUNTER, INK, LIGHT_SQUARE, PAPER, REFLECTION};
use super::scene::{Point, Scene};
use crate::message;
use crate::rules::Colour;
use crate::text::Message;

pub fn counter(scene: &mut Scene, centre: Point, cell: f32, colour: Colour) {
    scene.disc(centre, cell * 0.4, INK);
    if colour == Colour::White {
        scene.disc(centre, cell * 0.4 - (cell * 0.035).max(0.8), COUNTER.white);
    }
    if cell >= 24.0 {
        scene.ring(centre, cell * 0.27, cell * 0.02, COUNTER[colour].towards(COUNTER[colour.opposite()], 0.2));
    }
}

/// A counter that is about to stand, drawn small.
pub fn newborn(scene: &mut Scene, centre: Point, cell: f32, colour: Colour) {
    counter(scene, centre, (cell * 0.45).min(23.0), colour);
}

#[derive(Clone, Copy)]
pub enum Sign {
    Death,
    Birth,
    Reflection,
    Double,
    Absorption,
    Pulsation,
}

impl Sign {
    pub fn meaning(self) -> Message {
        match self {
            Sign::Death => message!("render-sign-death"),
            Sign::Birth => message!("render-sign-birth"),
            Sign::Reflection => message!("render-sign-reflection"),
            Sign::Double => message!("render-sign-double"),
            Sign::Absorption => message!("render-sign-absorption"),
            Sign::Pulsation => message!("render-sign-pulsation"),
        }
    }

    pub fn draw(self, scene: &mut Scene, centre: Point, cell: f32) {
        let pen = (cell * 0.06).max(1.0);
        let scaled = |points: &[Point], by: f32| points.iter().map(|(x, y)| (x * by, y * by)).collect::<Vec<_>>();
        match self {
            Sign::Death => {
                for stroke in [[(-1.0, -1.0), (1.0, 1.0)], [(-1.0, 1.0), (1.0, -1.0)]] {
                    scene.line(centre, scaled(&stroke, cell * 0.2), pen * 1.5, REFLECTION.towards(PAPER, 0.12));
                }
            }
            Sign::Birth => scene.ring(centre, cell * 0.31, pen, ACCENT),
            Sign::Reflection => dashed_ring(scene, centre, cell * 0.31, pen),
            Sign::Double => {
                Sign::Birth.draw(scene, centre, cell);
                dashed_ring(scene, centre, cell * 0.42, pen);
            }
            Sign::Absorption => {
                let frame = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
                scene.line(centre, scaled(&frame, (cell - pen * 1.3) / 2.0), pen * 1.3, REFLECTION);
            }
            Sign::Pulsation => {
                let (corner, side) =
                    ((centre.0 - cell / 2.0 + 1.0, centre.1 - cell / 2.0 + 1.0), (cell - 2.0).max(1.0));
                scene.rect(corner, (side, side), LIGHT_SQUARE.towards(ACCENT, 0.6));
            }
        }
    }
}

/// Dashes tell a reflection from a birth on a page printed without colour.
fn dashed_ring(scene: &mut Scene, centre: Point, radius: f32, pen: f32) {
    const DASHES: u8 = 8;
    for dash in 0..DASHES {
        let point = |along: f32| {
            let (sin, cos) = ((f32::from(dash) + along) * std::f32::consts::TAU / f32::from(DASHES)).sin_cos();
            (radius * cos, radius * sin)
        };
        scene.line(centre, [-0.21, 0.0, 0.21].map(point), pen, REFLECTION);
    }
}

/// An arrow between two squares' centres, which stops at the rings on both.
pub fn arrow(scene: &mut Scene, from: Point, to: Point, cell: f32) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let point = |along: f32, across: f32| (dx * along - dy * across, dy * along + dx * across);
    let (tip, barb, pen) = (length - cell * 0.45, cell * 0.13, (cell * 0.05).max(1.0));
    scene.line(from, [point(cell * 0.33, 0.0), point(tip, 0.0)], pen, REFLECTION);
    scene.line(from, [point(tip - barb, barb), point(tip, 0.0), point(tip - barb, -barb)], pen, REFLECTION);
}
