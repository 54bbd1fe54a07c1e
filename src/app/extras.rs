//! The work that brings much code with it and is seldom wanted: pictures, colourings, the census, the sweep and the solver.
//!
//! The rest of the application reaches it only through this table. So a host that never names [`Extras::ALL`] is
//! linked without it, which is how the static site keeps its first download small.

use std::io::Write;

use super::context::Context;
use super::discovery::{self, Rest};
use super::{Answer, Reply, files, studio};
use crate::lab::{self, Colourings, ColouringsOptions};
use crate::rules::Position;
use crate::{Error, Progress, Result, render};

/// Whether a host can draw pictures, grow ornaments, try colourings, take a census, sweep and search.
#[derive(Clone, Copy)]
pub struct Extras {
    pub(super) draw: fn(&Position, &render::Options, &mut dyn Write, &Progress) -> Result<()>,
    pub(super) try_colourings: fn(&Position, &ColouringsOptions, &Progress) -> Result<Colourings>,
    pub(super) discover: fn(&[u8]) -> Answer<Rest>,
    pub(super) grow_ornament: fn(&str, &Context) -> Answer<Reply>,
    pub(super) write_file: fn(&str, &str, &Context) -> Answer<Reply>,
}

impl Extras {
    /// It can.
    pub const ALL: Extras = Extras {
        draw: |position, options, file, progress| render::write(position, options, file, progress).map(drop),
        try_colourings: lab::colourings,
        discover: discovery::first_job,
        grow_ornament: studio::growth,
        write_file: files::write,
    };

    /// It must send such work elsewhere.
    pub const NONE: Extras = Extras {
        draw: |_, _, _, _| Err(Error::fault()),
        try_colourings: |_, _, _| Err(Error::fault()),
        discover: |_| Err(Error::fault().into()),
        grow_ornament: |_, _| Err(Error::fault().into()),
        write_file: |_, _, _| Err(Error::fault().into()),
    };
}
