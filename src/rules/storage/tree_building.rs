//! Making a [`Quadtree`] of listed counters, in memory that follows the list and the tree.

use super::quadtree::{EMPTY, LEAF_LEVEL, NodeId, Quadtree, QuadtreeBuilder, WIDEST_LISTED_LEVEL};
use crate::Result;
use crate::rules::{Counters, Word};

/// A block is as wide as a word.
const BLOCK_LEVEL: u32 = 6;
const NODES_IN_A_BLOCK: usize = 64 + 16 + 4 + 1;

/// A node's row and column among those of its level, from the top-left corner of the widest root.
type Place = (u64, u64);

impl Quadtree {
    pub fn of(counters: &Counters) -> Result<Quadtree> {
        let mut builder = QuadtreeBuilder::default();
        let mut layer = blocks(counters, &mut builder)?;
        for level in BLOCK_LEVEL + 1..=WIDEST_LISTED_LEVEL {
            let parent = |&((row, column), _): &(Place, NodeId)| (row / 2, column / 2);
            layer.sort_unstable_by_key(parent);
            let mut parents = Vec::new();
            for family in layer.chunk_by(|a, b| parent(a) == parent(b)) {
                let mut quadrants = [EMPTY; 4];
                family.iter().for_each(|&((row, column), id)| quadrants[(2 * (row % 2) + column % 2) as usize] = id);
                builder.reserve(1)?;
                push(&mut parents, (parent(&family[0]), builder.branch(level, quadrants)))?;
            }
            layer = parents;
        }
        Ok(builder.finish(layer.first().map_or(EMPTY, |&(_, root)| root), WIDEST_LISTED_LEVEL))
    }
}

/// The occupied blocks of 64×64, made a strip of 64 rows at a time.
fn blocks(counters: &Counters, builder: &mut QuadtreeBuilder) -> Result<Vec<(Place, NodeId)>> {
    let from_corner = |at: i64| at as u64 ^ 1 << 63;
    let mut words =
        counters.words().map(|(start, word)| (from_corner(start.y - 1), from_corner(start.x), word)).peekable();
    let (mut blocks, mut strip) = (Vec::new(), Vec::new());
    while let Some(row) = words.peek().map(|&(y, ..)| y >> BLOCK_LEVEL) {
        strip.clear();
        while let Some(word) = words.next_if(|&(y, ..)| y >> BLOCK_LEVEL == row) {
            push(&mut strip, word)?;
        }
        strip.sort_unstable_by_key(|&(_, x, _)| x);
        for block in strip.chunk_by(|a, b| a.1 == b.1) {
            let mut leaves = [[Word::default(); 8]; 8];
            for &(y, _, word) in block {
                for (byte, leaf) in leaves[(y % 64 / 8) as usize].iter_mut().enumerate() {
                    *leaf = leaf.under(word.map(|bits| (bits >> (8 * byte) & 0xff) << (8 * (y % 8))));
                }
            }
            builder.reserve(NODES_IN_A_BLOCK)?;
            push(&mut blocks, ((row, block[0].1 >> BLOCK_LEVEL), node(&leaves, BLOCK_LEVEL, (0, 0), builder)))?;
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

fn push<T>(list: &mut Vec<T>, item: T) -> Result<()> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}
