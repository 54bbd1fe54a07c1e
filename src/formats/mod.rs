//! Patterns as text: chess [`notation`] and RLE.
//!
//! ```
//! use lifeplus::formats::{self, Format, WriteOptions};
//! use lifeplus::rules::BoardChoice;
//!
//! let pattern = formats::read("black: d34; white: d5".as_bytes(), BoardChoice::default())?;
//! let mut file = Vec::new();
//! formats::write(&pattern, &WriteOptions::new(Format::Rle), &mut file)?;
//! assert_eq!(file, b"#CXRLE Pos=-1,-1\nx = 1, y = 3, rule = Immigration:M8,8\nA$B$B!\n");
//! # Ok::<(), lifeplus::Error>(())
//! ```

mod detect;
mod format;
mod input;
#[cfg(test)]
mod laws;
pub mod notation;
mod pattern;
mod placement;
mod remarks;
mod rle;
mod stamp;

use std::io::{Read, Write};

pub use format::Format;
pub use pattern::Pattern;

use crate::Result;
use crate::rules::BoardChoice;
use crate::text::Message;
use input::Input;
use remarks::Remarks;

/// Reads a pattern, telling its format by its content. The source needs no buffering.
///
/// Where `choice` is silent the pattern stands on the board that its file names, or else on
/// [the chessboard](crate::rules::Board::CHESS) for notation and on the plane for RLE.
pub fn read(mut source: impl Read, choice: BoardChoice) -> Result<Pattern> {
    let mut input = Input::open(&mut source)?;
    detect::refuse_other_formats(&mut input)?;
    let remarks = Remarks::leading(&mut input)?;
    match detect::format(&mut input)? {
        Format::Notation => notation::read(&mut input, remarks, choice),
        _ => rle::read(&mut input, remarks, choice),
    }
}

/// How to write a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteOptions {
    format: Format,
    gzip: bool,
    rule_table: bool,
}

impl WriteOptions {
    /// A format with its usual settings.
    pub fn new(format: Format) -> WriteOptions {
        WriteOptions { format, gzip: false, rule_table: false }
    }

    /// Whether to compress the file.
    pub fn with_gzip(self, gzip: bool) -> WriteOptions {
        WriteOptions { gzip, ..self }
    }

    /// Whether two-colour RLE carries the Immigration rule table, so that Golly 5 and LifeViewer open it as it is.
    pub fn with_rule_table(self, rule_table: bool) -> WriteOptions {
        WriteOptions { rule_table, ..self }
    }
}

/// Writes a pattern, and returns a warning for each thing that the format cannot hold.
/// RLE and notation hold everything. The sink needs no buffering.
pub fn write(pattern: &Pattern, options: &WriteOptions, mut sink: impl Write) -> Result<Vec<Message>> {
    match options.format {
        Format::Rle => rle::write(pattern, &mut sink)?,
        Format::Notation => notation::write(pattern, &mut sink)?,
        other => return Err(crate::Error::invalid(crate::message!("format-unsupported", format = other.name()))),
    }
    sink.flush()?;
    Ok(Vec::new())
}
