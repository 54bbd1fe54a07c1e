//! Records on disk.

use std::fs::{self, File};
use std::path::Path;

use crate::game::Record;
use crate::lab::given::Given;
use crate::quota::Quota;
use crate::{Error, Progress, Result, formats, message};

use crate::cli::console::Console;
use crate::cli::game_args::read_opening;
use crate::cli::output::Output;

/// A file that reads as a record is one, even if it could pass for a pattern, and so is any that is named `.pgn`.
pub fn load(path: &Path, console: &Console) -> Result<Given> {
    let as_record = path.is_file().then(|| read(path));
    match as_record {
        Some(Ok(record)) => Ok(Given::Record(Box::new(record))),
        Some(Err(error)) if is_named_record(path) => Err(error.at(path.display().to_string())),
        _ => read_opening(path, console),
    }
}

pub fn is_named_record(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"))
}

fn read(path: &Path) -> Result<Record> {
    formats::read_game_text(File::open(path)?, &Quota::unlimited(), &Progress::new())?.parse()
}

/// Keeps a game: in a file after every move, and on stdout at the end if no file has it.
pub struct Saver {
    output: Option<Output>,
    /// The game as it is known to be kept.
    kept: Record,
    has_written: bool,
}

impl Saver {
    /// Refuses to write over a file other than the one the game came from: repeating a command must not cost a game.
    pub fn new(output: Option<Output>, source: Option<&Path>, record: &Record) -> Result<Saver> {
        if let Some(output) = &output {
            output.check()?;
            record.require_room()?;
            let is_source = source.is_some_and(|path| path.canonicalize().ok() == output.path().canonicalize().ok());
            let is_taken = fs::metadata(output.path()).is_ok_and(|found| found.is_file() && found.len() > 0);
            if is_taken && !is_source && !output.is_stdout() {
                return Err(Error::invalid(message!("play-output-exists", file = shell_word(output))));
            }
        }
        Ok(Saver { output, kept: record.clone(), has_written: false })
    }

    /// A failure is reported, and the game goes on. Streams wait for the end, so as to get one record.
    pub fn save(&mut self, record: &Record, console: &Console) {
        let Some(file) = self.output.as_ref().filter(|output| !output.is_stdout() && !output.is_device()) else {
            return;
        };
        if !self.has_written || self.kept != *record {
            match write(file, record) {
                Ok(()) => (self.kept, self.has_written) = (record.clone(), true),
                Err(error) => console.fail(&error),
            }
        }
    }

    pub fn is_stdout(&self) -> bool {
        self.output.as_ref().is_some_and(Output::is_stdout)
    }

    /// Writes the record and says nothing.
    pub fn write(&self, record: &Record) -> Result<()> {
        self.output.as_ref().map_or(Ok(()), |output| write(output, record))
    }

    pub fn finish(&self, record: &Record, console: &Console) -> Result<()> {
        let print = || console.print(format!("\n{}", record.to_string().trim_end()));
        let is_kept = self.kept == *record;
        let Some(output) = &self.output else { return if is_kept { Ok(()) } else { print() } };
        if output.is_stdout() {
            return print();
        }
        if !(is_kept && self.has_written) {
            write(output, record).inspect_err(|_| _ = print())?;
        }
        let is_over = record.outcome().is_some().to_string();
        if output.is_device() {
            Ok(())
        } else {
            console.say(&message!("play-saved", file = shell_word(output), over = is_over))
        }
    }
}

/// The file's name for a command that we suggest.
fn shell_word(output: &Output) -> String {
    let name = output.name();
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "._-:".contains(c) || std::path::is_separator(c));
    match is_plain {
        true => name,
        false if cfg!(windows) => format!("\"{name}\""),
        false => format!("'{}'", name.replace('\'', r"'\''")),
    }
}

fn write(output: &Output, record: &Record) -> Result<()> {
    // With its own `Progress`, as Ctrl-C must not stop this.
    output.write(&Progress::new(), |sink| Ok(write!(sink, "{record}")?))
}
