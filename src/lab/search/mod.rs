//! Exact search for still lifes, quasi-periodic figures and oscillators, with the SAT solver CaDiCaL.

mod cycle;
mod encoding;
mod formula;
mod images;
mod query;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::time::Instant;

use encoding::Encoding;
use formula::Watch;
pub use query::{Query, Wanted};

use super::objects::{classify, split};
use crate::rules::{Counters, Position};
use crate::{Error, Progress, Result, message};

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// The question is answered.
    Complete,
    /// The time limit passed.
    OutOfTime,
    /// There are more figures than the query allows, or than the search can remember.
    TooMany,
    /// It was cancelled through its [`Progress`].
    Stopped,
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings {
    /// White figures, each in its smallest phase, the smallest figure first.
    pub figures: Vec<Position>,
    /// Whether the question is answered: the list is whole, the smallest is proved so, the one figure
    /// wanted is found, or none exists.
    pub complete: bool,
    /// Why the search ended.
    pub ending: Ending,
}

/// Finds the figures that a query describes, and checks each by simulation.
///
/// `on_found` sees each figure as it is found; for [`Wanted::Smallest`], each new record. Cancelling
/// is no error here: it returns what was found, with [`Ending::Stopped`]. The progress is the share
/// of the time limit spent, since a solver cannot tell how much work is left.
///
/// ```
/// use lifeplus::lab::{Role, search::{Query, search}};
/// use lifeplus::{Progress, rules::Board};
///
/// let query = Query::new(Board::CHESS, 1)?.with_role(Role::Generator);
/// let findings = search(&query, &Progress::new(), |_| {})?;
/// assert!(findings.complete && findings.figures.is_empty());
/// # Ok::<(), lifeplus::Error>(())
/// ```
pub fn search(query: &Query, progress: &Progress, mut on_found: impl FnMut(&Position)) -> Result<Findings> {
    query.check()?;
    let watch = Watch { progress: progress.clone(), start: Instant::now(), limit: query.time_limit };
    let mut found = Vec::new();
    let outcome = explore(query, watch, |figure| {
        if query.wanted == Wanted::Smallest {
            found.clear();
        } else if found.len() == query.most_figures {
            return Err(Ending::TooMany.into());
        }
        let position = Position::new(query.board, figure.clone())?;
        on_found(&position);
        let mut squares: Vec<_> = figure.iter().map(|(square, _)| square).collect();
        squares.sort();
        found.push(((squares.len(), squares), position));
        Ok(())
    });
    let ending = match outcome {
        Ok(()) => Ending::Complete,
        Err(Halt::Early(ending)) => ending,
        Err(Halt::Failed(error)) => return Err(error),
    };
    found.sort_by(|(one, _), (other, _)| one.cmp(other));
    let figures = found.into_iter().map(|(_, position)| position).collect();
    Ok(Findings { figures, complete: ending == Ending::Complete, ending })
}

enum Halt {
    Early(Ending),
    Failed(Error),
}

impl From<Ending> for Halt {
    fn from(ending: Ending) -> Halt {
        Halt::Early(ending)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}

fn explore(query: &Query, watch: Watch, mut keep: impl FnMut(&Counters) -> Result<(), Halt>) -> Result<(), Halt> {
    let (progress, mut codes) = (watch.progress.clone(), BTreeSet::new());
    let mut encoding = Encoding::new(query, watch)?;
    while let Some(first) = encoding.solve()? {
        let cycle = cycle::checked(query, first).ok_or_else(|| Error::invalid(message!("search-unconfirmed")))?;
        if query.single {
            let is_single = split(query.board, &cycle, &progress).map_err(|_| Ending::Stopped)?.len() == 1;
            // Oversized objects share a code without being the same.
            let mut is_new = |code: String| code.starts_with("ov_") || codes.insert(code);
            if !is_single || !is_new(classify(query.board, &cycle).code) {
                encoding.exclude(&cycle)?;
                continue;
            }
        }
        keep(&cycle[0])?;
        match query.wanted {
            Wanted::One => break,
            Wanted::Smallest => encoding.require_at_most(cycle[0].len() as usize - 1),
            Wanted::All => encoding.exclude(&cycle)?,
        }
    }
    Ok(())
}
