//! What a player types.

use crate::formats::notation;
use crate::game::{Move, State};
use crate::text::excerpt;
use crate::{Error, Result, message};

#[derive(Clone, Copy)]
pub enum Entry {
    Play(Move),
    Preview(Move),
    Board,
    Help,
    Hint,
    Undo,
    Resign,
    Record,
    Quit,
}

/// Both languages are understood, whichever is spoken.
const WORDS: [(&[&str], Entry); 7] = [
    (&["board", "доска"], Entry::Board),
    (&["help", "?", "помощь", "справка"], Entry::Help),
    (&["hint", "подсказка", "совет"], Entry::Hint),
    (&["undo", "takeback", "назад", "отмена"], Entry::Undo),
    (&["resign", "сдаться", "сдаюсь"], Entry::Resign),
    (&["record", "moves", "запись", "ходы"], Entry::Record),
    (&["quit", "exit", "q", "выход", "выйти"], Entry::Quit),
];
const VERBS: [(&str, &str); 5] = [("put", "+"), ("поставить", "+"), ("take", "-"), ("remove", "-"), ("снять", "-")];

impl Entry {
    pub fn parse(line: &str, state: &State) -> Result<Entry> {
        let typed: String = line.to_lowercase().split_whitespace().collect();
        if let Some(&(_, entry)) = WORDS.iter().find(|(words, _)| words.contains(&typed.as_str())) {
            return Ok(entry);
        }
        let asked = typed.strip_prefix('?').or(typed.strip_suffix('?'));
        let played = read_move(asked.unwrap_or(&typed), state)
            .unwrap_or_else(|| Err(Error::invalid(message!("play-not-understood", text = excerpt(line)))))?;
        Ok(if asked.is_some() { Entry::Preview(played) } else { Entry::Play(played) })
    }
}

/// `None` if it does not even look like a move.
fn read_move(typed: &str, state: &State) -> Option<Result<Move>> {
    let signed = VERBS.iter().find_map(|(verb, sign)| Some(format!("{sign}{}", typed.strip_prefix(verb)?)));
    let typed = signed.as_deref().unwrap_or(typed);
    if !typed.starts_with(char::is_alphanumeric) {
        return Some(typed.parse());
    }
    if typed.chars().count() > 3 || !typed.ends_with(|last: char| last.is_ascii_digit()) {
        return typed.parse().ok().map(Ok);
    }
    let on = |square| if state.position().get(square).is_some() { Move::Take(square) } else { Move::Put(square) };
    Some(notation::parse_square(typed, state.rules().board()).map(on))
}
