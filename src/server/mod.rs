//! The web server: the embedded page, and the routes through which it asks about the rules.

mod api;
mod assets;
mod atlas;
mod azart;
pub mod data_folder;
mod discovery;
mod frames;
mod games;
mod guard;
mod kolobok;
mod lab;
mod learn;
mod listener;
mod puzzles;
mod sockets;

use crate::Result;
use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};

pub use games::Store;
pub use guard::Hosts;
pub use listener::bind;

/// No request to a JSON route is larger, in bytes.
const LARGEST_BODY: usize = 256 << 10;

fn routes(store: Result<Store>) -> Router {
    let sections = [
        frames::routes(),
        puzzles::routes(),
        learn::routes(),
        atlas::routes(),
        discovery::routes(),
        azart::routes(),
        lab::routes(),
        games::routes(store),
        kolobok::routes(),
    ];
    sections.into_iter().fold(Router::new(), Router::merge)
}

/// Serves until Ctrl-C. Without a store, everything but games.
pub fn serve(socket: std::net::TcpListener, hosts: Hosts, store: Result<Store>) -> Result<()> {
    let app = routes(store)
        .fallback(assets::serve)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(hosts, guard::check));
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        tokio::select! {
            served = axum::serve(listener::Limited::new(socket)?, app) => served,
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    });
    // Work in progress is either unacknowledged or kept by the pages themselves; do not wait for it.
    runtime.shutdown_background();
    Ok(outcome?)
}
