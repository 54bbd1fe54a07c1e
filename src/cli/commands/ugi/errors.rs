//! Telling the other side what was wrong with a command.

use crate::cli::console::Console;
use crate::text::excerpt;
use crate::{Error, Result, message};

pub fn misused(form: &str) -> Error {
    Error::invalid(message!("ugi-form", form = form))
}

pub fn bad_value(name: &str, value: &str) -> Error {
    Error::invalid(message!("ugi-bad-value", name = name, text = excerpt(value)))
}

pub fn complain(error: &Error, console: &Console) -> Result<()> {
    console.print(format!("info string {}", console.error_text(error)))
}
