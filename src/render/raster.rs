//! A scene as pixels, and pixels as PNG.

use std::io::{self, Write};

use tiny_skia::{ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::font;
use super::palette::Rgb;
use super::scene::{Point, Scene, Shape};
use crate::{Error, Progress, Result, message};

pub fn draw(scene: &Scene, progress: &Progress) -> Result<Pixmap> {
    let pixmap = Pixmap::new(scene.width as u32, scene.height as u32);
    let mut canvas = Canvas(pixmap.ok_or_else(|| Error::limit(message!("out-of-memory")))?);
    for &((x, y), ref shape) in &scene.shapes {
        progress.check()?;
        match *shape {
            Shape::Rect { size, fill } => canvas.rect((x, y), size, fill),
            Shape::Disc { radius, fill } => canvas.fill(PathBuilder::from_circle(x, y, radius), (0.0, 0.0), fill),
            Shape::Ring { radius, width, ink } => canvas.stroke(PathBuilder::from_circle(x, y, radius), width, ink),
            Shape::Line { ref points, width, ink } => {
                let mut path = PathBuilder::new();
                for (dx, dy) in points {
                    if path.is_empty() { path.move_to(x + dx, y + dy) } else { path.line_to(x + dx, y + dy) }
                }
                canvas.stroke(path.finish(), width, ink);
            }
            Shape::Text { ref text, size, anchor, ink } => {
                canvas.fill(font::outline(text, size), (x - anchor.before(text, size), y.round()), ink);
            }
            Shape::Mosaic(ref mosaic) => {
                mosaic.runs().for_each(|((dx, dy), size, fill)| canvas.rect((x + dx, y + dy), size, fill));
            }
        }
    }
    Ok(canvas.0)
}

pub fn write_png(pixels: &Pixmap, out: &mut dyn Write) -> Result<()> {
    let mut encoder = png::Encoder::new(out, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgb);
    let opaque: Vec<u8> = pixels.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&opaque)?;
        writer.finish()
    });
    written.map_err(|error| match error {
        png::EncodingError::IoError(error) => error.into(),
        other => io::Error::other(other).into(),
    })
}

struct Canvas(Pixmap);

impl Canvas {
    /// Rectangles keep to whole pixels, so that their edges are sharp.
    fn rect(&mut self, (x, y): Point, (width, height): Point, Rgb([red, green, blue]): Rgb) {
        let (columns, rows) = (self.0.width() as usize, self.0.height() as usize);
        let span = |from: f32, length: f32, most| {
            (from.round() as usize).min(most)..((from + length).round() as usize).min(most)
        };
        let colour = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        for row in span(y, height, rows) {
            self.0.pixels_mut()[row * columns..][span(x, width, columns)].fill(colour);
        }
    }

    fn fill(&mut self, path: Option<Path>, (x, y): Point, fill: Rgb) {
        let Some(path) = path else { return };
        self.0.fill_path(&path, &paint(fill), FillRule::Winding, Transform::from_translate(x, y), None);
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, ink: Rgb) {
        let Some(path) = path else { return };
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(&path, &paint(ink), &stroke, Transform::identity(), None);
    }
}

fn paint(Rgb([red, green, blue]): Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
