//! Crashes, old and bad databases, and two servers on one folder.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Player, moves, ok};
use crate::support::{Server, serve};

const FILE: &str = "games.sqlite";
const VERSION_1: &[u8] = include_bytes!("version-1.sqlite");

fn folder_with(database: &[u8]) -> Arc<TempDir> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(FILE), database).unwrap();
    Arc::new(folder)
}

fn contents(folder: &Path) -> std::collections::BTreeMap<std::path::PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_killed_server_loses_no_acknowledged_move_and_keeps_no_token() {
    let mut server = Server::start();
    let players = Player::friends(&server, json!({"minutes": 60}));
    for (ply, played) in ["+d4", "pass", "pass", "pass"].into_iter().enumerate() {
        let acknowledged = ok(players[ply % 2].play(&server, ply, played));
        server = server.restart();
        let found = players[0].look(&server);
        assert_eq!(found["plies"], acknowledged["plies"]);
        assert_eq!(found["clock"]["running"], acknowledged["clock"]["running"]);
        let mover = ["white", "black"][ply % 2];
        assert_eq!(found["clock"][mover], acknowledged["clock"][mover]);
    }
    let stored = fs::read(server.data.path().join(FILE)).unwrap();
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("+d4") && players.iter().all(|player| !stored.contains(player.token.as_str().unwrap())));
}

#[test]
fn a_computer_killed_in_thought_still_moves() {
    let server = Server::start();
    let player = Player::create(&server, json!({"level": 8}));
    ok(player.play(&server, 0, "+d4"));
    let server = server.restart();
    assert_eq!(moves(&player.watch(&server).until(|view| moves(view).len() == 2))[0], "+d4");
}

#[test]
fn a_version_1_database_plays_on_with_its_clocks_as_they_were_left() {
    let server = Server::on(&folder_with(VERSION_1));
    let white = Player::new(&json!("friends"), &json!("white-token"));
    let view = white.look(&server);
    assert_eq!(moves(&view), ["+d4", "pass"]);
    assert_eq!(view["offer"], json!({"kind": "draw", "by": "black"}));
    assert_eq!((&view["clock"]["running"], &view["clock"]["black"]), (&json!("white"), &json!(3_500_000)));
    ok(white.play(&server, 2, "pass"));
    let thinking = Player::new(&json!("computer"), &json!("white-token"));
    assert_eq!(thinking.watch(&server).until(|view| moves(view).len() == 2)["level"], 2);
}

#[test]
fn a_damaged_foreign_or_newer_database_is_refused_and_untouched() {
    let altered = |change: &str| {
        let folder = folder_with(VERSION_1);
        Connection::open(folder.path().join(FILE)).unwrap().execute_batch(change).unwrap();
        folder
    };
    let mut scribbled = VERSION_1.to_vec();
    scribbled[4096..8192].fill(0x55);
    for (folder, cause) in [
        (folder_with(b"a shopping list"), "damaged"),
        (folder_with(&VERSION_1[..50]), "damaged"),
        (folder_with(&VERSION_1[..5000]), "damaged"),
        (folder_with(&scribbled), "damaged"),
        (altered("DROP TABLE games"), "damaged"),
        (altered("PRAGMA application_id = 0; PRAGMA journal_mode = WAL"), "not one of"),
        (altered("PRAGMA user_version = 999"), "newer"),
    ] {
        let before = contents(folder.path());
        let output = serve().args(["--port", "0", "--lang", "en", "--data"]).arg(folder.path()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(cause) && said.contains(FILE) && said.lines().count() == 1, "{said}");
        assert_eq!(output.status.code(), Some(1));
        assert!(contents(folder.path()) == before, "{said}");
    }
}

#[test]
#[cfg(unix)]
fn an_unusable_folder_stops_only_games_unless_it_was_named() {
    let folder = folder_with(b"");
    let blocked = folder.path().join(FILE).join("below-a-file");
    assert_eq!(serve().args(["--port", "0", "--data"]).arg(&blocked).output().unwrap().status.code(), Some(1));
    let server =
        Server::spawn(serve().args(["--port", "0"]).env("HOME", &blocked).env("XDG_DATA_HOME", &blocked), folder);
    let (status, refusal) = server.post("/api/games", json!({}));
    let said = refusal["error"].as_str().unwrap();
    assert!(status == 503 && said.contains("nowhere to keep") && !said.contains("below-a-file"), "{refusal}");
    ok(server.post("/api/frames", json!({"width": 1, "height": 1, "cells": "w", "generations": 1})));
}

#[test]
fn two_servers_share_a_folder_and_only_one_of_two_rival_moves_counts() {
    let first = Server::start();
    let second = Server::on(&first.data);
    let players = Player::friends(&first, Value::Null);
    let mut watcher = players[0].watch(&second);
    for _ in 0..8 {
        let answers = std::thread::scope(|scope| {
            let white = &players[0];
            let rivals = [(&first, "+d4"), (&second, "pass")];
            rivals
                .map(|(server, played)| scope.spawn(move || white.play(server, 0, played)))
                .map(|rival| rival.join().unwrap())
        });
        let ([(200, accepted), (409, _)] | [(409, _), (200, accepted)]) = &answers else { panic!("{answers:?}") };
        for (player, server) in players.iter().zip([&first, &second]) {
            assert_eq!(player.look(server)["plies"], accepted["plies"]);
            ok(player.act(server, "offer-takeback"));
        }
    }
    ok(players[0].play(&first, 0, "+a1"));
    watcher.until(|view| moves(view) == ["+a1"]);
}

#[test]
fn games_dropped_from_memory_come_back() {
    let server = Server::start();
    let first = Player::create(&server, json!({"opponent": "local"}));
    ok(first.play(&server, 0, "+d4"));
    // Finished games are the cheapest to make. More than a thousand do not fit in memory.
    let finished = json!({"text": "[FEN \"8/8/8/8/8/8/8/8 w 0 0 0\"]"});
    std::thread::scope(|scope| {
        for _ in 0..32 {
            scope.spawn(|| (0..32).for_each(|_| _ = ok(server.post("/api/games/import", finished.clone()))));
        }
    });
    assert_eq!(moves(&ok(first.play(&server, 1, "pass"))), ["+d4", "pass"]);
}

#[test]
fn notes_outlive_moves_take_backs_a_rematch_and_a_restart() {
    let server = Server::start();
    let created = ok(server.post("/api/games/import", json!({"text": "1. +d4!? {bold} (1. pass) pass {calm}"})));
    let both = Player::new(&created["id"], &created["token"]);
    ok(both.act(&server, "offer-takeback"));
    let server = server.restart();
    ok(both.play(&server, 1, "+e5"));
    ok(both.act(&server, "resign"));
    ok(both.act(&server, "offer-rematch"));
    let server = server.restart();
    let text = ok(both.get(&server, "record"))["text"].as_str().unwrap().to_owned();
    assert!(text.ends_with("1. +d4!? {bold} (1. pass) 1... +e5 (1... pass {calm}) 0-1\n"), "{text}");
}
