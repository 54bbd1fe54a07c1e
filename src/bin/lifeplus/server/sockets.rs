//! What the WebSockets share.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use lifeplus::{Error, Result, message};
use tokio::time::timeout;

/// How long a client may take to speak when it should, or to take a message; also the time between pings.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// False if the client is gone or has stopped reading.
pub async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}

pub fn parse<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json)
        .map_err(|failure| Error::invalid(message!("serve-bad-request", reason = failure.to_string())))
}
