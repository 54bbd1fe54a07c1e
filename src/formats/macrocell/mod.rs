//! Golly's macrocell format: a quadtree, one node a line, children first. It is never expanded on the plane.

mod reader;
mod writer;

pub(super) use reader::read;
pub(super) use writer::write;

use crate::rules::storage::quadtree::MAX_LEVEL;
use crate::{Error, Result, message};

pub(super) const SIGNATURE: &str = "[M2]";
const MAX_NODES: usize = 1 << 24;

fn check_nodes(count: usize) -> Result<()> {
    match count > MAX_NODES {
        true => Err(Error::limit(message!("macrocell-too-many-nodes", exponent = MAX_NODES.ilog2()))),
        false => Ok(()),
    }
}

fn check_level(level: u64) -> Result<()> {
    match (1..=MAX_LEVEL.into()).contains(&level) {
        true => Ok(()),
        false => Err(Error::limit(message!("macrocell-level", level = level, limit = MAX_LEVEL))),
    }
}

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
