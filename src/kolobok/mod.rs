//! Kolobok, a maze game. It uses nothing of Life.
//!
//! A [`Game`] moves only when it is told to [`tick`](Game::tick), and in whole numbers, so the same
//! mazes, seed and steering give the same game on any machine.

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
pub use view::{Mood, View};
pub use walker::Pose;
