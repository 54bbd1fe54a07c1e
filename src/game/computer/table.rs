//! The transposition table: what earlier searches found out about a position.

use super::successors::Node;

/// Of 16 bytes each. The system supplies their pages only as they are touched.
const ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The true score lies between these, as far as `depth` can tell.
    pub at_least: i16,
    pub at_most: i16,
    pub depth: u8,
    pub best: u8,
}

/// Tuples of zeros are allocated without being written.
pub(super) struct Table(Vec<(u64, i16, i16, u8, u8)>);

impl Table {
    /// A table in proportion to the nodes that a move may take.
    pub fn new(nodes: u64) -> Table {
        Table(vec![(0, 0, 0, 0, 0); (nodes.clamp(1, ENTRIES as u64) as usize).next_power_of_two()])
    }

    pub fn clear(&mut self) {
        self.0.fill(Default::default());
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (stored, at_least, at_most, depth, best) = self.0[key as usize & (self.0.len() - 1)];
        (stored == key && depth > 0).then_some(Entry { at_least, at_most, depth, best })
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = key as usize & (self.0.len() - 1);
        self.0[index] = (key, entry.at_least, entry.at_most, entry.depth, entry.best);
    }
}

/// A hash that is the same on every machine, so that a search to a node limit is too.
pub(super) fn key_of(node: &Node) -> u64 {
    let rest = u64::from(node.reserves[0]) << 38 | u64::from(node.reserves[1]) << 12 | u64::from(node.plies_left);
    [node.planes.alive, node.planes.black, rest, 0].into_iter().fold(0x243f_6a88_85a3_08d3, |key, word| {
        let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}
