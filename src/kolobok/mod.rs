//! Kolobok, a maze game. It uses nothing of Life.
//!
//! A [`Game`] moves only when it is told to [`tick`](Game::tick), and in whole numbers, so the same
//! mazes, seed and steering give the same game on any machine.
//!
//! ```
//! use lifeplus::Seed;
//! use lifeplus::internal::kolobok::{Direction, Game, Maze, Stage};
//!
//! let corridor = Maze::read(b"#####\n#K..#\n#####")?;
//! let mut game = Game::with_mazes(vec![corridor], Seed(1))?;
//! game.steer(Direction::Right);
//! while !game.is_over() {
//!     game.tick();
//! }
//! assert_eq!(game.view().stage, Stage::Won);
//! # Ok::<(), lifeplus::Error>(())
//! ```

mod autopilot;
mod difficulty;
mod direction;
mod game;
mod golovan;
mod maze;
mod maze_file;
mod player;
#[cfg(test)]
mod tests;
mod view;
mod walker;

pub use direction::Direction;
pub use game::{Game, Stage};
pub use maze::{Maze, Tile};
pub use view::{GolovanView, Mood, Pose, View};
