//! Playing a position: redrawn in place on a terminal, frame after frame anywhere else.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::engine::{Options, Simulation};
use crate::rules::Position;
use crate::{Progress, Result};

use crate::cli::console::Console;
use crate::cli::last_words::{self, LastWords};
use crate::cli::{drawing, watch};

const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
/// A line that wrapped would spoil the count of lines to go back over.
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";
const CLEAR_REST_OF_LINE: &str = "\x1b[K";
const CLEAR_BELOW: &str = "\x1b[J";

/// How often a pause looks for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(20);
const LONGEST_DELAY_MS: u64 = 60_000;

#[derive(clap::Args)]
pub struct Animation {
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=LONGEST_DELAY_MS))]
    delay: Option<u64>,
}

/// Whether stdout can redraw in place.
pub fn is_live() -> bool {
    let stdout = io::stdout();
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    // Windows consoles obey escape codes only once asked to.
    stdout.is_terminal() && !is_dumb && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

impl Animation {
    /// Shows `start` and so many generations after it, each for `pace` unless `--delay` says otherwise.
    /// The last frame stays on the screen.
    pub fn play(&self, start: &Position, generations: u64, pace: Duration, console: &Console) -> Result<()> {
        let delay = self.delay().unwrap_or(pace);
        let mut simulation = Simulation::new(start.clone(), Options::default())?;
        watch::stoppable(|progress| {
            let mut screen = is_live().then(Screen::open).transpose()?;
            for generation in 0..=generations {
                let frame = drawing::position(&simulation.position()?, console)?;
                match &mut screen {
                    Some(screen) => screen.draw(&frame, generation == generations)?,
                    None => console.print(frame.join("\n") + "\n")?,
                }
                if generation < generations {
                    pause(if screen.is_some() { delay } else { Duration::ZERO }, progress)?;
                    simulation.advance(&1.into(), progress)?;
                }
            }
            Ok(())
        })
    }

    pub fn delay(&self) -> Option<Duration> {
        self.delay.map(Duration::from_millis)
    }

    /// Leaves time to read what is on a terminal, unless `--delay 0` asks for haste.
    pub fn linger(&self, time: Duration) -> Result<()> {
        match is_live() && self.delay != Some(0) {
            true => watch::stoppable(|progress| pause(time, progress)),
            false => Ok(()),
        }
    }
}

fn pause(time: Duration, progress: &Progress) -> Result<()> {
    let started = Instant::now();
    while let Some(left) = time.checked_sub(started.elapsed()) {
        progress.check()?;
        std::thread::sleep(left.min(GLANCE));
    }
    progress.check()
}

/// The terminal with its cursor hidden, until this is dropped.
struct Screen {
    lines_drawn: usize,
    _restoring: LastWords,
}

impl Screen {
    fn open() -> Result<Screen> {
        send(HIDE_CURSOR)?;
        Ok(Screen {
            lines_drawn: 0,
            _restoring: last_words::register(|| _ = io::stderr().write_all(SHOW_CURSOR.as_bytes())),
        })
    }

    fn draw(&mut self, frame: &[String], is_last: bool) -> Result<()> {
        // The cursor cannot go back to lines that have scrolled away, so only the last frame may overflow.
        let rows = terminal_size::terminal_size().map_or(usize::MAX, |(_, height)| height.0.into());
        let lines = if is_last { frame.iter().collect() } else { fitted(frame, rows) };
        let up = if self.lines_drawn > 1 { format!("\x1b[{}A", self.lines_drawn - 1) } else { String::new() };
        let is_plain = anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never;
        let styled = |line: &&String| match is_plain {
            true => anstream::adapter::strip_str(line).to_string(),
            false => line.to_string(),
        };
        let body = lines.iter().map(styled).collect::<Vec<_>>().join(&format!("{CLEAR_REST_OF_LINE}\n"));
        self.lines_drawn = lines.len();
        send(&format!("{WRAP_OFF}\r{up}{body}{CLEAR_BELOW}{WRAP_ON}"))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = send(&format!("{SHOW_CURSOR}\n\n"));
    }
}

/// As much of a frame as fits. The lines that do not change, the file letters and the two edges, go first.
fn fitted(frame: &[String], rows: usize) -> Vec<&String> {
    const SCORE_LINES: usize = 2;
    let letters = frame.len().saturating_sub(SCORE_LINES + 1);
    let spare = [letters, letters.saturating_sub(1), 1];
    let dropped = &spare[..frame.len().saturating_sub(rows).min(spare.len())];
    frame.iter().enumerate().filter(|(index, _)| !dropped.contains(index)).map(|(_, line)| line).take(rows).collect()
}

/// Bypasses [`Console`], which would strip cursor movements along with colours under `NO_COLOR`.
fn send(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    Ok(stdout.flush()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_terminal_loses_the_trimmings_before_the_ranks() {
        let frame = ["heading", "top", "2", "1", "bottom", "letters", "white", "black"].map(String::from);
        assert_eq!(fitted(&frame, 8).len(), 8);
        assert_eq!(fitted(&frame, 5), ["heading", "2", "1", "white", "black"]);
        assert_eq!(fitted(&frame, 2), ["heading", "2"]);
    }
}
