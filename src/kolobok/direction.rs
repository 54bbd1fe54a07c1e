//! The four ways to go, and the cells that they lead to.

/// A way to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    pub(super) const ALL: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

    pub(super) fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 2) % 4]
    }

    pub(super) fn offset(self) -> (i32, i32) {
        [(0, -1), (-1, 0), (0, 1), (1, 0)][self as usize]
    }
}

/// A cell of a maze, counted from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub fn next(self, direction: Direction) -> Cell {
        let (x, y) = direction.offset();
        Cell { x: self.x + x, y: self.y + y }
    }

    /// The cells in a straight line from here, this one excluded.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self.next(direction)), move |cell| Some(cell.next(direction)))
    }
}
