//! What a screen needs to know of a game.

use super::game::{Game, Stage};
use super::golovan::{Golovan, Mind};
use super::walker::Pose;

/// Pustotels give warning for so many ticks before they turn back.
pub(super) const WARNING: u32 = Game::TICKS_PER_SECOND * 2;

/// What a golovan is up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mood {
    /// In its den, and harmless.
    Asleep,
    /// Walking at random.
    Roaming,
    /// It sees Kolobok.
    Chasing,
    /// Going to where it last saw him, or standing there puzzled.
    Searching,
    /// A pustotel, which flees and can be caught.
    Pustotel,
    /// A pustotel that is about to turn back.
    Warning,
}

/// One golovan.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct GolovanView {
    /// Where it is.
    #[serde(flatten)]
    pub pose: Pose,
    /// What it is up to.
    pub mood: Mood,
}

/// Everything about a game at one tick, but for its [`maze`](Game::maze).
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct View {
    /// The ticks since the game began.
    pub tick: u64,
    /// What the game is doing.
    pub stage: Stage,
    /// The ticks since it began to.
    pub stage_ticks: u32,
    /// The number of the maze being played, from 1.
    pub maze: usize,
    /// How many mazes the game has.
    pub mazes: usize,
    /// How many of them are cleared.
    pub mazes_cleared: usize,
    /// In this maze, magic ones included.
    pub grains_left: usize,
    /// Points.
    pub score: u64,
    /// The present one included.
    pub lives: u32,
    /// In the whole game.
    pub lives_lost: u32,
    /// The share of a magic grain's time that is left, from 1 to 0.
    pub magic: f64,
    /// Where Kolobok is.
    pub kolobok: Pose,
    /// Always in the same order.
    pub golovans: Vec<GolovanView>,
}

impl Game {
    /// The game as it stands.
    pub fn view(&self) -> View {
        let golovan = |golovan: &Golovan| GolovanView { pose: golovan.walker.pose(), mood: self.mood(golovan.mind) };
        View {
            tick: self.ticks,
            stage: self.stage,
            stage_ticks: self.stage_ticks,
            maze: self.current + 1,
            mazes: self.mazes.len(),
            mazes_cleared: self.mazes_cleared,
            grains_left: self.maze().grains(),
            score: self.score,
            lives: self.lives,
            lives_lost: self.lives_lost,
            magic: f64::from(self.magic) / f64::from(self.difficulty().magic),
            kolobok: self.kolobok.walker.pose(),
            golovans: self.golovans.iter().map(golovan).collect(),
        }
    }

    fn mood(&self, mind: Mind) -> Mood {
        match mind {
            Mind::Asleep { .. } => Mood::Asleep,
            Mind::Roaming => Mood::Roaming,
            Mind::Chasing { .. } => Mood::Chasing,
            Mind::Searching { .. } | Mind::Puzzled { .. } => Mood::Searching,
            Mind::Pustotel if self.magic <= WARNING => Mood::Warning,
            Mind::Pustotel => Mood::Pustotel,
        }
    }
}
