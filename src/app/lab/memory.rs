//! The Lab's part in the memory that all sessions share.
//!
//! Whatever is kept holds a lease for its true size. Engines and readers lease as they grow. Any other work first
//! leases an estimate of its peak, and gives it back when it ends.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::download::Download;
use super::{editing, limits};
use crate::Result;
use crate::app::context::Context;
use crate::engine::{Options, Simulation};
use crate::formats::Pattern;
use crate::quota::Lease;
use crate::rules::{Position, Rect};

/// A word of 64 squares in two colours.
const WORD_BYTES: u64 = 16;
/// A word with no neighbour in its row, in a list that is growing and has yet to be sorted.
const LONE_WORD_BYTES: u64 = 128;
/// An edit holds the part inside its area, the part outside, the changed part, and the result as it grows.
const COPIES_IN_AN_EDIT: u64 = 4;
/// Any study or picture may take this much, however small its board.
const LEAST_STUDY_BYTES: u64 = 4 << 20;
/// Telling a position's parts keeps each run of counters.
const RUN_BYTES: u64 = 32;

/// A value that is counted against the shared memory for as long as it is kept.
pub struct Held<T = Position> {
    value: T,
    bytes: usize,
    _lease: Lease,
    file: OnceLock<Arc<Download>>,
}

impl<T> Held<T> {
    /// For a value too small to count.
    pub fn free(value: T, context: &Context) -> Arc<Held<T>> {
        Arc::new(Held { value, bytes: 0, _lease: context.memory().empty_lease(), file: OnceLock::new() })
    }

    fn counted(value: T, bytes: usize, context: &Context) -> Result<Arc<Held<T>>> {
        Ok(Arc::new(Held { value, bytes, _lease: context.memory().lease(bytes as u64)?, file: OnceLock::new() }))
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The value as a part of a snapshot. It is written once, unless it is too large to be in many snapshots.
    pub fn file(&self, write: impl FnOnce() -> Result<Download>) -> Result<Arc<Download>> {
        if let Some(file) = self.file.get() {
            return Ok(file.clone());
        }
        let file = Arc::new(write()?.shrunk()?);
        Ok(if self.bytes <= limits::SNAPSHOT_BYTES { self.file.get_or_init(|| file).clone() } else { file })
    }
}

impl Held {
    /// It fails on a position past the Lab's limits.
    pub fn new(position: Position, context: &Context) -> Result<Arc<Held>> {
        limits::check_position(&position)?;
        let bytes = position.memory();
        Held::counted(position, bytes, context)
    }
}

impl Held<Pattern> {
    /// Counts a pattern's name, author and comments.
    pub fn remarks(pattern: Pattern, context: &Context) -> Result<Arc<Held<Pattern>>> {
        let texts = pattern.comments.iter().chain(&pattern.name).chain(&pattern.author);
        let bytes: usize = texts.map(|text| size_of::<String>() + text.len()).sum();
        Held::counted(pattern, bytes, context)
    }
}

impl<T> Deref for Held<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

pub fn simulation(position: &Position, context: &Context) -> Result<Simulation> {
    Simulation::sharing(position, Options::default().with_memory(limits::ENGINE_BYTES), context.memory())
}

/// The bytes of a position as an editor holds it.
fn unfolded(position: &Position) -> u64 {
    if editing::is_vast(position) { position.memory() as u64 } else { position.listed_memory() }
}

pub fn counters(position: &Position) -> u64 {
    let population = position.population();
    (&population.white + &population.black).to_u64().unwrap_or(u64::MAX)
}

pub fn to_edit(position: &Position) -> u64 {
    COPIES_IN_AN_EDIT * unfolded(position)
}

pub fn to_sow(area: Rect) -> u64 {
    COPIES_IN_AN_EDIT * area.height() * (area.width() / 64 + 3) * WORD_BYTES
}

/// What a quarter turn takes beyond any other edit: a long row becomes a column, with a word for each counter.
pub fn to_turn(position: &Position) -> u64 {
    let Some(area) = position.extent().and_then(|extent| extent.to_rect()) else { return 0 };
    let words = counters(position).min(area.width().saturating_mul(area.height() / 64 + 2));
    if editing::is_vast(position) { 0 } else { words.saturating_mul(LONE_WORD_BYTES) }
}

pub fn to_find_parts(position: &Position) -> u64 {
    if editing::is_vast(position) { 0 } else { counters(position) * RUN_BYTES }
}

/// For `identify` or a picture. Their own limits keep them to about 128 MiB beyond some copies of the position.
pub fn to_study(position: &Position) -> u64 {
    // On the plane a few counters can grow into many.
    let squares = squares(position).unwrap_or(counters(position).saturating_add(1 << 14));
    LEAST_STUDY_BYTES + squares.saturating_mul(1 << 10).min(128 << 20) + to_edit(position)
}

/// `colourings` keeps a shape's whole history, which its limits hold to about 256 MiB.
pub fn to_try_colourings(position: &Position) -> u64 {
    LEAST_STUDY_BYTES
        + squares(position).unwrap_or(u64::MAX).saturating_mul(16 << 10).min(256 << 20)
        + to_edit(position)
}

fn squares(position: &Position) -> Option<u64> {
    position.board().area().map(|area| area.width() * area.height())
}
