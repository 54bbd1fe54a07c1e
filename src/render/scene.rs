//! A picture as a list of opaque shapes, back to front, measured in pixels.

use super::font;
use super::palette::Rgb;

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of a text lies to the left of its place.
    pub fn before(self, text: &str, size: f32) -> f32 {
        let share = match self {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        share * font::width(text, size)
    }
}

pub enum Shape {
    Rect {
        size: Point,
        fill: Rgb,
    },
    Disc {
        radius: f32,
        fill: Rgb,
    },
    Ring {
        radius: f32,
        width: f32,
        ink: Rgb,
    },
    /// The points are measured from the shape's place.
    Line {
        points: Vec<Point>,
        width: f32,
        ink: Rgb,
    },
    /// Its place is on the baseline.
    Text {
        text: String,
        size: f32,
        anchor: Anchor,
        ink: Rgb,
    },
    Mosaic(Mosaic),
}

/// Square tiles, row by row. Those that are `None` show what is behind them.
pub struct Mosaic {
    pub columns: usize,
    pub side: f32,
    pub tiles: Vec<Option<Rgb>>,
}

impl Mosaic {
    /// Each run of like tiles in a row: its place, size and colour.
    pub fn runs(&self) -> impl Iterator<Item = (Point, Point, Rgb)> {
        self.tiles.chunks(self.columns).enumerate().flat_map(move |(row, tiles)| {
            let mut right = 0.0;
            tiles.chunk_by(|a, b| a == b).filter_map(move |run| {
                let width = run.len() as f32 * self.side;
                right += width;
                Some(((right - width, row as f32 * self.side), (width, self.side), run[0]?))
            })
        })
    }
}

pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<(Point, Shape)>,
}

impl Scene {
    pub fn new((width, height): Point) -> Scene {
        Scene { width, height, shapes: Vec::new() }
    }

    pub fn rect(&mut self, corner: Point, size: Point, fill: Rgb) {
        self.shapes.push((corner, Shape::Rect { size, fill }));
    }

    pub fn disc(&mut self, centre: Point, radius: f32, fill: Rgb) {
        self.shapes.push((centre, Shape::Disc { radius, fill }));
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, ink: Rgb) {
        self.shapes.push((centre, Shape::Ring { radius, width, ink }));
    }

    pub fn line(&mut self, origin: Point, points: impl Into<Vec<Point>>, width: f32, ink: Rgb) {
        self.shapes.push((origin, Shape::Line { points: points.into(), width, ink }));
    }

    pub fn mosaic(&mut self, mosaic: Mosaic) {
        self.shapes.push(((0.0, 0.0), Shape::Mosaic(mosaic)));
    }

    /// Text whose middle is at the height of `(x, y)`.
    pub fn text(&mut self, (x, y): Point, text: String, size: f32, anchor: Anchor, ink: Rgb) {
        self.shapes.push(((x, y + size * font::MIDDLE), Shape::Text { text, size, anchor, ink }));
    }

    /// A centred line of text, made smaller or shorter until it fits the scene.
    pub fn heading(&mut self, y: f32, text: &str, size: f32, ink: Rgb) {
        let (text, size) = font::fit(text, size, self.width - 8.0);
        self.text((self.width / 2.0, y), text, size, Anchor::Middle, ink);
    }

    /// How many shapes a vector file needs for it.
    pub fn elements(&self) -> usize {
        let elements = |shape: &Shape| if let Shape::Mosaic(mosaic) = shape { mosaic.runs().count() } else { 1 };
        self.shapes.iter().map(|(_, shape)| elements(shape)).sum()
    }

    pub fn place(&mut self, (left, top): Point, part: Scene) {
        self.shapes.extend(part.shapes.into_iter().map(|((x, y), shape)| ((left + x, top + y), shape)));
    }
}
