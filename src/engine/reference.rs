//! The plain definition as an engine.
//!
//! One step of millions of counters takes seconds and cannot be stopped, so the field is stepped in patches.
//! What happens on a square, reflections included, depends only on the square and its eight neighbours.

use std::collections::BTreeMap;

use super::stepper::{Stepper, Tally, Totals};
use crate::rules::{Board, ByColour, Counters, CountersBuilder, Fate, Field, Position, Square, step};
use crate::{Count, Error, Progress, Result, message};

/// A step of so many takes seconds.
const MOST_COUNTERS: u64 = 1 << 22;
/// The side of a patch. Stepping a full one takes some hundredths of a second.
const PATCH: i64 = 128;

pub(super) struct Reference {
    board: Board,
    counters: Counters,
}

impl Reference {
    /// A quadtree that is past the limit is refused before it is listed.
    pub fn new(position: &Position) -> Result<Reference> {
        if let Field::Tree(tree) = position.field() {
            let population = tree.population();
            check_size(&population.white + &population.black)?;
        }
        Ok(Reference { board: position.board(), counters: position.counters()?.into_owned() })
    }
}

fn check_size(counters: Count) -> Result<()> {
    match counters.to_u64().is_some_and(|counters| counters <= MOST_COUNTERS) {
        true => Ok(()),
        false => Err(Error::limit(message!("engine-reference-too-large", limit = MOST_COUNTERS))),
    }
}

impl Stepper for Reference {
    fn advance_some(&mut self, _: &Count, totals: &mut Totals, progress: &Progress) -> Result<()> {
        check_size(self.counters.len().into())?;
        let (next, tally) = step_in_patches(self.board, &self.counters, PATCH, progress)?;
        totals.add(1, tally);
        self.counters = next;
        Ok(())
    }

    fn position(&self) -> Result<Position> {
        Position::new(self.board, self.counters.clone())
    }

    fn population(&self) -> ByColour<Count> {
        self.counters.population().map(Count::from)
    }
}

fn step_in_patches(board: Board, before: &Counters, side: i64, progress: &Progress) -> Result<(Counters, Tally)> {
    let patch_of = |square: Square| (square.y.div_euclid(side), square.x.div_euclid(side));
    // Each patch gets its own counters and those that touch it.
    let mut patches = BTreeMap::<_, CountersBuilder>::new();
    for (start, word) in before.words() {
        progress.check()?;
        for (square, colour) in word.counters().map(|(bit, colour)| (start.offset(bit.into(), 0), colour)) {
            let touched = square.neighbours().map(|near| patch_of(board.wrap(near)));
            for patch in touched.into_iter().filter(|&patch| patch != patch_of(square)).chain([patch_of(square)]) {
                patches.entry(patch).or_default().add(square, colour);
            }
        }
    }
    let (mut after, mut tally) = (CountersBuilder::default(), Tally::default());
    for (patch, counters) in patches {
        progress.check()?;
        let next = step(board, &counters.finish());
        for (square, colour) in next.counters.iter().filter(|&(square, _)| patch_of(square) == patch) {
            after.add(square, colour);
        }
        for birth in next.births.iter().filter(|birth| patch_of(birth.square) == patch) {
            tally.points[birth.colour] += u64::from(birth.fate == Fate::Reserve);
            tally.reflections += u64::from(birth.reflected_from.is_some());
        }
    }
    Ok((after.finish(), tally))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use super::*;
    use crate::engine::tests::by_reference;
    use crate::engine::{Engine, Options, Simulation};
    use crate::rules::Colour;
    use crate::testing::{config, small_board, soup};

    proptest! {
        #![proptest_config(config(300))]

        #[test]
        fn patches_change_nothing((board, start) in soup(small_board()), side in 1..6i64) {
            for board in [board, Board::PLANE] {
                prop_assert_eq!(step_in_patches(board, &start, side, &Progress::new()).unwrap(), by_reference(board, &start, 1));
            }
        }
    }

    #[test]
    fn a_generation_can_be_stopped_half_way() {
        let line = (0..1000).map(|x| (Square::new(x, 0), Colour::White)).collect();
        let start = Position::new(Board::PLANE, line).unwrap();
        let mut simulation = Simulation::new(start.clone(), Options::default().with_engine(Engine::Reference)).unwrap();
        let mut looks = 0;
        let progress = Progress::new().with_poll(Duration::ZERO, move |progress| {
            looks += 1;
            if looks == 25 {
                progress.cancel();
            }
        });
        assert_eq!(simulation.advance(&1.into(), &progress).unwrap_err().kind(), crate::ErrorKind::Cancelled);
        assert_eq!(simulation.position().unwrap(), start);
    }
}
