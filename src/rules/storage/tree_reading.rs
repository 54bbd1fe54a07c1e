//! Reading a [`Quadtree`]: how many counters it has, where they are, and the list of them.

use num_bigint::{BigInt, BigUint};

use super::quadtree::{EMPTY, LEAF_LEVEL, Node, NodeId, Quadtree, descend};
use crate::rules::{ByColour, Coordinate, Counters, CountersBuilder, Extent, Square};
use crate::{Count, Error, Result, message};

/// A tree with counters in more 8×8 blocks than this is not listed: the list could pass 2 GiB.
const MOST_LISTED_LEAVES: u64 = 1 << 23;

/// Up to this level a node's population fits a `u128`.
const HIGHEST_SMALL_LEVEL: u32 = 63;

impl Quadtree {
    pub fn population(&self) -> ByColour<Count> {
        let count = |leaf: fn(super::Word) -> u32| match self.level() <= HIGHEST_SMALL_LEVEL {
            true => {
                Count(self.sums(|word| u128::from(leaf(word)), |a, b| a + b).swap_remove(self.root() as usize).into())
            }
            false => Count(self.sums(|word| BigUint::from(leaf(word)), |a, b| a + b).swap_remove(self.root() as usize)),
        };
        ByColour {
            white: count(|word| (word.alive ^ word.black).count_ones()),
            black: count(|word| word.black.count_ones()),
        }
    }

    /// For every node, the sum of some measure over the leaves beneath it.
    pub fn sums<T: Default>(&self, of_leaf: impl Fn(super::Word) -> T, add: impl Fn(T, &T) -> T) -> Vec<T> {
        let mut sums: Vec<T> = Vec::with_capacity(self.nodes().len());
        for node in self.nodes() {
            sums.push(match *node {
                Node::Leaf(word) => of_leaf(word),
                Node::Branch { quadrants, .. } => {
                    quadrants.iter().fold(T::default(), |sum, &id| add(sum, &sums[id as usize]))
                }
            });
        }
        sums
    }

    /// How many 8×8 blocks have counters in them, or `u64::MAX` if more.
    pub fn occupied_leaves(&self) -> u64 {
        self.sums(|word| u64::from(word.alive != 0), |a, &b| a.saturating_add(b))[self.root() as usize]
    }

    pub fn extent(&self) -> Option<Extent> {
        if self.root() == EMPTY {
            return None;
        }
        let side = BigUint::from(1u8) << self.level();
        let (left, right) = (self.gap([0, 2], |bit| bit % 8), self.gap([1, 3], |bit| 7 - bit % 8));
        let (top, bottom) = (self.gap([0, 1], |bit| bit / 8), self.gap([2, 3], |bit| 7 - bit / 8));
        let (width, height) = (Count(&side - &left - right), Count(&side - &top - bottom));
        let half = BigInt::from(side >> 1);
        Some(Extent {
            x: Coordinate(BigInt::from(left) - &half),
            y: Coordinate(BigInt::from(top) - half + 1),
            width,
            height,
        })
    }

    /// The number of empty lines along the side of the root where the `near` quadrants are.
    fn gap(&self, near: [usize; 2], gap_in_leaf: fn(u32) -> u32) -> BigUint {
        let (mut gap, mut frontier) = (BigUint::ZERO, vec![self.root()]);
        for level in (LEAF_LEVEL..self.level()).rev() {
            let half = |sides: [usize; 2]| -> Vec<NodeId> {
                frontier
                    .iter()
                    .flat_map(|&id| sides.map(|side| self.quadrants(id)[side]))
                    .filter(|&id| id != EMPTY)
                    .collect()
            };
            let mut next = half(near);
            if next.is_empty() {
                gap.set_bit(level.into(), true);
                next = half(near.map(|side| 3 - side));
            }
            next.sort_unstable();
            next.dedup();
            frontier = next;
        }
        gap + frontier
            .iter()
            .flat_map(|&id| self.leaf(id).counters())
            .map(|(bit, _)| gap_in_leaf(bit))
            .min()
            .unwrap_or(0)
    }

    /// The counters one by one, unless they are too many or too far out.
    pub fn list(&self) -> Result<Counters> {
        if self.extent().is_some_and(|extent| extent.to_rect().is_none()) {
            return Err(Error::limit(message!("tree-too-wide")));
        }
        if self.occupied_leaves() > MOST_LISTED_LEAVES {
            return Err(Error::limit(message!("tree-too-full", limit = MOST_LISTED_LEAVES)));
        }
        let (mut builder, corner) = (CountersBuilder::default(), -1i128 << (self.level() - 1));
        self.list_strip(&[(corner, self.root())], corner + 1, self.level(), &mut builder)?;
        Ok(builder.finish())
    }

    /// Lists some nodes that stand side by side, given with their left columns, in reading order.
    fn list_strip(&self, strip: &[(i128, NodeId)], top: i128, level: u32, builder: &mut CountersBuilder) -> Result<()> {
        if level == LEAF_LEVEL {
            builder.reserve(8 * strip.len())?;
            for row in 0..8 {
                for &(left, id) in strip {
                    builder.add_word(
                        Square::new(left as i64, top as i64 + row),
                        self.leaf(id).map(|bits| bits >> (8 * row) & 0xff),
                    );
                }
            }
            return Ok(());
        }
        let half = 1 << (level - 1);
        for (west, top) in [(0, top), (2, top + half)] {
            let halves = strip.iter().flat_map(|&(left, id)| {
                [(left, self.quadrants(id)[west]), (left + half, self.quadrants(id)[west + 1])]
            });
            let occupied: Vec<_> = halves.filter(|&(_, id)| id != EMPTY).collect();
            if !occupied.is_empty() {
                descend(level, || self.list_strip(&occupied, top, level - 1, builder))?;
            }
        }
        Ok(())
    }
}
