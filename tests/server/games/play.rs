//! Seats, moves, offers, clocks and the computer.

use serde_json::{Value, json};

use super::{Player, moves, ok};
use crate::support::Server;

#[test]
fn only_a_seats_holder_moves_and_repeats_are_harmless() {
    let server = Server::start();
    let [white, black] = Player::friends(&server, Value::Null);
    let before = white.look(&server);
    assert_eq!(white.post(&server, "join", json!({})).0, 409);
    for other in [&black, &white.with_token(Value::Null), &white.with_token(json!("guess"))] {
        assert_eq!(other.play(&server, 0, "+d4").0, 403);
    }
    assert_eq!(white.with_token(Value::Null).act(&server, "resign").0, 403);
    assert_eq!(white.post(&server, "hint", json!({})).0, 403);
    assert_eq!(white.get(&server, "review").0, 409);
    let (status, refusal) = white.play(&server, 0, "+c3");
    assert!(status == 400 && refusal["error"].as_str().unwrap().contains("c3"), "{refusal}");
    assert_eq!(white.look(&server), before);

    let after = ok(white.play(&server, 0, "+d4"));
    let preview = before["options"].as_array().unwrap().iter().find(|option| option["move"] == "+d4").unwrap();
    assert_eq!(preview["at"], json!([3, 4]));
    assert_eq!(preview["cells"], after["plies"][1]["frame"]["cells"]);
    assert_eq!(preview["score"], after["plies"][1]["score"]);
    assert_eq!(ok(white.play(&server, 0, "+d4")), after);
    assert_eq!(white.play(&server, 0, "pass").0, 409);
    assert_eq!(black.play(&server, 0, "+d4").0, 409);
    assert_eq!(moves(&ok(black.play(&server, 1, "pass"))), ["+d4", "pass"]);
}

#[test]
fn watchers_see_every_change_and_are_counted() {
    let server = Server::start();
    let white = Player::create(&server, json!({"opponent": "friend"}));
    let mut player = white.watch(&server);
    assert_eq!(player.until(|view| view["waiting"] == true)["seats"], json!(["white"]));
    let mut spectator = white.with_token(Value::Null).watch(&server);
    player.until(|view| view["watchers"] == 1);
    ok(white.post(&server, "join", json!({})));
    ok(white.play(&server, 0, "+d4"));
    let seen = spectator.until(|view| moves(view) == ["+d4"]);
    assert_eq!((&seen["seats"], &seen["waiting"]), (&json!([]), &json!(false)));
    drop(spectator);
    player.until(|view| view["watchers"] == 0);

    let lost = Player::new(&json!("nothing"), &Value::Null);
    let (status, refusal) = server.get(&lost.path);
    assert_eq!((status, lost.watch(&server).until(|_| true)), (404, refusal));
}

#[test]
fn friends_must_agree_to_takebacks_draws_and_rematches() {
    let server = Server::start();
    let [white, black] = Player::friends(&server, Value::Null);
    assert_eq!(white.act(&server, "offer-takeback").0, 409);
    ok(white.play(&server, 0, "+d4"));
    ok(black.play(&server, 1, "pass"));
    for _ in 0..2 {
        assert_eq!(ok(white.act(&server, "offer-takeback"))["offer"], json!({"kind": "takeback", "by": "white"}));
    }
    assert_eq!(ok(black.act(&server, "decline"))["offer"], Value::Null);
    assert_eq!(moves(&ok(white.act(&server, "offer-takeback"))).len(), 2);
    assert!(moves(&ok(black.act(&server, "offer-takeback"))).is_empty());

    assert_eq!(white.act(&server, "offer-rematch").0, 409);
    ok(white.act(&server, "offer-draw"));
    assert_eq!(moves(&ok(white.play(&server, 0, "pass"))), ["pass"]);
    let drawn = ok(black.act(&server, "offer-draw"));
    assert_eq!((&drawn["outcome"]["ending"], &drawn["options"]), (&json!("agreement"), &json!([])));
    assert_eq!(black.play(&server, 1, "pass").0, 409);

    ok(black.act(&server, "offer-rematch"));
    let rematch = ok(white.act(&server, "offer-rematch"))["rematch"].take();
    assert_eq!(ok(black.act(&server, "offer-rematch"))["rematch"], rematch);
    let swapped = Player::new(&rematch, &black.token);
    assert_eq!(ok(swapped.play(&server, 0, "pass"))["seats"], json!(["white"]));
    assert_eq!(ok(swapped.act(&server, "resign"))["outcome"]["winner"], "black");
}

#[test]
fn clocks_start_after_both_first_moves_and_flag_by_themselves() {
    let server = Server::start();
    let [white, black] = Player::friends(&server, json!({"minutes": 60, "increment": 180}));
    let untouched = json!({"white": 3_600_000, "black": 3_600_000, "running": null, "increment": 180_000});
    assert_eq!(ok(white.play(&server, 0, "pass"))["clock"], untouched);
    assert_eq!(ok(black.play(&server, 1, "pass"))["clock"]["running"], "white");
    assert!(ok(white.play(&server, 2, "pass"))["clock"]["white"].as_u64().unwrap() > 3_600_000);

    let [white, black] = Player::friends(&server, json!({"minutes": 0.02}));
    ok(white.play(&server, 0, "pass"));
    let mut watcher = black.watch(&server);
    ok(black.play(&server, 1, "pass"));
    let end = watcher.until(|view| !view["outcome"].is_null());
    assert_eq!((&end["outcome"]["winner"], &end["outcome"]["ending"]), (&json!("black"), &json!("time")));
    assert_eq!(end["clock"], json!({"white": 0, "black": 1200, "running": null, "increment": 0}));
    assert_eq!(white.play(&server, 2, "pass").0, 409);
}

