//! What the files of a census and of a sweep have in common.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Experiment, Ranges};
use crate::text::{Place, excerpt};
use crate::{Error, Result, message};

/// What is read of a file before the rest.
#[derive(Deserialize)]
struct Stamp {
    /// A census's file has none.
    kind: Option<String>,
    version: u64,
}

/// The fields of a file that is of this kind of experiment, and of a version up to `newest`.
pub fn read<'a, E: Experiment, Fields: Deserialize<'a>>(text: &'a str, newest: u64) -> Result<Fields> {
    let (text, kind) = (text.trim_start_matches('\u{feff}'), E::KIND);
    let unreadable = |error: serde_json::Error| match error.is_eof() {
        true => Error::invalid(message!("census-file-cut")),
        false => Error::invalid(message!("census-file-unreadable", kind = kind))
            .at(Place { line: error.line(), column: error.column() }),
    };
    let stamp = serde_json::from_str::<Stamp>(text).map_err(unreadable)?;
    match stamp.version {
        _ if stamp.kind.as_deref().unwrap_or("census") != kind => {
            Err(Error::invalid(message!("census-file-other-kind", kind = kind)))
        }
        0 => Err(damaged::<E>("version")),
        version if version > newest => {
            Err(Error::invalid(message!("census-file-newer", kind = kind, version = version, known = newest)))
        }
        _ => serde_json::from_str(text).map_err(unreadable),
    }
}

/// A file as JSON. The last of the `head`'s fields is an empty list, which is filled with a line for each entry.
pub fn write(head: &impl Serialize, entries: impl Iterator<Item = impl Serialize>) -> String {
    let mut text = json(head);
    text.truncate(text.len() - "]}".len());
    for (index, entry) in entries.enumerate() {
        text.extend([if index > 0 { ",\n" } else { "\n" }, &json(&entry)]);
    }
    text + "\n]}\n"
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings always have a JSON form")
}

/// `None` unless the ranges are in order and all `allowed`.
pub fn read_ranges(stored: &[[u64; 2]], mut allowed: Range<u64>) -> Option<Ranges> {
    let mut ranges = Ranges::default();
    for &[start, end] in stored {
        (allowed.start <= start && start < end && end <= allowed.end).then(|| ranges.insert(start..end))?;
        allowed.start = end;
    }
    Some(ranges)
}

/// `serde_json` may misread the last bit, and a checkpoint would then seem to have other settings.
pub fn exact_float<'de, D: serde::Deserializer<'de>, T: From<f64>>(source: D) -> Result<T, D::Error> {
    let text = <&serde_json::value::RawValue>::deserialize(source)?.get();
    text.parse::<f64>().map(T::from).map_err(serde::de::Error::custom)
}

pub fn damaged<E: Experiment>(place: &str) -> Error {
    Error::invalid(message!("census-file-damaged", kind = E::KIND, place = excerpt(place)))
}
