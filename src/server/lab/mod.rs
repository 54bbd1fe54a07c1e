//! The Lab's socket, as docs/lab-protocol.md describes it.
//!
//! `socket` moves messages and never computes. The `session` thread changes the position and publishes each
//! state as a scene; `frames` draws the latest scene on another thread, so a slow run does not hold up panning.

mod editing;
mod edits;
mod frames;
mod history;
mod interrupt;
mod limits;
mod protocol;
mod questions;
mod session;
mod socket;
mod timeline;

use std::sync::Arc;

use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::routing::get;
use tokio::sync::Semaphore;

use super::api::Lang;

pub(super) use edits::read_text;

pub fn routes() -> Router {
    let seats = Arc::new(Semaphore::new(limits::SESSIONS));
    let connect = move |Lang(language): Lang, upgrade: WebSocketUpgrade| async move {
        let upgrade = upgrade.max_message_size(limits::FILE_BYTES).max_frame_size(limits::FILE_BYTES);
        upgrade.on_upgrade(move |connection| socket::serve(connection, language, seats.try_acquire_owned().ok()))
    };
    Router::new().route("/api/lab", get(connect))
}
