//! Recognising the game's own texts, which only `game` can read.

use super::input::{Input, decode, is_blank};
use super::{Pattern, detect};
use crate::Result;

/// In bytes: more than the longest record, which its reader then refuses.
const MOST_READ: usize = 2 << 20;
/// The text is decoded, its line ends are changed, and its comments are copied twice.
const MEMORY_PER_BYTE: usize = 8;

/// What a text turns out to hold.
pub(crate) enum Content {
    Pattern(Box<Pattern>),
    Fen(String),
    Record(String),
}

/// The whole text, if it is a FEN or a record.
pub(super) fn read(input: &mut Input) -> Result<Option<Content>> {
    let sample = detect::decoded_sample(input)?;
    if !begins(&sample) {
        return Ok(None);
    }
    let text = rest(input)?;
    Ok(Some(match is_fen(&sample) {
        true => Content::Fen(bare_fen(&text).to_owned()),
        false => Content::Record(text),
    }))
}

pub(super) fn rest(input: &mut Input) -> Result<String> {
    let length = input.peek(MOST_READ)?.len().min(MOST_READ);
    input.allowance.take(MEMORY_PER_BYTE * length)?;
    Ok(decode(&input.peek(length)?[..length]))
}

pub(super) fn begins(text: &str) -> bool {
    is_fen(text) || is_record(text)
}

/// Without quotes, or the label that `play` prints.
fn bare_fen(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    text.strip_prefix("FEN:").unwrap_or(text).trim_matches(|c| is_blank(c) || "\"'«»“”`".contains(c))
}

/// It may well be a faulty one, so that its fault is explained as a FEN's. A path is none.
fn is_fen(text: &str) -> bool {
    let mut words = bare_fen(text).split_whitespace();
    let ranks = words.next().unwrap_or_default();
    let slashes = ranks.matches('/').count();
    let has_turn = words.next().is_some_and(|turn| ["w", "b"].contains(&turn));
    let has_only_ranks = ranks.chars().all(|c| "123456789wbWB/".contains(c));
    !ranks.starts_with(['#', '!', '/']) && (slashes >= 1 && has_turn || slashes >= 2 && has_only_ranks)
}

fn is_record(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.trim_matches(is_blank));
    let Some(first) = lines.find(|line| !line.is_empty() && !line.starts_with([';', '%'])) else { return false };
    if let Some(tag) = first.strip_prefix('[') {
        let after_name = tag.trim_start().trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        return after_name.trim_start().starts_with(['"', '“']);
    }
    if first.starts_with('{') {
        return !super::trace::is_json(text);
    }
    let unnumbered = first.trim_start_matches(|c: char| c.is_ascii_digit() || ".…".contains(c) || is_blank(c));
    let word = unnumbered.split(|c| is_blank(c) || "!?{;($".contains(c)).next().unwrap_or_default();
    let acts = |signs: &[char]| word.strip_prefix(signs).is_some_and(|square| square.starts_with(char::is_alphabetic));
    // Notation lets a dash stand before a square, so a dash alone does not make a move.
    let is_numbered = first.starts_with(|c: char| c.is_ascii_digit());
    acts(&['+'])
        || ["pass", "пас"].contains(&word.to_lowercase().as_str())
        || acts(&['-', '‐', '‑', '–', '—', '−']) && (is_numbered || text.contains('+') || text.contains("pass"))
}
