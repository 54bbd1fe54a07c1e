//! What a file holds.

use crate::rules::Position;
use crate::text::Message;

/// A position and what its file says about it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pattern {
    /// The board, counters, reserves and generation.
    pub position: Position,
    /// The pattern's name.
    pub name: Option<String>,
    /// Who found or wrote it.
    pub author: Option<String>,
    /// Comments, one a line. They can hold scripts for other viewers.
    pub comments: Vec<String>,
    /// What the reader would tell the user, such as that the file seems cut short. Never written.
    pub notices: Vec<Message>,
}

impl Pattern {
    /// The same name, author and comments on another position.
    pub fn with_position(self, position: Position) -> Pattern {
        Pattern { position, ..self }
    }
}

impl From<Position> for Pattern {
    fn from(position: Position) -> Pattern {
        Pattern { position, name: None, author: None, comments: Vec::new(), notices: Vec::new() }
    }
}
