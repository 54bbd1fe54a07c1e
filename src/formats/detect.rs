//! Telling formats apart by their content.

use super::Format;
use super::input::Input;
use crate::{Error, Result, message};

/// How many bytes are looked at.
const SAMPLE: usize = 4096;

/// Names a format that would otherwise be misread, or refused for some puzzling detail.
pub(super) fn refuse_other_formats(input: &mut Input) -> Result<()> {
    input.skip_blanks()?;
    let sample = sample(input)?;
    let signatures: [(&[u8], &str); 5] = [
        (b"\x1f\x8b", "gzip"),
        (b"[M2]", "macrocell"),
        (b"#Life 1.05", "Life 1.05"),
        (b"#Life 1.06", "Life 1.06"),
        (b"!", "plaintext (.cells)"),
    ];
    match signatures.iter().find(|(signature, _)| sample.starts_with(signature)) {
        Some(&(_, format)) => Err(Error::invalid(message!("format-unsupported", format = format))),
        None if sample.contains(&0) => Err(Error::invalid(message!("input-not-text"))),
        None => Ok(()),
    }
}

/// The format of what follows the leading `#` lines.
pub(super) fn format(input: &mut Input) -> Result<Format> {
    let sample = String::from_utf8_lossy(sample(input)?);
    let lines: Vec<&str> = sample.lines().map(str::trim).filter(|line| !line.starts_with('#')).collect();
    let Some(first) = lines.first() else { return Err(Error::invalid(message!("input-empty"))) };
    let has_rle_marks = !first.contains(':') && lines.iter().any(|line| line.contains(['$', '!']));
    // A row without its `!` ends in a cell or outruns the sample, where notation would end in a rank.
    let row = lines.concat();
    let is_bare_row = row.chars().all(|character| character.is_ascii_digit() || "bo.AB".contains(character))
        && (sample.len() == SAMPLE || row == *first && row.ends_with(['o', 'A', 'B']));
    Ok(if is_rle_header(first) || has_rle_marks || is_bare_row { Format::Rle } else { Format::Notation })
}

/// Whether the input stands at a line such as `x = 3, y = 3`.
pub(super) fn at_rle_header(input: &mut Input) -> Result<bool> {
    Ok(String::from_utf8_lossy(sample(input)?).lines().next().is_some_and(is_rle_header))
}

pub(super) fn is_rle_header(line: &str) -> bool {
    let key = line.split_once('=').map(|(key, _)| key.trim_matches(|c: char| !c.is_ascii_graphic()));
    key.is_some_and(|key| ["x", "y", "rule"].iter().any(|known| known.eq_ignore_ascii_case(key)))
}

fn sample<'a>(input: &'a mut Input) -> Result<&'a [u8]> {
    let bytes = input.peek(SAMPLE)?;
    Ok(&bytes[..bytes.len().min(SAMPLE)])
}
