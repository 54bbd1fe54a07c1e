//! A whole game: its start, its moves and its end.

use super::{Ending, Move, Outcome, State};
use crate::text::excerpt;
use crate::{Error, Result, message};

/// The tags that hold the game itself.
pub(super) const OWN_TAGS: [&str; 7] = ["LifePlus", "FEN", "Border", "MoveLimit", "Remove", "Result", "Termination"];
const MOST_TAGS: usize = 64;
/// In bytes, name and value together.
const LONGEST_TAG: usize = 1024;

/// A game so far. `Display` writes it in a PGN-like form that `FromStr` reads back exactly.
///
/// ```
/// use lifeplus::game::{Record, Rules, State};
///
/// let mut record = Record::new(State::classic(Rules::default()));
/// record.set_tag("Event", "Lunch")?;
/// record.play("+d4".parse()?)?;
/// assert_eq!(record.to_string().parse::<Record>()?, record);
/// # Ok::<(), lifeplus::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// One more than the moves.
    states: Vec<State>,
    moves: Vec<Move>,
    /// An end that the board does not show.
    declared: Option<Outcome>,
    pub(super) tags: Vec<(String, String)>,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(start: State) -> Record {
        Record { states: vec![start], moves: Vec::new(), declared: None, tags: Vec::new() }
    }

    /// Where it began.
    pub fn start(&self) -> State {
        self.states[0]
    }

    /// Where it stands.
    pub fn current(&self) -> State {
        self.states[self.moves.len()]
    }

    /// The moves in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, and the position after each move.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// The result, on the board or off it, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.current().outcome().or(self.declared)
    }

    /// Makes a move. An illegal one is refused with its reason and changes nothing.
    pub fn play(&mut self, played: Move) -> Result<()> {
        if let Some(outcome) = self.declared {
            return Err(Error::invalid(message!("game-over", outcome = outcome.describe())));
        }
        self.states.push(self.current().play(played)?);
        self.moves.push(played);
        Ok(())
    }

    /// Undoes the last move, and any result.
    pub fn take_back(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        self.states.pop();
        self.declared = None;
        Some(played)
    }

    /// Undoes a result that the board does not show, and no move.
    #[cfg(feature = "page")]
    pub(crate) fn resume(&mut self) {
        self.declared = None;
    }

    /// Ends the game by resignation, time or agreement. Other endings are the board's to give, and
    /// are ignored, as is any once the game is over.
    pub fn end(&mut self, outcome: Outcome) {
        if self.outcome().is_none() && matches!(outcome.ending, Ending::Resignation | Ending::Time | Ending::Agreement)
        {
            self.declared = Some(outcome);
        }
    }

    /// A note about the game, such as `White`, `Black`, `Date` or `Event`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Sets a note. Its name is Latin letters, digits and `_`, and its value one line.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<()> {
        let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_word || OWN_TAGS.contains(&name) || value.contains(char::is_control) {
            return Err(Error::invalid(message!("record-tag-invalid", name = excerpt(name))));
        }
        let known = self.tags.iter().position(|(known, _)| known == name);
        if name.len() + value.len() > LONGEST_TAG || (known.is_none() && self.tags.len() == MOST_TAGS) {
            return Err(Error::limit(message!(
                "record-tag-limit",
                name = excerpt(name),
                tags = MOST_TAGS,
                bytes = LONGEST_TAG
            )));
        }
        match known {
            Some(index) => self.tags[index].1 = value.to_owned(),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
        Ok(())
    }
}
