//! The book style: a chessboard with round counters, coordinates, reserves and marks.

use super::marks::{self, Sign};
use super::palette::Inks;
use super::scene::{Anchor, Mosaic, Point, Scene};
use super::{Layout, Options, font};
use crate::lab::{Arrival, Mark, Stage, explain};
use crate::rules::{Board, Border, Colour, Fate, Position, Rect, Square, step};
use crate::{Result, message};

pub struct Chessboard<'a> {
    board: Board,
    area: Rect,
    cell: f32,
    inks: &'static Inks,
    options: &'a Options,
}

impl<'a> Chessboard<'a> {
    pub fn new(board: Board, area: Rect, cell: f32, options: &'a Options) -> Chessboard<'a> {
        Chessboard { board, area, cell, inks: options.inks(), options }
    }

    pub fn text_size(&self) -> f32 {
        (self.cell * 0.3).max(11.0).round()
    }

    fn has_mirrors(&self) -> bool {
        self.board.border() == Some(Border::Mirror)
    }

    /// The width of the frame, or of the imaginary line outside the board where reflections are shown.
    fn rim(&self) -> f32 {
        let shows_reflections = self.options.reflections || self.options.layout == Layout::Stages;
        if shows_reflections && self.has_mirrors() { self.cell } else { self.frame() }
    }

    fn frame(&self) -> f32 {
        (self.cell / 14.0).ceil()
    }

    fn corner(&self) -> Point {
        (self.rim() + self.text_size() * 2.0, self.rim())
    }

    fn field(&self) -> Point {
        (self.area.width() as f32 * self.cell, self.area.height() as f32 * self.cell)
    }

    pub fn size(&self) -> Point {
        (self.field().0 + 2.0 * self.corner().0, self.field().1 + 2.0 * self.rim() + self.text_size() * 4.0)
    }

    pub fn centre(&self, square: Square) -> Point {
        let (first, (left, top)) = (self.area.top_left(), self.corner());
        let along = |at: i64, first: i64| (at.saturating_sub(first) as f32 + 0.5) * self.cell;
        (left + along(square.x, first.x), top + along(square.y, first.y))
    }

    pub fn draw_empty(&self) -> Scene {
        let mut scene = Scene::new(self.size());
        self.draw_squares(&mut scene);
        if self.board.is_lettered() {
            self.draw_coordinates(&mut scene);
        }
        scene
    }

    pub fn draw(&self, position: &Position, stage: Option<Stage>) -> Result<Scene> {
        let mut scene = self.draw_empty();
        if let Some(zones) = &self.options.zones {
            for (sign, squares) in [(Sign::Pulsation, &zones.pulsation), (Sign::Absorption, &zones.absorption)] {
                for &square in squares.iter().filter(|&&square| self.area.contains(square)) {
                    sign.draw(&mut scene, self.centre(square), self.cell, self.inks);
                }
            }
        }
        let lesson = stage.map(|_| explain(position)).transpose()?;
        let shown = lesson.as_ref().filter(|_| stage == Some(Stage::D)).map_or(position, |lesson| lesson.after());
        for (square, colour) in shown.counters()?.iter() {
            marks::counter(&mut scene, self.centre(square), self.cell, colour, self.inks);
        }
        for mark in lesson.iter().zip(stage).flat_map(|(lesson, stage)| lesson.marks(stage)) {
            self.draw_mark(&mut scene, mark);
        }
        if stage == Some(Stage::C) {
            self.draw_reflections(&mut scene, position)?;
        }
        self.draw_scores(&mut scene, shown);
        Ok(scene)
    }

    fn draw_squares(&self, scene: &mut Scene) {
        let ((left, top), (width, height)) = (self.corner(), self.field());
        let mut surround =
            |by: f32, fill| scene.rect((left - by, top - by), (width + 2.0 * by, height + 2.0 * by), fill);
        if self.rim() > self.frame() {
            surround(self.rim(), self.inks.paper.towards(self.inks.accent, 0.08));
        }
        match self.board.border() {
            Some(Border::Mirror) => surround(self.frame(), self.inks.accent),
            // Pale, to differ from a mirror on a page printed without colour.
            Some(Border::Cotton) => surround(self.frame(), self.inks.paper.towards(self.inks.faint_text, 0.35)),
            _ => {}
        }
        surround(0.0, self.inks.light_square);
        let dark = |square| {
            let (file, rank) = self.board.file_and_rank(square);
            ((file ^ rank) & 1 == 0).then_some(self.inks.dark_square)
        };
        let mut squares = Scene::new(self.field());
        let tiles = self.area.squares().map(dark).collect();
        squares.mosaic(Mosaic { columns: self.area.width() as usize, side: self.cell, tiles });
        scene.place(self.corner(), squares);
    }

    fn draw_coordinates(&self, scene: &mut Scene) {
        let (gap, size) = (self.text_size(), self.text_size().min(self.cell * 0.7));
        let below = self.field().1 + 2.0 * self.rim() + gap * 0.8;
        for (file, letter) in (0..self.area.width() as u32).zip('a'..) {
            let x = self.centre(self.board.square(file, 0)).0;
            scene.text((x, below), letter.into(), size, Anchor::Middle, self.inks.faint_text);
        }
        for rank in 0..self.area.height() as u32 {
            let y = self.centre(self.board.square(0, rank)).1;
            scene.text((gap * 1.55, y), (rank + 1).to_string(), size, Anchor::End, self.inks.faint_text);
        }
    }

    fn draw_mark(&self, scene: &mut Scene, mark: Mark) {
        let centre = self.centre(mark.square);
        if mark.death.is_some() {
            Sign::Death.draw(scene, centre, self.cell, self.inks);
        }
        if mark.arrival.is_some_and(|arrival| arrival != Arrival::Absorbed) {
            marks::newborn(scene, centre, self.cell, mark.colour, self.inks);
        }
        if mark.arrival == Some(Arrival::Birth) {
            Sign::Birth.draw(scene, centre, self.cell, self.inks);
        }
    }

    pub fn draw_reflections(&self, scene: &mut Scene, position: &Position) -> Result<()> {
        let births = step(self.board, &*position.counters()?).births;
        for birth in &births {
            let Some(cradle) = birth.reflected_from else { continue };
            let (from, to) = (self.centre(cradle), self.centre(birth.square));
            marks::newborn(scene, from, self.cell, birth.colour, self.inks);
            Sign::Reflection.draw(scene, from, self.cell, self.inks);
            marks::arrow(scene, from, to, self.cell, self.inks);
            let scores = births.iter().any(|rival| rival.square == birth.square && rival.fate == Fate::Reserve);
            if scores { Sign::Double } else { Sign::Reflection }.draw(scene, to, self.cell, self.inks);
        }
        Ok(())
    }

    /// Each colour's counters on the board, and its reserve where there can be one.
    fn draw_scores(&self, scene: &mut Scene, position: &Position) {
        let (size, population, reserve) = (self.text_size(), position.population(), position.reserve());
        let has_reserves = self.has_mirrors() || !(reserve.white.is_zero() && reserve.black.is_zero());
        let (y, middle, icon) = (scene.height - size * 1.2, scene.width / 2.0, size * 1.4);
        for colour in Colour::BOTH {
            let (count, reserve) = (&population[colour], &reserve[colour]);
            let text = match has_reserves {
                true => message!("render-score", count = count, reserve = reserve).text(self.options.language),
                false => count.to_string(),
            };
            let (text, fitted) = font::fit(&text, size, middle - icon - size);
            let left = match colour {
                Colour::White => middle - size * 0.7 - font::width(&text, fitted) - icon,
                Colour::Black => middle + size * 0.7,
            };
            marks::sample(scene, (left + icon * 0.4, y), icon * 0.9, colour, self.inks);
            scene.text((left + icon, y), text, fitted, Anchor::Start, self.inks.text);
        }
    }
}
