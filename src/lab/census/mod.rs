//! A census: sow many soups, run each to its cycle, and count the objects left.

mod clusters;
mod harvest;
mod lanes;
mod naturalist;
mod soups;
mod survey;
