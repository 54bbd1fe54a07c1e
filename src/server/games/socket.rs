//! Watching a game: its view at once, and again after every change.

use std::sync::Arc;

use crate::{Error, message};
use axum::extract::ws::{Message, WebSocket, close_code};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::hall::{Hall, Table};
use super::refusal::{Answer, Refusal};
use super::routes::Bearer;
use crate::server::api::Lang;
use crate::server::sockets::{PATIENCE, close, parse, send};

/// In bytes; the only message expected holds a token.
pub const LONGEST_MESSAGE: usize = 1024;
/// Well under the limit on connections, so that watchers leave room for moves.
const MOST_WATCHERS: usize = 600;
const MOST_SPECTATORS: usize = 100;

static PLACES: Semaphore = Semaphore::const_new(MOST_WATCHERS);

/// Counted among a game's spectators until dropped.
struct Spectator<'a>(&'a Table);

impl Spectator<'_> {
    fn enter(table: &Table) -> Answer<Spectator<'_>> {
        let has_entered = table.spectators.send_if_modified(|count| {
            let has_room = *count < MOST_SPECTATORS;
            *count += usize::from(has_room);
            has_room
        });
        if has_entered { Ok(Spectator(table)) } else { Err(crowded()) }
    }
}

impl Drop for Spectator<'_> {
    fn drop(&mut self) {
        self.0.spectators.send_modify(|count| *count -= 1);
    }
}

pub async fn serve(mut socket: WebSocket, hall: Answer<Arc<Hall>>, id: String, lang: Lang) {
    // A browser hides the status of a refused upgrade, so the refusal is a message.
    if let Err(refusal) = async { follow(&mut socket, &*hall?, &id, lang).await }.await {
        let said = refusal.said(lang);
        let code = if said.status.is_server_error() { close_code::AGAIN } else { close_code::POLICY };
        send(&mut socket, serde_json::json!({"error": said.error}).to_string().into()).await;
        close(socket, code).await;
    }
}

async fn follow(socket: &mut WebSocket, hall: &Hall, id: &str, lang: Lang) -> Answer<()> {
    let _place = PLACES.try_acquire().map_err(|_| crowded())?;
    let Ok(Some(Ok(greeting))) = timeout(PATIENCE, socket.recv()).await else { return Ok(()) };
    let Bearer { token } = parse(&greeting.into_data())?;
    let mut foreign_commits = hall.store.foreign_commits();
    let table = hall.find(id).await?;
    let seats = table.snapshot().game.seats_of(token.as_deref());
    let _spectator = seats.is_empty().then(|| Spectator::enter(&table)).transpose()?;
    let (mut revisions, mut spectators) = (table.latest.subscribe(), table.spectators.subscribe());
    revisions.mark_changed();
    loop {
        let is_stale = tokio::select! {
            _ = revisions.changed() => true,
            _ = spectators.changed() => true,
            Ok(()) = foreign_commits.changed() => {
                table.refresh().await?;
                continue;
            }
            received = timeout(PATIENCE, socket.recv()) => match received {
                Ok(Some(Ok(_))) => continue,
                Ok(_) => return Ok(()),
                Err(_) => false,
            },
        };
        // A slow client skips to the latest view, so nothing queues for it.
        let message = if is_stale {
            let (snapshot, watchers) = (revisions.borrow_and_update().clone(), *spectators.borrow_and_update());
            snapshot.view(&seats, watchers, lang.0)?.get().into()
        } else {
            Message::Ping(Default::default())
        };
        if !send(socket, message).await {
            return Ok(());
        }
    }
}

fn crowded() -> Refusal {
    Refusal::unavailable(Error::limit(message!("games-too-many-watchers")))
}
