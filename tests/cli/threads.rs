//! `--threads`, which every command takes.

use crate::support::Folder;

/// A board large enough for the dense engine to share among three threads.
const LARGE: &str = "xq4_153 --board 2048x2048 --border torus";

#[test]
fn answers_do_not_depend_on_the_number_of_threads() {
    let folder = Folder::new();
    for line in [
        format!("render {LARGE} -g 70 --plot --format csv -o -"),
        format!("identify {LARGE} --limit 70 --json"),
        "colourings xp15_4r4z4r4 --limit 4000 --seed 1 --json".to_owned(),
        "colourings xs14_g88m952z121 --json".to_owned(),
    ] {
        let on = |threads| folder.lifeplus(&Vec::from_iter(line.split(' ').chain(["--threads", threads]))).text();
        assert_eq!(on("1"), on("3"), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_command_starts_only_the_threads_that_it_is_allowed() {
    use std::fs;

    let folder = Folder::new();
    let cores = std::thread::available_parallelism().unwrap().get();
    for (line, most) in [
        (format!("run {LARGE} -g 10^9"), 3),
        (format!("render {LARGE} -g 999999 --plot -o plot.csv"), 3),
        ("colourings xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 --limit 2^40".to_owned(), 3),
        ("census --soups 10^15".to_owned(), 3),
        ("sweep --soups 10^15".to_owned(), 3),
        ("match 8 8 --pairs 100000".to_owned(), cores.min(3)),
    ] {
        for (limit, expected) in [("1", 1), ("3", most)] {
            let mut command = folder.command(&Vec::from_iter(line.split(' ').chain(["--threads", limit])));
            let mut child = command.spawn().unwrap();
            // Once it has computed for twenty ticks of the system's clock, the work is under way.
            let stat = || fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
            let field = |index: usize| stat().split(' ').nth(index).unwrap().to_owned();
            while field(13).parse::<u64>().unwrap() < 20 {
                assert_ne!(field(2), "Z", "{line}");
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            let threads = field(19);
            child.kill().and_then(|()| child.wait()).unwrap();
            // One more waits for signals.
            assert_eq!(threads, (expected + 1).to_string(), "{line} --threads {limit}");
        }
    }
}
