//! Census and sweep files on disk, and the checkpoint that stands beside one until it is finished.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::lab::experiment::Experiment;
use crate::text::Message;
use crate::{Error, Result, Seed, message};

use crate::cli::output::Output;

const LARGEST_FILE_GIB: u64 = 2;
const BETWEEN_SAVES: Duration = Duration::from_secs(3);
/// An experiment so large that it is slow to save is saved less often: it works this many times as long as it saves.
const WORK_TO_SAVING: u32 = 20;
/// Enough of a file's beginning to hold the settings.
const HEAD_BYTES: u64 = 1024;

pub fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let (file, limit) = (File::open(path)?, LARGEST_FILE_GIB << 30);
        let mut bytes = Vec::new();
        if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            return Err(Error::limit(message!("census-file-too-large", limit = LARGEST_FILE_GIB)));
        }
        // Windows PowerShell redirects output as UTF-16, with a byte order mark.
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    };
    read().map_err(|error| error.at(path.display().to_string()))
}

/// The experiment at a path that is about to be written. Any other file is simply replaced, as `-o` does elsewhere.
fn read_if_experiment<E: Experiment>(path: &Path) -> Result<Option<E>> {
    let mut head = Vec::new();
    _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    let head = encoding_rs::UTF_8.decode(&head).0;
    ["\"version\"", "\"soups\""].iter().all(|key| head.contains(key)).then(|| read_kept(path)).transpose()
}

fn read_kept<E: Experiment>(path: &Path) -> Result<E> {
    let read =
        read_text(path).and_then(|text| E::from_json(&text).map_err(|error| error.at(path.display().to_string())));
    read.map_err(|error| Error::new(error.kind(), message!("census-kept", reason = error.into_message())))
}

/// Fails if the file holds an unfinished experiment with other settings.
pub fn check_replaceable<E: Experiment>(path: &Path, new: &E) -> Result<()> {
    let unfinished = read_if_experiment::<E>(path)?.filter(|old| old.coverage().soups_left() > 0);
    let difference = unfinished.and_then(|old| old.difference(new));
    difference.map_or(Ok(()), |difference| Err(other_settings::<E>(path, difference)))
}

fn other_settings<E: Experiment>(path: &Path, difference: Message) -> Error {
    let file = path.display().to_string();
    let reason = message!("census-other-settings", file = file, kind = E::KIND, difference = difference);
    Error::invalid(message!("census-kept", reason = reason))
}

pub fn remove_if_there(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Error::from(error).at(path.display().to_string())),
        _ => Ok(()),
    }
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

    /// The furthest state of the wanted experiment in the checkpoint or the result, and that file's name.
    /// `wanted` is given the seed to use if the user chose none. Unfinished work on another experiment is an error.
    pub fn resume<E: Experiment>(&self, wanted: impl Fn(Seed) -> Result<E>) -> Result<Option<(String, E)>> {
        self.own.check()?;
        let saved = self.path().exists().then(|| read_kept::<E>(self.path())).transpose()?;
        let mut furthest: Option<(String, E)> = None;
        let done = |experiment: &E| experiment.coverage().soups_done();
        for (file, found) in [(&self.own, saved), (&self.result, read_if_experiment(self.result.path())?)] {
            let Some(found) = found else { continue };
            let earlier = furthest.as_ref().map(|(_, experiment)| experiment);
            match found.difference_as_part(&wanted(earlier.unwrap_or(&found).seed())?) {
                Some(_) if found.coverage().soups_left() == 0 && file.path() != self.path() => {}
                Some(difference) => return Err(other_settings::<E>(file.path(), difference)),
                None if earlier.is_some_and(|earlier| done(earlier) >= done(&found)) => {}
                None => furthest = Some((file.name(), found)),
            }
        }
        Ok(furthest)
    }

    pub fn save(&self, experiment: &impl Experiment) -> Result<()> {
        super::write(&self.own, experiment.to_json())
    }

    pub fn save_if_due(&mut self, experiment: &impl Experiment) -> Result<()> {
        let began = Instant::now();
        if began >= self.due {
            self.save(experiment)?;
            self.due = Instant::now() + BETWEEN_SAVES.max(began.elapsed() * WORK_TO_SAVING);
        }
        Ok(())
    }

    pub fn remove(self) -> Result<()> {
        remove_if_there(self.path())
    }
}
