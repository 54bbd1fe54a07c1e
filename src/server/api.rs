//! What the JSON routes share: the language, errors, and a place to do heavy work.

use std::convert::Infallible;

use crate::text::Language;
use crate::{Error, ErrorKind, Progress, message};
use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

/// So many requests are worked on at once; others wait. Each is short, by its route's limits.
static WORKERS: Semaphore = Semaphore::const_new(8);

/// What a route returns.
pub type Reply<T> = Result<Json<T>, ApiError>;

/// Calls off work that nobody waits for any longer.
pub struct CancelOnDrop(pub Progress);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// The language of `?lang=`; English without it.
#[derive(Clone, Copy)]
pub struct Lang(pub Language);

impl Lang {
    fn of(query: Option<&str>) -> Lang {
        let code = query.unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("lang="));
        Lang(code.and_then(Language::from_locale).unwrap_or_default())
    }

    pub fn error(self, error: Error) -> ApiError {
        let status = match error.kind() {
            ErrorKind::Io(_) => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        ApiError { status, error: error.text(self.0) }
    }

    /// Does `work` off the async threads and answers with its result. If the request is dropped, as
    /// when its tab closes, the work's handle is cancelled.
    pub async fn heavy<T: Send + 'static>(
        self,
        work: impl FnOnce(&Progress) -> crate::Result<T> + Send + 'static,
    ) -> Reply<T> {
        let (worker, progress) = (WORKERS.acquire().await, Progress::new());
        let _guard = CancelOnDrop(progress.clone());
        let outcome = tokio::task::spawn_blocking(move || (work(&progress), worker).0).await;
        outcome
            .unwrap_or_else(|failure| Err(std::io::Error::other(failure).into()))
            .map(Json)
            .map_err(|error| self.error(error))
    }
}

impl<S: Sync> FromRequestParts<S> for Lang {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Lang, Infallible> {
        Ok(Lang::of(parts.uri.query()))
    }
}

/// A JSON body. Unlike [`Json`], it is refused with an [`ApiError`].
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: serde::de::DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, ApiError> {
        let lang = Lang::of(request.uri().query());
        Json::from_request(request, state).await.map(|Json(body)| Body(body)).map_err(|refusal| {
            let problem = match refusal.status() {
                StatusCode::PAYLOAD_TOO_LARGE => message!("serve-request-too-large", limit = super::LARGEST_BODY >> 10),
                _ => message!("serve-bad-request", reason = refusal.body_text()),
            };
            ApiError { status: refusal.status(), ..lang.error(Error::invalid(problem)) }
        })
    }
}

/// A failure as the page shows it: `{"error": "a sentence"}`.
#[derive(serde::Serialize)]
pub struct ApiError {
    #[serde(skip)]
    pub status: StatusCode,
    pub error: String,
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
