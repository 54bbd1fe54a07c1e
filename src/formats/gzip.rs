//! Compressed files.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;

use super::input::{MAX_FILE, file_too_large};
use crate::{Error, Result, message};

const MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The source, decompressed if it begins as gzip does.
pub(super) fn opened<'a>(mut source: impl Read + 'a) -> Result<Box<dyn Read + 'a>> {
    let mut first = Vec::new();
    source.by_ref().take(MAGIC.len() as u64).read_to_end(&mut first)?;
    let is_gzip = first == MAGIC;
    let source = io::Cursor::new(first).chain(source);
    Ok(if is_gzip { Box::new(Unpacked(MultiGzDecoder::new(source.take(MAX_FILE)))) } else { Box::new(source) })
}

/// The packed side may outrun the unpacked only so far, since a stream can go on for ever and unpack to nothing.
struct Unpacked<R>(MultiGzDecoder<io::Take<R>>);

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        match self.0.read(buffer) {
            _ if self.0.get_ref().limit() == 0 => Err(io::Error::other(file_too_large())),
            Err(error) if matches!(error.kind(), InvalidData | InvalidInput | UnexpectedEof) => {
                Err(io::Error::other(Error::invalid(message!("gzip-damaged"))))
            }
            outcome => outcome.inspect(|&length| {
                let packed = self.0.get_mut();
                packed.set_limit(packed.limit() + length as u64);
            }),
        }
    }
}

/// Compresses whatever `write` writes.
pub(super) fn packing(sink: &mut dyn Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut nowhere = io::sink();
    let mut encoder = GzEncoder::new(sink as &mut dyn Write, Compression::default());
    if let Err(error) = write(&mut encoder) {
        // A dropped encoder finishes its file, which would make a refused one look whole.
        *encoder.get_mut() = &mut nowhere;
        return Err(error);
    }
    Ok(encoder.try_finish()?)
}
