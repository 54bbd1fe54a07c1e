//! The best score, in a file of the data folder. Trouble with the file never stops a game.

use std::io::ErrorKind::NotFound;
use std::path::{Path, PathBuf};

use crate::{Error, Progress, Result, message};

use crate::cli::output::Output;
use crate::server::data_folder;

const FILE_NAME: &str = "kolobok.json";
const VERSION: u32 = 1;

#[derive(serde::Serialize, serde::Deserialize)]
struct Stored {
    version: u32,
    best: u64,
}

pub struct BestScore {
    score: u64,
    /// After an error the file is left alone.
    file: Result<PathBuf>,
}

impl BestScore {
    pub fn open(folder: Option<&Path>) -> BestScore {
        let opened = data_folder::open(folder).map(|folder| folder.join(FILE_NAME));
        match opened.and_then(|file| Ok((read(&file)?, file))) {
            Ok((score, file)) => BestScore { score, file: Ok(file) },
            Err(error) => BestScore { score: 0, file: Err(error) },
        }
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn offer(&mut self, score: u64) {
        if score > self.score {
            self.score = score;
            self.file = self.file.clone().and_then(|file| raise(&file, score).map(|()| file));
        }
    }

    pub fn trouble(self) -> Option<Error> {
        self.file.err()
    }
}

fn read(file: &Path) -> Result<u64> {
    let best = match std::fs::read(file) {
        Err(failure) if failure.kind() == NotFound => Ok(0),
        Err(failure) => Err(failure.into()),
        Ok(json) => match serde_json::from_slice(&json) {
            Ok(Stored { version: VERSION, best }) => Ok(best),
            _ => Err(Error::invalid(message!("kolobok-best-unreadable"))),
        },
    };
    best.map_err(|error| error.at(file.display().to_string()))
}

fn raise(file: &Path, score: u64) -> Result<()> {
    // A game in another window may have done better meanwhile.
    let stored = Stored { version: VERSION, best: score.max(read(file)?) };
    Output::from(file.as_os_str().to_owned())
        .write(&Progress::new(), |out| Ok(serde_json::to_writer(out, &stored).map_err(std::io::Error::from)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(contents: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(FILE_NAME), contents).unwrap();
        folder
    }

    #[test]
    fn version_1_opens_and_only_a_better_score_replaces_it() {
        let folder = folder_with(include_str!("../../../../tests/fixtures/kolobok-best-1.json"));
        let open = || BestScore::open(Some(folder.path()));
        let (mut one, mut other) = (open(), open());
        one.offer(10);
        assert_eq!(open().score(), 4250);
        one.offer(9000);
        other.offer(5000);
        assert_eq!(open().score(), 9000);
    }

    #[test]
    fn a_file_of_a_later_version_is_left_alone() {
        let later = r#"{"version":2,"best":1}"#;
        let folder = folder_with(later);
        let mut best = BestScore::open(Some(folder.path()));
        best.offer(10);
        assert!(best.trouble().unwrap().to_string().contains(FILE_NAME));
        assert_eq!(std::fs::read_to_string(folder.path().join(FILE_NAME)).unwrap(), later);
    }
}
