//! The web server, which carries the embedded page and the [`App`] over HTTP and WebSockets.

mod assets;
mod buffers;
pub mod data_folder;
mod database;
mod guard;
mod language;
mod listener;
mod routes;
mod sockets;
#[cfg(test)]
mod tests;
mod workers;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

pub use database::Database;
pub use guard::Hosts;
pub use listener::bind;

use crate::Result;
use crate::app::{App, Storage};
use workers::{SystemClock, Workers};

pub struct Settings {
    pub hosts: Hosts,
    /// The command that would open the server to the network. It names this machine's folders, so a server that
    /// other machines can reach has none.
    pub restart: Option<String>,
    /// The bytes that all sessions share.
    pub memory: u64,
    /// The most threads that one piece of work may use.
    pub threads: NonZeroUsize,
    /// How long a client may take to speak when it should. The other time limits are multiples of it.
    pub patience: Duration,
}

pub const PATIENCE: Duration = Duration::from_secs(10);

/// What all connections share.
struct Server {
    app: App,
    workers: Workers,
    seats: sockets::Seats,
    patience: Duration,
    restart: Option<String>,
}

/// Serves until Ctrl-C. Without a database, everything but games.
pub fn serve(socket: std::net::TcpListener, settings: Settings, database: Result<Database>) -> Result<()> {
    let runtime = workers::runtime()?;
    let outcome = runtime.block_on(async {
        tokio::select! {
            served = run(socket, settings, database) => served,
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    });
    // Work in progress is either unacknowledged or kept by the pages themselves; do not wait for it.
    runtime.shutdown_background();
    Ok(outcome?)
}

async fn run(socket: std::net::TcpListener, settings: Settings, database: Result<Database>) -> std::io::Result<()> {
    let connections = listener::most_connections();
    let server = Server::new(&settings, database, connections);
    tokio::spawn(server.clone().keep_games());
    let routes = routes::all(server.clone(), settings.hosts);
    listener::accept(socket, connections, routes, server.app.memory(), settings.patience).await
}

impl Server {
    fn new(settings: &Settings, database: Result<Database>, connections: u64) -> Arc<Server> {
        let (clock, &Settings { memory, threads, patience, .. }) = (SystemClock::start(), settings);
        let storage = database.map(|database| Box::new(database) as Box<dyn Storage>);
        Arc::new(Server {
            app: App::new(Arc::new(clock), storage, memory),
            workers: Workers::new(clock, threads),
            seats: sockets::Seats::new(connections),
            patience,
            restart: settings.restart.clone(),
        })
    }

    async fn keep_games(self: Arc<Server>) {
        let (caller, alarm) = workers::caller(Default::default());
        let Some(mut keeper) = self.app.keeper(caller) else { return };
        while let Ok(next) = keeper.next() {
            self.workers.attend(next, &alarm).await;
        }
    }
}
