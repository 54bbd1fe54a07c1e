//! How counters are stored and viewed: as a packed list, as a quadtree, and as a density seen from afar.

mod counters;
mod counters_builder;
pub mod density;
pub mod quadtree;
mod tree_building;
mod tree_reading;
pub mod word_editing;

pub use counters::Counters;
pub(crate) use counters::Word;
pub(crate) use counters_builder::CountersBuilder;
