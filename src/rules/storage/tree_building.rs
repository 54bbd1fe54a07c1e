//! Making a [`Quadtree`] of listed counters, in memory that follows the list and the tree.

use super::quadtree::{BLOCK_LEVEL, EMPTY, LEAF_LEVEL, NodeId, Quadtree, QuadtreeBuilder, WIDEST_LISTED_LEVEL};
use crate::Result;
use crate::allowance::Allowance;
use crate::rules::{Counters, Word};

const NODES_IN_A_BLOCK: usize = 64 + 16 + 4 + 1;

/// A node's row and column among those of its level, from the top-left corner of the widest root.
type Place = (u64, u64);

impl Quadtree {
    pub fn of(counters: &Counters, allowance: &Allowance) -> Result<Quadtree> {
        let mut builder = QuadtreeBuilder::default();
        let mut layer = blocks(counters, &mut builder, allowance)?;
        for level in BLOCK_LEVEL + 1..=WIDEST_LISTED_LEVEL {
            let parent = |&((row, column), _): &(Place, NodeId)| (row / 2, column / 2);
            layer.sort_unstable_by_key(parent);
            let mut parents = Vec::new();
            for family in layer.chunk_by(|a, b| parent(a) == parent(b)) {
                let mut quadrants = [EMPTY; 4];
                family.iter().for_each(|&((row, column), id)| quadrants[(2 * (row % 2) + column % 2) as usize] = id);
                allowance.step()?;
                builder.reserve(1, allowance)?;
                allowance.push(&mut parents, (parent(&family[0]), builder.branch(level, quadrants)))?;
            }
            layer = parents;
        }
        Ok(builder.finish(layer.first().map_or(EMPTY, |&(_, root)| root), WIDEST_LISTED_LEVEL))
    }
}

/// The occupied blocks of 64×64, made a strip of 64 rows at a time.
fn blocks(counters: &Counters, builder: &mut QuadtreeBuilder, allowance: &Allowance) -> Result<Vec<(Place, NodeId)>> {
    let block_of = |at: i64| (at as u64 ^ 1 << 63) >> BLOCK_LEVEL;
    let (mut blocks, mut rows, mut next_span) = (Vec::new(), Vec::new(), 0);
    for strip in counters.spans.chunk_by(|a, b| block_of(a.start.y - 1) == block_of(b.start.y - 1)) {
        rows.clear();
        for row in strip.chunk_by(|a, b| a.start.y == b.start.y) {
            rows.push(counters.words_of(next_span..next_span + row.len()).peekable());
            next_span += row.len();
        }
        while let Some(x) = rows.iter_mut().filter_map(|row| Some(row.peek()?.0.x)).min() {
            let mut leaves = [[Word::default(); 8]; 8];
            for (start, word) in rows.iter_mut().filter_map(|row| row.next_if(|(start, _)| start.x == x)) {
                let y = ((start.y - 1) & 63) as usize;
                for (byte, leaf) in leaves[y / 8].iter_mut().enumerate() {
                    *leaf = leaf.under(word.map(|bits| (bits >> (8 * byte) & 0xff) << (8 * (y % 8))));
                }
            }
            allowance.step()?;
            builder.reserve(NODES_IN_A_BLOCK, allowance)?;
            let place = (block_of(strip[0].start.y - 1), block_of(x));
            allowance.push(&mut blocks, (place, node(&leaves, BLOCK_LEVEL, (0, 0), builder)))?;
        }
    }
    Ok(blocks)
}

/// The node of this level whose first leaf is in this row and column of a block.
fn node(leaves: &[[Word; 8]; 8], level: u32, (row, column): (usize, usize), builder: &mut QuadtreeBuilder) -> NodeId {
    if level == LEAF_LEVEL {
        let leaf = leaves[row][column];
        return if leaf.alive == 0 { EMPTY } else { builder.leaf(leaf) };
    }
    let half = 1 << (level - 1 - LEAF_LEVEL);
    let quadrants = [(0, 0), (0, half), (half, 0), (half, half)];
    let quadrants = quadrants.map(|(down, right)| node(leaves, level - 1, (row + down, column + right), builder));
    builder.branch(level, quadrants)
}
