//! Puzzles: positions to steer to a goal in a stated number of acts. They are in `data/puzzles.toml`.

use std::sync::LazyLock;

use crate::formats::notation;
use crate::lab::{Goal, SteerOptions};
use crate::rules::{Board, Colour, Position};

/// A position on the chessboard that can be steered to a goal in so many acts, and no fewer.
///
/// An act puts a white counter on or takes any counter off, and a generation follows each.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// A number that never changes.
    pub id: u32,
    /// From 1, the easiest.
    pub grade: u32,
    /// Where it begins.
    pub start: Position,
    /// What it must become.
    pub goal: Goal,
    /// The acts allowed.
    pub acts: u32,
    /// The quiet generations allowed afterwards.
    pub within: u32,
}

#[derive(serde::Deserialize)]
struct Entry {
    id: u32,
    grade: u32,
    start: String,
    goal: String,
    acts: u32,
    within: u32,
}

#[derive(serde::Deserialize)]
struct File {
    puzzles: Vec<Entry>,
}

impl Puzzle {
    /// Every puzzle, the easiest first.
    pub fn all() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            read(include_str!(concat!(env!("OUT_DIR"), "/puzzles.json"))).expect("the tests read this file")
        });
        &ALL
    }

    /// The options with which [`steer`](super::steer) solves it, or gives a hint once some acts are made.
    pub fn options(&self, acts_made: u32) -> SteerOptions {
        SteerOptions::default()
            .with_depth(self.acts.saturating_sub(acts_made))
            .with_within(self.within)
            .with_colour(Colour::White)
    }
}

fn read(text: &str) -> Result<Vec<Puzzle>, Box<dyn std::error::Error>> {
    let puzzle = |Entry { id, grade, start, goal, acts, within }| {
        Ok(Puzzle { id, grade, start: notation::parse(&start, Board::CHESS)?, goal: goal.parse()?, acts, within })
    };
    serde_json::from_str::<File>(text)?.puzzles.into_iter().map(puzzle).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Progress;
    use crate::lab::steer;

    #[test]
    fn each_is_solvable_in_its_acts_and_no_fewer() {
        assert!(Puzzle::all().len() >= 30 && Puzzle::all().is_sorted_by_key(|puzzle| puzzle.grade));
        for puzzle in Puzzle::all() {
            let shortest = steer(&puzzle.start, &puzzle.goal, &puzzle.options(0), &Progress::new()).unwrap();
            assert_eq!(shortest.map(|way| way.acts.len() as u32), Some(puzzle.acts), "puzzle {}", puzzle.id);
            assert_eq!(Puzzle::all().iter().filter(|other| other.id == puzzle.id).count(), 1);
        }
    }
}
