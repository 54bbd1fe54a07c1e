//! Walls and grain, and what can be seen and reached among them.

use std::collections::VecDeque;

use super::direction::{Cell, Direction};
use crate::text::Language;

const BUILT_IN: [&str; 6] = [
    include_str!("../../data/mazes/1-windowsill.txt"),
    include_str!("../../data/mazes/2-kitchen-garden.txt"),
    include_str!("../../data/mazes/3-meadow.txt"),
    include_str!("../../data/mazes/4-birch-grove.txt"),
    include_str!("../../data/mazes/5-dark-forest.txt"),
    include_str!("../../data/mazes/6-fox-hole.txt"),
];

/// What is in one cell of a [`Maze`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// A hedge.
    Wall,
    /// An empty corridor.
    Floor,
    /// A corridor with a grain to gather.
    Grain,
    /// A corridor with a grain that turns golovans into pustotels.
    MagicGrain,
    /// Empty ground that nobody can reach.
    Outside,
}

impl Tile {
    pub(super) fn is_grain(self) -> bool {
        matches!(self, Tile::Grain | Tile::MagicGrain)
    }
}

/// A closed maze with a start, in which every grain and golovan can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) name: String,
    pub(super) russian_name: Option<String>,
    pub(super) width: usize,
    pub(super) tiles: Vec<Tile>,
    pub(super) start: Cell,
    pub(super) dens: Vec<Cell>,
}

impl Maze {
    pub(super) fn built_in() -> Vec<Maze> {
        BUILT_IN.iter().map(|text| Maze::read(text.as_bytes()).expect("the built-in mazes are tested")).collect()
    }

    /// Empty if the file gave none.
    pub fn name(&self, language: Language) -> &str {
        self.russian_name.as_ref().filter(|_| language == Language::Russian).unwrap_or(&self.name)
    }

    /// In cells.
    pub fn width(&self) -> usize {
        self.width
    }

    /// In cells.
    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// From the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.width)
    }

    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        (x < self.width && y < self.height()).then_some(y * self.width + x)
    }

    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Outside, |index| self.tiles[index])
    }

    /// Empties a corridor's cell, and says what was in it.
    pub(super) fn gather(&mut self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Outside, |index| std::mem::replace(&mut self.tiles[index], Tile::Floor))
    }

    pub(super) fn grains(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.is_grain()).count()
    }

    pub(super) fn is_corridor(&self, cell: Cell) -> bool {
        !matches!(self.tile(cell), Tile::Wall | Tile::Outside)
    }

    pub(super) fn exits(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.is_corridor(cell.next(direction)))
    }

    /// Whether `target` lies that way from `cell` with no wall between.
    pub(super) fn is_in_sight(&self, cell: Cell, direction: Direction, target: Cell) -> bool {
        cell.ray(direction).take_while(|&cell| self.is_corridor(cell)).any(|cell| cell == target)
    }

    /// Every cell that can be reached from `origin` through cells that `admits` lets in, nearest first.
    pub(super) fn walks(&self, origin: Cell, admits: impl Fn(&Walk) -> bool) -> Vec<Walk> {
        let mut is_reached = vec![false; self.tiles.len()];
        let mut walks = Vec::new();
        let mut queue = VecDeque::from([Walk { end: origin, steps: 0, first_step: None }]);
        while let Some(walk) = queue.pop_front() {
            if self.index(walk.end).is_none_or(|index| std::mem::replace(&mut is_reached[index], true)) {
                continue;
            }
            let longer = |direction| Walk {
                end: walk.end.next(direction),
                steps: walk.steps + 1,
                first_step: walk.first_step.or(Some(direction)),
            };
            queue.extend(self.exits(walk.end).map(longer).filter(&admits));
            walks.push(walk);
        }
        walks
    }

    /// The steps from `origin` to any cell; `u32::MAX` to a wall.
    pub(super) fn distances(&self, origin: Cell) -> impl Fn(Cell) -> u32 {
        let mut steps = vec![u32::MAX; self.tiles.len()];
        for walk in self.walks(origin, |_| true) {
            steps[walk.end.y as usize * self.width + walk.end.x as usize] = walk.steps;
        }
        move |cell| self.index(cell).map_or(u32::MAX, |index| steps[index])
    }
}

/// A shortest way to a cell.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub end: Cell,
    pub steps: u32,
    pub first_step: Option<Direction>,
}
