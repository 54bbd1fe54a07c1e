//! Everything there is to know about one moment.

use std::borrow::Cow;

use super::{Board, ByColour, Counters, Extent};
use crate::{Count, Result};

/// A board, the counters on it, both reserves and the generation number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    counters: Counters,
    generation: Count,
    reserve: ByColour<Count>,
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
        Ok(Position { counters, ..Position::empty(board) })
    }

    /// A board with nothing on it.
    pub fn empty(board: Board) -> Position {
        Position { board, counters: Counters::default(), generation: Count::ZERO, reserve: ByColour::default() }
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
        Ok(Cow::Borrowed(&self.counters))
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
        self.counters.population().map(Count::from)
    }

    /// The smallest box around the counters, if there are any.
    pub fn extent(&self) -> Option<Extent> {
        self.counters.bounds().map(Extent::from)
    }
}
