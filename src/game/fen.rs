//! A game's position as one line: ranks 8 to 1, the side to move, both reserves, and plies played.

use super::{Rules, State};
use crate::rules::{ByColour, Colour, Word};
use crate::text::excerpt;
use crate::{Error, Result, message};

fn letter(colour: Colour) -> char {
    if colour == Colour::White { 'w' } else { 'b' }
}

fn colour_of(written: char) -> Option<Colour> {
    Colour::BOTH.into_iter().find(|&colour| letter(colour) == written.to_ascii_lowercase())
}

impl State {
    /// Reads a position such as `8/5bb1/5bb1/8/8/1ww5/1ww5/8 w 1 3 78`.
    pub fn from_fen(text: &str, rules: Rules) -> Result<State> {
        let [ranks, turn, white, black, ply] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(Error::invalid(message!("fen-fields", text = excerpt(text))));
        };
        let ranks: Vec<&str> = ranks.split('/').collect();
        if ranks.len() != 8 {
            return Err(Error::invalid(message!("fen-ranks", count = ranks.len())));
        }
        let mut planes = Word::default();
        for (row, rank) in (0u32..).zip(ranks) {
            let refusal = || Error::invalid(message!("fen-rank", rank = 8 - row, text = excerpt(rank)));
            planes = planes.under(read_rank(rank).ok_or_else(refusal)?.map(|bits| bits << (8 * row)));
        }
        let turn = turn
            .parse()
            .ok()
            .and_then(colour_of)
            .ok_or_else(|| Error::invalid(message!("fen-turn", text = excerpt(turn))))?;
        let number = |digits: &str, limit: u32| {
            let refusal = || Error::invalid(message!("fen-number", text = excerpt(digits), limit = limit));
            digits.parse().ok().filter(|&number| number <= limit).ok_or_else(refusal)
        };
        // A reserve can grow during a game, so this is more generous than the limit at the start.
        let reserve =
            ByColour { white: number(white, 2 * State::MAX_RESERVE)?, black: number(black, 2 * State::MAX_RESERVE)? };
        Ok(State { planes, turn, reserve, ply: number(ply, 2 * Rules::MAX_MOVE_LIMIT)?, rules })
    }

    /// The position as [`from_fen`](Self::from_fen) reads it. The options are not part of it.
    pub fn fen(&self) -> String {
        let rank = |row: u32| {
            let squares: Vec<_> = (0..8).map(|column| self.planes.get(8 * row + column)).collect();
            let runs = squares.chunk_by(|a, b| a.is_none() && b.is_none());
            runs.map(|run| run[0].map_or(char::from(b'0' + run.len() as u8), letter)).collect::<String>()
        };
        let ranks: Vec<String> = (0..8).map(rank).collect();
        format!("{} {} {} {} {}", ranks.join("/"), letter(self.turn), self.reserve.white, self.reserve.black, self.ply)
    }
}

fn read_rank(text: &str) -> Option<Word> {
    let (mut rank, mut column) = (Word::default(), 0);
    for written in text.chars() {
        match written.to_digit(9) {
            _ if column >= 8 => return None,
            Some(gap @ 1..) => column += gap,
            _ => (rank, column) = (rank.under(Word::of(colour_of(written)?, 1 << column)), column + 1),
        }
    }
    (column == 8).then_some(rank)
}
