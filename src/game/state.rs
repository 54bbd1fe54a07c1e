//! A game's position, its legal moves, and what they lead to.

use std::cmp::Ordering;

use super::{Ending, Move, Outcome, Rules};
use crate::engine::bitboard::{self, bit_of, square_of};
use crate::rules::{Act, ByColour, Colour, Position, Word};
use crate::{Count, Error, Progress, Result, message};

/// The deepest [`State::perft`]; at some fifty moves a turn, its count could not pass `u64`.
const DEEPEST_PERFT: u32 = 10;
/// A shallower count takes microseconds, so watching its progress would slow it down.
const SHALLOWEST_WATCHED_PERFT: u32 = 4;

/// A position in a game: a small value, to be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// As [`bitboard`] has them.
    pub(crate) planes: Word,
    pub(crate) turn: Colour,
    pub(crate) reserve: ByColour<u32>,
    pub(crate) ply: u32,
    pub(crate) rules: Rules,
}

impl State {
    /// The largest reserve that a game may start with.
    pub const MAX_RESERVE: u32 = 1_000_000;

    /// The same position with other reserves.
    pub fn with_reserve(self, reserve: ByColour<u32>) -> Result<State> {
        match reserve.white.max(reserve.black) {
            0..=State::MAX_RESERVE => Ok(State { reserve, ..self }),
            large => Err(Error::limit(message!("game-reserve-limit", reserve = large, limit = State::MAX_RESERVE))),
        }
    }

    /// The game's options.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The moves made so far by both sides together.
    pub fn ply(&self) -> u32 {
        self.ply
    }

    /// The moves that the side to move has before the limit, this one included.
    pub fn moves_left(&self) -> u32 {
        self.plies_left().div_ceil(2)
    }

    pub(crate) fn plies_left(&self) -> u32 {
        (2 * self.rules.move_limit()).saturating_sub(self.ply)
    }

    /// The counters in each reserve.
    pub fn reserve(&self) -> ByColour<u32> {
        self.reserve
    }

    /// The counters on the board.
    pub fn population(&self) -> ByColour<u32> {
        ByColour { white: (self.planes.alive ^ self.planes.black).count_ones(), black: self.planes.black.count_ones() }
    }

    /// Board and reserve together.
    pub fn score(&self) -> ByColour<u32> {
        let population = self.population();
        ByColour { white: population.white + self.reserve.white, black: population.black + self.reserve.black }
    }

