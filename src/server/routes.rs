//! From HTTP's requests to the application's, and back.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, Path, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use futures_util::StreamExt;
use serde_json::json;
use serde_json::value::RawValue;
use tokio::time::timeout;

use super::guard::{self, Hosts};
use super::language::language_of;
use super::{Server, assets, sockets, workers};
use crate::app::{self, App, Channel, Method, Reply};
use crate::quota::Lease;
use crate::{Error, message};

/// The limit of a request to most JSON routes, in bytes.
const LARGEST_BODY: usize = 256 << 10;
/// These carry a game's record, which may be 1 MiB and grows as JSON.
const RECORD_ROUTES: [&str; 5] = ["analysis/text", "analysis/open", "analysis/record", "game/file", "games/import"];
const LARGEST_RECORD_BODY: usize = 4 << 20;
/// A body is copied as it is gathered and checked.
const COPIES: u64 = 3;

pub fn all(server: Arc<Server>, hosts: Hosts) -> Router {
    let socket = |channel: fn(String) -> Channel| sockets::route(channel, App::open);
    Router::new()
        .route("/api/lab", socket(|_| Channel::Lab))
        .route("/api/discovery", socket(|_| Channel::Discovery))
        .route("/api/kolobok", socket(|_| Channel::Kolobok))
        .route("/api/games/{id}/watch", socket(Channel::Game))
        .route("/api/restart", get(restart))
        .route("/api/{*path}", get(answer).post(answer))
        .fallback(assets::serve)
        .layer(middleware::from_fn_with_state(hosts, guard::check))
        .with_state(server)
}

/// A proxy on this machine brings guests from others, and says so in a header.
async fn restart(State(server): State<Arc<Server>>, headers: HeaderMap) -> Response {
    let is_relayed =
        ["forwarded", "x-forwarded-for", "x-real-ip", "via"].iter().any(|&name| headers.contains_key(name));
    Json(json!({"command": server.restart.as_ref().filter(|_| !is_relayed)})).into_response()
}

/// If the request is dropped, as when its tab closes, its work is cancelled.
async fn answer(State(server): State<Arc<Server>>, Path(path): Path<String>, request: Request) -> Response {
    let language = language_of(request.uri());
    let refuse = |status, error: Error| (status, Json(json!({"error": error.page_text(language)}))).into_response();
    let mut memory = server.app.memory().empty_lease();
    let (method, body) = match request.method() == axum::http::Method::POST {
        true => match read_body(request, &path, &mut memory, &server).await {
            Ok(body) => (Method::Post, body),
            Err((status, error)) => return refuse(status, error),
        },
        false => (Method::Get, String::new()),
    };
    let mut reply = server.app.answer(app::Request { method, path: &path, body }, workers::caller(language).0);
    loop {
        reply = match reply {
            Reply::After(job, pending) => {
                server.workers.run(job).await;
                let outcome = pending.take().unwrap_or_else(|| Err(Error::fault()));
                outcome.unwrap_or_else(|error| Reply::Ready(Err(error.into())))
            }
            Reply::Ready(Ok(json)) => return ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
            Reply::Ready(Err(refusal)) => {
                let status = StatusCode::from_u16(refusal.status as u16).unwrap_or(StatusCode::BAD_REQUEST);
                return refuse(status, refusal.error);
            }
        };
    }
}

async fn read_body(
    mut request: Request,
    path: &str,
    memory: &mut Lease,
    server: &Server,
) -> Result<String, (StatusCode, Error)> {
    let limit = if RECORD_ROUTES.contains(&path) { LARGEST_RECORD_BODY } else { LARGEST_BODY };
    DefaultBodyLimit::max(limit).apply(&mut request);
    // Small requests are free, so that games go on when the memory has run out.
    let size = request.body().size_hint().upper().unwrap_or(u64::MAX).min(limit as u64);
    let reserved = if size > LARGEST_BODY as u64 { memory.resize(size * COPIES) } else { Ok(()) };
    if let Err(error) = reserved {
        _ = timeout(server.patience, discard(request.into_body(), limit)).await;
        return Err((StatusCode::SERVICE_UNAVAILABLE, error));
    }
    let (status, problem) = match timeout(server.patience, Json::<Box<RawValue>>::from_request(request, &())).await {
        Ok(Ok(Json(body))) => return Ok(body.get().to_owned()),
        Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            (refusal.status(), message!("serve-message-too-long", kibibytes = limit >> 10))
        }
        Ok(Err(refusal)) => (refusal.status(), message!("serve-bad-request", reason = refusal.body_text())),
        Err(_) => (StatusCode::REQUEST_TIMEOUT, message!("serve-request-too-slow")),
    };
    Err((status, Error::invalid(problem)))
}

/// A client that is cut off while it sends sees a broken connection, and misses the refusal.
async fn discard(body: Body, limit: usize) {
    let (mut chunks, mut read) = (body.into_data_stream(), 0);
    while read <= limit {
        let Some(Ok(chunk)) = chunks.next().await else { return };
        read += chunk.len();
    }
}
