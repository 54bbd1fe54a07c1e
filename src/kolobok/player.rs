//! Kolobok himself: how steering becomes turns.

use super::direction::{Cell, Direction};
use super::maze::Maze;
use super::walker::{CELL, Walker};

/// In hundredths of a cell a tick: six cells a second.
pub(super) const SPEED: u32 = 20;
/// A turn asked for this far past its corner is still taken, which forgives a fifteenth of a second.
const LATE_TURN: u32 = CELL * 2 / 5;

#[derive(Clone, Debug)]
pub(super) struct Kolobok {
    pub walker: Walker,
    /// A turn that waits for an opening.
    pub wish: Option<Direction>,
    /// Whether he turned at the last centre. A wish is then for the next corner, not a late one for that.
    has_turned: bool,
}

impl Kolobok {
    pub fn at(start: Cell) -> Kolobok {
        Kolobok { walker: Walker::at(start), wish: None, has_turned: false }
    }

    pub fn roll(&mut self, maze: &Maze) {
        let Kolobok { walker, wish, has_turned } = self;
        let is_open = |cell: Cell, way| maze.is_corridor(cell.next(way));
        if walker.progress > 0 {
            let can_turn_late = walker.progress <= LATE_TURN && !*has_turned;
            if wish.take_if(|way| *way == walker.facing.opposite()).is_some() {
                walker.turn_back();
            } else if let Some(way) = wish.take_if(|way| can_turn_late && is_open(walker.cell, *way)) {
                (*has_turned, walker.facing) = (way != walker.facing, way);
            }
        }
        walker.walk(SPEED, |walker| {
            let onward = Some(walker.facing).filter(|&way| walker.is_moving && is_open(walker.cell, way));
            let way = wish.take_if(|way| is_open(walker.cell, *way)).or(onward);
            *has_turned = way != onward;
            way
        });
    }
}
