//! A whole game: lives, score and the run of mazes.

use rand_chacha::ChaCha8Rng;

use super::difficulty::Difficulty;
use super::direction::Direction;
use super::golovan::{Golovan, Mind, Surroundings};
use super::maze::{Maze, Tile};
use super::player::Kolobok;
use super::walker;
use crate::{Error, Result, Seed, message};

const SECOND: u32 = Game::TICKS_PER_SECOND;
const READY: u32 = SECOND * 3 / 2;
const CAUGHT: u32 = SECOND * 3 / 2;
const CLEARED: u32 = SECOND * 2;
/// Golovans wake one after another, so far apart.
const BETWEEN_WAKINGS: u32 = SECOND * 2;
/// How long a caught pustotel sleeps once the magic is over.
const RECOVERY: u32 = SECOND * 2;

const FIRST_LIVES: u32 = 3;
const MOST_LIVES: u32 = 5;
const GRAIN_POINTS: u64 = 10;
const MAGIC_GRAIN_POINTS: u64 = 50;
/// For the first pustotel caught on one magic grain, the second, and so on.
const PUSTOTEL_POINTS: [u64; 4] = [200, 400, 800, 1600];
const MAZE_POINTS: u64 = 500;

/// What a [`Game`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stage {
    /// A moment to look at the maze. Steering is remembered.
    Ready,
    /// Everyone moves.
    Playing,
    /// A golovan has just caught Kolobok.
    Caught,
    /// The last grain has just been gathered.
    Cleared,
    /// No life is left.
    Lost,
    /// Every maze is cleared.
    Won,
}

/// A game in progress. To pause it, stop calling [`tick`](Game::tick).
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) mazes: Vec<Maze>,
    pub(super) current: usize,
    pub(super) kolobok: Kolobok,
    pub(super) golovans: Vec<Golovan>,
    pub(super) stage: Stage,
    pub(super) stage_ticks: u32,
    pub(super) ticks: u64,
    pub(super) score: u64,
    pub(super) lives: u32,
    pub(super) lives_lost: u32,
    pub(super) mazes_cleared: usize,
    /// The ticks left of it.
    pub(super) magic: u32,
    pustotels_caught: usize,
    random: ChaCha8Rng,
}

impl Game {
    /// The pace at which a person plays.
    pub const TICKS_PER_SECOND: u32 = walker::TICKS_PER_SECOND;

    /// A game in the built-in mazes.
    pub fn new(seed: Seed) -> Game {
        Game::begin(Maze::built_in(), seed)
    }

    /// A game in these mazes, in order. There must be at least one.
    pub fn with_mazes(mazes: Vec<Maze>, seed: Seed) -> Result<Game> {
        if mazes.is_empty() { Err(Error::invalid(message!("maze-empty"))) } else { Ok(Game::begin(mazes, seed)) }
    }

    fn begin(mazes: Vec<Maze>, seed: Seed) -> Game {
        let mut game = Game {
            kolobok: Kolobok::at(mazes[0].start),
            mazes,
            current: 0,
            golovans: Vec::new(),
            stage: Stage::Ready,
            stage_ticks: 0,
            ticks: 0,
            score: 0,
            lives: FIRST_LIVES,
            lives_lost: 0,
            mazes_cleared: 0,
            magic: 0,
            pustotels_caught: 0,
            random: seed.generator(0),
        };
        game.take_places();
        game
    }

    /// The maze being played, with the grain that is left.
    pub fn maze(&self) -> &Maze {
        &self.mazes[self.current]
    }

    /// Whether the game is lost or won, so that ticks change nothing.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Lost | Stage::Won)
    }

    /// Turns Kolobok at the first opening that way, unless he is steered again before it.
    pub fn steer(&mut self, direction: Direction) {
        self.kolobok.wish = Some(direction);
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.stage_ticks = self.stage_ticks.saturating_add(1);
        match (self.stage, self.stage_ticks) {
            (Stage::Playing, _) => self.play(),
            (Stage::Ready, READY) => self.enter(Stage::Playing),
            (Stage::Caught, CAUGHT) if self.lives == 0 => self.enter(Stage::Lost),
            (Stage::Caught, CAUGHT) => self.take_places(),
            (Stage::Cleared, CLEARED) if self.mazes_cleared == self.mazes.len() => self.enter(Stage::Won),
            (Stage::Cleared, CLEARED) => {
                self.current += 1;
                self.take_places();
            }
            _ => {}
        }
    }

    pub(super) fn difficulty(&self) -> Difficulty {
        Difficulty::after(self.current)
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.stage_ticks) = (stage, 0);
    }

    fn take_places(&mut self) {
        let maze = &self.mazes[self.current];
        self.kolobok = Kolobok::at(maze.start);
        self.golovans =
            maze.dens.iter().zip(0..).map(|(&den, turn)| Golovan::asleep(den, turn * BETWEEN_WAKINGS)).collect();
        self.magic = 0;
        self.enter(Stage::Ready);
    }

    fn play(&mut self) {
        self.magic = self.magic.saturating_sub(1);
        self.kolobok.roll(&self.mazes[self.current]);
        if self.gather() && self.maze().grains() == 0 {
            self.score += MAZE_POINTS;
            self.mazes_cleared += 1;
            self.lives = MOST_LIVES.min(self.lives + 1);
            return self.enter(Stage::Cleared);
        }
        let around = Surroundings {
            maze: &self.mazes[self.current],
            kolobok: self.kolobok.walker.nearest_cell(),
            difficulty: self.difficulty(),
            is_magic: self.magic > 0,
        };
        self.golovans.iter_mut().for_each(|golovan| golovan.tick(&around, &mut self.random));
        self.meet();
    }

    /// Whether there was anything to gather.
    fn gather(&mut self) -> bool {
        match self.mazes[self.current].gather(self.kolobok.walker.nearest_cell()) {
            Tile::Grain => self.score += GRAIN_POINTS,
            Tile::MagicGrain => {
                self.score += MAGIC_GRAIN_POINTS;
                (self.magic, self.pustotels_caught) = (self.difficulty().magic, 0);
                self.golovans.iter_mut().for_each(Golovan::enchant);
            }
            _ => return false,
        }
        true
    }

    fn meet(&mut self) {
        let mut is_caught = false;
        for golovan in self.golovans.iter_mut().filter(|golovan| golovan.walker.touches(&self.kolobok.walker)) {
            is_caught |= golovan.is_dangerous();
            if golovan.mind == Mind::Pustotel {
                self.score += PUSTOTEL_POINTS[self.pustotels_caught.min(PUSTOTEL_POINTS.len() - 1)];
                self.pustotels_caught += 1;
                *golovan = Golovan::asleep(golovan.den, RECOVERY);
            }
        }
        if is_caught {
            self.lives -= 1;
            self.lives_lost += 1;
            self.enter(Stage::Caught);
        }
    }
}
