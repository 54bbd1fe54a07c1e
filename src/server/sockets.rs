//! Carrying a session over a WebSocket.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::Uri;
use axum::routing::{MethodRouter, get};
use futures_util::stream::SplitStream;
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::buffers::Buffers;
use super::language::language_of;
use super::{Server, workers};
use crate::app::{Answer, App, Caller, Channel, Next, Packet, Refusal, Session, Status};
use crate::quota::{Lease, Quota};
use crate::text::Language;
use crate::{Error, Result, message};

const MOST_LABS: u64 = 256;
const MOST_KOLOBOKS: u64 = 100;
const MOST_WATCHERS: u64 = 600;
/// A page that has been silent for so many times the server's patience is pinged, and after as long again is gone.
const PING_AFTER: u32 = 3;
/// A Lab's two frames and an answer with its file can wait for a slow page without holding up its run.
const WAITING_MESSAGES: usize = 4;
const READ_BYTES: usize = 32 << 10;

/// How many sessions there may be.
pub struct Seats {
    all: Quota,
    labs: Quota,
    koloboks: Quota,
    watchers: Quota,
}

impl Seats {
    /// Sessions leave a quarter of the connections for moves and files.
    pub fn new(connections: u64) -> Seats {
        Seats {
            all: Quota::new(connections * 3 / 4, message!("serve-crowded")),
            labs: Quota::new(MOST_LABS, message!("lab-too-many-sessions", limit = MOST_LABS)),
            koloboks: Quota::new(MOST_KOLOBOKS, message!("kolobok-crowded", limit = MOST_KOLOBOKS)),
            watchers: Quota::new(MOST_WATCHERS, message!("games-too-many-watchers")),
        }
    }

    fn take(&self, channel: &Channel) -> Result<Vec<Lease>> {
        let own = match channel {
            Channel::Lab => Some(&self.labs),
            Channel::Kolobok => Some(&self.koloboks),
            Channel::Game(_) => Some(&self.watchers),
            // The application counts these, as their work can outlast their socket.
            Channel::Discovery => None,
            // It has no route here.
            Channel::Element => None,
        };
        own.into_iter().chain([&self.all]).map(|seats| seats.lease(1)).collect()
    }
}

/// `channel` is given the id in the path, if there is one.
pub fn route(
    channel: fn(String) -> Channel,
    open: fn(&App, Channel, Caller) -> Box<dyn Session>,
) -> MethodRouter<Arc<Server>> {
    type Shared = (State<Arc<Server>>, Extension<Arc<Buffers>>);
    get(
        move |(State(server), Extension(buffers)): Shared,
              id: Option<Path<String>>,
              uri: Uri,
              upgrade: WebSocketUpgrade| async move {
            let (channel, language) = (channel(id.map(|Path(id)| id).unwrap_or_default()), language_of(&uri));
            let largest = channel.largest_packet();
            let upgrade = upgrade.max_message_size(largest).max_frame_size(largest);
            upgrade.read_buffer_size(READ_BYTES.min(largest)).on_upgrade(move |socket| async move {
                let (caller, alarm) = workers::caller(language);
                let session = open(&server.app, channel.clone(), caller);
                carry(socket, session, Line { server: &server, channel, language, buffers, alarm }).await;
            })
        },
    )
}

/// What a session's socket needs to know.
struct Line<'a> {
    server: &'a Server,
    channel: Channel,
    language: Language,
    buffers: Arc<Buffers>,
    alarm: Arc<Notify>,
}

