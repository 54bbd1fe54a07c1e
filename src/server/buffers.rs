//! Counting a WebSocket's buffers against the memory that all sessions share.
//!
//! The WebSocket library gathers a whole message before we see it, so its bytes are counted as they are read.
//! It keeps its buffers at their largest, and so does the lease.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, ReadBuf};
use tokio::sync::OwnedSemaphorePermit;

use crate::lock::lock;
use crate::quota::{Lease, Quota};
use crate::{Error, Result};

/// It lasts as long as its connection.
pub struct Buffers {
    sizes: Mutex<Sizes>,
    _place_among_connections: OwnedSemaphorePermit,
}

struct Sizes {
    /// The bytes read since the last whole message. Plain HTTP is not counted: its requests are small.
    arriving: Option<u64>,
    /// Whether anything has been read since [`Buffers::has_read_more`] was last asked.
    has_read: bool,
    incoming: Lease,
    outgoing: Lease,
    refusal: Option<Error>,
}

impl Buffers {
    pub fn new(memory: &Quota, place: OwnedSemaphorePermit) -> Buffers {
        let (incoming, outgoing) = (memory.empty_lease(), memory.empty_lease());
        let sizes = Mutex::new(Sizes { arriving: None, has_read: false, incoming, outgoing, refusal: None });
        Buffers { sizes, _place_among_connections: place }
    }

    fn sizes(&self) -> std::sync::MutexGuard<'_, Sizes> {
        lock(&self.sizes)
    }

    pub fn await_message(&self) {
        self.sizes().arriving = Some(0);
    }

    pub fn make_room_to_send(&self, bytes: usize) -> Result<()> {
        self.sizes().outgoing.grow_to(bytes as u64)
    }

    pub fn has_read_more(&self) -> bool {
        std::mem::take(&mut self.sizes().has_read)
    }

    /// Why reading failed, if it was for want of memory.
    pub fn refusal(&self) -> Option<Error> {
        self.sizes().refusal.clone()
    }

    fn count_read(&self, bytes: usize) -> Result<()> {
        let Sizes { arriving: Some(arriving), has_read, incoming, refusal, .. } = &mut *self.sizes() else {
            return Ok(());
        };
        *arriving += bytes as u64;
        *has_read = true;
        // A whole message is then copied out of the buffer.
        incoming.grow_to(2 * *arriving).inspect_err(|error| *refusal = Some(error.clone()))
    }
}

/// A reader that tells its connection's [`Buffers`] of all that it reads.
pub struct Counted<R>(pub R, pub Arc<Buffers>);

impl<R: AsyncRead + Unpin> AsyncRead for Counted<R> {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let before = into.filled().len();
        ready!(Pin::new(&mut self.0).poll_read(task, into))?;
        Poll::Ready(self.1.count_read(into.filled().len() - before).map_err(io::Error::other))
    }
}
