//! A position with its name and comments, and the ways in and out of one.

use lifeplus::formats::{self, Format, WriteOptions, notation};
use lifeplus::lab::{Painting, parse_pattern};
use lifeplus::rules::{Board, ByColour, Colour, Position, Rule, Square};
use lifeplus::text::{Language, Message};
use lifeplus::{Error, Seed};
use pyo3::prelude::*;

use crate::arrays::colour_code;
use crate::bridge::{BoardNames, Result, board_choice, interruptible, to_json};

/// A counter crosses as three native 64-bit integers: x, y, and 1 for white or 2 for black.
const COUNTER_BYTES: usize = 24;

#[pyclass(frozen, module = "lifeplus._native")]
pub struct Pattern(pub formats::Pattern);

impl From<Position> for Pattern {
    fn from(position: Position) -> Pattern {
        Pattern(position.into())
    }
}

impl Pattern {
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// The same name and comments on another position.
    pub fn with(&self, position: Position) -> Pattern {
        Pattern(self.0.clone().with_position(position))
    }
}

fn sentences(messages: &[Message]) -> Vec<String> {
    messages.iter().map(Message::to_string).collect()
}

fn counter_from(bytes: &[u8; COUNTER_BYTES]) -> (Square, Colour) {
    let [x, y, colour] = std::array::from_fn(|field| i64::from_ne_bytes(bytes.as_chunks().0[field]));
    (Square::new(x, y), if colour == 1 { Colour::White } else { Colour::Black })
}

#[pymethods]
impl Pattern {
    #[staticmethod]
    fn read(py: Python<'_>, file: &[u8], board: BoardNames) -> Result<Pattern> {
        let choice = board_choice(board)?;
        Ok(Pattern(py.detach(|| lifeplus::lab::read_pattern(file, choice))?))
    }

    /// Reads a figure's name or any format. No text is an empty board.
    #[staticmethod]
    fn parse(py: Python<'_>, text: &str, board: BoardNames) -> Result<Pattern> {
        if text.trim().is_empty() {
            return Pattern::from_counters(py, &[], board);
        }
        let choice = board_choice(board)?;
        Ok(Pattern(py.detach(|| parse_pattern(text, choice, Language::English))?))
    }

    #[staticmethod]
    fn from_counters(py: Python<'_>, counters: &[u8], board: BoardNames) -> Result<Pattern> {
        let board = board_choice(board)?.or(Board::CHESS)?;
        let counters = counters.as_chunks().0.iter().map(counter_from);
        Ok(py.detach(|| Position::new(board, counters.collect()))?.into())
    }

    fn counters(&self, py: Python<'_>) -> Result<Vec<u8>> {
        py.detach(|| {
            let (counters, mut bytes) = (self.position().counters()?, Vec::new());
            bytes.try_reserve_exact(counters.len() as usize * COUNTER_BYTES).map_err(Error::from)?;
            for (square, colour) in counters.iter() {
                let fields = [square.x, square.y, colour_code(colour).into()];
                bytes.extend(fields.into_iter().flat_map(i64::to_ne_bytes));
            }
            Ok(bytes)
        })
    }

    /// The file, and a warning for each thing that the format cannot hold.
    fn write(&self, py: Python<'_>, format: &str, gzip: bool) -> Result<(Vec<u8>, Vec<String>)> {
        let (options, mut file) = (WriteOptions::new(format.parse()?).with_gzip(gzip), Vec::new());
        let warnings = py.detach(|| formats::write(&self.0, &options, &mut file))?;
        Ok((file, sentences(&warnings)))
    }

    #[staticmethod]
    fn format_of(path: std::path::PathBuf) -> Option<&'static str> {
        Format::from_path(&path).map(Format::name)
    }

    fn notation(&self) -> Result<String> {
        Ok(notation::print(self.position())?)
    }

    fn notices(&self) -> Vec<String> {
        sentences(&self.0.notices)
    }

    fn summary(&self) -> Result<String> {
        #[derive(serde::Serialize)]
        struct Summary<'a> {
            size: Option<(u64, u64)>,
            border: Option<&'static str>,
            rule: Rule,
            generation: &'a lifeplus::Count,
            population: ByColour<lifeplus::Count>,
            reserve: &'a ByColour<lifeplus::Count>,
            name: Option<&'a str>,
        }
        let (position, board) = (self.position(), self.position().board());
        to_json(&Summary {
            size: board.area().map(|area| (area.width(), area.height())),
            border: board.border().map(|border| border.name()),
            rule: board.rule(),
            generation: position.generation(),
            population: position.population(),
            reserve: position.reserve(),
            name: self.0.name.as_deref(),
        })
    }

    fn paint(&self, py: Python<'_>, painting: &str, seed: Option<u64>) -> Result<Pattern> {
        let (painting, seed) = (painting.parse::<Painting>()?, seed.map_or_else(Seed::fresh, Seed));
        Ok(self.with(interruptible(py, None, |progress| painting.paint(self.position(), seed, progress))?))
    }

    fn same_position(&self, other: &Pattern) -> bool {
        self.position() == other.position()
    }
}
