//! A pattern as a game's opening: what of it the form can keep, and what a game cannot.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::lab::read_given;
use crate::formats::Pattern;
use crate::game::{self, Record, State};
use crate::lab::given::Given;
use crate::lab::typed_pattern::is_unknown_name;
use crate::rules::{Board, BoardChoice, Border, ByColour};
use crate::text::{Message, excerpt};
use crate::{Error, Result, message};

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

pub fn read(text: &str, context: &Context) -> Result<Given> {
    // Figures have one colour, so advice on their names would lead to no game.
    read_given(text, context).map_err(|error| match is_unknown_name(text) {
        true => Error::invalid(message!("games-not-a-position", text = excerpt(text.trim()))),
        false => error,
    })
}

/// A record as it is, or a game with no moves from a FEN or any pattern that fits; and how the game differs from it.
pub(crate) fn record_from_text(text: &str, context: &Context) -> Result<(Record, Vec<Message>)> {
    match read(text, context)? {
        Given::Record(record) => Ok((*record, Vec::new())),
        given => Ok((
            Record::new(given.opening(game::Terms::default())?),
            notes(&given.into_pattern(BoardChoice::default())?),
        )),
    }
}

/// A pattern from which no game can start is refused.
pub fn terms(question: Question, context: &Context) -> Result<Terms> {
    let given = read(&question.text, context)?;
    given.opening(game::Terms::default())?.require_unfinished()?;
    let pattern = given.into_pattern(BoardChoice::default())?;
    let game::Terms { border, reserve, .. } = game::Terms::of(&pattern.position);
    Ok(Terms { border, reserve, notes: context.sentences(&notes(&pattern)) })
}

fn notes(pattern: &Pattern) -> Vec<Message> {
    let (board, stated) = (pattern.position.board(), pattern.position.reserve());
    let kept = game::Terms::of(&pattern.position);
    let mut notes = pattern.notices.clone();
    if kept.border.is_none() || board.size() != Board::CHESS.size() {
        notes.push(message!("games-other-board", board = board.describe()));
    }
    if kept.reserve.is_none() && !(stated.white.is_zero() && stated.black.is_zero()) {
        notes.push(message!("games-other-reserves", limit = State::MAX_RESERVE));
    }
    notes
}
