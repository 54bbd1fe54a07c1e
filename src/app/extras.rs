//! The work that brings much code with it and is seldom wanted: pictures with their font, the census and the solver.
//!
//! The rest of the application reaches it only through this table. So a host that never names [`Extras::ALL`] is
//! linked without it, which is how the static site keeps its first download small.

use std::io::Write;

use super::discovery::{self, Request, Stretch, Work};
use crate::rules::Position;
use crate::{Error, Progress, Result, render};

/// Whether a host can draw pictures, take a census and search.
#[derive(Clone, Copy)]
pub struct Extras {
    pub(super) draw: fn(&Position, &render::Options, &mut dyn Write, &Progress) -> Result<()>,
    pub(super) discover: fn(Request, &Work) -> Result<Stretch>,
}

impl Extras {
    /// It can.
    pub const ALL: Extras = Extras {
        draw: |position, options, file, progress| render::write(position, options, file, progress).map(drop),
        discover: discovery::begin,
    };

    /// It must send such work elsewhere.
    pub const NONE: Extras = Extras { draw: |_, _, _, _| Err(Error::fault()), discover: |_, _| Err(Error::fault()) };
}
