//! Everything there is to know about one moment.

use std::borrow::Cow;
use std::sync::Arc;

use super::storage::quadtree::Quadtree;
use super::{Board, ByColour, Colour, Counters, Extent, Square};
use crate::{Count, Result};

/// A board, the counters on it, both reserves and the generation number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    field: Field,
    generation: Count,
    reserve: ByColour<Count>,
}

/// The two ways to hold counters.
#[derive(Clone, Debug, Eq)]
pub(crate) enum Field {
    Listed(Counters),
    /// On the plane only: what a macrocell file or HashLife gives, never expanded unless asked.
    Tree(Arc<Quadtree>),
}

impl Field {
    fn tree(&self) -> Result<Cow<'_, Quadtree>> {
        match self {
            Field::Listed(counters) => Quadtree::of(counters).map(Cow::Owned),
            Field::Tree(tree) => Ok(Cow::Borrowed(tree)),
        }
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Field) -> bool {
        match (self, other) {
            (Field::Listed(these), Field::Listed(those)) => these == those,
            _ => self.tree() == other.tree(),
        }
    }
}

impl Position {
    /// Generation 0 with empty reserves. A counter off the board is an error that names it.
    pub fn new(board: Board, counters: Counters) -> Result<Position> {
        let fits = counters
            .bounds()
            .is_none_or(|bounds| board.contains(bounds.top_left()) && board.contains(bounds.bottom_right()));
        if !fits {
            counters.iter().try_for_each(|(square, _)| board.require(square))?;
        }
        Ok(Position { field: Field::Listed(counters), ..Position::empty(board) })
    }

    /// A board with nothing on it.
    pub fn empty(board: Board) -> Position {
        Position {
            board,
            field: Field::Listed(Counters::default()),
            generation: Count::ZERO,
            reserve: ByColour::default(),
        }
    }

    /// The same position under another generation number.
    pub fn with_generation(self, generation: Count) -> Position {
        Position { generation, ..self }
    }

    /// The same position with other reserves.
    pub fn with_reserve(self, reserve: ByColour<Count>) -> Position {
        Position { reserve, ..self }
    }

    /// The same board, generation and reserves with other counters.
    pub fn with_counters(&self, counters: Counters) -> Result<Position> {
        Ok(Position::new(self.board, counters)?
            .with_generation(self.generation.clone())
            .with_reserve(self.reserve.clone()))
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The counters, one by one. It is an error if the position is too large to list them.
    pub fn counters(&self) -> Result<Cow<'_, Counters>> {
        match &self.field {
            Field::Listed(counters) => Ok(Cow::Borrowed(counters)),
            Field::Tree(tree) => tree.list().map(Cow::Owned),
        }
    }

    /// The generation number.
    pub fn generation(&self) -> &Count {
        &self.generation
    }

    /// The counters that double births have sent to each reserve; each is a point.
    pub fn reserve(&self) -> &ByColour<Count> {
        &self.reserve
    }

    /// The number of counters of each colour on the board.
    pub fn population(&self) -> ByColour<Count> {
        match &self.field {
            Field::Listed(counters) => counters.population().map(Count::from),
            Field::Tree(tree) => tree.population(),
        }
    }

    /// The smallest box around the counters, if there are any.
    pub fn extent(&self) -> Option<Extent> {
        match &self.field {
            Field::Listed(counters) => counters.bounds().map(Extent::from),
            Field::Tree(tree) => tree.extent(),
        }
    }

    /// The counter on a square.
    pub fn get(&self, square: Square) -> Option<Colour> {
        match &self.field {
            Field::Listed(counters) => counters.get(square),
            Field::Tree(tree) => tree.get(square),
        }
    }

    /// The one colour of all the counters, or `None` if both occur. No counters count as white.
    pub fn sole_colour(&self) -> Option<Colour> {
        match &self.field {
            Field::Listed(counters) => counters.sole_colour(),
            Field::Tree(tree) => tree.sole_colour(),
        }
    }

    /// About how many bytes the counters take in memory.
    pub(crate) fn memory(&self) -> usize {
        match &self.field {
            Field::Listed(counters) => size_of_val(&counters.spans[..]) + size_of_val(&counters.words[..]),
            Field::Tree(tree) => size_of_val(tree.nodes()),
        }
    }

    pub(crate) fn listed_memory(&self) -> u64 {
        self.memory() as u64
    } // STUB

    /// Generation 0 on the plane.
    pub(crate) fn from_tree(tree: Quadtree) -> Position {
        Position { field: Field::Tree(Arc::new(tree)), ..Position::empty(Board::PLANE) }
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    /// The counters as a quadtree, which any position can give if memory allows.
    pub(crate) fn tree(&self) -> Result<Cow<'_, Quadtree>> {
        self.field.tree()
    }

    /// A copy with one square of the board changed.
    pub(super) fn with(&self, square: Square, counter: Option<Colour>) -> Position {
        let field = match &self.field {
            Field::Listed(counters) => Field::Listed(counters.with(square, counter)),
            Field::Tree(tree) => Field::Tree(Arc::new(tree.with(square, counter))),
        };
        Position { board: self.board, field, generation: self.generation.clone(), reserve: self.reserve.clone() }
    }
}
