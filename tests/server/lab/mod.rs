//! The Lab's socket.

pub mod client;

use serde_json::{Value, json};

use crate::support::Server;
use client::Client;

const FLASH: &str = "a23 b124 c14 d23";

fn opened(text: &str) -> (Server, Client) {
    let server = Server::start();
    let mut client = Client::connect(&server, "en");
    client.done(json!({"type": "open", "text": text, "fresh": true}));
    (server, client)
}

/// Too large to cycle or to be skipped through.
fn endless() -> (Server, Client) {
    let (server, mut client) = opened("a1");
    client.done(json!({"type": "board", "size": "1500x1500", "border": "torus", "clear": true}));
    client.done(json!({"type": "sow", "density": 0.4, "seed": 1}));
    (server, client)
}

fn generation(header: &Value) -> u64 {
    header["generation"].as_str().map_or(0, |digits| digits.parse().unwrap())
}

#[test]
fn frames_show_counters_the_preview_and_reflections() {
    let (_server, mut client) = opened("black: h345");
    client.tell(json!({"type": "view", "x": "2", "y": "-1", "scale": 0, "width": 2, "height": 3, "preview": true}));
    client.wait_for(|header| header["view"]["width"] == 2);
    assert_eq!(client.cells, [0, 2, 2 << 2, 2 | 2 << 2, 0, 2]);
    client.tell(json!({"type": "view", "x": "-3", "y": "-3", "scale": 3, "width": 1, "height": 1}));
    assert_eq!(client.wait_for(|header| header["view"]["scale"] == 3)["view"]["x"], "-4");
    assert_eq!(client.cells, [1 << 4]);
    let header = client.after(json!({"type": "step", "by": "1"}));
    assert_eq!(header["reserve"], json!({"white": "0", "black": "1"}));
    assert_eq!(header["reflections"], json!([{"from": [4, 0], "to": [2, 0], "colour": "black", "fate": "reserve"}]));
}

#[test]
fn the_timeline_replays_acts_and_an_edit_in_the_past_drops_the_future() {
    let (_server, mut client) = opened(FLASH);
    client.done(json!({"type": "step", "by": "3"}));
    let acted =
        client.after(json!({"type": "paint", "squares": [[2, -4], [3, -4], [2, -3], [3, -3]], "counter": "black"}));
    assert_eq!((&acted["acted"], &acted["timeline"]["acts"]), (&json!(true), &json!(["3"])));
    let far = client.after(json!({"type": "step", "by": "10^30"}));
    assert_eq!((&far["acted"], &far["population"]["black"]), (&json!(false), &json!("4")));

    client.done(json!({"type": "step", "by": "1", "back": true}));
    assert_eq!(client.after(json!({"type": "step", "by": "1"}))["reserve"], far["reserve"]);
    assert_eq!(client.after(json!({"type": "seek", "generation": "2"}))["population"]["black"], "0");
    assert_eq!(client.after(json!({"type": "step", "by": "1"}))["notation"], acted["notation"]);

    client.done(json!({"type": "seek", "generation": "1"}));
    let header = client.after(json!({"type": "change", "change": "swap-colours"}));
    assert_eq!(header["timeline"], json!({"first": "0", "last": "1", "acts": ["1"]}));
    assert_eq!(client.after(json!({"type": "step", "by": "7"}))["population"]["white"], "0");
    client.done(json!({"type": "undo"}));
    assert_eq!(client.after(json!({"type": "undo"}))["timeline"], far["timeline"]);
    assert_eq!(client.after(json!({"type": "seek", "generation": "8"}))["population"]["black"], "4");
}

#[test]
fn going_back_gives_the_same_positions_after_checkpoints_are_thinned() {
    let (_server, mut client) = opened("x = 3, y = 3\nb2o$2o$bo!");
    let mut seen = vec![client.look()];
    seen.extend((0..150).map(|_| client.after(json!({"type": "step", "by": "1"}))));
    for earlier in seen.iter().rev().step_by(7).skip(1) {
        let header = client.after(json!({"type": "step", "by": "7", "back": true}));
        assert!(["generation", "population", "bounds"].iter().all(|&field| header[field] == earlier[field]));
    }
}

