//! The listening socket, and the limits on how many connections it takes and for how long.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tower_layer::Layer;

use super::buffers::{Buffers, Counted};
use crate::quota::Quota;
use crate::{Error, Result, message};

/// For B3/S23.
const DEFAULT_PORT: u16 = 8323;
/// If the default port is busy, so many are tried in all.
const PORTS_TRIED: u16 = 50;
/// Further connections wait their turn.
const MOST_CONNECTIONS: u64 = 2000;
/// Open files that connections never take: the database's, its journal's, the runtime's and the page's own.
const RESERVED_FILES: u64 = 64;
/// A connection so new may have a request on its way, and is not closed to make room.
const NEWCOMER: Duration = Duration::from_secs(1);
/// A client that reads nothing for so many times the server's patience is gone.
const SLOWEST_READER: u32 = 6;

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

/// Raises the limit on open files as far as is useful and allowed, and says how many connections then fit.
pub fn most_connections() -> u64 {
    let wanted = MOST_CONNECTIONS + RESERVED_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    files.saturating_sub(RESERVED_FILES).max(files / 2)
}

/// Serves `routes` for ever, on at most so many connections at once.
pub async fn accept(
    socket: std::net::TcpListener,
    connections: u64,
    routes: Router,
    memory: &Quota,
    patience: Duration,
) -> io::Result<()> {
    socket.set_nonblocking(true)?;
    let mut socket = TcpListener::from_std(socket)?;
    let (places, crowding) = (Arc::new(Semaphore::new(connections as usize)), Arc::new(Notify::new()));
    loop {
        let (stream, _) = Listener::accept(&mut socket).await;
        let place = loop {
            if places.available_permits() == 0 {
                crowding.notify_waiters();
            }
            if let Ok(place) = timeout(NEWCOMER / 4, places.clone().acquire_owned()).await {
                break place.map_err(io::Error::other)?;
            }
        };
        let buffers = Arc::new(Buffers::new(memory, place));
        tokio::spawn(converse(stream, routes.clone(), buffers, crowding.clone(), patience));
    }
}

/// Returns when the connection has closed or has become a WebSocket.
async fn converse(stream: TcpStream, routes: Router, buffers: Arc<Buffers>, crowding: Arc<Notify>, patience: Duration) {
    // Moves and frames should leave at once, not wait to fill a packet.
    _ = stream.set_nodelay(true);
    let (reader, writer) = stream.into_split();
    let mut writer = TimeoutWriter::new(writer);
    writer.set_timeout(Some(SLOWEST_READER * patience));
    let stream = TokioIo::new(tokio::io::join(Counted(reader, buffers.clone()), Box::pin(writer)));
    let service = TowerToHyperService::new(Extension(buffers).layer(routes));
    // The time for a request's head also runs while the connection is idle.
    let mut http = http1::Builder::new();
    let mut connection = pin!(
        http.timer(TokioTimer::new()).header_read_timeout(patience).serve_connection(stream, service).with_upgrades()
    );
    let crowded_out = async {
        sleep(NEWCOMER).await;
        crowding.notified().await;
    };
    tokio::select! {
        _ = &mut connection => return,
        () = crowded_out => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
