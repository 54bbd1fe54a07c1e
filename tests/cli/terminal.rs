//! The binary on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rustix::process::{Pid, Signal};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

pub struct Terminal {
    keyboard: File,
    process: Child,
    output: Receiver<Vec<u8>>,
    seen: Vec<u8>,
}

impl Terminal {
    pub fn run(mut command: Command, columns: u16, rows: u16) -> Terminal {
        let keyboard = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        pty::grantpt(&keyboard).and_then(|()| pty::unlockpt(&keyboard)).unwrap();
        let name = pty::ptsname(&keyboard, []).unwrap().into_string().unwrap();
        let device = || File::options().read(true).write(true).open(&name).unwrap();
        command.env("TERM", "xterm").stdin(device()).stdout(device()).stderr(device());
        termios::tcsetwinsize(&keyboard, Winsize { ws_col: columns, ws_row: rows, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        // SAFETY: `setsid` is async-signal-safe. It keeps the child away from the terminal that runs the tests.
        unsafe { command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?)) };
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        let process = command.spawn().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk) {
                _ = sender.send(chunk[..length].to_vec());
            }
        });
        Terminal { keyboard, process, output, seen: Vec::new() }
    }

    /// Everything written so far, once it contains `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        loop {
            let seen = String::from_utf8_lossy(&self.seen).into_owned();
            if seen.contains(text) {
                return seen;
            }
            let more = self.output.recv_timeout(Duration::from_secs(60));
            self.seen.extend(more.unwrap_or_else(|_| panic!("no {text:?} in {seen:?}")));
        }
    }

    pub fn type_keys(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        rustix::process::kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    pub fn echoes(&self) -> bool {
        termios::tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        self.process.wait().unwrap().code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
