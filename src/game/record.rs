//! A whole game: its start, its moves and its end.

use super::{Ending, Line, Move, Outcome, State};
use crate::text::excerpt;
use crate::{Error, Result, message};

/// The tags that hold the game itself.
pub(super) const OWN_TAGS: [&str; 7] = ["LifePlus", "FEN", "Border", "MoveLimit", "Remove", "Result", "Termination"];
const MOST_TAGS: usize = 64;
/// In bytes, name and value together.
const LONGEST_TAG: usize = 1024;
/// In bytes: more than the moves of the longest game and its result take.
const ROOM_TO_PLAY_ON: usize = 16 << 10;

/// A game so far, with its comments, marks and variations. `Display` writes it in a PGN-like form that `FromStr`
/// reads back exactly.
///
/// ```
/// use lifeplus::game::{Record, Rules, State};
///
/// let mut record = Record::new(State::classic(Rules::default()));
/// record.set_tag("Event", "Lunch")?;
/// record.play("+d4".parse()?)?;
/// record.set_comment(1, "Into the centre.")?;
/// assert_eq!(record.to_string().parse::<Record>()?, record);
/// # Ok::<(), lifeplus::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// One more than the moves.
    states: Vec<State>,
    moves: Vec<Move>,
    /// The same moves with their notes.
    pub(super) line: Line,
    /// The variations of a game with no moves, which wait for a first move to hang on.
    pub(super) unplayed: Vec<Line>,
    /// An end that the board does not show.
    declared: Option<Outcome>,
    pub(super) tags: Vec<(String, String)>,
}

impl Record {
    /// The longest text that is read, in bytes.
    pub(crate) const LONGEST_TEXT: usize = 1 << 20;

    /// A game with no moves yet.
    pub fn new(start: State) -> Record {
        Record {
            states: vec![start],
            moves: Vec::new(),
            line: Line::default(),
            unplayed: Vec::new(),
            declared: None,
            tags: Vec::new(),
        }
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
        self.extend_line(played);
        Ok(())
    }

    /// Undoes the last move, and any result. If the move has notes, it stays in the record as a variation.
    pub fn take_back(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        self.states.pop();
        self.declared = None;
        self.shorten_line();
        Some(played)
    }

    /// The comment after so many moves; 0 gives the one before the first move.
    pub fn comment(&self, ply: usize) -> Option<&str> {
        let comment = match ply.checked_sub(1) {
            Some(index) => &self.line.moves.get(index)?.annotation.comment,
            None => &self.line.introduction,
        };
        Some(comment.as_str()).filter(|comment| !comment.is_empty())
    }

    /// Replaces the [comment](Self::comment) after so many moves with any text. An empty text removes it.
    pub fn set_comment(&mut self, ply: usize, comment: &str) -> Result<()> {
        self.state_at(ply)?;
        let mut line = self.line.clone();
        match ply.checked_sub(1) {
            Some(index) => line.moves[index].annotation.comment = comment.to_owned(),
            None => line.introduction = comment.to_owned(),
        }
        *self = self.with_line(line)?;
        Ok(())
    }

    /// The position after so many of the record's moves.
    pub(crate) fn state_at(&self, ply: usize) -> Result<State> {
        let past_end = || Error::invalid(message!("record-no-such-ply", ply = ply, last = self.moves.len()));
        self.states.get(ply).copied().ok_or_else(past_end)
    }

    /// The main line, with all that hangs on it.
    pub(crate) fn line(&self) -> &Line {
        &self.line
    }

    /// The same start and tags with other moves and notes. A result that the board does not show stays if the
    /// main line's moves do.
    pub(crate) fn with_line(&self, line: Line) -> Result<Record> {
        let mut record =
            Record { tags: self.tags.clone(), unplayed: self.unplayed.clone(), ..Record::new(self.start()) };
        record.set_line(line)?;
        record.declared = self.declared.filter(|_| record.moves == self.moves);
        record.require_room()?;
        Ok(record)
    }

    /// Gives a record with no moves all of them at once.
    pub(super) fn set_line(&mut self, mut line: Line) -> Result<()> {
        if let Some(first) = line.moves.first_mut() {
            first.annotation.variations.append(&mut self.unplayed);
        }
        self.line = line.checked(self.start())?;
        for annotated in &self.line.moves {
            self.states.push(self.current().play(annotated.played)?);
            self.moves.push(annotated.played);
        }
        Ok(())
    }

    /// Refuses a record whose text could grow too long to be read back if the game went on.
    pub(crate) fn require_room(&self) -> Result<()> {
        let limit = Record::LONGEST_TEXT - ROOM_TO_PLAY_ON;
        if self.to_string().len() > limit {
            return Err(Error::limit(message!("record-too-long", limit = limit)));
        }
        Ok(())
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
