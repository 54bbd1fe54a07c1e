//! The PATTERN argument, with `--board`, `--border`, `--colour` and `--seed`.

use std::cell::OnceCell;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{self, Pattern};
use crate::lab::typed_pattern::{is_unknown_name, parse_pattern_watched};
use crate::lab::{Figure, Painting};
use crate::quota::Quota;
use crate::rules::{BoardChoice, Border, Size};
use crate::{Error, ErrorKind, Result, Seed, message};

use crate::cli::console::Console;
use crate::cli::watch;

#[derive(clap::Args)]
pub struct BoardArgs {
    #[arg(long, value_name = "WxH|unbounded")]
    board: Option<Size>,
    #[arg(long, value_name = "mirror|cotton|torus")]
    border: Option<Border>,
}

impl BoardArgs {
    pub fn choice(&self) -> BoardChoice {
        BoardChoice::new(self.board, self.border)
    }
}

#[derive(clap::Args)]
pub struct PatternArgs {
    #[arg(value_name = "PATTERN")]
    pattern: PathBuf,
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, alias = "color", value_name = "HOW")]
    colour: Option<Painting>,
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(skip)]
    fresh_seed: OnceCell<Seed>,
}

impl PatternArgs {
    /// Reads standard input, a file or the argument itself, passes on the reader's notices, and paints.
    pub fn load(&self, console: &Console) -> Result<Pattern> {
        let pattern = self.load_unpainted(console)?;
        if self.seed.is_some() && self.seed().is_none() {
            console.note(&message!("seed-unused"));
        }
        let Some(painting) = self.colour else { return Ok(pattern) };
        let seed = self.seed().unwrap_or(Seed(0));
        let painted = watch::stoppable(|progress| painting.paint(&pattern.position, seed, progress))?;
        if pattern.position.sole_colour().is_none() {
            console.note(&message!("colours-replaced"));
        }
        if self.seed().is_some() && !console.wants_json() {
            console.note(&message!("seed-used", seed = seed.to_string()));
        }
        Ok(pattern.with_position(painted))
    }

    /// For a command that has no use for colours, and may have its own for [`given_seed`](Self::given_seed).
    pub fn load_unpainted(&self, console: &Console) -> Result<Pattern> {
        let pattern = self.read(console)?;
        pattern.notices.iter().for_each(|notice| console.note(notice));
        Ok(pattern)
    }

    pub fn given_seed(&self) -> Option<Seed> {
        self.seed.map(Seed)
    }

    /// The seed of the colours, if they are random.
    pub fn seed(&self) -> Option<Seed> {
        let seed = || self.seed.map_or_else(|| *self.fresh_seed.get_or_init(Seed::fresh), Seed);
        (self.colour == Some(Painting::Random)).then(seed)
    }

    fn read(&self, console: &Console) -> Result<Pattern> {
        let (path, choice) = (&self.pattern, self.board.choice());
        if path == Path::new("-") {
            return formats::read(io::stdin().lock(), choice).map_err(|error| error.at(message!("standard-input")));
        }
        let read_file = || read_file(path, choice).map_err(|error| error.at(path.display().to_string()));
        // A folder does not hide a figure of its name, but `.` and `..` are not meant as rows of cells.
        let is_path = if path.is_dir() { path.file_name().is_none() } else { path.exists() };
        let Some(text) = path.to_str().filter(|_| !is_path) else { return read_file() };
        let parse =
            |progress: &_| parse_pattern_watched(text, choice, console.language(), &Quota::unlimited(), progress);
        // If it is no pattern, the question is what the user had in mind.
        match watch::stoppable(parse) {
            Err(error) if error.kind() != ErrorKind::Invalid || Figure::by_name(text).is_ok() => Err(error),
            Err(_) if path.is_dir() || has_extension(text) => read_file(),
            Err(_) if is_unknown_name(text) => Err(Error::invalid(match Figure::suggest(text) {
                Some(nearest) => message!("figure-or-file-near-miss", text = text, nearest = nearest),
                None => message!("figure-or-file-unknown", text = text),
            })),
            Err(_) if formats::is_unmarked(text) && text.contains(['/', '\\']) => read_file(),
            outcome => outcome,
        }
    }
}

fn read_file(path: &Path, choice: BoardChoice) -> Result<Pattern> {
    let file = File::open(path)?;
    // A terminal or a pipe can keep a read waiting. Like standard input it is not watched, so Ctrl-C ends the program.
    match file.metadata()?.is_file() {
        true => watch::stoppable(|progress| formats::read_watched(file, choice, &Quota::unlimited(), progress)),
        false => formats::read(file, choice),
    }
}

/// RLE can end like a file's name, in `.A`, but its header has an `=`.
fn has_extension(text: &str) -> bool {
    let is_extension = |end: &str| !end.is_empty() && end.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    !text.contains('=') && text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}
