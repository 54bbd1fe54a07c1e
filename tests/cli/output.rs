//! Files are written whole or not at all, and pipes and signals are respected.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Stdio};

use crate::support::{Folder, lifeplus};

#[test]
fn a_dash_writes_the_pattern_and_nothing_else() {
    let folder = Folder::new();
    folder.lifeplus(&["run", "d345", "-o", "chain.rle"]).text();
    assert_eq!(folder.lifeplus(&["run", "d345", "-o", "-"]).text(), folder.read("chain.rle"));
    assert!(lifeplus(&["run", "d345", "-o", "-", "--format", "notation"]).text().contains("white: c4 d4 e4"));
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn an_unwritable_file_is_refused_before_the_run() {
    let endless = ["run", "d345", "-g", "10^30", "--engine", "reference", "-o", "nowhere/end.rle"];
    lifeplus(&endless).assert_refused(1, "nowhere/end.rle: no such file or folder");
}

#[test]
fn an_unknown_extension_gets_rle_and_a_note() {
    let folder = Folder::new();
    assert!(folder.lifeplus(&["run", "d345", "-o", "chain.xyz"]).stderr.contains("chain.xyz is written as RLE"));
    assert!(folder.read("chain.xyz").contains("3o!"));
}

/// Starts an endless trace, and returns once it is under way.
fn endless_trace(folder: &Folder, more: &[&str]) -> (Child, BufReader<ChildStdout>) {
    let mut command = folder.command(&[&["run", "d345", "-g", "10^30", "--trace"], more].concat());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    stdout.read_line(&mut String::new()).unwrap();
    (child, stdout)
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let (child, stdout) = endless_trace(&folder, &[]);
    drop(stdout);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn a_closed_pipe_does_not_lose_the_file() {
    let folder = Folder::new();
    let (child, stdout) = endless_trace(&folder, &["-o", "end.rle"]);
    drop(stdout);
    assert!(child.wait_with_output().unwrap().status.success());
    assert!(folder.read("end.rle").contains(&format!("Gen=1{}", "0".repeat(30))));
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::Command;

    use super::*;
    use crate::support::assert_contains;

    #[test]
    fn ctrl_c_reports_the_generation_and_keeps_the_file() {
        let folder = Folder::new();
        folder.write("kept.rle", "precious");
        let (child, stdout) = endless_trace(&folder, &["-o", "kept.rle"]);
        send("INT", &child);
        let rest = std::io::read_to_string(stdout).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        let reached = rest.split("Generation ").nth(1).unwrap().split(' ').next().unwrap();
        let remark = String::from_utf8(output.stderr).unwrap();
        assert_contains(&remark, &[&format!("reached generation {reached} of"), "kept.rle was not written"]);
        assert_eq!((folder.read("kept.rle").as_str(), folder.file_count()), ("precious", 1));
    }

    /// Starts a long picture from a shell that has run `setup`, and returns once its draft is there.
    fn drafting(folder: &Folder, setup: &str) -> Child {
        let script = format!(r#"{setup}; exec "$0" render "gosper gun" --plot -g 999999 -o plot.csv"#);
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_lifeplus")]).current_dir(folder.path("")).stderr(Stdio::null());
        // The tests may themselves be run with these ignored, which a shell cannot undo.
        let reset = || {
            // SAFETY: `signal` may be called between `fork` and `exec`.
            _ = [libc::SIGHUP, libc::SIGQUIT].map(|signal| unsafe { libc::signal(signal, libc::SIG_DFL) });
            Ok(())
        };
        // SAFETY: as above.
        let mut child = unsafe { shell.pre_exec(reset) }.spawn().unwrap();
        // The first draft only tests the folder, and is gone in an instant.
        let has_draft =
            || (0..50).all(|_| (std::thread::sleep(std::time::Duration::from_millis(5)), folder.file_count()).1 == 1);
        while !has_draft() {
            assert_eq!(child.try_wait().unwrap(), None);
        }
        child
    }

    fn send(signal: &str, child: &Child) {
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[test]
    fn no_signal_leaves_a_draft_behind() {
        for (signal, ending) in [("TERM", (Some(130), None)), ("HUP", (Some(130), None)), ("QUIT", (None, Some(3)))] {
            let folder = Folder::new();
            let mut child = drafting(&folder, "ulimit -c 0");
            send(signal, &child);
            let status = child.wait().unwrap();
            assert_eq!(((status.code(), status.signal()), folder.file_count()), (ending, 0), "{signal}");
        }
    }

    #[test]
    fn a_hang_up_that_was_ignored_at_the_start_stays_ignored() {
        let folder = Folder::new();
        let mut child = drafting(&folder, "ulimit -c 0; trap '' HUP");
        send("HUP", &child);
        // Had it been heeded, it would count as a first Ctrl-C, and the program would be on its way out.
        assert!((0..50).all(|_| {
            std::thread::sleep(std::time::Duration::from_millis(5));
            folder.file_count() == 1
        }));
        send("QUIT", &child);
        assert_eq!(child.wait().unwrap().signal(), Some(3));
    }

    #[test]
    fn links_are_followed_and_permissions_kept() {
        let folder = Folder::new();
        folder.write("real.rle", "old");
        fs::set_permissions(folder.path("real.rle"), fs::Permissions::from_mode(0o640)).unwrap();
        for (link, target) in [("link.rle", "real.rle"), ("dangling.rle", "new.rle")] {
            symlink(target, folder.path(link)).unwrap();
            folder.lifeplus(&["run", "d345", "-o", link]).text();
            assert!(folder.path(link).is_symlink() && folder.read(target).contains("rule"));
        }
        assert_eq!(fs::metadata(folder.path("real.rle")).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_named_pipe_is_written_in_place() {
        let folder = Folder::new();
        let pipe = folder.path("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let reader = std::thread::spawn(move || fs::read_to_string(pipe).unwrap());
        folder.lifeplus(&["run", "d345", "-o", "pipe"]).text();
        assert!(fs::metadata(folder.path("pipe")).unwrap().file_type().is_fifo());
        assert!(reader.join().unwrap().contains("rule"));
    }
}

#[test]
fn the_longest_run_can_be_continued_from_its_file() {
    let folder = Folder::new();
    folder.lifeplus(&["run", "a23 b124 c14 d23", "-g", "2^4096", "-o", "far.mc"]).text();
    folder.lifeplus(&["run", "far.mc", "-g", "2^4096", "-o", "far.mc"]).text();
    let longest: lifeplus::Count = "2^4096".parse().unwrap();
    let again = folder.lifeplus(&["convert", "far.mc", "-o", "-", "--format", "macrocell"]).text();
    assert!(again == folder.read("far.mc") && again.contains(&format!("#G {}\n", &longest + &longest)));
}
