//! A simple player: it makes for the nearest grain that it can reach before any golovan near it could.
//!
//! Like a person, it minds only the golovans that are close, and chooses once a cell. So it gets cornered.

use super::direction::{Cell, Direction};
use super::game::{Game, Stage};
use super::golovan::Mind;
use super::maze::Walk;
use super::view::WARNING;

/// It minds golovans, and goes after pustotels, within so many steps.
const ATTENTION: u32 = 6;

impl Game {
    /// Lets one tick pass, with a simple autopilot steering.
    pub fn tick_on_autopilot(&mut self) {
        if let Some(direction) = self.autopilot() {
            self.steer(direction);
        }
        self.tick();
    }

    pub(super) fn autopilot(&self) -> Option<Direction> {
        if self.stage != Stage::Playing || self.kolobok.walker.progress > 0 {
            return None;
        }
        let (maze, here) = (self.maze(), self.kolobok.walker.cell);
        let steps_to = maze.distances(here);
        let near = self.golovans.iter().filter(|golovan| steps_to(golovan.walker.nearest_cell()) <= ATTENTION);
        let (mut threats, mut prey) = (Vec::new(), Vec::new());
        for golovan in near {
            match golovan.mind {
                Mind::Asleep { .. } => {}
                Mind::Pustotel if self.magic > WARNING / 2 => prey.push(golovan.walker.next_centre()),
                _ => threats.push(maze.distances(golovan.walker.nearest_cell())),
            }
        }
        let clearance = |cell: Cell| threats.iter().map(|steps_to| steps_to(cell)).min().unwrap_or(u32::MAX);
        let walks = maze.walks(here, |walk| walk.steps + 1 < clearance(walk.end));
        let nearest = |is_wanted: &dyn Fn(&Walk) -> bool| walks.iter().skip(1).find(|walk| is_wanted(walk));
        let goal = nearest(&|walk| prey.contains(&walk.end))
            .or_else(|| nearest(&|walk| maze.tile(walk.end).is_grain()))
            .or(walks.last());
        goal.and_then(|walk| walk.first_step).or_else(|| maze.exits(here).max_by_key(|&way| clearance(here.next(way))))
    }
}
