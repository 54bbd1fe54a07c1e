//! What one `<life-plus>` element asks for.
//!
//! The `session` answers requests strictly in order, so they need no numbers. Each is a job on the `exhibit`, and a
//! long step is a series of short jobs, because all the elements of a page share one thread.

mod camera;
mod exhibit;
mod link;
mod protocol;
mod session;
#[cfg(test)]
mod tests;

pub use session::Element;
