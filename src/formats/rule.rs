//! Rule strings such as `B3/S23` and `Immigration:M8,8`.

use crate::formats::input::is_blank;
use crate::rules::{Board, Border, Colour, Size};
use crate::text::{Message, excerpt};
use crate::{Error, Result, message};

const SURFACES: [(char, Border); 3] = [('P', Border::Cotton), ('T', Border::Torus), ('M', Border::Mirror)];

/// Which live states a file may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum States {
    White,
    WhiteAndBlack,
    /// LifeHistory: odd states are alive, and even ones are marks on empty squares.
    History,
}

impl States {
    pub fn needed_for(sole_colour: Option<Colour>) -> States {
        if sole_colour == Some(Colour::White) { States::White } else { States::WhiteAndBlack }
    }

    /// What stands on a square in this state.
    pub fn counter(self, state: u64) -> Result<Option<Colour>> {
        match (state, self) {
            (0, _) | (2 | 4, States::History) => Ok(None),
            (1, _) | (3 | 5, States::History) => Ok(Some(Colour::White)),
            (2, States::WhiteAndBlack) => Ok(Some(Colour::Black)),
            (2..=24, _) => Err(self.refusal(&char::from(b'A' + state as u8 - 1).to_string())),
            _ => Err(self.refusal(&state.to_string())),
        }
    }

    /// Why a state, named as in RLE, cannot be read.
    pub fn refusal(self, state: &str) -> Error {
        Error::invalid(match (state, self) {
            ("B", States::White) => message!("rle-black-in-life"),
            ("F", States::History) => message!("history-boundary"),
            _ => message!("rle-state-unknown", state = state),
        })
    }

    pub fn notice(self) -> Option<Message> {
        (self == States::History).then(|| message!("history-flattened"))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub states: States,
    pub board: Board,
}

impl Rule {
    /// Both rules agree on white counters, so a file that names neither may hold black ones too.
    pub const UNSTATED: Rule = Rule { states: States::WhiteAndBlack, board: Board::PLANE };

    pub fn parse(text: &str) -> Result<Rule> {
        let (name, surface) = text.split_once(':').unwrap_or((text, ""));
        let states = match name.replace(is_blank, "").to_lowercase().as_str() {
            "" | "immigration" => States::WhiteAndBlack,
            lower if lower.strip_suffix("history").is_some_and(is_life) => States::History,
            lower if is_life(lower) => States::White,
            _ => return Err(Error::invalid(message!("rule-unsupported", rule = excerpt(name.trim())))),
        };
        Ok(Rule { states, board: board(&surface.replace(is_blank, ""))? })
    }
}

impl std::fmt::Display for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if self.states == States::White { "B3/S23" } else { "Immigration" })?;
        match (SURFACES.iter().find(|(_, border)| self.board.border() == Some(*border)), self.board.size()) {
            (Some((letter, _)), Size::Bounded(width, height)) => write!(f, ":{letter}{width},{height}"),
            _ => Ok(()),
        }
    }
}

/// Bare digits are survival, then birth, so `3/23` is another rule.
fn is_life(lower: &str) -> bool {
    let spelling = lower.replace("32", "23").replace('_', "/").replace(['\'', '’'], "");
    ["b3/s23", "b3s23", "s23/b3", "s23b3", "23/3", "life", "conway", "conwayslife"].contains(&spelling.as_str())
}

fn board(surface: &str) -> Result<Board> {
    let mut characters = surface.chars();
    let Some(letter) = characters.next().map(|letter| letter.to_ascii_uppercase()) else { return Ok(Board::PLANE) };
    let sides = characters.as_str();
    let refuse = |kind: &str| Error::invalid(message!("surface-unsupported", kind = kind, text = excerpt(surface)));
    let border = match (letter, SURFACES.iter().find(|(known, _)| *known == letter)) {
        ('T', _) if sides.contains(['+', '-']) => return Err(refuse("shifted")),
        (_, Some(&(_, border))) => border,
        ('K', _) => return Err(refuse("klein")),
        ('C', _) => return Err(refuse("cross")),
        ('S', _) => return Err(refuse("sphere")),
        _ => return Err(refuse("unknown")),
    };
    if sides.is_empty() || !sides.split(',').all(|side| side.bytes().all(|byte| byte.is_ascii_digit())) {
        return Err(refuse("unknown"));
    }
    match sides.trim_end_matches(',').replace(',', "x").parse()? {
        Size::Bounded(0, 0) | Size::Unbounded => Ok(Board::PLANE),
        Size::Bounded(0, _) | Size::Bounded(_, 0) => Err(refuse("infinite")),
        Size::Bounded(width, height) => Board::new(width, height, border),
    }
}
