//! Lines of commands from standard input.

use std::io::{self, BufRead, Read};

use crate::{Error, ErrorKind, Result, message};

/// In bytes. The moves of the longest game take a tenth of this.
const LONGEST_LINE: usize = 1 << 16;

/// Each line, trimmed. One that is too long is an error, and reading goes on; a failure to read is the last item.
pub fn lines() -> impl Iterator<Item = Result<String>> {
    let mut has_failed = false;
    std::iter::from_fn(move || {
        let line = if has_failed { None } else { read_line(&mut io::stdin().lock()).transpose() }?;
        has_failed = line.as_ref().is_err_and(|error| error.kind() != ErrorKind::Limit);
        Some(line.map_err(|error| error.at(message!("standard-input"))))
    })
}

fn read_line(source: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = source.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if length > LONGEST_LINE && !line.ends_with(b"\n") {
        source.skip_until(b'\n')?;
        return Err(Error::limit(message!("input-line-too-long", limit = LONGEST_LINE)));
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
}