    /// The board and reserves, with the ply as generation.
    pub fn position(&self) -> Position {
        Position::new(self.rules.board(), bitboard::counters_of(self.planes))
            .expect("the 64 bits of a plane are the 64 squares of the board")
            .with_generation(u64::from(self.ply).into())
            .with_reserve(self.reserve.map(|count| Count::from(u64::from(count))))
    }

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let on_points = |ending| {
            let score = self.score();
            let lead = score.black.cmp(&score.white);
            Outcome { winner: (lead != Ordering::Equal).then(|| Colour::black_if(lead == Ordering::Greater)), ending }
        };
        match (self.planes.alive != self.planes.black, self.planes.black != 0) {
            (true, true) => (self.plies_left() == 0).then(|| on_points(Ending::MoveLimit)),
            (false, false) => Some(on_points(Ending::BothDied)),
            (_, black_remains) => {
                Some(Outcome { winner: Some(Colour::black_if(black_remains)), ending: Ending::WipedOut })
            }
        }
    }

    pub(crate) fn require_unfinished(&self) -> Result<()> {
        let refusal = |outcome: Outcome| Error::invalid(message!("game-over", outcome = outcome.describe()));
        self.outcome().map(refusal).map_or(Ok(()), Err)
    }

    /// The squares that the side to move may act on, if the game goes on.
    pub(crate) fn playable(&self) -> u64 {
        let own = if self.turn == Colour::Black { self.planes.black } else { self.planes.alive ^ self.planes.black };
        let takes = if self.rules.either_colour_removable() { self.planes.alive } else { own };
        takes | if self.reserve[self.turn] > 0 { !self.planes.alive } else { 0 }
    }

    /// The move that acts on a playable square.
    pub(crate) fn move_on(&self, bit: u32) -> Move {
        if self.planes.get(bit).is_some() { Move::Take(square_of(bit)) } else { Move::Put(square_of(bit)) }
    }

    /// Every legal move, the pass first; none if the game is over.
    pub fn moves(&self) -> Vec<Move> {
        let acts = Word::of(Colour::White, self.playable()).counters().map(|(bit, _)| self.move_on(bit));
        [Move::Pass].into_iter().chain(acts).filter(|_| self.outcome().is_none()).collect()
    }

    /// The position after a move and its generation. The error for an illegal move says why it is.
    pub fn play(&self, played: Move) -> Result<State> {
        Ok(self.with_act(self.check(played)?).evolved())
    }

    /// The board after a move's act, before its generation.
    pub(crate) fn acted(&self, played: Move) -> Result<Position> {
        Ok(self.with_act(self.check(played)?).position())
    }

    /// The number of ways to make so many more moves, for checking a move generator.
    pub fn perft(&self, depth: u32, progress: &Progress) -> Result<u64> {
        if depth > DEEPEST_PERFT {
            return Err(Error::limit(message!("game-perft-depth", depth = depth, limit = DEEPEST_PERFT)));
        }
        self.count_lines(depth, progress)
    }

    fn count_lines(&self, depth: u32, progress: &Progress) -> Result<u64> {
        let moves = if self.outcome().is_none() { 1 + self.playable().count_ones() } else { 0 };
        if depth <= 1 || moves == 0 {
            return Ok(if depth == 0 { 1 } else { moves.into() });
        }
        let acts = Word::of(Colour::White, self.playable()).counters().map(|(bit, _)| Some(bit));
        let successors = [None].into_iter().chain(acts).map(|act| self.with_act(act).evolved());
        if depth < SHALLOWEST_WATCHED_PERFT {
            return successors.map(|next| next.count_lines(depth - 1, progress)).sum();
        }
        progress.check()?;
        progress.report(0.0);
        let parts = successors.zip(progress.equal_parts(moves as usize));
        parts.map(|(next, part)| next.count_lines(depth - 1, &part)).sum()
    }

    /// The bit of a legal move's square.
    fn check(&self, played: Move) -> Result<Option<u32>> {
        self.require_unfinished()?;
        let Some(square) = played.square() else { return Ok(None) };
        self.rules.board().require(square)?;
        let bit = bit_of(square);
        if self.playable() >> bit & 1 == 1 && self.move_on(bit) == played {
            return Ok(Some(bit));
        }
        // Rule 6 explains most refusals; what it would allow, the game forbids for want of a counter.
        let own = Some(self.turn).filter(|_| !self.rules.either_colour_removable());
        let act = if played == Move::Put(square) { Act::Put(self.turn, square) } else { Act::Take(own, square) };
        act.apply(&self.position())?;
        Err(Error::invalid(message!("game-reserve-empty", square = self.rules.board().name_of(square))))
    }

    /// The state once the side to move has acted on a playable square, or passed.
    pub(crate) fn with_act(mut self, act: Option<u32>) -> State {
        match act.map(|bit| (1 << bit, self.planes.get(bit))) {
            Some((square, Some(owner))) => {
                self.planes = self.planes.map(|plane| plane & !square);
                self.reserve[owner] += 1;
            }
            Some((square, None)) => {
                self.planes = self.planes.under(Word::of(self.turn, square));
                self.reserve[self.turn] -= 1;
            }
            None => {}
        }
        self
    }

    /// A generation later, with the other side to move.
    pub(crate) fn evolved(mut self) -> State {
        let (planes, reflected) = bitboard::step(self.planes, self.rules.border());
        let points = reflected.tally().points;
        Colour::BOTH.into_iter().for_each(|colour| self.reserve[colour] += points[colour] as u32);
        State { planes, turn: self.turn.opposite(), ply: self.ply + 1, ..self }
    }
}
