//! Where in a text something stands.

use super::{Message, Value, message};

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Place = Place { line: 1, column: 1 };

    /// The place reached by reading `bytes` from here.
    pub fn after(self, bytes: &[u8]) -> Place {
        let characters = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        match bytes.iter().rposition(|&byte| byte == b'\n') {
            Some(last) => Place {
                line: self.line + bytes.iter().filter(|&&byte| byte == b'\n').count(),
                column: 1 + characters(&bytes[last + 1..]),
            },
            None => Place { column: self.column + characters(bytes), ..self },
        }
    }

    /// For an error that concerns a whole line.
    pub fn line(line: usize) -> Value {
        Value::Place { line, column: None, words: message!("place-line", line = line) }
    }

    pub fn line_only(self) -> Value {
        Place::line(self.line)
    }

    /// For a text of one line, whose number goes without saying.
    pub fn column_only(self) -> Value {
        self.worded(message!("place-column", column = self.column))
    }

    fn worded(self, words: Message) -> Value {
        Value::Place { line: self.line, column: Some(self.column), words }
    }
}

impl From<Place> for Value {
    fn from(place: Place) -> Value {
        place.worded(message!("place-line-column", line = place.line, column = place.column))
    }
}
