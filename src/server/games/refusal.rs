//! An error with the HTTP status that suits it.

use crate::text::Message;
use crate::{Error, ErrorKind};
use axum::http::StatusCode;

use crate::server::api::{ApiError, Lang};

pub type Answer<T> = Result<T, Refusal>;

pub struct Refusal {
    /// Without one, the error's kind decides.
    status: Option<StatusCode>,
    error: Error,
}

impl Refusal {
    pub fn new(status: StatusCode, message: Message) -> Refusal {
        Refusal { status: Some(status), error: Error::new(ErrorKind::Invalid, message) }
    }

    /// The request does not suit the game as it stands.
    pub fn conflict(message: Message) -> Refusal {
        Refusal::new(StatusCode::CONFLICT, message)
    }

    pub fn forbidden(message: Message) -> Refusal {
        Refusal::new(StatusCode::FORBIDDEN, message)
    }

    /// The fault is the server's, and may pass.
    pub fn unavailable(error: Error) -> Refusal {
        Refusal { status: Some(StatusCode::SERVICE_UNAVAILABLE), error }
    }

    pub fn said(self, lang: Lang) -> ApiError {
        let said = lang.error(self.error);
        ApiError { status: self.status.unwrap_or(said.status), ..said }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal { status: None, error }
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(failure: tokio::task::JoinError) -> Refusal {
        Error::from(std::io::Error::other(failure)).into()
    }
}
