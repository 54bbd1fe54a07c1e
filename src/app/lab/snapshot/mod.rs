//! A whole session as a file, which the page stores and opens again in another session.
//!
//! The file is a line that names the format, a line of JSON (the [`Outline`]), and the parts that it lists, one after
//! another. A part is a gzipped pattern file: a position, or a name and comments. The states of the undo history share
//! most of their positions, so each is written once, and the states refer to them by their place in the list.

mod reading;
mod writing;

use serde::{Deserialize, Serialize};

use super::protocol::Area;
pub use reading::{is_snapshot, read};
pub use writing::write;

/// The version follows. A snapshot of version 1 has no such line: it is one gzipped pattern file.
const SIGNATURE: &str = "Life+ Lab ";
const VERSION: &str = "2";

#[derive(Default, Deserialize, Serialize)]
struct Outline {
    revision: u64,
    /// The length in bytes of each part that is a position. They come first.
    positions: Vec<usize>,
    remarks: Vec<usize>,
    /// The present, and then the steps that undo goes back through.
    past: Vec<StoredState>,
    /// The steps that redo goes forward through.
    future: Vec<StoredState>,
}

/// A position's place in the list, and its origin.
type StoredMoment = (usize, u64);

#[derive(Deserialize, Serialize)]
struct StoredState {
    now: StoredMoment,
    anchors: Vec<StoredMoment>,
    starts_with_act: bool,
    last: String,
    remarks: usize,
    opened: u64,
    selection: Option<StoredSelection>,
}

#[derive(Deserialize, Serialize)]
struct StoredSelection {
    number: Option<u64>,
    area: Area,
    unhindered: Area,
    /// The floating counters, and those beneath.
    layers: Option<[usize; 2]>,
}
