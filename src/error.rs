//! The library's one error type.

use std::fmt;

use crate::message;
use crate::text::{Language, Message, printable};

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
    message: Box<Message>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: Message) -> Error {
        Error { kind, message: Box::new(message) }
    }

    pub(crate) fn invalid(message: Message) -> Error {
        Error::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn limit(message: Message) -> Error {
        Error::new(ErrorKind::Limit, message)
    }

    /// Says where the error arose: a file's name, say, or a line and column.
    pub(crate) fn at(self, place: impl Into<crate::text::Value>) -> Error {
        Error::new(self.kind, message!("error-at", place = place, error = *self.message))
    }

    pub(crate) fn into_message(self) -> Message {
        *self.message
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The explanation: one line, without control characters.
    pub fn text(&self, language: Language) -> String {
        printable(&self.message.text(language))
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
