//! The one embedded face, so that text needs no font from the system.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// What an SVG asks for. The others are no wider than the first, by which text is measured.
pub const FAMILIES: &str = "DejaVu Sans, Verdana, Arial, sans-serif";
/// Half the height of a digit, as a share of the text's size.
pub const MIDDLE: f32 = 0.36;
/// Text shrinks to this share of its size before it is cut short.
const SMALLEST: f32 = 0.6;

pub static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("a valid embedded font"));

/// Each character's glyph, and how far it moves the pen at size 1.
pub fn glyphs(text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
    text.chars().map(|character| {
        let glyph = FACE.glyph_index(character).unwrap_or_default();
        (glyph, f32::from(FACE.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(FACE.units_per_em()))
    })
}

pub fn width(text: &str, size: f32) -> f32 {
    glyphs(text).map(|(_, advance)| advance * size).sum()
}

/// The text and size that take no more than `room`.
pub fn fit(text: &str, size: f32, room: f32) -> (String, f32) {
    let fitting = size.min(room / width(text, 1.0));
    if fitting >= size * SMALLEST {
        return (text.to_owned(), fitting);
    }
    let mut left = room / (size * SMALLEST) - width("…", 1.0);
    let kept = glyphs(text).take_while(|(_, advance)| {
        left -= advance;
        left >= 0.0
    });
    (text.chars().take(kept.count()).chain(['…']).collect(), size * SMALLEST)
}

/// The text in lines no wider than `room`, broken at spaces where there are any. Its own line breaks stay.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.replace('\t', " ").lines() {
        let mut rest = paragraph;
        loop {
            let mut right = 0.0;
            let overflows = |(_, (_, advance)): &(_, (_, f32))| {
                right += advance * size;
                right > room
            };
            // The first letter is taken even if it does not fit, so that each line makes headway.
            let Some(((end, _), _)) =
                rest.char_indices().zip(glyphs(rest)).filter(overflows).find(|((at, _), _)| *at > 0)
            else {
                break;
            };
            let (line, next) = rest.split_at(rest[..end].rfind(' ').map_or(end, |space| space + 1));
            lines.push(line.trim_end().to_owned());
            rest = next.trim_start();
        }
        lines.push(rest.to_owned());
    }
    lines
}

/// The outlines of the letters, from the start of the baseline.
pub fn outline(text: &str, size: f32) -> Option<Path> {
    let (mut pen, units) = (Pen { path: PathBuilder::new(), left: 0.0 }, f32::from(FACE.units_per_em()));
    for (glyph, advance) in glyphs(text) {
        FACE.outline_glyph(glyph, &mut pen);
        pen.left += advance * units;
    }
    pen.path.finish()?.transform(Transform::from_scale(size / units, -size / units))
}

struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
