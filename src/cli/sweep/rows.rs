//! Where a sweep's rows go while it runs.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use crate::lab::sweep::RowFormat;
use crate::text::Message;
use crate::{Error, ErrorKind, Progress, Result};

use crate::cli::experiment::{Checkpoint, remove_if_there};
use crate::cli::output::Output;

/// Writes the header, and then the rows that `work` gives. If Ctrl-C stops it, the file has those so far.
pub fn stream_rows(rows: &Output, format: &RowFormat, work: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    rows.write(&Progress::new(), |out| {
        out.write_all(format.header().as_bytes())?;
        match work(out) {
            Err(error) if error.kind() != ErrorKind::Cancelled => Err(error),
            outcome => Ok(outcome),
        }
    })?
}

/// `FILE.checkpoint.rows`, which holds the rows of a sweep that can be resumed until the last of them is done.
pub struct Spool(PathBuf);

impl Spool {
    pub fn beside(checkpoint: &Checkpoint) -> Spool {
        let mut name = checkpoint.path().as_os_str().to_owned();
        name.push(".rows");
        Spool(name.into())
    }

    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    /// Going on would lose either the rows or the soups done, so the user must choose.
    pub fn refusal(&self, reason: Message) -> Error {
        Error::invalid(reason).at(self.0.display().to_string())
    }

    pub fn begin(&self, format: &RowFormat) -> Result<File> {
        let begun =
            File::create(&self.0).and_then(|mut file| file.write_all(format.header().as_bytes()).map(|()| file));
        begun.map_err(|error| self.at(error))
    }

    /// The file, cut after so many rows, if it has that many in this format. It may have run ahead of the checkpoint.
    pub fn resume(&self, format: &RowFormat, rows: u64) -> Result<Option<File>> {
        let resume = || -> io::Result<Option<File>> {
            let file = OpenOptions::new().read(true).append(true).open(&self.0)?;
            let (mut lines, mut line, mut length) = (BufReader::new(&file), Vec::new(), 0);
            for number in 0..=rows {
                line.clear();
                length += lines.read_until(b'\n', &mut line)? as u64;
                if !line.ends_with(b"\n") || number == 0 && line != format.header().as_bytes() {
                    return Ok(None);
                }
            }
            OpenOptions::new().write(true).open(&self.0)?.set_len(length)?;
            Ok(Some(file))
        };
        if self.exists() { resume().map_err(|error| self.at(error)) } else { Ok(None) }
    }

    /// Moves the rows to where they were asked for.
    pub fn deliver(self, rows: &Output) -> Result<()> {
        let mut file = File::open(&self.0).map_err(|error| self.at(error))?;
        rows.write(&Progress::new(), |out| Ok(io::copy(&mut file, out)?))?;
        self.remove()
    }

    pub fn remove(self) -> Result<()> {
        remove_if_there(&self.0)
    }

    fn at(&self, error: io::Error) -> Error {
        Error::from(error).at(self.0.display().to_string())
    }
}
