//! Stopping work that is known only by what it reads or writes.

use std::io::{self, Read, Write};

use crate::Progress;

/// A reader or a writer that fails once its [`Progress`] is cancelled. `Error::from` recovers the cancellation.
pub struct Stoppable<'a, T>(pub T, pub &'a Progress);

impl<T: Read> Read for Stoppable<'_, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.check().map_err(io::Error::other)?;
        self.0.read(buffer)
    }
}

impl<T: Write> Write for Stoppable<'_, T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check().map_err(io::Error::other)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
