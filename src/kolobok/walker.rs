//! Moving along corridors, from the centre of one cell to the next.

use super::direction::{Cell, Direction};

/// The pace at which a person plays.
pub(super) const TICKS_PER_SECOND: u32 = 30;
/// The length of a cell, in the units of a speed.
pub(super) const CELL: u32 = 100;
/// Two walkers this close touch. It is more than they can close in a tick, so none passes through another.
const REACH: u32 = 60;

/// Where someone is, in cells from the centre of the maze's top left one.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Pose {
    /// To the right.
    pub x: f64,
    /// Down.
    pub y: f64,
    /// The way that they go, or last went.
    pub facing: Direction,
    /// False while they stand still.
    pub moving: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    /// The last centre that it was on.
    pub cell: Cell,
    pub facing: Direction,
    /// How far it has come from there.
    pub progress: u32,
    pub is_moving: bool,
}

impl Walker {
    pub fn at(cell: Cell) -> Walker {
        Walker { cell, facing: Direction::Down, progress: 0, is_moving: false }
    }

    /// Goes so far, asking `choose` the way at each centre. None means stop there.
    pub fn walk(&mut self, mut distance: u32, mut choose: impl FnMut(&Walker) -> Option<Direction>) {
        while distance > 0 {
            if self.progress == 0 {
                let way = choose(self);
                self.is_moving = way.is_some();
                let Some(way) = way else { return };
                self.facing = way;
            }
            let stretch = distance.min(CELL - self.progress);
            distance -= stretch;
            self.progress += stretch;
            if self.progress == CELL {
                (self.cell, self.progress) = (self.cell.next(self.facing), 0);
            }
        }
    }

    pub fn turn_back(&mut self) {
        if self.progress > 0 {
            (self.cell, self.progress) = (self.next_centre(), CELL - self.progress);
        }
        self.facing = self.facing.opposite();
    }

    pub fn next_centre(&self) -> Cell {
        if self.progress > 0 { self.cell.next(self.facing) } else { self.cell }
    }

    pub fn nearest_cell(&self) -> Cell {
        if self.progress > CELL / 2 { self.next_centre() } else { self.cell }
    }

    pub fn touches(&self, other: &Walker) -> bool {
        let (here, there) = (self.point(), other.point());
        here.0.abs_diff(there.0) + here.1.abs_diff(there.1) < REACH
    }

    pub fn pose(&self) -> Pose {
        let (x, y) = self.point();
        let cells = |units| f64::from(units) / f64::from(CELL);
        Pose { x: cells(x), y: cells(y), facing: self.facing, moving: self.is_moving }
    }

    fn point(&self) -> (i32, i32) {
        let (x, y) = self.facing.offset();
        let along = |cell: i32, offset: i32| cell * CELL as i32 + offset * self.progress as i32;
        (along(self.cell.x, x), along(self.cell.y, y))
    }
}
