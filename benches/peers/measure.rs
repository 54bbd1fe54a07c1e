//! Timing code and whole processes.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use lifeplus::formats::{self, Format, WriteOptions};
use lifeplus::rules::Position;

use crate::Outcome;

pub const LIFEPLUS: &str = env!("CARGO_BIN_EXE_lifeplus");
pub const BGOLLY: &str = "bgolly";

/// A folder for the files that both programs read.
pub struct Bench {
    folder: tempfile::TempDir,
}

impl Bench {
    pub fn new() -> Outcome<Bench> {
        Ok(Bench { folder: tempfile::tempdir()? })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn save(&self, name: &str, position: &Position) -> Outcome<PathBuf> {
        let path = self.path(name);
        let format = Format::from_path(&path).ok_or("no format has this extension")?;
        formats::write(&position.clone().into(), &WriteOptions::new(format), BufWriter::new(File::create(&path)?))?;
        Ok(path)
    }

    /// The most memory that a program held, in bytes, as GNU time reports it.
    pub fn peak_memory(&self, program: &str, arguments: &str, file: &Path) -> Outcome<f64> {
        let log = self.path("memory");
        finish(
            Command::new("time").args(["-f", "%M", "-o"]).arg(&log).arg(program).args(arguments.split(' ')).arg(file),
        )?;
        Ok(1024.0 * std::fs::read_to_string(log)?.trim().parse::<f64>()?)
    }
}

/// The seconds that a whole process takes.
pub fn process_seconds(program: &str, arguments: &str, file: &Path) -> Outcome<f64> {
    seconds(|| finish(Command::new(program).args(arguments.split(' ')).arg(file)))
}

fn finish(command: &mut Command) -> Outcome {
    let output = command.stdout(Stdio::null()).output().map_err(|error| {
        format!("cannot run {:?}: {error}; the benchmark needs Debian's golly and time packages", command.get_program())
    })?;
    match output.status.success() {
        true => Ok(()),
        false => Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into()),
    }
}

pub fn seconds(work: impl FnOnce() -> Outcome) -> Outcome<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}

/// The median time of each contestant. They take turns, so that a busy spell slows them all alike.
pub fn median_of<const N: usize>(rounds: usize, contestants: [&dyn Fn() -> Outcome<f64>; N]) -> Outcome<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (times, contestant) in times.iter_mut().zip(contestants) {
            times.push(contestant()?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    }))
}
