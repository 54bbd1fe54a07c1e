//! The PATTERN argument, with `--board`, `--border`, `--colour` and `--seed`.

use std::cell::OnceCell;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{self, Pattern, notation};
use crate::lab::{Figure, Painting};
use crate::rules::{Board, BoardChoice, Border, Size};
use crate::{Error, Result, Seed, message};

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
    /// Reads standard input, a file, an apgcode, notation or a figure's name, passes on the reader's notices, and paints.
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
        let read_file = || {
            let pattern = File::open(path).map_err(Error::from).and_then(|file| formats::read(file, choice));
            pattern.map_err(|error| error.at(path.display().to_string()))
        };
        let is_file = path.exists() && !path.is_dir();
        let Some(text) = path.to_str().filter(|_| !is_file) else { return read_file() };
        if looks_like_an_apgcode(text) {
            return formats::read(text.as_bytes(), choice);
        }
        let as_notation = match choice.or(Board::CHESS).and_then(|board| notation::parse(text, board)) {
            Ok(position) => return Ok(position.into()),
            Err(error) => error,
        };
        if let Ok(figure) = Figure::by_name(text) {
            return named(figure, choice, console);
        }
        // What is left is an error; the question is which of the three the user had in mind.
        if path.is_dir() || has_extension(text) {
            return read_file();
        }
        match Figure::suggest(text).filter(|_| has_word(text)) {
            Some(nearest) => Err(Error::invalid(message!("figure-or-file-near-miss", text = text, nearest = nearest))),
            None if text.contains(['/', '\\']) => read_file(),
            None if looks_like_a_name(text) => Err(Error::invalid(message!("figure-or-file-unknown", text = text))),
            None => Err(as_notation),
        }
    }
}

fn named(figure: &Figure, choice: BoardChoice, console: &Console) -> Result<Pattern> {
    let mut pattern = Pattern::from(figure.position(choice)?);
    pattern.name = Some(figure.name(console.language()).to_owned());
    pattern.notices.extend(figure.caveat(pattern.position.board()));
    Ok(pattern)
}

/// A prefix such as `xq4_`, or one of the codes that hold no cells, which the reader refuses by name.
fn looks_like_an_apgcode(text: &str) -> bool {
    let Some((prefix, rest)) = text.trim().split_once('_') else { return false };
    let kind = prefix.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_known = if kind == prefix { ["zz", "ov"].contains(&kind) } else { ["xs", "xp", "xq", "yl"].contains(&kind) };
    is_known && !rest.contains(['.', '/', '\\'])
}

fn is_one_token(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
}

fn has_extension(text: &str) -> bool {
    text.rsplit_once('.').is_some_and(|(_, end)| is_one_token(end))
}

/// A square has one letter, so three in a row are a word.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() >= 3)
}

/// One token, or several without the ranks and labels of notation.
fn looks_like_a_name(text: &str) -> bool {
    has_word(text) && (is_one_token(text) || !text.contains(|c: char| c.is_ascii_digit() || c == ':'))
}
