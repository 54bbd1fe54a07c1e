//! Playing a stack of the caller's own boards.

use std::num::NonZeroUsize;
use std::ops::Range;

use super::Outcome;
use super::player::{Player, Starts};
use crate::lab::experiment::{self, News, Runner, Soups};
use crate::rules::Board;
use crate::{Error, Progress, Result, message};

const LOW_BITS: u64 = 0x0101_0101_0101_0101;
/// Multiplying by this gathers the [`LOW_BITS`] in the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// Plays boards to their ends as a sweep does, on one thread for each core unless told otherwise.
///
/// `squares` has a byte for each square of each board, row by row from the top: 0 if it is empty, 1 for white and 2
/// for black. A board that reaches no cycle within a sweep's limits has no outcome.
///
/// ```
/// use lifeplus::Progress;
/// use lifeplus::lab::sweep::play;
/// use lifeplus::rules::{Board, Border, Colour};
///
/// let block_and_one_counter = [2, 2, 2, 2, 0, 0, 0, 1];
/// let ends = play(Board::new(2, 2, Border::Cotton)?, &block_and_one_counter, None, &Progress::new())?;
/// let winners: Vec<_> = ends.iter().flatten().map(|end| end.winner()).collect();
/// assert_eq!(winners, [Some(Colour::Black), None]);
/// # Ok::<(), lifeplus::Error>(())
/// ```
pub fn play(
    board: Board,
    squares: &[u8],
    threads: Option<NonZeroUsize>,
    progress: &Progress,
) -> Result<Vec<Option<Outcome>>> {
    let each = Soups::packing_of(board)?.squares();
    if !squares.len().is_multiple_of(each) {
        return Err(Error::invalid(message!("sweep-batch-length", squares = squares.len(), each = each)));
    }
    // The greatest is found far sooner than the first.
    if let Some(value) = squares.iter().copied().max().filter(|&value| value > 2) {
        let board = squares.iter().position(|&square| square == value).unwrap_or_default() / each;
        return Err(Error::invalid(message!("sweep-batch-value", board = board, value = value)));
    }
    let mut outcomes = Vec::new();
    outcomes.try_reserve_exact(squares.len() / each)?;
    outcomes.resize(squares.len() / each, None);
    let all = Some(0..outcomes.len() as u64).filter(|all| !all.is_empty());
    Runner::new(Stack { board, squares, each }).run(Vec::from_iter(all), threads, progress, |news| {
        if let News::Block(block, found) = news {
            outcomes[block.start as usize..block.end as usize].copy_from_slice(&found);
        }
        Ok(())
    })?;
    Ok(outcomes)
}

#[derive(Clone, Copy)]
struct Stack<'a> {
    board: Board,
    squares: &'a [u8],
    /// The squares of one board.
    each: usize,
}

impl experiment::Worker for Stack<'_> {
    type Found = Vec<Option<Outcome>>;

    fn board_of(&self, _: u64) -> Board {
        self.board
    }

    fn run(&mut self, block: Range<u64>, progress: &Progress) -> Result<Self::Found> {
        let mut outcomes = vec![None; (block.end - block.start) as usize];
        let mut own = Stack { squares: &self.squares[block.start as usize * self.each..], ..*self };
        Player::new(self.board, outcomes.len())
            .play(outcomes.len(), &mut own, progress, &mut |index, end| outcomes[index] = end)?;
        Ok(outcomes)
    }
}

impl Starts for Stack<'_> {
    fn write(&mut self, index: usize, packed: &mut [u64]) {
        packed.fill(0);
        let (alive, black) = packed.split_at_mut(packed.len() / 2);
        let (whole, rest) = self.squares[index * self.each..][..self.each].as_chunks::<8>();
        let last = (!rest.is_empty()).then(|| std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0)));
        for (byte, eight) in whole.iter().copied().chain(last).map(u64::from_le_bytes).enumerate() {
            let gathered = |bits: u64| (bits & LOW_BITS).wrapping_mul(GATHER) >> 56 << (8 * (byte % 8));
            alive[byte / 8] |= gathered(eight | eight >> 1);
            black[byte / 8] |= gathered(eight >> 1);
        }
    }
}