async fn carry(socket: WebSocket, mut session: Box<dyn Session>, line: Line<'_>) {
    let (mut sink, mut incoming) = socket.split();
    let (outgoing, mut waiting) = mpsc::channel(WAITING_MESSAGES);
    let write = async move {
        while let Some(message) = waiting.recv().await
            && sink.send(message).await.is_ok()
        {}
    };
    let converse = async move {
        let exchange = AssertUnwindSafe(line.exchange(&mut *session, &mut incoming, &outgoing)).catch_unwind();
        let (last_words, code) = match exchange.await.unwrap_or_else(|_| Err(Error::fault().into())) {
            Ok(Ending::PageGone) => return,
            Ok(Ending::SessionOver) => (None, close_code::NORMAL),
            // A browser hides the status of a refused upgrade, so a refusal is a message.
            Err(Refusal { status, error }) => {
                let is_ours = matches!(status, Status::Failed | Status::Unavailable);
                let code = if is_ours { close_code::AGAIN } else { close_code::POLICY };
                (Some(Message::text(session.last_words(error.page_text(line.language)))), code)
            }
        };
        drop(session);
        for message in last_words.into_iter().chain([Message::Close(Some(CloseFrame { code, reason: "".into() }))]) {
            _ = outgoing.send(message).await;
        }
        // Closing with a message unread would reset the connection and lose our last words, so wait for the page's
        // own goodbye, or a little while if the stream can be read no further.
        let patience = line.server.patience;
        let has_said_goodbye = incoming.any(|message| async move { matches!(message, Ok(Message::Close(_))) });
        if timeout(patience, has_said_goodbye).await == Ok(false) {
            sleep(patience / 10).await;
        }
    };
    tokio::select! {
        () = write => {}
        () = converse => {}
    }
}

enum Ending {
    SessionOver,
    PageGone,
}

impl Line<'_> {
    async fn exchange(
        &self,
        session: &mut dyn Session,
        incoming: &mut SplitStream<WebSocket>,
        outgoing: &mpsc::Sender<Message>,
    ) -> Answer<Ending> {
        let Server { workers, seats, patience, .. } = self.server;
        let _seats = seats.take(&self.channel).map_err(Refusal::unavailable)?;
        self.buffers.await_message();
        // Kolobok's page connects before its player has chosen anything; the others speak first.
        let mut has_greeted = matches!(self.channel, Channel::Kolobok);
        let (mut silence_ends, mut is_pinged) = (Instant::now() + PING_AFTER * *patience, false);
        loop {
            let message = match session.next()? {
                Next::Close => return Ok(Ending::SessionOver),
                Next::Send(packet) => {
                    self.buffers.make_room_to_send(packet.bytes().len()).map_err(Refusal::unavailable)?;
                    match packet {
                        Packet::Text(text) => Message::text(text),
                        Packet::Binary(bytes) => Message::binary(bytes),
                    }
                }
                next @ Next::Run(_) => {
                    workers.attend(next, &self.alarm).await;
                    continue;
                }
                next @ Next::Wait(_) => tokio::select! {
                    () = workers.attend(next, &self.alarm) => continue,
                    received = incoming.next() => {
                        let packet = match received {
                            Some(Ok(Message::Text(text))) => Some(Packet::Text(text.as_str().to_owned())),
                            Some(Ok(Message::Binary(bytes))) => Some(Packet::Binary(bytes.into())),
                            Some(Ok(_)) => None,
                            Some(Err(failure)) => return self.explain(failure),
                            None => return Ok(Ending::PageGone),
                        };
                        self.buffers.await_message();
                        has_greeted |= packet.is_some();
                        if has_greeted {
                            (silence_ends, is_pinged) = (Instant::now() + PING_AFTER * *patience, false);
                        }
                        packet.map_or(Ok(()), |packet| session.receive(packet))?;
                        continue;
                    }
                    () = sleep_until(silence_ends) => {
                        // A ping's answer waits behind a long file that is still coming in.
                        let is_sending = self.buffers.has_read_more();
                        if !has_greeted || is_pinged && !is_sending {
                            return Ok(Ending::PageGone);
                        }
                        (silence_ends, is_pinged) = (Instant::now() + PING_AFTER * *patience, true);
                        Message::Ping(Default::default())
                    }
                },
            };
            if outgoing.send(message).await.is_err() {
                return Ok(Ending::PageGone);
            }
        }
    }

    /// The stream cannot go on after a message that was not taken in whole, but its sender can be told why.
    fn explain(&self, failure: axum::Error) -> Answer<Ending> {
        if let Some(error) = self.buffers.refusal() {
            return Err(Refusal::unavailable(error));
        }
        match failure.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                let kibibytes = self.channel.largest_packet() >> 10;
                Err(Error::limit(message!("serve-message-too-long", kibibytes = kibibytes)).into())
            }
            _ => Ok(Ending::PageGone),
        }
    }
}
