//! The stream under every reader. It hides how a file was saved and knows the line and column.
//!
//! Readers see bytes with `\n` for every line end, no byte-order mark, and UTF-16 turned into UTF-8.
//! Older one-byte encodings agree with UTF-8 on everything but people's words, so they are decoded
//! only when a reader asks for a line of text.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use crate::allowance::Allowance;
pub(super) use crate::text::Place;
use crate::{Error, Result, message};

const MIB: usize = 1 << 20;
/// The most bytes in a file, besides those that its counters account for.
pub(super) const MAX_FILE: u64 = 512 << 20;
/// No writer of ours spends more bytes than this on one byte of memory, so none passes the limit.
const TEXT_PER_BYTE_KEPT: u64 = 5;
/// The most bytes of text held in memory: one line, all the comments, or a position in notation.
pub(super) const MAX_TEXT: usize = 16 * MIB;
const CHUNK: usize = 1 << 16;
/// A chunk, its copy in UTF-8, and the state of gzip.
const FIXED_MEMORY: usize = 6 * CHUNK;
/// A line that is taken as text is decoded, and then parts of it are copied.
const MEMORY_PER_LINE_BYTE: usize = 4;

/// Spaces of every kind, the invisible characters of text pasted from a page, and DOS's end-of-file mark.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn text_too_long() -> Error {
    Error::limit(message!("input-text-too-long", limit = MAX_TEXT / MIB))
}

pub(super) fn file_too_large() -> Error {
    Error::limit(message!("input-too-large", limit = MAX_FILE >> 20))
}

pub(super) struct Input<'a> {
    pub allowance: &'a Allowance,
    source: &'a mut dyn Read,
    utf16: Option<Decoder>,
    /// The encoding of the remarks that are not UTF-8, once one has been met.
    older: Option<&'static Encoding>,
    buffer: Vec<u8>,
    /// Where the unread part of `buffer` begins.
    start: usize,
    place: Place,
    bytes_read: u64,
    longest_line: usize,
    after_return: bool,
    ended: bool,
}

