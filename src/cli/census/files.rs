//! Census files on disk, and the checkpoint that stands beside one until it is finished.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::lab::census::Census;
use crate::text::Message;
use crate::{Error, Result, Seed, message};

use crate::cli::output::Output;

const LARGEST_FILE_GIB: u64 = 2;
const BETWEEN_SAVES: Duration = Duration::from_secs(3);
/// A census so large that it is slow to save is saved less often: it works this many times as long as it saves.
const WORK_TO_SAVING: u32 = 20;
/// Enough of a file's beginning to hold the settings.
const HEAD_BYTES: u64 = 1024;

pub fn read(path: &Path) -> Result<Census> {
    let read = || {
        let (file, limit) = (File::open(path)?, LARGEST_FILE_GIB << 30);
        let mut bytes = Vec::new();
        if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            return Err(Error::limit(message!("census-file-too-large", limit = LARGEST_FILE_GIB)));
        }
        // Windows PowerShell redirects output as UTF-16, with a byte order mark.
        Census::from_json(&encoding_rs::UTF_8.decode(&bytes).0)
    };
    read().map_err(|error| error.at(path.display().to_string()))
}

/// The census at a path that is about to be written. Any other file is simply replaced, as `-o` does elsewhere.
fn read_if_census(path: &Path) -> Result<Option<Census>> {
    let mut head = Vec::new();
    _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    let head = encoding_rs::UTF_8.decode(&head).0;
    ["\"version\"", "\"soups\""].iter().all(|key| head.contains(key)).then(|| read_kept(path)).transpose()
}

fn read_kept(path: &Path) -> Result<Census> {
    read(path).map_err(|error| Error::new(error.kind(), message!("census-kept", reason = error.into_message())))
}

/// Fails if the file holds an unfinished census with other settings.
pub fn check_replaceable(path: &Path, new: &Census) -> Result<()> {
    let unfinished = read_if_census(path)?.filter(|old| !old.is_complete());
    let difference = unfinished.and_then(|old| old.settings().difference(new.settings()));
    difference.map_or(Ok(()), |difference| Err(other_census(path, difference)))
}

fn other_census(path: &Path, difference: Message) -> Error {
    let reason = message!("census-other-settings", file = path.display().to_string(), difference = difference);
    Error::invalid(message!("census-kept", reason = reason))
}

/// `FILE.checkpoint`, which lets `FILE` itself appear only when it is whole.
pub struct Checkpoint {
    own: Output,
    result: Output,
    due: Instant,
}

impl Checkpoint {
    pub fn beside(result: &Output) -> Checkpoint {
        let mut name = result.path().as_os_str().to_owned();
        name.push(".checkpoint");
        Checkpoint { own: name.into(), result: result.clone(), due: Instant::now() }
    }

    pub fn path(&self) -> &Path {
        self.own.path()
    }

    pub fn name(&self) -> String {
        self.own.name()
    }

    /// The furthest state of the wanted census in the checkpoint or the result, and that file's name.
    /// `wanted` is given the seed to use if the user chose none. Unfinished work on another census is an error.
    pub fn resume(&self, wanted: impl Fn(Seed) -> Result<Census>) -> Result<Option<(String, Census)>> {
        self.own.check()?;
        let saved = self.path().exists().then(|| read_kept(self.path())).transpose()?;
        let mut furthest: Option<(String, Census)> = None;
        for (file, found) in [(&self.own, saved), (&self.result, read_if_census(self.result.path())?)] {
            let Some(found) = found else { continue };
            let earlier = furthest.as_ref().map(|(_, census)| census);
            match difference(&found, &wanted(earlier.unwrap_or(&found).settings().seed())?) {
                Some(_) if found.is_complete() && file.path() != self.path() => {}
                Some(difference) => return Err(other_census(file.path(), difference)),
                None if earlier.is_some_and(|earlier| earlier.soups_done() >= found.soups_done()) => {}
                None => furthest = Some((file.name(), found)),
            }
        }
        Ok(furthest)
    }

    pub fn save(&self, census: &Census) -> Result<()> {
        super::write(&self.own, &census.to_json())
    }

    pub fn save_if_due(&mut self, census: &Census) -> Result<()> {
        let began = Instant::now();
        if began >= self.due {
            self.save(census)?;
            self.due = Instant::now() + BETWEEN_SAVES.max(began.elapsed() * WORK_TO_SAVING);
        }
        Ok(())
    }

    pub fn remove(self) -> Result<()> {
        match fs::remove_file(self.path()) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Error::from(error).at(self.name())),
            _ => Ok(()),
        }
    }
}

fn difference(found: &Census, wanted: &Census) -> Option<Message> {
    let (own, other) = (found.shard().to_string(), wanted.shard().to_string());
    let shards =
        (own != other).then(|| message!("census-difference", setting = "shard", found = own, expected = other));
    found.settings().difference(wanted.settings()).or(shards)
}
