//! A whole class on one small machine.

use std::net::TcpStream;
use std::process::Command;
use std::sync::Arc;

use serde_json::json;
use tempfile::TempDir;

use crate::lab::client::Client;
use crate::support::Server;

const FLASH: &str = "a23 b124 c14 d23";

/// A server under a shell's `ulimit`.
#[cfg(unix)]
fn limited(limit: &str) -> Server {
    let (data, mut shell) = (Arc::new(TempDir::new().unwrap()), Command::new("sh"));
    shell.args(["-c", &format!("ulimit {limit} && exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_lifeplus")]);
    Server::spawn(shell.args(["serve", "--no-open", "--port", "0", "--data"]).arg(data.path()), data.clone())
}

/// A field of the server's status in /proc, in bytes.
#[cfg(target_os = "linux")]
fn memory(server: &Server, field: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process_id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u64>().unwrap() << 10
}

fn lab_with_flash(server: &Server) -> Client {
    let mut client = Client::connect(server, "en");
    client.done(json!({"type": "open", "text": FLASH}));
    client
}

#[test]
#[cfg(target_os = "linux")]
fn a_hundred_and_twenty_labs_take_under_five_megabytes_each() {
    let server = Server::start();
    let mut labs: Vec<_> = (0..120).map(|_| lab_with_flash(&server)).collect();
    labs.iter_mut().for_each(|lab| _ = lab.send(json!({"type": "step", "by": "1000"})));
    for lab in &mut labs {
        assert_eq!(lab.answer()["stopped"], false);
        assert_eq!(lab.look()["reserve"]["white"], "500");
        assert!(lab.done(json!({"type": "identify"}))["lines"].to_string().contains("period 4"));
    }
    assert!(memory(&server, "VmHWM") < 120 * 5_000_000);
}

#[test]
#[cfg(target_os = "linux")]
fn large_boards_and_files_stay_within_the_shared_memory() {
    let server = Server::with(&["--port", "0", "--memory", "256M"]);
    let mut small = lab_with_flash(&server);
    let at_rest = memory(&server, "VmRSS");
    let mut labs: Vec<_> = (0..16).map(|_| lab_with_flash(&server)).collect();
    for lab in &mut labs {
        lab.done(json!({"type": "board", "size": "8192x8192", "border": "torus", "clear": true}));
    }
    labs.iter_mut().for_each(|lab| _ = lab.send(json!({"type": "sow", "density": 0.5})));
    let answers: Vec<_> = labs.iter_mut().map(Client::answer).collect();
    let refusals: Vec<_> = answers.iter().filter_map(|answer| answer["error"].as_str()).collect();
    assert!((1..16).contains(&refusals.len()) && refusals.iter().all(|error| error.contains("256 MiB")), "{answers:?}");

    assert_eq!(small.after(json!({"type": "step", "by": "4"}))["reserve"]["white"], "2");
    assert!(memory(&server, "VmHWM") - at_rest < 256 << 20);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_too_large_for_a_lab_is_refused_before_it_is_built() {
    let server = Server::start();
    let answer = lab_with_flash(&server).open_file(b"x = 4000000000, y = 1\n4000000000o!".to_vec());
    assert!(answer["error"].as_str().unwrap().contains("128 MiB"), "{answer}");
    assert!(memory(&server, "VmHWM") < 128 << 20);
}

/// Each browser has a game's socket open and keeps six connections alive.
#[cfg(unix)]
fn browsers_can_all_move(server: &Server, browsers: usize) {
    let mut open = Vec::new();
    for _ in 0..browsers {
        let (_, game) = server.post("/api/games", json!({"opponent": "local"}));
        let path = format!("/api/games/{}", game["id"].as_str().unwrap());
        let mut watch = server.socket(&format!("{path}/watch"));
        watch.send(json!({"token": game["token"]}).to_string().into()).unwrap();
        assert!(watch.read().unwrap().to_string().contains("plies"));
        open.push((path, game, watch, [(); 6].map(|()| TcpStream::connect(server.address()).unwrap())));
    }
    for (path, game, ..) in &open {
        let request = json!({"token": game["token"], "action": "move", "ply": 0, "move": "pass"});
        let (status, view) = server.post(&format!("{path}/actions"), request);
        assert_eq!((status, &view["turn"]), (200, &json!("black")), "{view}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_low_limit_on_open_files_is_raised() {
    let server = limited("-S -n 256");
    browsers_can_all_move(&server, 42);
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", server.process_id())).unwrap();
    let soft = limits.lines().find_map(|line| line.strip_prefix("Max open files")).unwrap().split_whitespace().next();
    assert!(soft.unwrap().parse::<u64>().unwrap() > 256, "{limits}");
}

#[test]
#[cfg(unix)]
fn where_it_cannot_be_raised_the_database_still_has_room() {
    browsers_can_all_move(&limited("-n 256"), 42);
}
