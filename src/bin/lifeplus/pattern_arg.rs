//! The PATTERN argument, with `--board` and `--border`.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use lifeplus::formats::{self, Pattern, notation};
use lifeplus::rules::{Board, BoardChoice, Border, Size};
use lifeplus::{Error, Result, message};

use crate::console::Console;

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
}

impl PatternArgs {
    /// Reads standard input, a file or notation, and passes on the reader's notices.
    pub fn load(&self, console: &Console) -> Result<Pattern> {
        let pattern = self.read()?;
        pattern.notices.iter().for_each(|notice| console.note(notice));
        Ok(pattern)
    }

    fn read(&self) -> Result<Pattern> {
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
        match choice.or(Board::CHESS).and_then(|board| notation::parse(text, board)) {
            Ok(position) => Ok(position.into()),
            Err(_) if path.is_dir() || looks_like_a_file_name(text) => read_file(),
            Err(error) => Err(error),
        }
    }
}

/// Decides whose error to show for text that is neither an existing file nor good notation.
fn looks_like_a_file_name(text: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| is_word(end));
    // A square has one letter, so three in a row are a word.
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() >= 3);
    text.contains(['/', '\\']) || has_extension || (is_word(text) && has_word)
}
