//! Golly's macrocell format: a quadtree, one node a line, children first. It is never expanded on the plane.

mod reader;
mod writer;

pub(super) use reader::read;
pub(super) use writer::write;

pub(super) const SIGNATURE: &str = "[M2]";

/// The bits of a leaf's top-left square of side `2^level`, for a level below the leaf's own.
const CORNER_MASKS: [u64; 3] = [1, 0x0303, 0x0f0f_0f0f];

/// Where in a leaf's bits a quadrant of a node of this `level` begins.
fn quadrant_shift(level: u32, quadrant: usize) -> u32 {
    [0, 1, 8, 9][quadrant] << (level - 1)
}

/// One quadrant of a node that is no larger than a leaf, moved to the top left.
fn quadrant_of(word: crate::rules::Word, level: u32, quadrant: usize) -> crate::rules::Word {
    word.map(|bits| bits >> quadrant_shift(level, quadrant) & CORNER_MASKS[level as usize - 1])
}