impl<'a> Input<'a> {
    pub fn open(source: &'a mut dyn Read, allowance: &'a Allowance) -> Result<Input<'a>> {
        allowance.take(FIXED_MEMORY)?;
        let mut input = Input {
            allowance,
            source,
            utf16: None,
            older: None,
            buffer: Vec::new(),
            start: 0,
            place: Place::START,
            bytes_read: 0,
            longest_line: 0,
            after_return: false,
            ended: false,
        };
        let first = input.read_chunk()?;
        let (encoding, mark) = Encoding::for_bom(&first).unwrap_or(match first[..] {
            [1..=255, 0 | 4, _, 0 | 4, ..] => (UTF_16LE, 0),
            [0 | 4, 1..=255, 0 | 4, _, ..] => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        });
        input.utf16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        input.append(&first[mark..])?;
        Ok(input)
    }

    /// The place of the next unread byte.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Unread bytes: at least `wanted` of them, unless the file ends sooner.
    pub fn peek(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.buffer.len() - self.start < wanted && !self.ended {
            self.buffer.drain(..self.start);
            self.start = 0;
            let chunk = self.read_chunk()?;
            self.append(&chunk)?;
        }
        Ok(&self.buffer[self.start..])
    }

    /// Moves past bytes that [`peek`](Input::peek) has shown.
    pub fn consume(&mut self, length: usize) {
        self.place = self.place.after(&self.buffer[self.start..][..length]);
        self.start += length;
    }

    /// Moves past spaces and line ends, and shows the character after them.
    pub fn skip_blanks(&mut self) -> Result<Option<char>> {
        loop {
            let bytes = self.peek(4)?;
            match bytes.iter().take_while(|byte| byte.is_ascii_whitespace()).count() {
                0 if bytes.first().is_some_and(u8::is_ascii_graphic) => return Ok(Some(bytes[0].into())),
                0 => {}
                spaces => {
                    self.consume(spaces);
                    continue;
                }
            }
            let Some(next) = bytes[..bytes.len().min(4)].utf8_chunks().next() else { return Ok(None) };
            let (character, length) = match next.valid().chars().next() {
                Some(character) => (character, character.len_utf8()),
                None => (char::from(bytes[0]), 1),
            };
            if !is_blank(character) {
                return Ok(Some(character));
            }
            self.consume(length);
        }
    }

    /// The rest of the line without its end, or `None` at the end of the file.
    pub fn line(&mut self) -> Result<Option<String>> {
        self.with_line(decode)
    }

    /// As [`line`](Input::line), for a line that may be in any language.
    pub fn remark(&mut self) -> Result<Option<String>> {
        let Some(length) = self.line_length()? else { return Ok(None) };
        let unread = &self.buffer[self.start..];
        let encoding = match std::str::from_utf8(&unread[..length]) {
            Ok(_) => UTF_8,
            // One line is too short to judge by, so those after it are shown too.
            Err(_) => *self.older.get_or_insert_with(|| guess_encoding(&unread[..unread.len().min(CHUNK)])),
        };
        self.with_line(|line| encoding.decode_without_bom_handling(line).0.into_owned())
    }

    /// All the unread text, to be changed in place.
    pub fn whole(&mut self) -> Result<&mut Vec<u8>> {
        if self.peek(MAX_TEXT + 1)?.len() > MAX_TEXT {
            return Err(text_too_long());
        }
        self.buffer.drain(..std::mem::take(&mut self.start));
        self.allowance.take(self.buffer.len())?;
        Ok(&mut self.buffer)
    }

    /// As [`line`](Input::line), but lends the bytes as they are.
    pub fn with_line<T>(&mut self, read: impl FnOnce(&[u8]) -> T) -> Result<Option<T>> {
        let Some(length) = self.line_length()? else { return Ok(None) };
        let unread = &self.buffer[self.start..];
        let line = read(&unread[..length]);
        self.consume(unread.len().min(length + 1));
        Ok(Some(line))
    }

    /// The bytes before the end of the line, or `None` at the end of the file.
    pub fn line_length(&mut self) -> Result<Option<usize>> {
        let mut searched = 0;
        let length = loop {
            let bytes = self.peek(searched + 1)?;
            match bytes[searched..].iter().position(|&byte| byte == b'\n') {
                Some(offset) => break searched + offset,
                None if bytes.is_empty() => return Ok(None),
                None if bytes.len() == searched => break searched,
                None if bytes.len() > MAX_TEXT => return Err(text_too_long().at(self.place.line_only())),
                None => searched = bytes.len(),
            }
        };
        if length > self.longest_line {
            self.allowance.take(MEMORY_PER_LINE_BYTE * (length - self.longest_line))?;
            self.longest_line = length;
        }
        Ok(Some(length))
    }

    fn read_chunk(&mut self) -> Result<Vec<u8>> {
        self.allowance.check()?;
        let mut chunk = Vec::with_capacity(CHUNK);
        (&mut self.source).take(CHUNK as u64).read_to_end(&mut chunk)?;
        self.ended = chunk.len() < CHUNK;
        self.bytes_read += chunk.len() as u64;
        match self.bytes_read > MAX_FILE + TEXT_PER_BYTE_KEPT * self.allowance.taken() {
            true => Err(file_too_large()),
            false => Ok(chunk),
        }
    }

    fn append(&mut self, chunk: &[u8]) -> Result<()> {
        let mut decoded = String::new();
        let bytes = match &mut self.utf16 {
            Some(decoder) => {
                // With this much room the decoder takes the whole chunk.
                decoded.reserve(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(chunk, &mut decoded, self.ended);
                decoded.as_bytes()
            }
            None => chunk,
        };
        self.allowance.make_room(&mut self.buffer, bytes.len())?;
        if !self.after_return && !bytes.contains(&b'\r') {
            self.buffer.extend_from_slice(bytes);
            return Ok(());
        }
        for &byte in bytes {
            match byte {
                b'\n' if self.after_return => {}
                b'\r' => self.buffer.push(b'\n'),
                _ => self.buffer.push(byte),
            }
            self.after_return = byte == b'\r';
        }
        Ok(())
    }
}

/// The hint is a country's domain. Bosnia's makes the detector expect both Cyrillic and Latin: with none it takes
/// short Russian names for Hebrew, and with Russia's it takes "Gödel" for Russian.
fn guess_encoding(text: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(text, true);
    detector.guess(Some(b"ba"), Utf8Detection::Deny)
}

/// A line of cells or notation. Its only letters past ASCII are Russian, so its one-byte encoding is Windows-1251.
pub(super) fn decode(bytes: &[u8]) -> String {
    std::str::from_utf8(bytes).map_or_else(|_| WINDOWS_1251.decode_without_bom_handling(bytes).0.into(), str::to_owned)
}
