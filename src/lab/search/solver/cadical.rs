//! CaDiCaL.

use super::Literal;
use crate::Progress;

pub struct Solver(cadical::Solver<Watch>);

/// Tells the solver when to give up.
struct Watch(Progress);

impl cadical::Callbacks for Watch {
    fn terminate(&mut self) -> bool {
        self.0.is_cancelled()
    }
}

impl Solver {
    /// It first tries each variable as true.
    pub fn new(progress: &Progress) -> Solver {
        let mut solver = cadical::Solver::new();
        solver.set_callbacks(Some(Watch(progress.clone())));
        Solver(solver)
    }

    pub fn add_clause(&mut self, literals: impl Iterator<Item = Literal>) {
        self.0.add_clause(literals);
    }

    /// Whether the clauses can all hold; nothing if it was cancelled.
    pub fn solve(&mut self) -> Option<bool> {
        self.0.solve()
    }

    /// A variable's value in the solution just found. One that is in no clause is false.
    pub fn is_true(&self, variable: Literal) -> bool {
        self.0.value(variable) == Some(true)
    }
}
