//! Work that only reads a position, and so runs beside the session.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::history::State;
use super::protocol::{self, Answer, Area, Export, pair};
use super::{editing, limits, memory};
use crate::app::context::Context;
use crate::formats::{self, Format, Pattern, WriteOptions};
use crate::lab::{self, ColouringsOptions, IdentifyOptions, Object};
use crate::quota::Lease;
use crate::rules::{Board, Position, Rect, Square};
use crate::{Error, Result, message, render};

pub fn identify(state: &State, context: &Context) -> Result<Answer> {
    let _memory = context.memory().lease(memory::to_study(&state.now.position))?;
    let found = lab::identify(&state.now.position, &IdentifyOptions::default(), &context.progress)?;
    let pairs = |zone: &[Square]| zone.iter().copied().map(pair).collect::<Vec<_>>();
    let object = |object: &Object| {
        let area = object.squares.iter().map(|&square| Rect::spanning(square, square)).reduce(Rect::union);
        json!({
            "name": object.figure().map(|figure| figure.name(context.language)),
            "code": object.code,
            "line": context.sentences(&object.describe()).join(" · "),
            "area": area.map(Area::from),
        })
    };
    Ok(Answer::from(json!({
        "lines": context.sentences(&found.describe()),
        "generation": found.position.generation().to_string(),
        "absorption_zone": pairs(&found.absorption_zone),
        "pulsation_zone": pairs(&found.pulsation_zone),
        "objects": found.objects.iter().map(object).collect::<Vec<_>>(),
    })))
}

pub fn colourings(state: &State, area: Option<Area>, context: &Context) -> Result<Answer> {
    let _memory = context.memory().lease(memory::to_try_colourings(&state.now.position))?;
    let position = selected(state, area)?;
    let study = lab::colourings(&position, &ColouringsOptions::default(), &context.progress)?;
    let mut study = serde_json::to_value(&study).map_err(io::Error::other)?;
    name_board_in_examples(&mut study, position.board())?;
    Ok(json!({ "study": study }).into())
}

/// The library gives examples as bare notation, which would open on the chessboard.
fn name_board_in_examples(value: &mut Value, board: Board) -> Result<()> {
    if let Some(Value::String(example)) = value.get_mut("example") {
        *example = formats::text_with_board(&formats::read(example.as_bytes(), board.into())?.position, None)?;
    }
    match value {
        Value::Object(fields) => fields.values_mut().try_for_each(|field| name_board_in_examples(field, board)),
        Value::Array(items) => items.iter_mut().try_for_each(|item| name_board_in_examples(item, board)),
        _ => Ok(()),
    }
}

pub fn export(state: &State, export: &Export, context: &Context) -> Result<Answer> {
    let (picture, position) = (export.format.parse::<render::Format>(), &state.now.position);
    let _memory = context.memory().lease(match (&picture, export.area) {
        (Ok(_), _) => memory::to_study(position),
        (_, Some(_)) => memory::to_edit(position),
        _ => position.memory() as u64,
    })?;
    let pattern = Pattern::clone(&state.remarks).with_position(selected(state, export.area)?.into_owned());
    let mut file = Download { message: vec![protocol::FILE], lease: context.memory().empty_lease() };
    let progress = &context.progress;
    let notices = if let Ok(format) = picture {
        let mut options = render::Options::new(format).with_language(context.language);
        if let Some(style) = &export.style {
            options = options.with_style(style.parse()?);
        }
        (context.shared.extras.draw)(&pattern.position, &options, &mut file, progress)?;
        Vec::new()
    } else {
        let options = match export.format.as_str() {
            "snapshot" if position.board() == Board::PLANE => WriteOptions::new(Format::Macrocell).with_gzip(true),
            "snapshot" => WriteOptions::new(Format::Rle).with_gzip(true),
            format => WriteOptions::new(format.parse()?),
        };
        formats::write_watched(&pattern, &options, &mut file, context.memory(), progress)?
    };
    let fields = json!({ "bytes": file.message.len() - 1, "notices": context.sentences(&notices) });
    Ok(Answer { fields, file: Some(file.message) })
}

fn selected(state: &State, area: Option<Area>) -> Result<Cow<'_, Position>> {
    match area {
        Some(area) => editing::crop(&state.now.position, area.rect()?).map(Cow::Owned),
        None => Ok(Cow::Borrowed(&state.now.position)),
    }
}

/// A binary message in the making, which stops its writer when it grows too long.
struct Download {
    message: Vec<u8>,
    lease: Lease,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.message.len() + bytes.len() > limits::FILE_BYTES {
            let message = message!("lab-export-too-large", mebibytes = limits::FILE_BYTES >> 20);
            return Err(io::Error::other(Error::limit(message)));
        }
        // The message grows by doubling, and a host copies it to send it.
        self.lease.resize(2 * (self.message.len() + bytes.len()) as u64).map_err(io::Error::other)?;
        self.message.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
