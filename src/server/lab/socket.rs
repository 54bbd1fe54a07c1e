//! One connection: requests in, answers and frames out.

use std::sync::Arc;
use std::time::Duration;

use crate::text::Language;
use crate::{Error, Progress, Result, message};
use axum::extract::ws::{Message, WebSocket, close_code};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::{MissedTickBehavior, interval};

use super::frames::Easel;
use super::limits;
use super::protocol::{self, Id, Reply, Request, View};
use super::session::{self, Handle, Task};
use crate::server::sockets;

const SLICE_CHECK: Duration = Duration::from_millis(100);
/// Longer requests are parsed off the async threads.
const SHORT_REQUEST_BYTES: usize = 16 << 10;

pub async fn serve(mut socket: WebSocket, language: Language, seat: Option<OwnedSemaphorePermit>) {
    let seat = seat.ok_or_else(|| Error::limit(message!("lab-too-many-sessions", limit = limits::SESSIONS)));
    match seat.and_then(|seat| Pump::new(language, seat)) {
        Ok(mut pump) => _ = pump.run(&mut socket).await,
        // A browser hides the status of a refused upgrade, so the refusal is a message.
        Err(error) => {
            send(&mut socket, protocol::reply(None, Err(error), language)).await;
            sockets::close(socket, close_code::AGAIN).await;
        }
    }
}

async fn send(socket: &mut WebSocket, messages: Reply) -> Option<()> {
    for message in messages {
        sockets::send(socket, message).await.then_some(())?;
    }
    Some(())
}

/// Work that can be called off together. Dropping it does so.
#[derive(Default)]
struct Wanted(Progress);

impl Drop for Wanted {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

struct Pump {
    language: Language,
    session: Handle,
    queue: Arc<Semaphore>,
    view: View,
    /// Whether the client has yet to be sent the latest scene in the latest view.
    is_stale: bool,
    unacknowledged: u8,
    /// An `open` whose file is the next binary message, and whether it is `fresh`.
    awaited_file: Option<(Id, bool)>,
    steps: Wanted,
    seeks: Wanted,
    questions: Wanted,
    everything_else: Wanted,
}

impl Drop for Pump {
    fn drop(&mut self) {
        self.stop_travelling();
        // With the queue closed first, the session finds nothing to go back to.
        self.session.tasks = std::sync::mpsc::channel().0;
        self.session.interrupt.end_slice();
    }
}

impl Pump {
    fn new(language: Language, seat: OwnedSemaphorePermit) -> Result<Pump> {
        Ok(Pump {
            language,
            session: session::start(language, seat)?,
            queue: Arc::new(Semaphore::new(limits::QUEUE_BYTES)),
            view: View::of_chessboard()?,
            is_stale: true,
            unacknowledged: 0,
            awaited_file: None,
            steps: Wanted::default(),
            seeks: Wanted::default(),
            questions: Wanted::default(),
            everything_else: Wanted::default(),
        })
    }

    /// Returns when either end has gone.
    async fn run(&mut self, socket: &mut WebSocket) -> Option<()> {
        let (mut easel, mut is_drawing) = (Easel::start(self.everything_else.0.clone()).ok()?, false);
        let mut clock = interval(SLICE_CHECK);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            // A frame is drawn only when it can be sent, and from the newest scene, so none waits in a queue.
            if self.is_stale && !is_drawing && self.unacknowledged < limits::UNACKNOWLEDGED_FRAMES {
                easel.orders.send((self.session.scenes.borrow_and_update().clone(), self.view.clone())).ok()?;
                (self.is_stale, is_drawing) = (false, true);
                self.unacknowledged += 1;
            }
            let outgoing = tokio::select! {
                incoming = socket.recv() => match incoming? {
                    Ok(message) => self.receive(message).await?,
                    Err(_) => {
                        // The stream cannot go on after a file past the limit, but its sender can be told.
                        let (id, _) = self.awaited_file?;
                        send(socket, self.refusal(id, protocol::too_long(limits::FILE_BYTES))).await;
                        return None;
                    }
                },
                reply = self.session.replies.recv() => reply?,
                changed = self.session.scenes.changed(), if !self.is_stale => {
                    changed.ok()?;
                    self.is_stale = true;
                    continue;
                }
                frame = easel.frames.recv() => {
                    is_drawing = false;
                    vec![Message::binary(frame?)]
                }
                _ = clock.tick() => {
                    self.session.interrupt.end_overdue_slice();
                    continue;
                }
            };
            send(socket, outgoing).await?;
        }
    }

    /// Returns whatever can be answered at once.
    async fn receive(&mut self, message: Message) -> Option<Reply> {
        let (id, outcome) = match message {
            Message::Text(text) => {
                let bytes = text.len();
                let (id, request) = match bytes <= SHORT_REQUEST_BYTES {
                    true => protocol::parse(&text),
                    false => spawn_blocking(move || protocol::parse(&text)).await.ok()?,
                };
                if let Ok(Request::Open { text: None, fresh, .. }) = request {
                    let abandoned = self.awaited_file.replace((id, fresh));
                    let no_file = || Error::invalid(message!("lab-file-missing"));
                    return Some(abandoned.map_or(Vec::new(), |(id, _)| self.refusal(id, no_file())));
                }
                (id, request.and_then(|request| self.dispatch(id, request, bytes)))
            }
            Message::Binary(file) => match (self.awaited_file.take(), file.len()) {
                (Some((id, fresh)), bytes) => (id, self.dispatch(id, Request::Open { text: None, fresh, file }, bytes)),
                (None, _) => (None, Err(Error::invalid(message!("lab-file-unexpected")))),
            },
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => (None, Ok(())),
        };
        Some(outcome.err().map_or(Vec::new(), |error| self.refusal(id, error)))
    }

    fn dispatch(&mut self, id: Id, request: Request, bytes: usize) -> Result<()> {
        match &request {
            Request::View(view) => (self.view, self.is_stale) = (view.checked()?, true),
            Request::Ack => self.unacknowledged = self.unacknowledged.saturating_sub(1),
            _ => return self.enqueue(id, request, bytes),
        }
        Ok(())
    }

    fn enqueue(&mut self, id: Id, request: Request, bytes: usize) -> Result<()> {
        match &request {
            Request::Pause => self.stop_travelling(),
            Request::Cancel => self.questions = Wanted::default(),
            // While the timeline is scrubbed, only the latest place matters.
            Request::Seek { .. } => self.seeks = Wanted::default(),
            _ => {}
        }
        let Wanted(progress) = match &request {
            Request::Step { .. } => &self.steps,
            Request::Seek { .. } => &self.seeks,
            Request::Identify | Request::Colourings { .. } | Request::Export(_) => &self.questions,
            _ => &self.everything_else,
        };
        let room = self.queue.clone().try_acquire_many_owned(bytes.max(limits::LEAST_REQUEST_BYTES) as u32).ok();
        let task = room.map(|_room| Task { id, request, progress: progress.clone(), _room });
        let queued = task.and_then(|task| self.session.tasks.send(task).ok());
        self.session.interrupt.end_slice();
        queued.ok_or_else(|| Error::limit(message!("lab-queue-full")))
    }

    fn stop_travelling(&mut self) {
        (self.steps, self.seeks) = Default::default();
    }

    fn refusal(&self, id: Id, error: Error) -> Reply {
        protocol::reply(id, Err(error), self.language)
    }
}
