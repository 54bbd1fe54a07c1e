//! Output files, written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::stoppable::Stoppable;
use crate::{Progress, Result};
use tempfile::NamedTempFile;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The value of `-o`: a file, a device, or `-` for stdout.
#[derive(Clone)]
pub struct Output(PathBuf);

impl From<std::ffi::OsString> for Output {
    fn from(path: std::ffi::OsString) -> Output {
        Output(path.into())
    }
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The path as the user gave it, for messages.
    pub fn name(&self) -> String {
        self.0.display().to_string()
    }

    pub fn is_stdout(&self) -> bool {
        ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| self.0 == Path::new(name))
    }

    /// Fails now if the file could not be written later, so that long work is not wasted. It changes nothing.
    pub fn check(&self) -> Result<()> {
        if !self.is_stdout() && !self.is_device() {
            self.draft().map_err(|error| crate::Error::from(error).at(self.name()))?;
        }
        Ok(())
    }

    /// Writes what `fill` produces. If it fails or `progress` is cancelled, an existing file stays as it was.
    pub fn write<T>(&self, progress: &Progress, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let pour = |sink: &mut dyn Write| -> Result<T> {
            let mut out = BufWriter::with_capacity(1 << 16, Stoppable(sink, progress));
            let value = fill(&mut out)?;
            out.flush()?;
            Ok(value)
        };
        if self.is_stdout() {
            return pour(&mut io::stdout().lock());
        }
        let write_file = || -> Result<T> {
            if self.is_device() {
                return pour(&mut OpenOptions::new().write(true).open(&self.0)?);
            }
            let (mut draft, target) = self.draft()?;
            let path = draft.path().to_owned();
            let _removal = crate::cli::last_words::register(move || _ = fs::remove_file(&path));
            let value = pour(draft.as_file_mut())?;
            draft.as_file().sync_all()?;
            draft.persist(target).map_err(|failure| failure.error)?;
            Ok(value)
        };
        write_file().map_err(|error| error.at(self.name()))
    }

    /// Devices and pipes are written in place: a rename would replace the device itself.
    pub fn is_device(&self) -> bool {
        fs::metadata(&self.0).is_ok_and(|found| !found.is_file() && !found.is_dir())
    }

    /// An empty file beside the real target of any symbolic links, with the target's permissions.
    fn draft(&self) -> io::Result<(NamedTempFile, PathBuf)> {
        if self.name().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        // A rename would also replace a read-only file, so ask for the right to write first.
        let permissions = match OpenOptions::new().write(true).open(&self.0) {
            Ok(existing) => Some(existing.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let mut target = self.0.clone();
        for _ in 0..MOST_LINKS {
            let Ok(link) = fs::read_link(&target) else { break };
            target.pop();
            target.push(link);
        }
        let folder = target.parent().ok_or(io::ErrorKind::NotFound)?;
        let draft = tempfile::Builder::new().prefix(".lifeplus-").make_in(folder, |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        Ok((draft, target))
    }
}
