//! Users' text inside ours.

/// Users' text made fit for one line of a terminal: control characters are escaped.
pub fn printable(text: &str) -> String {
    let mut line = String::new();
    for character in text.chars() {
        match character.is_control() {
            true => line.extend(character.escape_default()),
            false => line.push(character),
        }
    }
    line
}

/// The start of a user's input, short enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Users' text made fit for an element or a quoted attribute of HTML or SVG. What XML forbids is replaced.
pub(crate) fn markup(text: &str) -> String {
    let is_forbidden = |c: char| (c.is_control() && !c.is_whitespace()) || "\u{b}\u{c}\u{fffe}\u{ffff}".contains(c);
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    escaped.replace(is_forbidden, "\u{fffd}")
}
