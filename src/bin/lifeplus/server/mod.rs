//! The web server: the embedded page, and the routes through which it asks about the rules.

mod api;
mod assets;
mod atlas;
mod azart;
mod frames;
mod guard;
mod lab;
mod learn;
mod listener;
mod puzzles;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use lifeplus::Result;

pub use guard::Hosts;
pub use listener::bind;

/// No request to a JSON route is larger, in bytes.
const LARGEST_BODY: usize = 256 << 10;

fn routes() -> Router {
    let sections = [
        frames::routes(),
        puzzles::routes(),
        learn::routes(),
        atlas::routes(),
        azart::routes(),
        lab::routes(),
        // One line for each section of the page.
    ];
    sections.into_iter().fold(Router::new(), Router::merge)
}

/// Serves until Ctrl-C.
pub fn serve(socket: std::net::TcpListener, hosts: Hosts) -> Result<()> {
    let app = routes()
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
    // Work in progress belongs to pages, which keep their own copies; do not wait for it.
    runtime.shutdown_background();
    Ok(outcome?)
}