#[test]
fn a_stroke_and_a_run_are_one_undo_step_each() {
    let (_server, mut client) = opened(FLASH);
    let start = client.look();
    for x in [2, 3] {
        client.done(json!({"type": "paint", "squares": [[x, -4]], "counter": "black", "stroke": 1}));
    }
    let drawn = client.look();
    client.done(json!({"type": "run", "speed": 2}));
    client.wait_for(|header| generation(header) >= 12);
    let ran = client.after(json!({"type": "pause"}));
    assert_eq!(client.after(json!({"type": "undo"}))["notation"], drawn["notation"]);
    let undone = client.after(json!({"type": "undo"}));
    assert_eq!((&undone["notation"], &undone["can_undo"]), (&start["notation"], &json!(false)));
    client.done(json!({"type": "redo"}));
    assert_eq!(client.after(json!({"type": "redo"}))["generation"], ran["generation"]);
}

#[test]
fn figures_are_stamped_moved_turned_and_taken_to_another_board() {
    let (_server, mut client) = opened("a8 b8 c8");
    let turned = client.done(json!({"type": "change", "area": {"x": -4, "y": -4, "width": 3, "height": 1}, "change": {"turn": "turn-right"}}));
    assert_eq!(turned["present"]["selection"], json!({"x": -3, "y": -4, "width": 1, "height": 3, "number": null}));
    assert_eq!(client.after(json!({"type": "change", "change": {"move": [-1, 5]}}))["notation"], "white: a123");
    let shape = client.done(json!({"type": "shape", "text": "glider", "symmetry": "half-turn"}));
    assert_eq!((&shape["width"], shape["counters"].as_array().unwrap().len()), (&json!(3), 5));
    client.done(json!({"type": "stamp", "text": "block", "x": 2, "y": 2, "swapped": true}));
    client.failed(json!({"type": "board", "size": "4x4", "border": "cotton"}));
    let header = client.after(json!({"type": "board", "size": "unbounded", "border": null}));
    assert_eq!((&header["board"], &header["population"]), (&Value::Null, &json!({"white": "3", "black": "4"})));
    assert_eq!(
        client.after(json!({"type": "paint", "squares": [[2, 2]], "counter": null}))["population"]["black"],
        "3"
    );
}

#[test]
fn studies_and_pictures_describe_the_position() {
    let (_server, mut client) = opened(FLASH);
    let found = client.done(json!({"type": "identify"}));
    assert!(found["lines"].to_string().contains("period 4"), "{found}");
    assert_eq!(found["objects"].as_array().unwrap().len(), 1);
    assert!(client.export("png").starts_with(b"\x89PNG"));
    let board =
        client.after(json!({"type": "board", "size": "12x12", "border": "cotton", "clear": true}))["board"].clone();
    client.done(json!({"type": "stamp", "text": "block", "x": 4, "y": 4}));
    let study = client.done(json!({"type": "colourings"}))["study"].clone();
    let example = client.after(json!({"type": "open", "text": study["block"]["example"]}));
    assert_eq!((&example["board"], &example["bounds"]["x"]), (&board, &json!("4")));
}

#[test]
fn a_bad_request_is_explained_and_changes_nothing() {
    let (server, mut client) = opened(FLASH);
    let before = client.look();
    let vast = json!({"x": i64::MIN, "y": i64::MIN, "width": u64::MAX, "height": u64::MAX});
    for request in [
        json!({"type": "dance"}),
        json!({"type": "open", "text": "glidr"}),
        json!({"type": "open", "text": "x = 1, y = 1, rule = B3/S23:T20000,20000\no!"}),
        json!({"type": "open", "text": "o".repeat(9 << 20)}),
        json!({"type": "board", "size": "16385x8", "clear": true}),
        json!({"type": "paint", "squares": [[3, 3], [i64::MAX, i64::MIN]], "counter": "white"}),
        json!({"type": "sow", "density": 2}),
        json!({"type": "sow", "density": 0.5, "area": vast}),
        json!({"type": "stamp", "text": "glider", "x": i64::MAX, "y": 0}),
        json!({"type": "change", "change": {"move": [i64::MIN, i64::MAX]}}),
        json!({"type": "change", "area": vast, "change": {"turn": "turn-left"}}),
        json!({"type": "change", "area": {"x": 0, "y": 0, "width": 0, "height": 1}, "change": "clear"}),
        json!({"type": "run", "speed": i32::MIN}),
        json!({"type": "step", "by": "-1"}),
        json!({"type": "export", "format": "doc"}),
        json!({"type": "view", "x": "0", "y": "0", "scale": 0, "width": 2049, "height": 1}),
    ] {
        let error = client.failed(request);
        assert!(!error.is_empty() && !error.contains(['\n', '{']), "{error}");
    }
    assert_eq!(client.open_file(vec![0, 159, 0, 1])["type"], "failed");
    client.tell(json!([1]));
    assert_eq!(client.answer()["type"], "failed");
    assert_eq!(client.look()["revision"], before["revision"]);
    assert!(Client::connect(&server, "ru").failed(json!({"type": "run", "speed": 999})).contains("скорость"));
}

