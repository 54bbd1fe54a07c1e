//! What `setoption` changes.

use crate::game::{Level, Rules, State};
use crate::rules::ByColour;
use crate::{Error, Result, message};

use super::errors::bad_value;
use crate::cli::game_args::parse_level;

#[derive(Clone, Copy)]
pub struct Options {
    pub level: Level,
    pub rules: Rules,
    /// For `startpos`; a FEN has its own.
    reserve: ByColour<u32>,
}

impl Options {
    pub fn new(level: Level, rules: Rules) -> Options {
        Options { level, rules, reserve: State::classic(rules).reserve() }
    }

    pub fn opening(&self) -> Result<State> {
        State::classic(self.rules).with_reserve(self.reserve)
    }

    pub fn declarations(&self) -> Vec<String> {
        let spin = |name: &str, value: u32, min: u32, max: u32| {
            format!("option name {name} type spin default {value} min {min} max {max}")
        };
        vec![
            spin("Level", self.level.number().into(), 1, Level::STRONGEST.number().into()),
            format!("option name Border type combo default {} var mirror var cotton", self.rules.border().name()),
            spin("MoveLimit", self.rules.move_limit(), 1, Rules::MAX_MOVE_LIMIT),
            format!("option name RemoveEither type check default {}", self.rules.either_colour_removable()),
            spin("WhiteReserve", self.reserve.white, 0, State::MAX_RESERVE),
            spin("BlackReserve", self.reserve.black, 0, State::MAX_RESERVE),
        ]
    }

    pub fn with(mut self, name: &str, value: &str) -> Result<Options> {
        let number = || value.parse::<u32>().map_err(|_| bad_value(name, value));
        let switch = || value.to_lowercase().parse::<bool>().map_err(|_| bad_value(name, value));
        match name.to_lowercase().as_str() {
            "level" => self.level = parse_level(value)?,
            "border" => self.rules = self.rules.with_border(value.parse()?)?,
            "movelimit" => self.rules = self.rules.with_move_limit(number()?)?,
            "removeeither" => self.rules = self.rules.with_either_colour_removable(switch()?),
            "whitereserve" => self.reserve.white = number()?,
            "blackreserve" => self.reserve.black = number()?,
            _ => return Err(Error::invalid(message!("ugi-unknown-option", name = name))),
        }
        self.opening().map(|_| self)
    }
}
