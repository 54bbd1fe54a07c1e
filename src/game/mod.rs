//! Chess Evolution, the game: each move is an act, and a generation follows it.
//!
//! ```
//! use lifeplus::game::{Rules, State};
//!
//! let start = State::classic(Rules::default());
//! let next = start.play("+d4".parse()?)?;
//! assert_eq!((next.ply(), next.reserve().white), (1, 7));
//! assert!(next.play("-c3".parse()?).is_err());
//! # Ok::<(), lifeplus::Error>(())
//! ```

mod annotation;
pub(crate) mod computer;
mod contest;
mod fen;
mod moves;
mod opening;
mod outcome;
mod record;
mod record_reader;
mod record_tail;
mod record_tokens;
mod record_writer;
mod review;
mod rules;
mod state;
#[cfg(feature = "page")]
mod terms;

pub(crate) use annotation::{AnnotatedMove, Annotation, Line, Mark};
pub use computer::{Computer, Level, Limits, Thought};
pub use contest::{Contest, Elo, Hypothesis, Player, Sprt, Standings};
pub use moves::Move;
pub use outcome::{Ending, Outcome};
pub use record::Record;
pub use review::{Judgement, Verdict, review};
pub use rules::Rules;
pub use state::State;
#[cfg(feature = "page")]
pub(crate) use terms::Terms;

#[cfg(test)]
mod annotation_tests;
#[cfg(test)]
mod tests;
