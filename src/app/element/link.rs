//! The text that opens an element's position in the Lab.

use crate::app::context::Context;
use crate::app::lab::memory;
use crate::formats::{self, Format, Pattern, WriteOptions};
use crate::rules::{Field, Position};
use crate::{Error, Result, message};

/// A position with more counters has its text written only when the page asks.
const MOST_COUNTERS_UNASKED: u64 = 1000;
/// Browsers refuse longer addresses.
const LONGEST_TEXT: usize = 1_000_000;
/// A position that takes more memory is not written out to find that its text is too long.
const LARGEST_POSITION: usize = 16 << 20;

/// The text, if it is cheap enough to send with every picture.
pub fn if_short(position: &Position, name: Option<&str>) -> Option<String> {
    let is_short = memory::counters(position) <= MOST_COUNTERS_UNASKED;
    is_short.then(|| formats::text_with_board(position, name).ok())?
}

pub fn text(position: &Position, name: Option<&str>, context: &Context) -> Result<String> {
    let too_long = || Error::limit(message!("element-link-too-long"));
    if position.memory() > LARGEST_POSITION {
        return Err(too_long());
    }
    let text = match position.field() {
        Field::Listed(_) => formats::text_with_board(position, name)?,
        Field::Tree(_) => {
            let pattern = Pattern { name: name.map(str::to_owned), ..position.clone().into() };
            let (options, mut file) = (WriteOptions::new(Format::Macrocell), Vec::new());
            formats::write_watched(&pattern, &options, &mut file, context.memory(), &context.progress)?;
            String::from_utf8_lossy(&file).into_owned()
        }
    };
    if text.len() > LONGEST_TEXT { Err(too_long()) } else { Ok(text) }
}
