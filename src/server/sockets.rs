//! What the WebSockets share.

use std::time::Duration;

use crate::{Error, Result, message};
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use tokio::time::timeout;

/// How long a client may take to speak when it should; also the time between pings.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// A client that takes so long over one message is gone.
const SLOWEST_READ: Duration = Duration::from_secs(60);

/// False if the client is gone or has stopped reading.
pub async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(SLOWEST_READ, socket.send(message)).await, Ok(Ok(())))
}

/// Waits for the client's own goodbye: closing with a message unread would reset the connection and lose our last.
pub async fn close(mut socket: WebSocket, code: u16) {
    if send(&mut socket, Message::Close(Some(CloseFrame { code, reason: "".into() }))).await {
        _ = timeout(PATIENCE, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
    }
}

pub fn parse<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json)
        .map_err(|failure| Error::invalid(message!("serve-bad-request", reason = failure.to_string())))
}
