//! What to draw, and how.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use super::commentary::{self, Commentary};
use super::event::Event;
use super::limits::{LARGEST_CELL, LONGEST_DELAY, SHORTEST_DELAY};
use super::palette::{Inks, Palette};
use crate::game::{Line, Record, State};
use crate::rules::{Act, Board, Position, Square};
use crate::text::{Language, excerpt, printable};
use crate::{Count, Error, Result, message};

/// The kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Pixels.
    Png,
    /// Shapes and text.
    Svg,
    /// An animation that loops.
    Gif,
    /// The numbers of a plot.
    Csv,
    /// One web page that needs no other file, with a player that steps through the story.
    Html,
    /// Pages for print.
    Pdf,
}

impl Format {
    /// The format that a file's extension names.
    pub fn from_path(path: &Path) -> Option<Format> {
        path.extension()?.to_str()?.parse().ok()
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Format> {
        match text.trim().to_ascii_lowercase().as_str() {
            "png" => Ok(Format::Png),
            "svg" => Ok(Format::Svg),
            "gif" => Ok(Format::Gif),
            "csv" => Ok(Format::Csv),
            "html" | "htm" => Ok(Format::Html),
            "pdf" => Ok(Format::Pdf),
            _ => Err(Error::invalid(message!("render-format-unknown", text = excerpt(text)))),
        }
    }
}

/// How squares and counters look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// A chessboard with round counters, coordinates and reserves.
    Board,
    /// Plain cells, for a field of any size.
    Cells,
    /// Every square that the pattern has visited, drawn by how long and how lately.
    Ornament,
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(text: &str) -> Result<Style> {
        match text.trim().to_ascii_lowercase().as_str() {
            "board" => Ok(Style::Board),
            "cells" => Ok(Style::Cells),
            "ornament" => Ok(Style::Ornament),
            _ => Err(Error::invalid(message!("render-style-unknown", text = excerpt(text)))),
        }
    }
}

/// What the picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The last generation; in a GIF or a web page, each in turn.
    Single,
    /// The generations side by side.
    Strip,
    /// Conway's four stages of the move after the last generation; in a GIF, of each move in turn.
    Stages,
    /// Populations and reserves over time.
    Plot,
}

/// The settings of a picture. All but the format have a default that suits the position.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(super) format: Format,
    pub(super) layout: Layout,
    style: Option<Style>,
    palette: Option<Palette>,
    pub(super) skip: Count,
    pub(super) generations: Option<Count>,
    pub(super) every: Option<Count>,
    pub(super) cell: Option<u32>,
    pub(super) columns: Option<u32>,
    delay: Option<Duration>,
    pub(super) title: Option<String>,
    pub(super) language: Language,
    /// Whether a plot has births, deaths and mixing.
    pub(super) has_survey: bool,
    pub(super) reflections: bool,
    pub(super) zones: Option<Zones>,
    /// In order of time.
    pub(super) events: Vec<Event>,
    pub(super) commentary: Commentary,
}

#[derive(Clone, Debug)]
pub(super) struct Zones {
    pub absorption: Vec<Square>,
    pub pulsation: Vec<Square>,
}

impl Options {
    /// The position as it stands; for a GIF or a web page its next generations, for PDF a strip, and for CSV a plot.
    pub fn new(format: Format) -> Options {
        Options {
            format,
            layout: match format {
                Format::Csv => Layout::Plot,
                Format::Pdf => Layout::Strip,
                _ => Layout::Single,
            },
            style: None,
            palette: None,
            skip: Count::ZERO,
            generations: None,
            every: None,
            cell: None,
            columns: None,
            delay: None,
            title: None,
            language: Language::English,
            has_survey: false,
            reflections: false,
            zones: None,
            events: Vec::new(),
            commentary: Commentary::default(),
        }
    }

    /// Chooses what the picture shows.
    pub fn with_layout(self, layout: Layout) -> Options {
        Options { layout, ..self }
    }

    /// Chooses a [plot](Layout::Plot) that also has births, deaths and how mixed the colours are.
    pub fn with_series(self) -> Options {
        Options { layout: Layout::Plot, has_survey: true, ..self }
    }

    /// Chooses the style. The default is a board up to 26×26 and wherever there are marks, or else cells.
    pub fn with_style(self, style: Style) -> Options {
        Options { style: Some(style), ..self }
    }

    /// Chooses the colours. The default is the dark palette for an ornament, and otherwise the light one.
    pub fn with_palette(self, palette: Palette) -> Options {
        Options { palette: Some(palette), ..self }
    }

    /// Chooses the colours, unless they are chosen already.
    pub(super) fn or_palette(self, palette: Palette) -> Options {
        Options { palette: self.palette.or(Some(palette)), ..self }
    }

    /// Advances so many generations before the picture's story begins.
    pub fn with_skip(self, skip: Count) -> Options {
        Options { skip, ..self }
    }

    /// Sets how many generations the story lasts. A single still picture shows its end.
    pub fn with_generations(self, generations: Count) -> Options {
        Options { generations: Some(generations), ..self }
    }

    /// Takes only one generation in so many, and always the last.
    pub fn with_every(self, every: Count) -> Options {
        Options { every: Some(every), ..self }
    }

    /// Sets the side of a square in pixels, from 1 to 256.
    pub fn with_cell(self, pixels: u32) -> Options {
        Options { cell: Some(pixels), ..self }
    }

    /// Sets how many panels stand in a row.
    pub fn with_columns(self, columns: u32) -> Options {
        Options { columns: Some(columns), ..self }
    }

    /// Sets how long a frame of a GIF lasts, from 20 ms to a minute.
    pub fn with_delay(self, delay: Duration) -> Options {
        Options { delay: Some(delay), ..self }
    }

