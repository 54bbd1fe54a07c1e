//! How the work is divided. It affects speed only.

use super::kernel;
use super::layout::Layout;
use crate::engine::cycles::STRIDE;
use crate::rules::Border;

/// Below this many squares, waking a thread costs more than it saves.
const SQUARES_PER_THREAD: u64 = 1 << 20;
const MOST_THREADS: usize = 256;
/// A band and its next generation should fit the second-level cache...
const BAND_BYTES: usize = 192 << 10;
/// ...but each band adds up two extra rows, so on the widest boards it is better to spill.
const FEWEST_BAND_ROWS: usize = 18;
/// Rows next to another slab are computed twice: at most one in this many.
const REDUNDANCY: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub slabs: usize,
    /// Generations in one pass over the board; at most the height of a slab that has a neighbour.
    pub depth: usize,
    pub band_rows: usize,
}

impl Plan {
    pub fn new(layout: &Layout, threads: usize) -> Plan {
        let squares = (layout.width * layout.height) as u64;
        let slabs = threads.min((squares / SQUARES_PER_THREAD) as usize).clamp(1, MOST_THREADS);
        let slab_rows = layout.height / slabs;
        let depth = match slabs > 1 || layout.border == Border::Torus {
            true => (slab_rows / REDUNDANCY).next_multiple_of(2).clamp(2, STRIDE as usize).min(slab_rows),
            false => STRIDE as usize,
        };
        Plan {
            slabs,
            depth,
            band_rows: (BAND_BYTES / (8 * layout.row_words())).clamp(FEWEST_BAND_ROWS, kernel::MOST_BAND_ROWS),
        }
    }
}