#[test]
fn a_game_with_the_computer_has_hints_takebacks_and_a_review() {
    let server = Server::start();
    let player = Player::create(&server, json!({"level": 1, "colour": "black", "move_limit": 2}));
    let mut watcher = player.watch(&server);
    watcher.until(|view| moves(view).len() == 1);
    let hint = ok(player.post(&server, "hint", json!({})));
    ok(player.play(&server, 1, hint["move"].as_str().unwrap()));
    assert_eq!(moves(&ok(player.act(&server, "offer-takeback"))).len(), 1);
    ok(player.play(&server, 1, "pass"));
    watcher.until(|view| moves(view).len() == 3 && moves(view)[1] == "pass");
    let end = ok(player.play(&server, 3, "pass"));
    let review = ok(player.get(&server, "review"));
    let judged: Vec<_> =
        review["judgements"].as_array().unwrap().iter().map(|judgement| &judgement["played"]).collect();
    assert_eq!(judged, moves(&end));
    assert_eq!(ok(player.get(&server, "review")), review);
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_worse_off() {
    let server = Server::start();
    for (reserves, ending) in [("90 0", json!("agreement")), ("0 90", Value::Null)] {
        let fen = format!("8/5bb1/5bb1/8/8/1ww5/1ww5/8 w {reserves} 78");
        let player = Player::create(&server, json!({"opening": "fen", "text": fen}));
        ok(player.act(&server, "offer-draw"));
        assert_eq!(player.watch(&server).until(|view| view["offer"].is_null())["outcome"]["ending"], ending);
    }
}

#[test]
fn a_record_goes_out_and_comes_back_and_bad_setups_are_refused() {
    let server = Server::start();
    let setup =
        json!({"opponent": "local", "opening": "pattern", "text": "x = 5, y = 2, rule = Immigration\n2A.2B$2A.2B!"});
    let both = Player::create(&server, setup);
    let played = ok(both.play(&server, 0, "+a1"));
    let copy = ok(server.post("/api/games/import", ok(both.get(&server, "record"))));
    let copy = Player::new(&copy["id"], &copy["token"]);
    assert_eq!(copy.look(&server)["plies"], played["plies"]);
    ok(copy.play(&server, 1, "pass"));
    assert_eq!(moves(&ok(copy.act(&server, "offer-takeback"))), ["+a1"]);

    for setup in [
        json!({"level": 9}),
        json!({"border": "torus"}),
        json!({"move_limit": 0}),
        json!({"clock": {"minutes": -1}}),
        json!({"clock": {"minutes": 5, "increment": 1e300}}),
        json!({"opening": "fen"}),
        json!({"opening": "fen", "text": "8/8/8/8/8/8/8/8 w 1 1 0"}),
        json!({"opening": "pattern", "text": "glider"}),
    ] {
        let (status, refusal) = server.post("/api/games", setup.clone());
        assert!(status == 400 && refusal["error"].is_string(), "{setup}: {refusal}");
    }
    assert_eq!(server.post("/api/games/import", json!({"text": "1. +z9"})).0, 400);
}

#[test]
fn the_restart_command_keeps_the_options_and_is_not_shown_through_a_proxy() {
    let server = Server::with(&["--port", "0", "--memory", "64M"]);
    let answer = ok(server.get("/api/restart"));
    let (command, port) = (answer["command"].as_str().unwrap(), server.address().split_once(':').unwrap().1);
    assert!(command.starts_with(&format!("lifeplus serve --host 0.0.0.0 --port {port} --data ")), "{command}");
    assert!(command.contains(server.data.path().to_str().unwrap()), "{command}");
    assert!(command.ends_with(" --no-open --memory 64M --json"), "{command}");
    let relayed = server.raw("/api/restart", &["Host: localhost", "X-Forwarded-For: 192.0.2.7"]);
    assert!(relayed.ends_with(r#"{"command":null}"#), "{relayed}");
}

#[test]
fn any_text_of_a_position_opens_a_game_with_its_own_border_and_reserves() {
    let server = Server::start();
    let fen = "8/5bb1/5bb1/8/8/1ww5/1ww5/8 w 1 3 0";
    for (text, border) in [
        (fen.to_owned(), "mirror"),
        (format!("[FEN \"{fen}\"]\n[Border \"cotton\"]"), "cotton"),
        ("0. a1\n1. white: 2b2 b3 c23; black: 2f6 2f7 2g6 g7".to_owned(), "mirror"),
    ] {
        let setup = json!({"opponent": "local", "opening": "pattern", "text": text});
        let view = Player::create(&server, setup).look(&server);
        assert_eq!((&view["plies"][0]["fen"], &view["rules"]["border"]), (&json!(fen), &json!(border)), "{text}");
    }
}
