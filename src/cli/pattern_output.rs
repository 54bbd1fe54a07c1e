//! `-o FILE`, `--format` and `--rule-table`, for commands that write a pattern.

use std::path::Path;

use crate::formats::{self, Format, Pattern, WriteOptions};
use crate::quota::Quota;
use crate::rules::{Board, Position};
use crate::text::Message;
use crate::{Error, ErrorKind, Result, message};

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::watch;

#[derive(clap::Args)]
pub struct PatternOutput {
    #[arg(short, long, value_name = "FILE")]
    output: Option<Output>,
    #[arg(long, value_name = "NAME", requires = "output")]
    format: Option<Format>,
    #[arg(long, requires = "output")]
    rule_table: bool,
}

impl PatternOutput {
    /// Whether the pattern goes to stdout, which must then carry nothing else.
    pub fn is_stdout(&self) -> bool {
        self.output.as_ref().is_some_and(Output::is_stdout)
    }

    pub fn file_name(&self) -> Option<String> {
        self.output.as_ref().filter(|output| !output.is_stdout()).map(Output::name)
    }

    pub fn format(&self) -> Format {
        self.format.or_else(|| Format::from_path(self.output.as_ref()?.path())).unwrap_or(Format::Rle)
    }

    /// Refuses options that contradict each other. `printing` names a given option that needs stdout.
    pub fn check_usage(&self, printing: Option<&str>) -> Result<()> {
        if let Some(option) = printing.filter(|_| self.is_stdout()) {
            return Err(Error::invalid(message!("output-stdout-taken", option = option)));
        }
        if self.rule_table && self.format() != Format::Rle {
            return Err(Error::invalid(message!("output-rule-table", format = self.format().name())));
        }
        Ok(())
    }

    /// Fails before the work if the file cannot be written or its format cannot hold this board.
    pub fn check(&self, board: Board) -> Result<()> {
        let Some(output) = &self.output else { return Ok(()) };
        let trial = formats::write(&Position::empty(board).into(), &self.options(output), std::io::sink());
        trial.map_err(|error| error.at(output.name()))?;
        output.check()
    }

    /// Writes the pattern if `-o` was given. The writer's warnings are shown, and returned too.
    pub fn save(&self, pattern: &Pattern, console: &Console) -> Result<Vec<Message>> {
        let Some(output) = &self.output else { return Ok(Vec::new()) };
        let mut warnings = write(pattern, &self.options(output), output)?;
        let path = without_gz(output.path());
        if self.format.is_none() && path.extension().is_some() && Format::from_path(path).is_none() {
            warnings.insert(0, message!("output-unknown-extension", file = output.name()));
        }
        warnings.iter().for_each(|warning| console.note(warning));
        Ok(warnings)
    }

    /// Saves the result of long work. If the format cannot hold it, it goes to a new file, which the error names.
    pub fn save_or_rescue(&self, pattern: &Pattern, console: &Console) -> Result<()> {
        match self.save(pattern, console) {
            Err(error) if matches!(error.kind(), ErrorKind::Invalid | ErrorKind::Limit) => {
                Err(self.rescue(pattern, error, console))
            }
            outcome => outcome.map(drop),
        }
    }

    /// If `-o` was given, saves what cannot go there in a new file, and adds that to the error.
    pub fn rescue(&self, pattern: &Pattern, error: Error, console: &Console) -> Error {
        if self.output.is_none() {
            return error;
        }
        let save_as = |format, extension| {
            let spare = self.spare_file(extension);
            write(pattern, &WriteOptions::new(format), &spare).map(|warnings| (spare, warnings))
        };
        // A large soup has too many nodes for macrocell, but not too many counters for RLE.
        let saved = save_as(Format::Macrocell, "mc").or_else(|second| match second.kind() {
            ErrorKind::Limit => save_as(Format::Rle, "rle").map_err(|_| second),
            _ => Err(second),
        });
        let problem = console.error_text(&error);
        let message = match saved {
            Ok((spare, warnings)) => {
                warnings.iter().for_each(|warning| console.note(warning));
                message!("output-rescued", problem = problem, file = spare.name())
            }
            Err(second) => message!("output-not-rescued", problem = problem, second = console.error_text(&second)),
        };
        Error::new(error.kind(), message)
    }

    /// An unused name beside the named file, or in the working folder if the output is not a file.
    fn spare_file(&self, extension: &str) -> Output {
        let file = self.output.as_ref().filter(|output| !output.is_stdout() && !output.is_device());
        let path = file.map_or(Path::new("lifeplus"), Output::path);
        let stem = path.with_file_name(without_gz(path).file_stem().unwrap_or_default());
        let mut number = 1;
        loop {
            let mut name = stem.clone().into_os_string();
            name.push(if number == 1 { format!(".{extension}") } else { format!("-{number}.{extension}") });
            if Path::new(&name).symlink_metadata().is_err() {
                return name.into();
            }
            number += 1;
        }
    }

    fn options(&self, output: &Output) -> WriteOptions {
        WriteOptions::new(self.format()).with_gzip(is_gz(output.path())).with_rule_table(self.rule_table)
    }
}

fn write(pattern: &Pattern, options: &WriteOptions, output: &Output) -> Result<Vec<Message>> {
    watch::stoppable(|progress| {
        output.write(progress, |out| formats::write_watched(pattern, options, out, &Quota::unlimited(), progress))
    })
}

fn is_gz(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// The file's name, without its folder or a final `.gz`.
fn without_gz(path: &Path) -> &Path {
    Path::new(if is_gz(path) { path.file_stem() } else { path.file_name() }.unwrap_or_default())
}
