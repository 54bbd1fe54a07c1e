//! Everything that is stored about one game.

use std::time::Duration;

use crate::game::{Ending, Outcome, Record};
use crate::message;
use crate::rules::{ByColour, Colour};
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::secrets;
use crate::app::refusal::{Answer, Refusal};

#[derive(Clone, PartialEq)]
pub struct Game {
    pub id: String,
    /// Grows by one with each committed change.
    pub revision: u32,
    pub record: Record,
    pub details: Details,
}

/// What a record does not say. Its JSON is part of the database's schema.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Details {
    pub opponent: Opponent,
    pub seats: ByColour<Seat>,
    pub clock: Option<Clock>,
    pub offer: Option<Offer>,
    /// The offer that was last declined, until its maker moves or anyone offers again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined: Option<Offer>,
    pub rematch: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    #[default]
    Computer,
    Local,
    Friend,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    Free,
    /// With its level.
    Computer(u8),
    /// With the hash of its token.
    Held(String),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Colour,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

impl Game {
    pub fn new(id: String, record: Record, opponent: Opponent, seats: ByColour<Seat>, clock: Option<Clock>) -> Game {
        let details = Details { opponent, seats, clock, offer: None, declined: None, rematch: None };
        Game { id, revision: 1, record, details }
    }

    /// The same start and players, with colours swapped.
    pub fn return_game(&self, id: String) -> Game {
        let (details, ByColour { white, black }) = (&self.details, self.details.seats.clone());
        let seats = ByColour { white: black, black: white };
        Game::new(id, Record::new(self.record.start()), details.opponent, seats, details.clock.map(Clock::reset))
    }

    pub fn turn(&self) -> Colour {
        self.record.current().turn()
    }

    pub fn is_over(&self) -> bool {
        self.record.outcome().is_some()
    }

    pub fn require_unfinished(&self) -> Answer<()> {
        let refusal = |outcome: Outcome| Refusal::conflict(message!("game-over", outcome = outcome.describe()));
        self.record.outcome().map(refusal).map_or(Ok(()), Err)
    }

    pub fn seats_of(&self, token: Option<&str>) -> Vec<Colour> {
        let held = token.map(|token| Seat::Held(secrets::hash(token)));
        Colour::BOTH.into_iter().filter(|&colour| Some(&self.details.seats[colour]) == held.as_ref()).collect()
    }

    /// The side that a token speaks for: at one screen, the side to move.
    pub fn side_of(&self, token: Option<&str>) -> Answer<Colour> {
        self.side_for(&self.seats_of(token)).ok_or_else(|| Refusal::forbidden(message!("games-no-seat")))
    }

    pub fn side_for(&self, seats: &[Colour]) -> Option<Colour> {
        if seats.len() > 1 { Some(self.turn()) } else { seats.first().copied() }
    }

    pub fn require_turn(&self, side: Colour) -> Answer<()> {
        self.require_unfinished()?;
        if side == self.turn() { Ok(()) } else { Err(Refusal::forbidden(message!("games-not-your-turn"))) }
    }

    pub fn free_seat(&self) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.details.seats[colour] == Seat::Free)
    }

    /// The computer's colour and level.
    pub fn computer(&self) -> Option<(Colour, u8)> {
        Colour::BOTH.into_iter().find_map(|colour| match self.details.seats[colour] {
            Seat::Computer(level) => Some((colour, level)),
            _ => None,
        })
    }

    /// Whether the computer has a move to make or an offer to answer.
    pub fn awaits_computer(&self) -> bool {
        let is_due = |(colour, _)| colour == self.turn() || self.details.offer.is_some();
        !self.is_over() && self.computer().is_some_and(is_due)
    }

    /// Whether a flag will fall or the computer act, with nobody asking.
    pub fn goes_on_by_itself(&self) -> bool {
        self.running().is_some() || self.awaits_computer()
    }

    /// Whose clock runs. Neither does until both sides have moved.
    pub fn running(&self) -> Option<Colour> {
        (self.details.clock.is_some() && self.record.moves().len() >= 2 && !self.is_over()).then(|| self.turn())
    }

    /// What is left on the clock that runs.
    pub fn time_to_flag(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.details.clock?.left[self.running()?]))
    }

    /// The game so much later, with nobody having moved.
    pub fn after(&self, thought: Duration) -> Game {
        let mut game = self.clone();
        game.details.clock = self.details.clock.map(|clock| clock.after(self.running(), thought));
        if game.time_to_flag() == Some(Duration::ZERO) {
            game.end(Some(self.turn().opposite()), Ending::Time);
        }
        game
    }

    pub fn end(&mut self, winner: Option<Colour>, ending: Ending) {
        self.record.end(Outcome::new(winner, ending));
        self.forget_offers();
    }

    pub fn forget_offers(&mut self) {
        (self.details.offer, self.details.declined) = (None, None);
    }
}
