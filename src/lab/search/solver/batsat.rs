//! BatSat, a port of MiniSat to Rust.

use std::cell::Cell;

use batsat::{Lit, SolverInterface, SolverOpts, Var, lbool};

use super::Literal;
use crate::Progress;

/// The solver asks whether to stop before every decision, and a browser's clock is slower to read than that.
const DECISIONS_BETWEEN_LOOKS: u32 = 256;

pub struct Solver {
    solver: batsat::Solver<Watch>,
    variables: Vec<Var>,
}

/// Tells the solver when to give up.
struct Watch {
    progress: Progress,
    decisions: Cell<u32>,
}

impl batsat::Callbacks for Watch {
    fn stop(&self) -> bool {
        // Once it is told to stop it asks again, and must hear the same.
        if self.decisions.get() >= DECISIONS_BETWEEN_LOOKS && self.progress.is_cancelled() {
            return true;
        }
        self.decisions.set(self.decisions.get() % DECISIONS_BETWEEN_LOOKS + 1);
        false
    }
}

impl Solver {
    /// It first tries each variable as true.
    pub fn new(progress: &Progress) -> Solver {
        let watch = Watch { progress: progress.clone(), decisions: Cell::new(0) };
        Solver { solver: batsat::Solver::new(SolverOpts::default(), watch), variables: Vec::new() }
    }

    pub fn add_clause(&mut self, literals: impl Iterator<Item = Literal>) {
        let mut clause = literals.map(|literal| self.lit(literal)).collect();
        self.solver.add_clause_reuse(&mut clause);
    }

    /// Whether the clauses can all hold; nothing if it was cancelled.
    pub fn solve(&mut self) -> Option<bool> {
        let answer = self.solver.solve_limited(&[]);
        (answer != lbool::UNDEF).then_some(answer == lbool::TRUE)
    }

    /// A variable's value in the solution just found. One that is in no clause is false.
    pub fn is_true(&self, variable: Literal) -> bool {
        self.variables.get(variable as usize - 1).is_some_and(|&known| self.solver.value_var(known) == lbool::FALSE)
    }

    /// BatSat first tries its variables as false, so each stands for the opposite of ours.
    fn lit(&mut self, literal: Literal) -> Lit {
        let number = literal.unsigned_abs() as usize;
        while self.variables.len() < number {
            self.variables.push(self.solver.new_var_default());
        }
        Lit::new(self.variables[number - 1], literal < 0)
    }
}
