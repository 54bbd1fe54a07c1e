//! The library's one error type.

use std::fmt;

use crate::message;
use crate::text::{Language, Message, Value, printable};

/// The result of anything in Life+ that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What a caller can do about an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong, or asks for something that Life+ does not do.
    Invalid,
    /// The input or the work is past a stated limit.
    Limit,
    /// The work was stopped through its [`Progress`](crate::Progress).
    Cancelled,
    /// Reading or writing failed.
    Io(std::io::ErrorKind),
}

/// A failure that can explain itself in one line, in either language.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    kind: ErrorKind,
    details: Box<Details>,
}

#[derive(Clone, Debug, PartialEq)]
struct Details {
    message: Message,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: Message) -> Error {
        Error { kind, details: Box::new(Details { message, line: None, column: None }) }
    }

    pub(crate) fn invalid(message: Message) -> Error {
        Error::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn limit(message: Message) -> Error {
        Error::new(ErrorKind::Limit, message)
    }

    /// Says where the error arose: a file's name, say, or a [`Place`](crate::text::Place) in it.
    pub(crate) fn at(mut self, place: impl Into<Value>) -> Error {
        let place = place.into();
        if let Value::Place { line, column, .. } = place {
            (self.details.line, self.details.column) = (Some(line), column);
        }
        self.details.message = message!("error-at", place = place, error = self.details.message);
        self
    }

    pub(crate) fn into_message(self) -> Message {
        self.details.message
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the text that is at fault, counted from 1, if the fault lies on one line.
    ///
    /// ```
    /// use lifeplus::{formats, rules::BoardChoice};
    ///
    /// let error = formats::read("x = 3, y = 1\no?o!".as_bytes(), BoardChoice::default()).unwrap_err();
    /// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
    /// ```
    pub fn line(&self) -> Option<usize> {
        self.details.line
    }

    /// The character of that [line](Self::line) at which the fault begins, counted from 1, if it is known.
    pub fn column(&self) -> Option<usize> {
        self.details.column
    }

    /// The explanation: one line, without control characters.
    pub fn text(&self, language: Language) -> String {
        printable(&self.details.message.text(language))
    }

    /// The explanation for someone who has no command line.
    #[cfg(feature = "page")]
    pub(crate) fn page_text(&self, language: Language) -> String {
        printable(&self.details.message.text_for(crate::text::Reader::Page, language))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Error {
        use std::io::ErrorKind::*;
        // A reader or writer of ours can only fail with an `io::Error`, so it wraps its own error in one.
        let error = match error.downcast::<Error>() {
            Ok(ours) => return ours,
            Err(error) => error,
        };
        let message = match error.kind() {
            NotFound => message!("io-not-found"),
            PermissionDenied | ReadOnlyFilesystem => message!("io-denied"),
            IsADirectory => message!("io-is-folder"),
            StorageFull => message!("io-disk-full"),
            FileTooLarge => message!("io-file-too-large"),
            _ => message!("io-other", reason = error.to_string()),
        };
        Error::new(ErrorKind::Io(error.kind()), message)
    }
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Error {
        Error::limit(message!("out-of-memory"))
    }
}
