//! The listening socket, with a limit on connections.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use crate::{Error, Result, message};
use axum::serve::Listener;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// For B3/S23.
const DEFAULT_PORT: u16 = 8323;
/// If the default port is busy, so many are tried in all.
const PORTS_TRIED: u16 = 50;
/// Under the usual limit of 1,024 open files. Further connections wait their turn.
const MOST_CONNECTIONS: usize = 900;

/// Listens on the port given, or else on the first free one from the default.
pub fn bind(host: &str, port: Option<u16>) -> Result<std::net::TcpListener> {
    let (mut port, last) = port.map_or((DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED - 1), |port| (port, port));
    loop {
        match std::net::TcpListener::bind((host, port)) {
            Ok(socket) => return Ok(socket),
            Err(error) if error.kind() != io::ErrorKind::AddrInUse => {
                return Err(Error::from(error).at(format!("{host}:{port}")));
            }
            Err(_) if port == last => return Err(Error::invalid(message!("serve-port-busy", port = u32::from(port)))),
            Err(_) => port += 1,
        }
    }
}

pub(super) struct Limited {
    socket: TcpListener,
    places: Arc<Semaphore>,
}

impl Limited {
    pub fn new(socket: std::net::TcpListener) -> io::Result<Limited> {
        socket.set_nonblocking(true)?;
        Ok(Limited { socket: TcpListener::from_std(socket)?, places: Arc::new(Semaphore::new(MOST_CONNECTIONS)) })
    }
}

impl Listener for Limited {
    type Io = Connection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Connection, SocketAddr) {
        let place = self.places.clone().acquire_owned().await.ok();
        let (stream, address) = Listener::accept(&mut self.socket).await;
        // Moves and frames should leave at once, not wait to fill a packet.
        _ = stream.set_nodelay(true);
        (Connection { stream, _place: place }, address)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }
}

/// A stream that gives its place back when it closes.
pub(super) struct Connection {
    stream: TcpStream,
    _place: Option<OwnedSemaphorePermit>,
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
