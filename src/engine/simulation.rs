//! A position in motion.

use super::bitboard::Chessboard;
use super::cycles::SkippingCycles;
use super::dense::Dense;
use super::reference::Reference;
use super::stepper::{Stepper, Totals};
use super::switching::Switching;
use super::tiles::Tiles;
use super::{Engine, Options, hashlife};
use crate::rules::{Act, Board, ByColour, Position};
use crate::{Count, Error, Progress, Result, message};

/// A position loaded into an engine, ready to advance.
///
/// ```
/// use lifeplus::engine::{Options, Simulation};
/// use lifeplus::rules::{Board, Colour, Position};
/// use lifeplus::Progress;
///
/// let board = Board::CHESS;
/// let chain = (2..5).map(|rank| (board.square(7, rank), Colour::White)).collect();
/// let mut simulation = Simulation::new(Position::new(board, chain)?, Options::default())?;
/// simulation.advance(&1.into(), &Progress::new())?;
/// assert_eq!(simulation.reserve().white, 1);
/// # Ok::<(), lifeplus::Error>(())
/// ```
pub struct Simulation {
    board: Board,
    options: Options,
    stepper: Box<dyn Stepper>,
    /// These start from the position's own generation and reserves.
    totals: Totals,
}

impl Simulation {
    /// Loads a position. It fails if the chosen engine cannot run this board, or memory is short.
    pub fn new(position: Position, options: Options) -> Result<Simulation> {
        let totals = Totals {
            generations: position.generation().clone(),
            points: position.reserve().clone(),
            reflections: Count::ZERO,
        };
        Ok(Simulation { board: position.board(), options, stepper: load(&position, options)?, totals })
    }

    /// Advances by so many generations. On a bounded board whole cycles are skipped, with exact reserves.
    ///
    /// If it is cancelled or fails, the simulation stands at the last generation it completed, and
    /// can be read or advanced further.
    pub fn advance(&mut self, generations: &Count, progress: &Progress) -> Result<()> {
        let goal = &self.totals.generations + generations;
        while let Some(left) = goal.checked_sub(&self.totals.generations).filter(|left| !left.is_zero()) {
            progress.check()?;
            progress.report(1.0 - left.to_f64().min(f64::MAX) / generations.to_f64().min(f64::MAX));
            self.stepper.advance_some(&left, &mut self.totals, progress)?;
        }
        progress.report(1.0);
        Ok(())
    }

    /// Performs an act (rule 6). A refused act changes nothing.
    pub fn act(&mut self, act: Act) -> Result<()> {
        let acted = act.apply(&self.stepper.position()?)?;
        self.stepper = load(&acted, self.options)?;
        Ok(())
    }

    /// A copy of the current position.
    pub fn position(&self) -> Result<Position> {
        Ok(self.stepper.position()?.with_generation(self.generation().clone()).with_reserve(self.reserve().clone()))
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The current generation number.
    pub fn generation(&self) -> &Count {
        &self.totals.generations
    }

    /// The number of counters of each colour on the board.
    pub fn population(&self) -> ByColour<Count> {
        self.stepper.population()
    }

    /// Both reserves, with what the position began with.
    pub fn reserve(&self) -> &ByColour<Count> {
        &self.totals.points
    }

    /// How many births the mirrors have reflected since the position was loaded.
    pub fn reflections(&self) -> &Count {
        &self.totals.reflections
    }
}

fn load(position: &Position, options: Options) -> Result<Box<dyn Stepper>> {
    let (board, engine) = (position.board(), options.engine.name());
    Ok(match (options.engine, board.area().zip(board.border())) {
        (Engine::Reference, _) => Box::new(Reference { board, counters: position.counters()?.into_owned() }),
        (Engine::Auto | Engine::Dense, Some((area, border))) => {
            match (position.counters()?, area.width(), area.height()) {
                (counters, 8, 8) => Box::new(SkippingCycles::new(board, Chessboard::new(border, &counters))),
                (counters, ..) => {
                    Box::new(SkippingCycles::new(board, Dense::new(area, border, &counters, options.threads())?))
                }
            }
        }
        (Engine::Auto, None) => Box::new(Switching::new(position, options.budget())?),
        (Engine::Tiles, None) => Box::new(Tiles::new(&*position.counters()?, options.budget())?),
        (Engine::HashLife, None) => hashlife::load(position, options.budget())?,
        (Engine::Dense, None) => return Err(Error::invalid(message!("engine-needs-board", engine = engine))),
        (Engine::Tiles | Engine::HashLife, Some(_)) => {
            return Err(Error::invalid(message!("engine-needs-plane", engine = engine)));
        }
    })
}
