//! From a request's fields to the library's readers and editors.

use std::io::{self, Read};

use crate::formats::{self, Pattern};
use crate::lab::{Figure, Painting};
use crate::rules::{BoardChoice, Counters, Position, Rect, Sowing, Square, Symmetry};
use crate::server::lab::editing;
use crate::text::Language;
use crate::{Error, Progress, Result, Seed, message};
use serde_json::{Value, json};

use super::limits;
use super::protocol::{Area, Change, Colours, Shape, Sow};

/// Longer text is not a figure's name.
const LONGEST_NAME: usize = 100;

/// A figure by name, or a pattern in any format.
pub fn read_text(text: &str, language: Language, progress: &Progress) -> Result<Pattern> {
    match (text.len() <= LONGEST_NAME).then(|| Figure::by_name(text.trim())) {
        Some(Ok(figure)) => {
            let mut pattern = Pattern::from(figure.position(BoardChoice::default())?);
            pattern.name = Some(figure.name(language).to_owned());
            Ok(pattern)
        }
        Some(Err(unknown)) if is_words(text) => read_file(text.as_bytes(), progress).map_err(|_| unknown),
        _ => read_file(text.as_bytes(), progress),
    }
}

fn is_words(text: &str) -> bool {
    text.contains(char::is_alphabetic) && text.trim().chars().all(|c| c.is_alphabetic() || " -'".contains(c))
}

pub fn read_file(bytes: &[u8], progress: &Progress) -> Result<Pattern> {
    struct Stoppable<'a>(&'a [u8], &'a Progress);
    impl Read for Stoppable<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1.check().map_err(io::Error::other)?;
            self.0.read(buffer)
        }
    }
    let pattern = formats::read(Stoppable(bytes, progress), BoardChoice::default())?;
    limits::check_position(&pattern.position)?;
    Ok(pattern)
}

pub fn shape(shape: &Shape, language: Language, progress: &Progress) -> Result<Counters> {
    let position = read_text(&shape.text, language, progress)?.position;
    editing::shape(&position, shape.symmetry.unwrap_or(Symmetry::Identity))
}

/// A stamp as the page draws it under the pointer: its whole box, and as many counters as are allowed.
pub fn outline(shape: &Counters) -> Value {
    let (width, height) = shape.bounds().map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    let shown = shape.iter().take(limits::SHAPE_COUNTERS as usize);
    let counters: Vec<_> = shown.map(|(square, colour)| (square.x, square.y, colour)).collect();
    json!({ "width": width, "height": height, "counters": counters })
}

pub fn sow(position: &Position, sow: &Sow, seed: Seed) -> Result<Position> {
    let on_the_plane = Rect::spanning(Square::new(-32, -32), Square::new(31, 31));
    let area = sow.area.map(Area::rect).transpose()?.or(position.board().area()).unwrap_or(on_the_plane);
    limits::check_area(area)?;
    let black_share = match sow.colours {
        Colours::Both => 0.5,
        Colours::White => 0.0,
        Colours::Black => 1.0,
    };
    editing::sow(position, area, Sowing::new(sow.density).with_black_share(black_share), sow.symmetry, seed)
}

/// The changed position, and where the area is afterwards.
pub fn change(
    position: &Position,
    area: Option<Area>,
    change: &Change,
    progress: &Progress,
) -> Result<(Position, Option<Rect>)> {
    let area = match (area, change) {
        (Some(area), _) => area.rect()?,
        // These two need no list of counters, so they work on a position of any size.
        (None, Change::Clear) => return Ok((position.with_counters(Counters::default())?, None)),
        (None, Change::Paint(name)) => {
            let painted = name.parse::<Painting>()?.paint(position, Seed::fresh(), progress)?;
            return Ok((painted, position.extent().and_then(|extent| extent.to_rect())));
        }
        (None, _) => match everything(position, change)? {
            Some(area) => area,
            None => return Ok((position.clone(), None)),
        },
    };
    let (changed, area) = match change {
        Change::Move([dx, dy]) => editing::shift(position, area, *dx, *dy)?,
        Change::Turn(symmetry) => editing::turn(position, area, *symmetry)?,
        Change::SwapColours => (editing::swap_colours(position, area)?, area),
        Change::Clear => (editing::clear(position, area)?, area),
        Change::Paint(name) => (editing::paint(position, area, name.parse()?, Seed::fresh(), progress)?, area),
    };
    Ok((changed, Some(area)))
}

/// A board turns as a whole if it can, so that figures keep their distance from its edges.
fn everything(position: &Position, change: &Change) -> Result<Option<Rect>> {
    match (change, position.board().area()) {
        (Change::Turn(turn), Some(board)) if !turn.swaps_axes() || board.width() == board.height() => Ok(Some(board)),
        _ => {
            let too_large = || Error::limit(message!("editing-too-large"));
            position.extent().map(|extent| extent.to_rect().ok_or_else(too_large)).transpose()
        }
    }
}