    /// Puts a heading on the picture. Any text is safe; a long one is cut short.
    pub fn with_title(self, title: &str) -> Options {
        Options { title: Some(printable(&excerpt(title.trim()))).filter(|title| !title.is_empty()), ..self }
    }

    /// Chooses the language of the captions.
    pub fn with_language(self, language: Language) -> Options {
        Options { language, ..self }
    }

    /// Marks the reflections of the coming move.
    pub fn with_reflections(self) -> Options {
        Options { reflections: true, ..self }
    }

    /// Marks the squares of an absorption zone and a pulsation zone.
    pub fn with_zones(self, absorption: Vec<Square>, pulsation: Vec<Square>) -> Options {
        Options { zones: Some(Zones { absorption, pulsation }), ..self }
    }

    /// Makes an act at a generation, after any already given for it. The act is marked, and in a strip or an
    /// animation it gets a board of its own. Unless its length is set, the story goes on past the last act.
    pub fn with_act(mut self, generation: Count, act: Act) -> Options {
        let place = self.events.partition_point(|event| *event.generation() <= generation);
        self.events.insert(place, Event::Act { generation, act });
        self
    }

    /// At the generation of each of these positions, which are in order, the story goes on from it instead.
    #[cfg(feature = "page")]
    pub(crate) fn with_edits(self, edits: Vec<Position>) -> Options {
        Options { events: edits.into_iter().map(Event::Edit).collect(), ..self }
    }

    /// Gives a web page or a PDF paragraphs to put before the story and after it.
    #[cfg(feature = "app")]
    pub(crate) fn with_commentary(self, before: Vec<String>, after: Vec<String>) -> Options {
        Options { commentary: Commentary { before, after }, ..self }
    }

    /// The same options for a game's main line.
    pub(super) fn for_game(&self, record: &Record) -> Result<Options> {
        let moves = Count::from(record.moves().len() as u64);
        let end = &self.skip + self.generations.as_ref().unwrap_or(&Count::ZERO);
        if end > moves || !self.events.is_empty() {
            return Err(Error::invalid(message!("render-game-over", moves = &moves)));
        }
        let title = self.title.clone().or_else(|| commentary::players(record)).unwrap_or_default();
        let options = Options {
            generations: self.generations.clone().or_else(|| moves.checked_sub(&self.skip)),
            events: Event::of_moves(record.start(), &record.line().moves, self.language)?,
            commentary: Commentary::of_game(record, self.language),
            ..self.clone()
        };
        Ok(if self.title.is_some() { options } else { options.with_title(&title) })
    }

    /// The options that play the whole of a variation.
    pub(super) fn for_variation(&self, start: State, line: &Line) -> Result<Options> {
        let events = Event::of_moves(start, &line.moves, self.language)?;
        Ok(Options { events, layout: self.layout, ..Options::new(self.format) }
            .with_generations((line.moves.len() as u64).into()))
    }

    pub(crate) fn check(&self) -> Result<()> {
        let problem = match (self.format, self.layout) {
            (Format::Gif | Format::Html, Layout::Strip | Layout::Plot) => message!("render-not-animated"),
            (Format::Csv, layout) if layout != Layout::Plot => message!("render-csv-is-plot"),
            (_, Layout::Plot) if self.has_marks() || self.style.is_some() => message!("render-plot-has-no-board"),
            _ if self.every.as_ref().is_some_and(Count::is_zero) => message!("render-zero", option = "--every"),
            _ if self.columns == Some(0) => message!("render-zero", option = "--columns"),
            _ if self.cell.is_some_and(|cell| !(1..=LARGEST_CELL).contains(&cell)) => {
                message!("render-range", option = "--cell", least = 1, most = LARGEST_CELL)
            }
            _ if self.delay.is_some_and(|delay| !(SHORTEST_DELAY..=LONGEST_DELAY).contains(&delay)) => {
                let [least, most] = [SHORTEST_DELAY, LONGEST_DELAY].map(|delay| delay.as_millis() as u64);
                message!("render-range", option = "--delay", least = least, most = most)
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(problem))
    }

    pub(super) fn palette(&self) -> Palette {
        self.palette.unwrap_or(if self.style == Some(Style::Ornament) { Palette::Dark } else { Palette::Light })
    }

    pub(super) fn inks(&self) -> &'static Inks {
        self.palette().inks()
    }

    /// Whether it shows one moment after another.
    pub(super) fn is_film(&self) -> bool {
        matches!(self.format, Format::Gif | Format::Html)
    }

    /// Whether each board is captioned in the author's notation, as the boards of a story are.
    pub(super) fn has_notation(&self, board: Board, style: Style) -> bool {
        let is_story = match self.layout {
            Layout::Single => self.is_film() || self.events.iter().any(Event::is_shown),
            layout => layout == Layout::Strip,
        };
        is_story && style == Style::Board && board.is_lettered()
    }

    fn has_marks(&self) -> bool {
        self.reflections || self.zones.is_some() || self.layout == Layout::Stages
    }

    pub(super) fn style_for(&self, board: Board) -> Result<Style> {
        match self.style {
            Some(style) if style != Style::Board && self.has_marks() => {
                Err(Error::invalid(message!("render-marks-need-board")))
            }
            Some(style) => Ok(style),
            None if board.is_lettered() || self.has_marks() => Ok(Style::Board),
            None => Ok(Style::Cells),
        }
    }

    pub(super) fn delay_for(&self, style: Style) -> Duration {
        self.delay.unwrap_or(Duration::from_millis(match (self.layout, style) {
            (Layout::Stages, _) => 1500,
            (_, Style::Board) if self.events.iter().any(Event::is_shown) => 800,
            (_, Style::Board) => 400,
            _ => 100,
        }))
    }
}
