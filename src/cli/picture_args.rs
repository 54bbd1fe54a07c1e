//! The options of a picture that `render` and `scenario` share, and the saving of it.

use std::io::{IsTerminal, Write};

use crate::render::{Format, Options, Palette, Picture};
use crate::text::printable;
use crate::{Count, Error, Progress, Result, Seed, message};

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::watch;

/// The command must have an argument `output`.
#[derive(clap::Args)]
#[group(requires = "output")]
pub struct PictureArgs {
    #[arg(id = "picture_format", long = "format", value_name = "png|svg|gif|html|pdf|csv")]
    format: Option<Format>,
    #[arg(long, value_name = "NAME")]
    palette: Option<Palette>,
    #[arg(id = "picture_every", long = "every", value_name = "N", allow_negative_numbers = true)]
    every: Option<Count>,
    #[arg(long, value_name = "PIXELS", allow_negative_numbers = true)]
    cell: Option<u32>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    columns: Option<u32>,
}

#[derive(serde::Serialize)]
struct Report {
    file: String,
    #[serde(flatten)]
    picture: Picture,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
}

/// Sets an option if the user gave it.
pub fn given<T>(options: Options, value: Option<T>, set: impl FnOnce(Options, T) -> Options) -> Options {
    match value {
        Some(value) => set(options, value),
        None => options,
    }
}

impl PictureArgs {
    pub fn check_usage(&self, output: &Output, console: &Console) -> Result<()> {
        let is_binary = matches!(self.format(output)?, Format::Png | Format::Gif | Format::Pdf);
        if output.is_stdout() && console.wants_json() {
            return Err(Error::invalid(message!("output-stdout-taken", option = "--json")));
        }
        if output.is_stdout() && is_binary && std::io::stdout().is_terminal() {
            return Err(Error::invalid(message!("render-terminal")));
        }
        Ok(())
    }

    pub fn format(&self, output: &Output) -> Result<Format> {
        let format = self.format.or_else(|| Format::from_path(output.path()));
        format.ok_or_else(|| Error::invalid(message!("render-no-format", file = output.name())))
    }

    pub fn options(&self, output: &Output, console: &Console) -> Result<Options> {
        let mut options = Options::new(self.format(output)?).with_language(console.language());
        options = given(options, self.palette, Options::with_palette);
        options = given(options, self.every.clone(), Options::with_every);
        options = given(options, self.cell, Options::with_cell);
        Ok(given(options, self.columns, Options::with_columns))
    }

    /// Writes what `draw` draws, and says what it was.
    pub fn save(
        &self,
        output: &Output,
        seed: Option<Seed>,
        console: &Console,
        draw: impl FnOnce(&mut dyn Write, &Progress) -> Result<Picture>,
    ) -> Result<()> {
        output.check()?;
        let picture = watch::with_bar(console.text(&message!("render-progress")), |progress| {
            output.write(progress, |out| draw(out, progress))
        })?;
        if console.wants_json() {
            return console.print_json(&Report { file: output.name(), picture, seed });
        }
        let (file, size) = (printable(&output.name()), format!("{}×{}", picture.width, picture.height));
        match self.format(output)? {
            _ if output.is_stdout() => Ok(()),
            Format::Csv => console.say(&message!("render-wrote-table", file = file)),
            Format::Pdf => console.say(&message!("render-wrote-pages", file = file, pages = picture.frames)),
            _ => console.say(&message!("render-wrote", file = file, size = size, frames = picture.frames)),
        }
    }
}
