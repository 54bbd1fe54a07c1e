//! The Learn section's routes.

use serde_json::{Value, json};

use crate::support::Server;

/// `h345` at a mirror.
fn chain() -> Value {
    let cells: String = (0..64).map(|index| if [31, 39, 47].contains(&index) { 'w' } else { '.' }).collect();
    json!({"width": 8, "height": 8, "border": "mirror", "cells": cells})
}

#[test]
fn a_move_comes_with_its_marks_and_reasons() {
    let (_, answer) = Server::start().post("/api/learn/explain?lang=ru", chain());
    assert_eq!(answer["marks"][0], json!({"at": [6, 4], "change": {"dies": false, "born": "white", "double": true}}));
    assert!(answer["reasons"][0]["text"].as_str().unwrap().contains("Двойное рождение"));
    assert_eq!(answer["survivals"][0]["name"], "h4");
    assert_eq!(answer["after"]["reserve"]["white"], 1);
    assert_eq!(answer["after"]["reflections"][0]["from"], json!([8, 4]));
}

#[test]
fn an_answer_is_checked_square_by_square() {
    let marks = json!([{"at": [7, 3], "change": {"dies": true}}, {"at": [7, 4], "change": {"dies": true}}]);
    let (_, answer) = Server::start().post("/api/learn/check", json!({"frame": chain(), "marks": marks}));
    let verdicts: Vec<_> =
        answer["notes"].as_array().unwrap().iter().map(|note| [&note["name"], &note["verdict"]]).collect();
    assert_eq!(verdicts, [["g4", "missed"], ["h3", "missed"], ["h4", "wrong"], ["h5", "right"]]);
}

#[test]
fn an_exercise_repeats_from_its_seed() {
    let server = Server::start();
    let (status, fresh) = server.post("/api/learn/exercise", json!({"level": "mirror"}));
    assert_eq!((status, &fresh["frame"]["border"]), (200, &json!("mirror")));
    assert_eq!(server.post("/api/learn/exercise", json!({"level": "mirror", "seed": fresh["seed"]})).1, fresh);
}

#[test]
fn every_listed_scenario_plays_and_its_pattern_keeps_the_board() {
    let server = Server::start();
    let (_, listing) = server.get("/api/learn/scenarios");
    assert_eq!(listing["scenarios"].as_array().unwrap().len(), lifeplus::lab::Scenario::all().len());
    for entry in listing["scenarios"].as_array().unwrap() {
        let (_, played) = server.post("/api/learn/scenario", json!({"id": entry["id"], "seed": 1}));
        assert_eq!(played["frames"][0], entry["start"]);
        assert_eq!(played["seed"].is_u64(), entry["random"]);
        let text = played["pattern"].as_str().unwrap();
        let pattern = lifeplus::formats::read(text.as_bytes(), Default::default()).unwrap();
        let scenario = lifeplus::lab::Scenario::by_id(entry["id"].as_str().unwrap()).unwrap();
        assert_eq!(pattern.position, scenario.start(lifeplus::Seed(1)));
    }
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let server = Server::start();
    let off_board = json!({"frame": chain(), "marks": [{"at": [8, 4], "change": {"born": "white"}}]});
    for (path, body, cause) in [
        ("/api/learn/check", off_board, "i4"),
        ("/api/learn/exercise", json!({"level": "expert"}), "expert"),
        ("/api/learn/scenario", json!({"id": "99"}), "99"),
    ] {
        let (status, answer) = server.post(path, body);
        assert!((400..500).contains(&status) && answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
}
