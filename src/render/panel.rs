//! One generation in the chosen style, with its caption.

use super::chessboard::Chessboard;
use super::limits::LONGEST_CHESSBOARD;
use super::ornament::Ornament;
use super::scene::{Point, Scene};
use super::timeline::Timeline;
use super::{Format, Layout, Options, Style, cells, view};
use crate::lab::Stage;
use crate::rules::{Position, Rect, Square, Window};
use crate::{Error, Result, message};

/// With `--cell`, a field is drawn square for square up to this side, and from afar beyond it.
const MOST_CELLS: u32 = 4096;

enum Brush<'a> {
    Board(Chessboard<'a>),
    Cells,
    Ornament(Ornament),
}

pub struct Painter<'a> {
    brush: Brush<'a>,
    window: Window,
    cell: f32,
    options: &'a Options,
}

impl<'a> Painter<'a> {
    pub fn new(timeline: &Timeline, options: &'a Options, style: Style) -> Result<Painter<'a>> {
        // The longer side that a panel aims for, and the largest square that looks well in it.
        let (side, largest) = match (options.layout, options.format) {
            (Layout::Stages, Format::Png | Format::Svg) => (400, 32),
            (Layout::Strip, _) => (320, 28),
            (_, Format::Gif) => (640, 44),
            _ => (1024, 56),
        };
        let is_unscaled = options.cell.is_some() || style == Style::Board;
        let window = view::window(timeline, if is_unscaled { MOST_CELLS } else { side })?;
        let fitting = side / window.width().max(window.height());
        let usual = if style == Style::Board { (fitting * 3 / 4).clamp(14, largest) } else { fitting.clamp(1, 24) };
        let cell = options.cell.unwrap_or(usual) as f32;
        let brush = match style {
            Style::Board => {
                let too_large = || Error::limit(message!("render-board-too-large", limit = LONGEST_CHESSBOARD));
                let area = chessboard_area(&window).ok_or_else(too_large)?;
                Brush::Board(Chessboard::new(timeline.start().board(), area, cell, options))
            }
            Style::Cells => Brush::Cells,
            Style::Ornament => Brush::Ornament(Ornament::new(&window, options.palette())),
        };
        Ok(Painter { brush, window, cell, options })
    }

    pub fn style(&self) -> Style {
        match self.brush {
            Brush::Board(_) => Style::Board,
            Brush::Cells => Style::Cells,
            Brush::Ornament(_) => Style::Ornament,
        }
    }

    /// The size of the caption's letters; a field on its own has no caption.
    fn caption_size(&self) -> Option<f32> {
        match &self.brush {
            Brush::Board(board) => Some(board.text_size() + 2.0),
            _ => (self.options.layout == Layout::Strip).then_some(13.0),
        }
    }

    fn caption_height(&self) -> f32 {
        self.caption_size().map_or(0.0, |size| size * 2.0)
    }

    pub fn size(&self) -> Point {
        let (width, height) = match &self.brush {
            Brush::Board(board) => board.size(),
            _ => (self.window.width() as f32 * self.cell, self.window.height() as f32 * self.cell),
        };
        (width, height + self.caption_height())
    }

    /// Takes note of a generation, whether or not it will be drawn.
    pub fn watch(&mut self, position: &Position) {
        if let Brush::Ornament(ornament) = &mut self.brush {
            ornament.watch(&position.density(&self.window));
        }
    }

    pub fn draw(&self, position: &Position, stage: Option<Stage>) -> Result<Scene> {
        let mut scene = Scene::new(self.size());
        if let Some(size) = self.caption_size() {
            let generation = || message!("render-generation", generation = position.generation());
            let caption = stage.map_or_else(generation, Stage::title).text(self.options.language);
            scene.heading(size * 0.9, &caption, size, self.options.inks().text);
        }
        let field = match &self.brush {
            Brush::Board(board) => board.draw(position, stage)?,
            Brush::Cells => cells::draw(&position.density(&self.window), self.cell, self.options.inks()),
            Brush::Ornament(ornament) => ornament.draw(self.cell),
        };
        scene.place((0.0, self.caption_height()), field);
        Ok(scene)
    }
}

fn chessboard_area(window: &Window) -> Option<Rect> {
    let first = Square::new(window.x().to_i64()?, window.y().to_i64()?);
    let fits = window.scale() == 0 && window.width().max(window.height()) <= LONGEST_CHESSBOARD;
    (fits && first.is_within_limits())
        .then(|| Rect::spanning(first, first.offset(i64::from(window.width()) - 1, i64::from(window.height()) - 1)))
}
