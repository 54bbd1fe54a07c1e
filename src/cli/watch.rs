//! Long work: a progress bar on a terminal, and a clean stop on Ctrl-C.

use std::io::IsTerminal;
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;

use crate::Progress;
use indicatif::{ProgressBar, ProgressStyle};

/// The exit code that shells give to a command stopped by Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// Work shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
const BAR_STEPS: u64 = 1000;

/// The work that Ctrl-C cancels.
static CURRENT: Mutex<Option<Progress>> = Mutex::new(None);

/// The stretch of the whole work that its [`Progress`] now measures.
#[derive(Default)]
pub struct Leg(Mutex<Option<Range<f64>>>);

impl Leg {
    /// Both ends are fractions of the whole.
    pub fn set(&self, stretch: Range<f64>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(stretch);
    }

    fn overall(&self, fraction: f64) -> f64 {
        let stretch = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone().unwrap_or(0.0..1.0);
        stretch.start + fraction * (stretch.end - stretch.start)
    }
}

/// Runs `work` as [`stoppable`] does, with a labelled bar on stderr if that is a terminal. Work made
/// of several calls, each reporting from 0 to 1, sets the [`Leg`] before each; other work ignores it.
pub fn with_bar<T>(label: String, work: impl FnOnce(&Progress, &Leg) -> T) -> T {
    let leg = &Leg::default();
    stoppable(|progress| {
        if !std::io::stderr().is_terminal() {
            return work(progress, leg);
        }
        std::thread::scope(|scope| {
            let (_working, finished) = mpsc::channel();
            scope.spawn(move || draw_bar(label, || leg.overall(progress.fraction()), &finished));
            work(progress, leg)
        })
    })
}

/// Runs `work` with a handle that Ctrl-C cancels. A second Ctrl-C ends the program at once.
pub fn stoppable<T>(work: impl FnOnce(&Progress) -> T) -> T {
    static HANDLER: Once = Once::new();
    let progress = Progress::new();
    let outer = set_current(Some(progress.clone()));
    // Without a handler Ctrl-C still ends the program, only less politely.
    HANDLER.call_once(|| {
        _ = ctrlc::set_handler(interrupt);
        #[cfg(unix)]
        interrupt_on_termination();
    });
    let result = work(&progress);
    set_current(outer);
    result
}

/// So that a census saves its checkpoint when a scheduler ends it. Hang-ups are left alone, for `nohup`.
#[cfg(unix)]
fn interrupt_on_termination() {
    let listen = || {
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM]) {
            signals.forever().for_each(|_| interrupt());
        }
    };
    _ = std::thread::Builder::new().spawn(listen);
}

fn set_current(progress: Option<Progress>) -> Option<Progress> {
    std::mem::replace(&mut CURRENT.lock().unwrap_or_else(PoisonError::into_inner), progress)
}

fn interrupt() {
    match &*CURRENT.lock().unwrap_or_else(PoisonError::into_inner) {
        Some(progress) if !progress.is_cancelled() => progress.cancel(),
        _ => crate::cli::last_words::exit(INTERRUPTED),
    }
}

fn draw_bar(label: String, fraction: impl Fn() -> f64, finished: &Receiver<()>) {
    let still_working_after = |pause| finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
    if !still_working_after(PATIENCE) {
        return;
    }
    let style = ProgressStyle::with_template("{msg} {bar:30} {percent:>3}% {elapsed_precise}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(BAR_STEPS).with_style(style).with_message(label).with_elapsed(PATIENCE);
    while still_working_after(REDRAW) {
        bar.set_position((fraction() * BAR_STEPS as f64) as u64);
    }
    bar.finish_and_clear();
}
