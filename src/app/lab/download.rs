//! A file on its way to the page.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::limits;
use super::protocol::{self, Answer};
use crate::app::context::Context;
use crate::quota::Lease;
use crate::{Error, Result, message};

/// A binary message in the making, which stops its writer when it grows too long.
pub struct Download {
    message: Vec<u8>,
    lease: Lease,
}

impl Download {
    pub fn new(context: &Context) -> Download {
        Download { message: vec![protocol::FILE], lease: context.memory().empty_lease() }
    }

    pub fn file(&self) -> &[u8] {
        &self.message[1..]
    }

    /// Gives back the room to grow, for a file that will be kept.
    pub fn shrunk(mut self) -> Result<Download> {
        self.message.shrink_to_fit();
        self.lease.resize(self.message.len() as u64)?;
        Ok(self)
    }

    pub fn into_answer(self, notices: Value) -> Answer {
        Answer { fields: json!({ "bytes": self.file().len(), "notices": notices }), file: Some(self.message) }
    }
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.message.len() + bytes.len() > limits::FILE_BYTES {
            let message = message!("lab-export-too-large", mebibytes = limits::FILE_BYTES >> 20);
            return Err(io::Error::other(Error::limit(message)));
        }
        // The message grows by doubling, and a host copies it to send it.
        self.lease.resize(2 * (self.message.len() + bytes.len()) as u64).map_err(io::Error::other)?;
        self.message.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
