//! Gates and counting, written as clauses for the solver.

use foldhash::HashMap;

pub(super) use super::solver::Literal;
use super::solver::Solver;
use crate::{Error, ErrorKind, Progress, Result, message};

pub(super) const TRUE: Literal = 1;
pub(super) const FALSE: Literal = -TRUE;

/// A number in unary: the literal at index `k` holds when the number is above `k`.
#[derive(Clone)]
pub(super) struct Tally(Vec<Literal>);

impl Tally {
    /// Meaningful up to the cap with which the tally was made.
    pub fn at_least(&self, count: usize) -> Literal {
        count.checked_sub(1).map_or(TRUE, |index| self.0.get(index).copied().unwrap_or(FALSE))
    }
}

pub(super) struct Formula {
    solver: Solver,
    pub progress: Progress,
    last: Literal,
    tallies: HashMap<(Vec<Literal>, usize), Tally>,
}

impl Formula {
    pub fn new(progress: &Progress) -> Formula {
        let mut solver = Solver::new(progress);
        solver.add_clause([TRUE].into_iter());
        Formula { solver, progress: progress.clone(), last: TRUE, tallies: HashMap::default() }
    }

    /// A new unknown. The solver first tries variables as true, so a negated one makes it try sparse boards.
    pub fn unknown(&mut self) -> Literal {
        self.last += 1;
        -self.last
    }

    /// Demands that at least one of these holds.
    pub fn require(&mut self, any: &[Literal]) {
        if !any.contains(&TRUE) {
            self.solver.add_clause(any.iter().copied().filter(|&literal| literal != FALSE));
        }
    }

    pub fn any(&mut self, inputs: &[Literal]) -> Literal {
        let mut inputs: Vec<Literal> = inputs.iter().copied().filter(|&input| input != FALSE).collect();
        match inputs[..] {
            [] => FALSE,
            [only] => only,
            _ if inputs.contains(&TRUE) => TRUE,
            _ => {
                let output = self.unknown();
                inputs.iter().for_each(|&input| self.require(&[-input, output]));
                inputs.push(-output);
                self.require(&inputs);
                output
            }
        }
    }

    pub fn all(&mut self, inputs: &[Literal]) -> Literal {
        -self.any(&inputs.iter().map(|input| -input).collect::<Vec<_>>())
    }

    /// How many of the inputs hold, counted no further than `cap`: a totalizer, which adds up its two
    /// halves. Halves are remembered, so that neighbouring squares share them.
    pub fn tally(&mut self, inputs: &[Literal], cap: usize) -> Tally {
        let inputs: Vec<Literal> = inputs.iter().copied().filter(|&input| input != FALSE).collect();
        if inputs.len() <= 1 {
            return Tally(inputs);
        }
        let key = (inputs, cap);
        if let Some(known) = self.tallies.get(&key) {
            return known.clone();
        }
        let (left, right) = key.0.split_at(key.0.len() / 2);
        let (left, right) = (self.tally(left, cap), self.tally(right, cap));
        let sum = Tally((0..key.0.len().min(cap)).map(|_| self.unknown()).collect());
        for one in 0..=left.0.len() {
            for other in 0..=right.0.len().min(sum.0.len() - one) {
                let both = one + other;
                self.require(&[-left.at_least(one), -right.at_least(other), sum.at_least(both)]);
                self.require(&[left.at_least(one + 1), right.at_least(other + 1), -sum.at_least(both + 1)]);
            }
        }
        self.tallies.insert(key, sum.clone());
        sum
    }

    /// Whether the clauses can all hold.
    pub fn solve(&mut self) -> Result<bool> {
        self.progress.check()?;
        self.solver.solve().ok_or_else(|| Error::new(ErrorKind::Cancelled, message!("cancelled")))
    }

    /// A literal's value in the solution just found.
    pub fn holds(&self, literal: Literal) -> bool {
        self.solver.is_true(literal.abs()) == (literal > 0)
    }
}
