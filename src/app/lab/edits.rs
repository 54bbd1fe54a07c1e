//! From a request's fields to the library's readers and editors.

use serde_json::{Value, json};

use super::protocol::{Area, Change, Colours, Shape, Sow};
use super::{editing, limits, memory};
use crate::app::context::Context;
use crate::formats::{self, Pattern};
use crate::lab::Painting;
use crate::lab::typed_pattern::parse_pattern_watched;
use crate::quota::Lease;
use crate::rules::{BoardChoice, Counters, Position, Rect, Sowing, Square, Symmetry};
use crate::{Error, Result, Seed, message};

/// A figure by name, or a pattern in any format.
pub fn read_text(text: &str, context: &Context) -> Result<Pattern> {
    let memory = limits::for_reading(context);
    parse_pattern_watched(text, BoardChoice::default(), context.language, &memory, &context.progress)
}

pub fn read_file(bytes: &[u8], context: &Context) -> Result<Pattern> {
    formats::read_watched(bytes, BoardChoice::default(), &limits::for_reading(context), &context.progress)
}

/// A stamp's counters, and the memory to hold them and lay them down.
pub fn shape(shape: &Shape, context: &Context) -> Result<(Counters, Lease)> {
    let (position, symmetry) =
        (read_text(&shape.text, context)?.position, shape.symmetry.unwrap_or(Symmetry::Identity));
    limits::check_position(&position)?;
    let turning = if symmetry.swaps_axes() { memory::to_turn(&position) } else { 0 };
    let lease = context.memory().lease(memory::to_edit(&position).saturating_add(turning))?;
    Ok((editing::shape(&position, symmetry)?, lease))
}

/// A stamp as the page draws it under the pointer: its whole box, and as many counters as are allowed.
pub fn outline(shape: &Counters) -> Value {
    let (width, height) = shape.bounds().map_or((0, 0), |bounds| (bounds.width(), bounds.height()));
    let shown = shape.iter().take(limits::SHAPE_COUNTERS as usize);
    let counters: Vec<_> = shown.map(|(square, colour)| (square.x, square.y, colour)).collect();
    json!({ "width": width, "height": height, "counters": counters })
}

pub fn sow(position: &Position, sow: &Sow, seed: Seed, context: &Context) -> Result<Position> {
    let on_the_plane = Rect::spanning(Square::new(-32, -32), Square::new(31, 31));
    let area = sow.area.map(Area::rect).transpose()?.or(position.board().area()).unwrap_or(on_the_plane);
    limits::check_area(area)?;
    let _memory = context.memory().lease(memory::to_sow(area))?;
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
    context: &Context,
) -> Result<(Position, Option<Rect>)> {
    let progress = &context.progress;
    let _memory = context.memory().lease(match change {
        Change::Turn(turn) if turn.swaps_axes() => memory::to_turn(position),
        Change::Paint(name) if name.parse() == Ok(Painting::Parts) => memory::to_find_parts(position),
        _ => 0,
    })?;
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
