//! What every call shares: errors, JSON, and long work without the GIL.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use lifeplus::rules::BoardChoice;
use lifeplus::{Error, ErrorKind, Progress};
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pyo3::import_exception!(lifeplus.errors, InvalidError);
pyo3::import_exception!(lifeplus.errors, LimitError);

/// How soon Ctrl-C is noticed.
const POLL: Duration = Duration::from_millis(50);
/// Work that takes longer than this is begun again on a thread of its own.
const QUICK: Duration = Duration::from_millis(1);
/// As much as a main thread has on Linux.
const STACK_BYTES: usize = 8 << 20;

/// An exception, which `?` makes from the library's errors as well as from Python's.
pub struct Raised(PyErr);

pub type Result<T> = std::result::Result<T, Raised>;

impl From<Error> for Raised {
    fn from(error: Error) -> Raised {
        worded(error.to_string(), error)
    }
}

/// An error that names the argument at fault.
pub fn about(argument: &str, error: Error) -> Raised {
    worded(format!("{argument}: {error}"), error)
}

fn worded(text: String, error: Error) -> Raised {
    Raised(match error.kind() {
        ErrorKind::Limit => LimitError::new_err(text),
        ErrorKind::Io(kind) if kind != std::io::ErrorKind::InvalidData => std::io::Error::new(kind, error).into(),
        _ => InvalidError::new_err(text),
    })
}

impl From<serde_json::Error> for Raised {
    fn from(error: serde_json::Error) -> Raised {
        // The place is in JSON that the user never saw.
        let (text, place) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        Raised(InvalidError::new_err(text.trim_end_matches(&place).to_owned()))
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Raised {
        Raised(error)
    }
}

impl From<Raised> for PyErr {
    fn from(raised: Raised) -> PyErr {
        raised.0
    }
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    Ok(serde_json::from_str(text)?)
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

/// Reads an option that the command line would take as text.
pub fn parsed<T: std::str::FromStr<Err = Error>>(text: Option<impl AsRef<str>>) -> Result<Option<T>> {
    Ok(text.map(|text| text.as_ref().parse()).transpose()?)
}

/// A board's size, border and rule, as far as the user named them.
pub type BoardNames = (Option<String>, Option<String>, Option<String>);

pub fn board_choice((size, border, rule): BoardNames) -> Result<BoardChoice> {
    Ok(BoardChoice::new(parsed(size)?, parsed(border)?).with_rule(parsed(rule)?))
}

/// Applies a builder's method if the user gave its option.
pub trait Given: Sized {
    fn given<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }

    fn try_given<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> lifeplus::Result<Self>) -> Result<Self> {
        match value {
            Some(value) => Ok(set(self, value)?),
            None => Ok(self),
        }
    }
}

impl<T> Given for T {}

/// A Python function that is told the fraction done.
pub type Watcher<'py> = Option<Bound<'py, PyAny>>;

/// As [`interruptible`], for work that is often over sooner than a thread can start. It is first tried on this one.
pub fn quick_or_interruptible<T: Send>(
    py: Python<'_>,
    watcher: Watcher<'_>,
    work: impl Fn(&Progress) -> lifeplus::Result<T> + Sync,
) -> Result<T> {
    match py.detach(|| work(&Progress::new().with_deadline(QUICK))) {
        Err(error) if error.kind() == ErrorKind::Cancelled => interruptible(py, watcher, &work),
        outcome => {
            let answer = outcome?;
            watcher.map(|watcher| watcher.call1((1.0,))).transpose()?;
            Ok(answer)
        }
    }
}

/// Does `work` on another thread, since Python runs signal handlers only on its own.
/// An exception from a handler or from `watcher` stops the work, and is raised once it has stopped.
pub fn interruptible<T: Send, E: Into<Raised> + Send>(
    py: Python<'_>,
    watcher: Watcher<'_>,
    work: impl FnOnce(&Progress) -> std::result::Result<T, E> + Send,
) -> Result<T> {
    let (progress, watcher) = (&Progress::new(), watcher.map(Bound::unbind));
    let attend = |py: Python<'_>, fraction: f64| {
        py.check_signals()?;
        watcher.as_ref().map_or(Ok(()), |watcher| watcher.call1(py, (fraction,)).map(drop))
    };
    let answer = py.detach(|| {
        thread::scope(|scope| -> Result<T> {
            let (running, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let _running = running;
                work(progress)
            });
            let worker = worker.map_err(Error::from)?;
            while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                match Python::try_attach(|py| attend(py, progress.fraction())) {
                    Some(Ok(())) => {}
                    Some(Err(error)) => {
                        progress.cancel();
                        return Err(error.into());
                    }
                    // The interpreter is shutting down.
                    None => progress.cancel(),
                }
            }
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map_err(Into::into)
        })
    })?;
    attend(py, 1.0)?;
    Ok(answer)
}
