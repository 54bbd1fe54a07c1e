//! A pattern as a game's opening: what of it the form can keep, and what a game cannot.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::lab::read_text;
use crate::formats::Pattern;
use crate::game::{Rules, State};
use crate::lab::typed_pattern::is_unknown_name;
use crate::rules::{Board, Border, ByColour};
use crate::text::excerpt;
use crate::{Count, Error, Result, message};

#[derive(Deserialize)]
pub struct Question {
    text: String,
}

#[derive(Serialize)]
pub struct Terms {
    /// Null if no game has the pattern's.
    border: Option<Border>,
    /// Null if the pattern has none, or more than a game may.
    reserve: Option<ByColour<u32>>,
    /// How the game will differ from the pattern.
    notes: Vec<String>,
}

pub fn read(text: &str, context: &Context) -> Result<Pattern> {
    // Figures have one colour, so advice on their names would lead to no game.
    read_text(text, context).map_err(|error| match is_unknown_name(text) {
        true => Error::invalid(message!("games-not-a-position", text = excerpt(text.trim()))),
        false => error,
    })
}

/// A pattern from which no game can start is refused.
pub fn terms(question: Question, context: &Context) -> Result<Terms> {
    let Pattern { position, notices: mut notes, .. } = read(&question.text, context)?;
    let (board, start) = (position.board(), State::from_position(&position, Rules::default())?);
    let border = board.border().filter(|&border| start.rules().with_border(border).is_ok());
    if border.is_none() || board.size() != Board::CHESS.size() {
        notes.push(message!("games-other-board", board = board.describe()));
    }
    let stated = position.reserve();
    let small = |count: &Count| u32::try_from(count.to_u64()?).ok().filter(|&count| count <= State::MAX_RESERVE);
    let reserve = small(&stated.white).zip(small(&stated.black)).map(|(white, black)| ByColour { white, black });
    if reserve.is_none() {
        notes.push(message!("games-other-reserves", limit = State::MAX_RESERVE));
    }
    let reserve = reserve.filter(|reserve| reserve.white + reserve.black > 0);
    Ok(Terms { border, reserve, notes: context.sentences(&notes) })
}
