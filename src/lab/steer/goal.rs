//! What can be steered for, and telling when it is there.

use std::str::FromStr;

use foldhash::HashSet;

use super::field::Field;
use crate::cycle::Finder;
use crate::lab::Figure;
use crate::lab::figures::Category;
use crate::rules::{Board, BoardChoice, Border, Colour, Counters, Symmetry, step};
use crate::text::{Language, Message, excerpt};
use crate::{Error, Progress, Result, message};

/// A generator is recognised if its period is at most this.
const LONGEST_PERIOD: usize = 128;

/// What a position is to become.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Goal {
    /// This figure and nothing else, in any place, phase, orientation and colours.
    Figure(&'static Figure),
    /// Any position with counters that stays as it is without the help of reflections.
    StillLife,
    /// Any cycle that scores.
    Generator,
    /// Counters of the other colour only.
    Without(Colour),
}

impl Goal {
    /// Its name for [`FromStr`].
    pub fn name(self) -> &'static str {
        match self {
            Goal::Figure(figure) => figure.id(),
            Goal::StillLife => "still-life",
            Goal::Generator => "generator",
            Goal::Without(Colour::White) => "no-white",
            Goal::Without(Colour::Black) => "no-black",
        }
    }

    /// The goal as a task, such as "Make a still life".
    pub fn describe(self, language: Language) -> Message {
        match self {
            Goal::Figure(figure) => message!("steer-goal-figure", name = figure.name(language)),
            _ => message!("steer-goal", goal = self.name()),
        }
    }
}

/// Reads `still-life`, `generator`, `no-white`, `no-black`, or a figure's name.
impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Goal> {
        Ok(match text.trim().to_lowercase().replace([' ', '_'], "-").replace('ё', "е").as_str() {
            "still-life" | "устойчивая-фигура" => Goal::StillLife,
            "generator" | "генератор" => Goal::Generator,
            "no-white" | "без-белых" => Goal::Without(Colour::White),
            "no-black" | "без-черных" => Goal::Without(Colour::Black),
            _ => Goal::Figure(Figure::by_name(text).map_err(|unknown| match Figure::suggest(text) {
                Some(_) => unknown,
                None => Error::invalid(message!("steer-goal-unknown", text = excerpt(text))),
            })?),
        })
    }
}

pub(super) struct Target {
    goal: Goal,
    board: Board,
    within: usize,
    /// For a figure: each phase in each orientation, their populations, and the period after which
    /// it must be back. The last tells a boundary figure at its wall from the same shape elsewhere.
    shapes: HashSet<Counters>,
    populations: HashSet<u64>,
    period: u64,
}

impl Target {
    pub fn new(goal: &Goal, board: Board, within: u32) -> Result<Target> {
        let mut target = Target {
            goal: *goal,
            board,
            within: within as usize,
            shapes: HashSet::default(),
            populations: HashSet::default(),
            period: 0,
        };
        match goal {
            Goal::Generator if board.border() != Some(Border::Mirror) => {
                return Err(Error::invalid(message!("steer-needs-mirror")));
            }
            Goal::Figure(figure) => {
                let period = figure.claims().period.filter(|_| figure.claims().settles.unwrap_or(0) == 0);
                let mut phase = figure.position(BoardChoice::default())?.counters()?.into_owned();
                for _ in 0..period.unwrap_or(1) {
                    let turned = |bounds| {
                        Symmetry::ALL.map(|turn| {
                            phase.iter().map(|(square, _)| (turn.apply(square, bounds), Colour::White)).collect()
                        })
                    };
                    target
                        .shapes
                        .extend(phase.bounds().into_iter().flat_map(turned).map(|image: Counters| image.at_origin()));
                    target.populations.insert(phase.len());
                    phase = step(figure.board(), &phase).counters;
                }
                target.period = period.filter(|_| figure.category() != Category::Spaceship).unwrap_or(0);
            }
            _ => {}
        }
        Ok(target)
    }

    /// After how many generations the field, left alone, is the goal.
    pub fn arrival<F: Field>(&self, field: &F, progress: &Progress) -> Result<Option<u64>> {
        let horizon =
            self.within + if matches!(self.goal, Goal::Generator) { 3 * LONGEST_PERIOD + self.within } else { 0 };
        let (mut now, mut finder, mut has_scored) = (field.clone(), Finder::new(field.clone(), 1), false);
        for generation in 0..=horizon {
            if F::IS_SLOW {
                progress.check()?;
            }
            let (next, scored) = now.next(self.board);
            if self.holds(&now, &next) {
                return Ok(Some(generation as u64));
            }
            has_scored |= scored;
            // Once a state comes back, nothing new will happen.
            if let Some(period) = finder.advance(1, |earlier| *earlier == next) {
                let is_wanted = has_scored && matches!(self.goal, Goal::Generator);
                return Ok(is_wanted.then(|| self.entry_to_cycle(field, period as usize)).flatten());
            }
            if finder.is_due() {
                finder.remember(next.clone());
                has_scored = false;
            }
            now = next;
        }
        Ok(None)
    }

    fn holds<F: Field>(&self, now: &F, next: &F) -> bool {
        let population = now.population();
        match self.goal {
            Goal::Without(colour) => population[colour] == 0 && population[colour.opposite()] > 0,
            Goal::StillLife => {
                now == next && population != Default::default() && step(self.board, &now.counters()).deaths.is_empty()
            }
            Goal::Figure(_) => {
                self.populations.contains(&(population.white + population.black))
                    && self.later(now, self.period as usize) == *now
                    && self.shapes.contains(&now.counters().painted(Colour::White).at_origin())
            }
            Goal::Generator => false,
        }
    }

    fn entry_to_cycle<F: Field>(&self, field: &F, period: usize) -> Option<u64> {
        let pairs = std::iter::successors(Some((field.clone(), self.later(field, period))), |(a, b)| {
            Some((self.later(a, 1), self.later(b, 1)))
        });
        pairs.take(self.within + 1).position(|(a, b)| a == b).map(|generation| generation as u64)
    }

    fn later<F: Field>(&self, field: &F, generations: usize) -> F {
        (0..generations).fold(field.clone(), |field, _| field.next(self.board).0)
    }
}
