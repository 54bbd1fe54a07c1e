//! Ctrl-C and the signals like it.

use std::sync::{Mutex, MutexGuard, Once};

use crate::Progress;
use crate::cli::last_words;
use crate::lock::lock;

/// The exit code that shells give to a command stopped by Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// The work that a signal cancels.
fn current() -> MutexGuard<'static, Option<Progress>> {
    static CURRENT: Mutex<Option<Progress>> = Mutex::new(None);
    lock(&CURRENT)
}

/// Chooses the work that a signal cancels, and returns the earlier choice.
pub fn direct_to(progress: Option<Progress>) -> Option<Progress> {
    std::mem::replace(&mut current(), progress)
}

/// From now on a signal cancels the chosen work; if there is none, it tidies up and ends the program.
pub fn listen() {
    static LISTENER: Once = Once::new();
    // Without a listener a signal still ends the program, only less politely.
    LISTENER.call_once(|| {
        #[cfg(unix)]
        let _ = unix::start_listener();
        #[cfg(not(unix))]
        let _ = ctrlc::set_handler(|| interrupt(true));
    });
}

fn interrupt(ends_cancelled_work: bool) {
    match &*current() {
        Some(progress) if !(ends_cancelled_work && progress.is_cancelled()) => progress.cancel(),
        _ => {
            last_words::tidy_up();
            std::process::exit(INTERRUPTED.into())
        }
    }
}

#[cfg(unix)]
mod unix {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::{interrupt, last_words};

    /// Tidying up is more than a signal handler may do, so it takes a thread.
    pub fn start_listener() -> std::io::Result<()> {
        let mut signals = Signals::new([0; 0])?;
        let handle = signals.handle();
        std::thread::Builder::new().name("signals".into()).spawn(move || signals.forever().for_each(obey))?;
        // `nohup`, and a shell's background jobs, start a program with these two ignored.
        let optional = [SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal));
        optional.chain([SIGINT, SIGTERM]).try_for_each(|signal| handle.add_signal(signal))
    }

    fn obey(signal: i32) {
        if signal == SIGQUIT {
            last_words::tidy_up();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        // A closing terminal can send two hang-ups, and the second must not cut a checkpoint short.
        interrupt(signal != SIGHUP);
    }

    fn is_ignored(signal: i32) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills in the present one.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
        }
    }
}
