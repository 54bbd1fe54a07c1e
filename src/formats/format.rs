//! The names of the formats.

use std::path::Path;
use std::str::FromStr;

use crate::text::excerpt;
use crate::{Error, Result, message};

/// A way to write a pattern down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, as Golly and LifeViewer read it.
    Rle,
    /// Chess notation, for boards up to 26×26.
    Notation,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[Format::Rle, Format::Notation];

    /// `rle` or `notation`.
    pub fn name(self) -> &'static str {
        match self {
            Format::Rle => "rle",
            Format::Notation => "notation",
        }
    }

    /// The format that a file's name asks for: `.rle`, or `.txt` for notation.
    pub fn from_path(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        Format::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    fn extension(self) -> &'static str {
        match self {
            Format::Rle => "rle",
            Format::Notation => "txt",
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Format> {
        Format::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let known: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
            Error::invalid(message!("format-unknown", text = excerpt(text), known = known.join(", ")))
        })
    }
}
