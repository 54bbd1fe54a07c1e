//! `-o FILE` and `--format`, for commands that write a pattern.

use lifeplus::formats::{self, Format, Pattern, WriteOptions};
use lifeplus::rules::{Board, Position};
use lifeplus::{Result, message};

use crate::console::Console;
use crate::output::Output;
use crate::watch;

#[derive(clap::Args)]
pub struct PatternOutput {
    #[arg(short, long, value_name = "FILE")]
    output: Option<Output>,
    #[arg(long, value_name = "NAME", requires = "output")]
    format: Option<Format>,
}

impl PatternOutput {
    /// Whether the pattern goes to stdout, which must then carry nothing else.
    pub fn is_stdout(&self) -> bool {
        self.output.as_ref().is_some_and(Output::is_stdout)
    }

    pub fn file_name(&self) -> Option<String> {
        self.output.as_ref().filter(|output| !output.is_stdout()).map(Output::name)
    }

    /// Fails before the work if the file cannot be written or its format cannot hold this board.
    pub fn check(&self, board: Board) -> Result<()> {
        let Some(output) = &self.output else { return Ok(()) };
        let trial = formats::write(&Position::empty(board).into(), &self.options(output), std::io::sink());
        trial.map_err(|error| error.at(output.name()))?;
        output.check()
    }

    /// Writes the pattern if `-o` was given, and passes on the writer's warnings.
    pub fn save(&self, pattern: &Pattern, console: &Console) -> Result<()> {
        let Some(output) = &self.output else { return Ok(()) };
        let options = self.options(output);
        let warnings =
            watch::stoppable(|progress| output.write(progress, |out| formats::write(pattern, &options, out)))?;
        if self.format.is_none() && output.path().extension().is_some() && Format::from_path(output.path()).is_none() {
            console.note(&message!("output-unknown-extension", file = output.name()));
        }
        warnings.iter().for_each(|warning| console.note(warning));
        Ok(())
    }

    fn options(&self, output: &Output) -> WriteOptions {
        WriteOptions::new(self.format.or_else(|| Format::from_path(output.path())).unwrap_or(Format::Rle))
    }
}
