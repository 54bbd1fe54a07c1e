//! Finding cycles. A [`Finder`] serves where a cycle may begin at any time, and a [`Track`] where it begins now.

mod finder;
mod track;

pub(crate) use finder::Finder;
pub(crate) use track::Track;
