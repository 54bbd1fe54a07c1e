//! Results to stdout and remarks to stderr, in the chosen language.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use crate::text::printable;
use crate::text::{Language, Message};
use crate::{Error, Result, message};
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

/// How the user wants to be spoken to. Unlike `println!`, nothing here panics on a closed pipe.
pub struct Console {
    language: Language,
    json: bool,
}

impl Console {
    pub fn new(language: Language, json: bool) -> Console {
        Console { language, json }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether `--json` was given.
    pub fn wants_json(&self) -> bool {
        self.json
    }

    /// Whether stdout shows colour: it is a terminal, and `NO_COLOR` is not set.
    pub fn has_colour(&self) -> bool {
        AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    pub fn text(&self, message: &Message) -> String {
        message.text(self.language)
    }

    pub fn error_text(&self, error: &Error) -> String {
        error.text(self.language)
    }

    /// Writes a line to stdout. Styles are dropped where colour is off. Users' text needs [`printable`] first.
    pub fn print(&self, line: impl Display) -> Result<()> {
        Ok(anstream::stdout().write_all(format!("{line}\n").as_bytes())?)
    }

    pub fn print_lines(&self, lines: &[String]) -> Result<()> {
        lines.iter().try_for_each(|line| self.print(line))
    }

    /// Writes a sentence to stdout.
    pub fn say(&self, message: &Message) -> Result<()> {
        self.print(printable(&self.text(message)))
    }

    /// Writes one line of JSON to stdout. Pass a struct: `serde_json::Value` would round large counts.
    pub fn print_json(&self, value: &impl serde::Serialize) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
        writeln!(out)?;
        Ok(out.flush()?)
    }

    /// Writes a warning to stderr.
    pub fn note(&self, message: &Message) {
        self.remark(AnsiColor::Yellow, &message!("label-note"), &printable(&self.text(message)));
    }

    /// Writes an error to stderr.
    pub fn fail(&self, error: &Error) {
        match error.kind() {
            crate::ErrorKind::Cancelled => {
                self.remark(AnsiColor::Yellow, &message!("label-stopped"), &error.text(self.language))
            }
            _ => self.remark(AnsiColor::Red, &message!("label-error"), &error.text(self.language)),
        }
    }

    fn remark(&self, colour: AnsiColor, label: &Message, text: &str) {
        let style = Style::new().bold().fg_color(Some(colour.into()));
        // If stderr is gone there is nobody left to tell.
        _ = writeln!(anstream::stderr(), "{style}{}:{style:#} {text}", self.text(label));
    }
}
