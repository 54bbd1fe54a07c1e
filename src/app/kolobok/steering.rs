//! A game's steering as text, from which the game is played again.
//!
//! `u`, `d`, `l` or `r` is one tick steered that way, and a number is so many ticks without steering: `45r3d12`.

use crate::kolobok::{Direction, Game};
use crate::{Error, Progress, Result, message};

const LONGEST_MINUTES: u64 = 60;
/// A tick takes at most one letter, so the longest game fits a packet.
const MOST_TICKS: u64 = LONGEST_MINUTES * 60 * Game::TICKS_PER_SECOND as u64;

/// The game after all the ticks that `steering` tells of.
pub fn replay(mut game: Game, steering: &str, progress: &Progress) -> Result<Game> {
    for direction in ticks(steering)? {
        progress.check()?;
        direction.into_iter().for_each(|direction| game.steer(direction));
        game.tick();
    }
    Ok(game)
}

fn ticks(steering: &str) -> Result<Vec<Option<Direction>>> {
    let damaged = || Error::invalid(message!("kolobok-steering-damaged"));
    let mut ticks = Vec::new();
    for part in steering.split_inclusive(|letter| direction(letter).is_some()) {
        let digits = part.trim_end_matches(|letter| direction(letter).is_some());
        let unsteered: u32 = if digits.is_empty() { 0 } else { digits.parse().map_err(|_| damaged())? };
        let steered = part.chars().next_back().and_then(direction);
        if ticks.len() as u64 + u64::from(unsteered) + u64::from(steered.is_some()) > MOST_TICKS {
            return Err(Error::limit(message!("kolobok-steering-too-long", minutes = LONGEST_MINUTES)));
        }
        ticks.extend(std::iter::repeat_n(None, unsteered as usize).chain(steered.map(Some)));
    }
    Ok(ticks)
}

fn direction(letter: char) -> Option<Direction> {
    Some(match letter {
        'u' => Direction::Up,
        'd' => Direction::Down,
        'l' => Direction::Left,
        'r' => Direction::Right,
        _ => return None,
    })
}
