//! A series of exercises for a printed sheet.

use std::str::FromStr;

use rand::RngCore;

use super::exercise::{Exercise, Level};
use crate::rules::Position;
use crate::text::excerpt;
use crate::{Error, Result, Seed, message};

/// Two at each level, whose answers fill one page.
pub const USUAL_EXERCISES: usize = 10;
/// Even the easiest level has more different exercises than this.
const MOST_EXERCISES: usize = 40;

impl Level {
    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Crowding => "crowding",
            Level::Colours => "colours",
            Level::Cotton => "cotton",
            Level::Mirror => "mirror",
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Level> {
        let found = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| Error::invalid(message!("worksheet-level-unknown", text = excerpt(text))))
    }
}

pub fn check_count(count: usize) -> Result<()> {
    match (1..=MOST_EXERCISES).contains(&count) {
        true => Ok(()),
        false => Err(Error::invalid(message!("worksheet-count", limit = MOST_EXERCISES))),
    }
}

/// So many different positions, at one level or rising through them all.
pub fn positions(count: usize, level: Option<Level>, seed: Seed) -> Result<Vec<Position>> {
    check_count(count)?;
    let (mut positions, mut seeds) = (Vec::new(), seed.generator(0));
    while positions.len() < count {
        let level = level.unwrap_or(Level::ALL[positions.len() * Level::ALL.len() / count]);
        let exercise = Exercise::draw(level, Seed(seeds.next_u64()))?;
        if !positions.contains(exercise.position()) {
            positions.push(exercise.position().clone());
        }
    }
    Ok(positions)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Border;

    #[test]
    fn every_level_fills_the_longest_sheet() {
        for &level in Level::ALL {
            assert_eq!(level.name().parse::<Level>().unwrap(), level);
            assert_eq!(serde_json::to_value(level).unwrap(), level.name());
            assert_eq!(positions(MOST_EXERCISES, Some(level), Seed(1)).unwrap().len(), MOST_EXERCISES);
        }
    }

    #[test]
    fn a_mixed_sheet_rises_from_one_colour_to_mirrors() {
        let sheet = positions(10, None, Seed(1)).unwrap();
        assert!(sheet[..4].iter().all(|position| position.sole_colour().is_some()));
        assert!(sheet[4..6].iter().all(|position| position.sole_colour().is_none()));
        assert!(sheet[8..].iter().all(|position| position.board().border() == Some(Border::Mirror)));
    }
}
