//! A new game, from the page's form or from a record.

use crate::game::{Level, Record, Rules, State};
use crate::rules::{Border, ByColour, Colour};

use crate::{Error, Result, Seed, message};
use serde::Deserialize;

use super::clock::Clock;
use super::game::{Game, Opponent, Seat};
use super::{opening, secrets};
use crate::app::context::Context;

const DEFAULT_LEVEL: u8 = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Setup {
    opening: Opening,
    text: Option<String>,
    border: Option<Border>,
    reserve: Option<ByColour<u32>>,
    move_limit: Option<u32>,
    remove_either: bool,
    opponent: Opponent,
    level: Option<u8>,
    colour: Side,
    clock: Option<TimeControl>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Opening {
    #[default]
    Classic,
    Random,
    Fen,
    Pattern,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Side {
    #[default]
    White,
    Black,
    Random,
}

#[derive(Clone, Copy, Deserialize)]
struct TimeControl {
    minutes: f64,
    /// In seconds.
    #[serde(default)]
    increment: f64,
}

impl Setup {
    /// `token` takes the creator's seat.
    pub fn game(&self, token: &str, context: &Context) -> Result<Game> {
        let start = self.start(context)?;
        if let Some(outcome) = start.outcome() {
            return Err(Error::invalid(message!("game-over", outcome = outcome.describe())));
        }
        let mut seats = both_seats(token);
        let other = match self.colour {
            Side::White => Colour::Black,
            Side::Black => Colour::White,
            Side::Random => Colour::BOTH[(Seed::fresh().0 % 2) as usize],
        };
        match self.opponent {
            Opponent::Computer => {
                seats[other] = Seat::Computer(Level::new(self.level.unwrap_or(DEFAULT_LEVEL))?.number());
            }
            Opponent::Friend => seats[other] = Seat::Free,
            Opponent::Local => {}
        }
        let clock = self.clock.map(|control| Clock::new(control.minutes, control.increment)).transpose()?;
        Ok(Game::new(secrets::new_id()?, Record::new(start), self.opponent, seats, clock))
    }

    fn start(&self, context: &Context) -> Result<State> {
        let usual = Rules::default();
        let rules = usual
            .with_border(self.border.unwrap_or(usual.border()))?
            .with_move_limit(self.move_limit.unwrap_or(usual.move_limit()))?
            .with_either_colour_removable(self.remove_either);
        let text = self.text.as_deref().unwrap_or_default();
        let start = match self.opening {
            Opening::Classic => State::classic(rules),
            Opening::Random => State::random(Seed::fresh(), rules),
            Opening::Fen => State::from_fen(text, rules)?,
            Opening::Pattern => State::from_position(&opening::read(text, context)?.position, rules)?,
        };
        self.reserve.map_or(Ok(start), |reserve| start.with_reserve(reserve))
    }
}

/// A record as a game at one screen.
pub fn imported(text: &str, token: &str) -> Result<Game> {
    Ok(Game::new(secrets::new_id()?, text.parse()?, Opponent::Local, both_seats(token), None))
}

fn both_seats(token: &str) -> ByColour<Seat> {
    ByColour { white: token, black: token }.map(|token| Seat::Held(secrets::hash(token)))
}
