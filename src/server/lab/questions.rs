//! Work that only reads a position, and so runs beside the session.

use std::io::{self, Write};

use crate::formats::{self, Format, Pattern, WriteOptions};
use crate::lab::{self, ColouringsOptions, IdentifyOptions, Object};
use crate::render;
use crate::rules::{Board, Position, Rect, Square};
use crate::server::lab::editing;
use crate::text::Language;
use crate::{Error, Progress, Result, message};
use serde_json::{Value, json};

use super::history::State;
use super::limits;
use super::protocol::{self, Answer, Area, Export, pair, sentences};

pub fn identify(state: &State, language: Language, progress: &Progress) -> Result<Answer> {
    let found = lab::identify(&state.now.position, &IdentifyOptions::default(), progress)?;
    let pairs = |zone: &[Square]| zone.iter().copied().map(pair).collect::<Vec<_>>();
    let object = |object: &Object| {
        let area = object.squares.iter().map(|&square| Rect::spanning(square, square)).reduce(Rect::union);
        json!({
            "name": object.figure().map(|figure| figure.name(language)),
            "code": object.code,
            "line": sentences(&object.describe(), language).join(" · "),
            "area": area.map(Area::from),
        })
    };
    Ok(Answer::from(json!({
        "lines": sentences(&found.describe(), language),
        "generation": found.position.generation().to_string(),
        "absorption_zone": pairs(&found.absorption_zone),
        "pulsation_zone": pairs(&found.pulsation_zone),
        "objects": found.objects.iter().map(object).collect::<Vec<_>>(),
    })))
}

pub fn colourings(state: &State, area: Option<Area>, progress: &Progress) -> Result<Answer> {
    let position = selected(state, area)?;
    let study = lab::colourings(&position, &ColouringsOptions::default(), progress)?;
    let mut study = serde_json::to_value(&study).map_err(io::Error::other)?;
    name_board_in_examples(&mut study, position.board())?;
    Ok(json!({ "study": study }).into())
}

/// The library gives examples as bare notation, which would open on the chessboard.
fn name_board_in_examples(value: &mut Value, board: Board) -> Result<()> {
    if let Some(Value::String(example)) = value.get_mut("example") {
        let format = if board.is_lettered() { Format::Notation } else { Format::Rle };
        let mut file = Vec::new();
        formats::write(&formats::read(example.as_bytes(), board.into())?, &WriteOptions::new(format), &mut file)?;
        *example = String::from_utf8_lossy(&file).into_owned();
    }
    match value {
        Value::Object(fields) => fields.values_mut().try_for_each(|field| name_board_in_examples(field, board)),
        Value::Array(items) => items.iter_mut().try_for_each(|item| name_board_in_examples(item, board)),
        _ => Ok(()),
    }
}

pub fn export(state: &State, export: &Export, language: Language, progress: &Progress) -> Result<Answer> {
    let pattern = Pattern::clone(&state.remarks).with_position(selected(state, export.area)?);
    let mut file = Download { message: vec![protocol::FILE], progress };
    let notices = if let Ok(format) = export.format.parse::<render::Format>() {
        let mut options = render::Options::new(format).with_language(language);
        if let Some(style) = &export.style {
            options = options.with_style(style.parse()?);
        }
        render::write(&pattern.position, &options, &mut file, progress)?;
        Vec::new()
    } else if export.format == "snapshot" {
        let format = if pattern.position.board() == Board::PLANE { Format::Macrocell } else { Format::Rle };
        formats::write(&pattern, &WriteOptions::new(format).with_gzip(true), &mut file)?
    } else {
        formats::write(&pattern, &WriteOptions::new(export.format.parse()?), &mut file)?
    };
    let fields = json!({ "bytes": file.message.len() - 1, "notices": sentences(&notices, language) });
    Ok(Answer { fields, file: Some(file.message) })
}

fn selected(state: &State, area: Option<Area>) -> Result<Position> {
    match area {
        Some(area) => editing::crop(&state.now.position, area.rect()?),
        None => Ok(Position::clone(&state.now.position)),
    }
}

/// A binary message in the making, which stops its writer when cancelled or too long.
struct Download<'a> {
    message: Vec<u8>,
    progress: &'a Progress,
}

impl Write for Download<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.progress.check().map_err(io::Error::other)?;
        if self.message.len() + bytes.len() > limits::FILE_BYTES {
            let message = message!("lab-export-too-large", mebibytes = limits::FILE_BYTES >> 20);
            return Err(io::Error::other(Error::limit(message)));
        }
        self.message.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
