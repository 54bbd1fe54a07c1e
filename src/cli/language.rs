//! Which language to speak.

use std::ffi::OsString;

use crate::text::Language;
use crate::{Error, Result, message};

/// The language of `--lang`, or else of the locale. It is needed before parsing, for help and usage errors.
pub fn choose(arguments: impl Iterator<Item = OsString>) -> Language {
    let mut words = arguments.map(|word| word.to_string_lossy().into_owned()).take_while(|word| word != "--");
    let mut asked = None;
    while let Some(word) = words.next() {
        match word.strip_prefix("--lang=") {
            Some(code) => asked = Some(code.to_owned()),
            None if word == "--lang" => asked = words.next(),
            None => {}
        }
    }
    asked.and_then(|code| Language::from_locale(&code)).or_else(of_locale).unwrap_or_default()
}

pub fn parse(code: &str) -> Result<Language> {
    Language::from_locale(code).ok_or_else(|| Error::invalid(message!("language-unknown", text = code)))
}

/// POSIX's variables come first on every system, in POSIX's order.
fn of_locale() -> Option<Language> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)?;
    Language::from_locale(&locale)
}