#[test]
fn long_work_can_be_watched_and_stopped() {
    let (_server, mut client) = endless();
    let step = client.send(json!({"type": "step", "by": "2^60"}));
    client.wait_for(|header| header["busy"] == true);
    assert_eq!(client.look()["busy"], true);
    let pause = client.send(json!({"type": "pause"}));
    let answer = client.answer();
    assert_eq!((&answer["id"], &answer["stopped"]), (&json!(step), &json!(true)));
    assert_eq!(client.answer()["id"], pause);

    let stopped_at = generation(&client.look());
    client.done(json!({"type": "run", "speed": 60}));
    client.wait_for(|header| generation(header) > stopped_at);
    client.done(json!({"type": "pause"}));

    client.done(json!({"type": "seek", "generation": "0"}));
    client.send(json!({"type": "identify"}));
    client.done(json!({"type": "step", "by": "1"}));
    client.send(json!({"type": "cancel"}));
    let mut answers = [client.answer(), client.answer()];
    answers.sort_by_key(|answer| answer["id"].as_u64());
    assert_eq!([&answers[0]["type"], &answers[1]["type"]], ["failed", "done"]);
}

#[test]
fn a_client_that_does_not_acknowledge_gets_two_frames_and_then_the_latest() {
    let server = Server::start();
    let mut client = Client::connect(&server, "en");
    client.acknowledges = false;
    client.done(json!({"type": "open", "text": FLASH}));
    for _ in 0..50 {
        client.done(json!({"type": "step", "by": "1"}));
    }
    client.tell(json!({"type": "ack"}));
    client.wait_for(|header| generation(header) == 50);
    assert!(client.frames <= 3, "{} frames", client.frames);
}

#[test]
fn a_session_past_the_limit_is_refused_until_a_busy_one_closes() {
    let (server, mut busy) = endless();
    busy.send(json!({"type": "step", "by": "2^60"}));
    let mut others: Vec<_> = (1..256).map(|_| Client::connect(&server, "en")).collect();
    others.iter_mut().for_each(|client| _ = client.look());
    assert!(Client::connect(&server, "en").answer()["error"].as_str().unwrap().contains("256 Labs"));
    drop(busy);
    let is_admitted = || {
        std::thread::sleep(std::time::Duration::from_millis(50));
        Client::connect(&server, "en").socket.read().unwrap().is_binary()
    };
    assert!((0..2000).any(|_| is_admitted()));
}

#[test]
fn a_position_beyond_machine_integers_is_seen_drawn_on_and_saved() {
    let (_server, mut client) = opened("x = 3, y = 3\nbo$2bo$3o!");
    let bounds = client.after(json!({"type": "step", "by": "2^1000"}))["bounds"].clone();
    assert!(bounds["x"].as_str().unwrap().len() > 300);
    client.tell(json!({"type": "view", "x": bounds["x"], "y": bounds["y"], "scale": 0, "width": 3, "height": 3, "preview": true}));
    client.wait_for(|header| header["view"]["x"] == bounds["x"]);
    assert_eq!(client.cells.iter().map(|cell| cell & 3).collect::<Vec<_>>(), [0, 1, 0, 0, 0, 1, 1, 1, 1]);

    client.done(json!({"type": "paint", "squares": [[0, 0], [1, 0], [2, 0]], "counter": "black"}));
    assert!(client.failed(json!({"type": "change", "change": {"turn": "half-turn"}})).contains("too large"));
    let file = client.export("macrocell");
    assert_eq!(client.open_file(file)["type"], "done");
    assert_eq!(client.after(json!({"type": "step", "by": "5"}))["population"], json!({"white": "5", "black": "3"}));
}
