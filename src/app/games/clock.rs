//! A chess clock's readings, in milliseconds. It holds no time of day, so it stands still while stored.

use std::time::Duration;

use crate::rules::{ByColour, Colour};
use crate::{Error, Result, message};
use serde::{Deserialize, Serialize};

const MOST_MINUTES: u32 = 180;
const LONGEST_INCREMENT_SECONDS: u32 = 180;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    initial: u64,
    pub increment: u64,
    pub left: ByColour<u64>,
}

impl Clock {
    pub fn new(minutes: f64, increment_seconds: f64) -> Result<Clock> {
        let initial = (minutes * 60_000.0).round() as u64;
        if !(1000..=u64::from(MOST_MINUTES) * 60_000).contains(&initial)
            || !(0.0..=LONGEST_INCREMENT_SECONDS.into()).contains(&increment_seconds)
        {
            let refusal = message!("games-bad-clock", minutes = MOST_MINUTES, seconds = LONGEST_INCREMENT_SECONDS);
            return Err(Error::invalid(refusal));
        }
        let increment = (increment_seconds * 1000.0).round() as u64;
        Ok(Clock { initial, increment, left: ByColour::default() }.reset())
    }

    pub fn reset(self) -> Clock {
        Clock { left: self.left.map(|_| self.initial), ..self }
    }

    /// The readings once the side whose clock is `running` has thought for so long.
    pub fn after(mut self, running: Option<Colour>, thought: Duration) -> Clock {
        if let Some(colour) = running {
            self.left[colour] = self.left[colour].saturating_sub(thought.as_millis() as u64);
        }
        self
    }
}
