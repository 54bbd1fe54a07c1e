//! An error, with whose fault it is.

use crate::text::{Language, Message};
use crate::{Error, ErrorKind, message};

/// The result of something that the page asked for.
pub type Answer<T> = Result<T, Refusal>;

/// Why a request is refused. The numbers are HTTP's, as the routes of the games promise them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The request is wrong, or past a limit.
    Invalid = 400,
    /// The sender has no right to it.
    Forbidden = 403,
    /// There is no such route or game.
    NotFound = 404,
    /// It does not suit the game as it stands.
    Conflict = 409,
    /// Its JSON has the wrong fields.
    Unreadable = 422,
    /// The fault is ours.
    Failed = 500,
    /// The fault is ours, and may pass.
    Unavailable = 503,
}

/// A request that was not carried out.
#[derive(Debug)]
pub struct Refusal {
    /// The cause, for programs.
    pub status: Status,
    /// The cause, for people.
    pub error: Error,
}

impl Refusal {
    /// The cause, in words that suit the page.
    pub fn text(&self, language: Language) -> String {
        self.error.page_text(language)
    }

    pub(super) fn new(status: Status, message: Message) -> Refusal {
        Refusal { status, error: Error::invalid(message) }
    }

    pub(super) fn conflict(message: Message) -> Refusal {
        Refusal::new(Status::Conflict, message)
    }

    pub(super) fn forbidden(message: Message) -> Refusal {
        Refusal::new(Status::Forbidden, message)
    }

    pub(super) fn no_such_route() -> Refusal {
        Refusal::new(Status::NotFound, message!("serve-no-route"))
    }

    pub(crate) fn unavailable(error: Error) -> Refusal {
        Refusal { status: Status::Unavailable, error }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        let status = if matches!(error.kind(), ErrorKind::Io(_)) { Status::Failed } else { Status::Invalid };
        Refusal { status, error }
    }
}
