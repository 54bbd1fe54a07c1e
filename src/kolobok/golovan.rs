//! A golovan's mind. At the centre of each cell it looks ahead and to both sides, and chooses its way.

use rand::RngCore;

use super::difficulty::Difficulty;
use super::direction::{Cell, Direction};
use super::maze::Maze;
use super::walker::Walker;

/// A golovan does not wake while Kolobok is within so many steps, which would leave him no chance.
const WAKING_DISTANCE: u32 = 2;
/// A pustotel runs from Kolobok within so many steps, and otherwise roams.
const FRIGHT_DISTANCE: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mind {
    Asleep {
        ticks: u32,
    },
    Roaming,
    Chasing {
        seen_at: Cell,
    },
    /// On its way, straight ahead, to where it last saw Kolobok.
    Searching {
        seen_at: Cell,
    },
    /// It has got there, and sees nothing until it comes to its senses.
    Puzzled {
        ticks: u32,
    },
    Pustotel,
}

/// What a golovan acts on.
pub(super) struct Surroundings<'a> {
    pub maze: &'a Maze,
    pub kolobok: Cell,
    pub difficulty: Difficulty,
    pub is_magic: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Golovan {
    pub walker: Walker,
    pub mind: Mind,
    pub den: Cell,
}

impl Golovan {
    pub fn asleep(den: Cell, ticks: u32) -> Golovan {
        Golovan { walker: Walker::at(den), mind: Mind::Asleep { ticks }, den }
    }

    pub fn is_dangerous(&self) -> bool {
        !matches!(self.mind, Mind::Asleep { .. } | Mind::Pustotel)
    }

    /// A sleeper sleeps through the magic instead.
    pub fn enchant(&mut self) {
        if self.is_dangerous() {
            self.mind = Mind::Pustotel;
            self.walker.turn_back();
        }
    }

    pub fn tick(&mut self, around: &Surroundings, random: &mut impl RngCore) {
        self.pass_time(around);
        let speed = match self.mind {
            Mind::Asleep { .. } | Mind::Puzzled { .. } => return,
            Mind::Roaming => around.difficulty.roaming_speed,
            Mind::Chasing { .. } | Mind::Searching { .. } => around.difficulty.chasing_speed,
            Mind::Pustotel => around.difficulty.fleeing_speed,
        };
        self.walker.walk(speed, |walker| {
            let (mind, way) = decide(self.mind, walker, around, random);
            self.mind = mind;
            way
        });
    }

    fn pass_time(&mut self, around: &Surroundings) {
        let is_watched = || around.maze.distances(self.den)(around.kolobok) <= WAKING_DISTANCE;
        self.mind = match self.mind {
            Mind::Asleep { ticks } if around.is_magic => Mind::Asleep { ticks },
            Mind::Asleep { ticks: 0 } if !is_watched() => Mind::Roaming,
            Mind::Asleep { ticks } => Mind::Asleep { ticks: ticks.saturating_sub(1) },
            Mind::Puzzled { ticks: 0 } => Mind::Roaming,
            Mind::Puzzled { ticks } => Mind::Puzzled { ticks: ticks - 1 },
            Mind::Pustotel if !around.is_magic => Mind::Roaming,
            mind => mind,
        };
    }
}

fn decide(mind: Mind, walker: &Walker, around: &Surroundings, random: &mut impl RngCore) -> (Mind, Option<Direction>) {
    if mind == Mind::Pustotel {
        return (mind, flee(walker, around).or_else(|| roam(walker, around.maze, random)));
    }
    let sighting = ways_on(walker, around.maze).find(|&way| around.maze.is_in_sight(walker.cell, way, around.kolobok));
    let puzzled = (Mind::Puzzled { ticks: around.difficulty.puzzlement }, None);
    match (sighting, mind) {
        // Even if he is in sight from here: otherwise one corner would gain him nothing.
        (_, Mind::Searching { seen_at }) if walker.cell == seen_at => puzzled,
        (Some(way), _) => (Mind::Chasing { seen_at: around.kolobok }, Some(way)),
        (None, Mind::Chasing { seen_at }) if walker.cell == seen_at => puzzled,
        (None, Mind::Chasing { seen_at } | Mind::Searching { seen_at }) => {
            (Mind::Searching { seen_at }, Some(walker.facing))
        }
        (None, _) => (Mind::Roaming, roam(walker, around.maze, random)),
    }
}

/// Every exit but the one behind it. A golovan that has stood still has no behind.
fn ways_on(walker: &Walker, maze: &Maze) -> impl Iterator<Item = Direction> {
    let behind = walker.is_moving.then(|| walker.facing.opposite());
    maze.exits(walker.cell).filter(move |&way| Some(way) != behind)
}

fn roam(walker: &Walker, maze: &Maze, random: &mut impl RngCore) -> Option<Direction> {
    let ways: Vec<_> = ways_on(walker, maze).collect();
    match ways.len() {
        0 => maze.exits(walker.cell).next(),
        // The remainder, since a library's way of drawing from a range may change and with it every game.
        count => Some(ways[random.next_u32() as usize % count]),
    }
}

fn flee(walker: &Walker, around: &Surroundings) -> Option<Direction> {
    let steps_to = around.maze.distances(around.kolobok);
    let best =
        around.maze.exits(walker.cell).max_by_key(|&way| (steps_to(walker.cell.next(way)), way == walker.facing));
    best.filter(|_| steps_to(walker.cell) <= FRIGHT_DISTANCE)
}
