use serde_json::{Value, json};

use crate::app::Status;
use crate::app::testing::Host;
use crate::game::Record;

const ANNOTATED: &str =
    "[Event \"Lunch\"]\n{Start} 1. +d4!? $14 {<b>bold</b>} ({Or} 1. pass +e5 (1... pass)) 1... pass 1-0";
/// Black leads by one with the last move.
const LAST_MOVE: &str = "8/5bb1/5bb1/8/8/1ww5/1ww5/8 b 20 21 79";

fn ask(route: &str, body: Value) -> Value {
    Host::new().ask(&format!("analysis/{route}"), body).unwrap()
}

fn at(fen: &str, moves: &[&str]) -> Value {
    json!({"fen": fen, "rules": {"border": "mirror", "move_limit": 40, "remove_either": false}, "moves": moves})
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[field]).collect()
}

fn written(study: &Value) -> Record {
    ask("record", json!({"game": study["game"], "line": study["line"]})).as_str().unwrap().parse().unwrap()
}

#[test]
fn a_record_opens_with_a_board_for_each_move_and_is_written_back_whole() {
    let study = ask("open", json!({"text": ANNOTATED}));
    assert_eq!(json!(each(&study["plies"], "move")), json!([null, "+d4", "pass", "+e5", "pass", "pass"]));
    let record: Record = ANNOTATED.parse().unwrap();
    assert_eq!(study["plies"][5]["fen"], record.current().fen());
    assert_eq!(written(&study), record);
    assert_eq!(ask("open", json!({"text": study["game"], "line": study["line"]})), study);
}

#[test]
fn moves_tried_after_a_resignation_leave_the_result() {
    let mut study = ask("open", json!({"text": "1. +d4 1-0"}));
    study["line"]["moves"].as_array_mut().unwrap().push(json!({"played": "pass", "comment": "holds"}));
    assert_eq!(written(&study), "1. +d4 (1. +d4 pass {holds}) 1-0".parse().unwrap());
}

#[test]
fn a_fen_a_pattern_and_nothing_open_too() {
    assert_eq!(ask("open", json!({"text": LAST_MOVE}))["plies"][0]["fen"], LAST_MOVE);
    let blocks = ask("open", json!({"text": "white: b23 c23; black: f67 g67"}));
    assert_eq!(blocks["plies"][0]["fen"], "8/5bb1/5bb1/8/8/1ww5/1ww5/8 w 8 9 0");
    assert_eq!(written(&ask("open", json!({}))), "*".parse().unwrap());
}

#[test]
fn a_position_has_its_moves_or_its_result() {
    let open = ask("position", at(LAST_MOVE, &[]));
    assert_eq!((open["options"].as_array().unwrap().len(), &open["ending"]), (61, &Value::Null));
    let over = ask("position", at(LAST_MOVE, &["pass"]));
    assert_eq!((&over["options"], &over["plies"][0]["outcome"]["winner"]), (&json!([]), &json!("black")));
    assert!(over["ending"].is_string());
    assert_eq!(ask("lines", at(LAST_MOVE, &["pass"])), json!({"depth": 0, "is_final": true, "lines": []}));
}

#[test]
fn three_winning_lines_are_final() {
    let opinion = ask("lines", at(LAST_MOVE, &[]));
    assert_eq!(
        (json!(each(&opinion["lines"], "white_chances")), &opinion["is_final"]),
        (json!([0.0, 0.0, 0.0]), &json!(true))
    );
    assert!(each(&opinion["lines"], "plies").iter().all(|plies| plies[0]["outcome"]["winner"] == "black"));
}

#[test]
fn what_breaks_the_rules_is_refused_with_its_culprit() {
    let illegal = json!({"moves": [{"played": "pass", "variations": [{"moves": [{"played": "-d4"}]}]}]});
    for (route, body, culprit) in [
        ("position", at(LAST_MOVE, &["-b2"]), "b2"),
        ("lines", at("8/8 w", &[]), "8/8"),
        ("open", json!({"text": "1. +z9"}), "z9"),
        ("open", json!({"line": illegal}), "d4"),
        ("record", json!({"game": "*", "line": illegal}), "d4"),
    ] {
        let refusal = Host::new().ask(&format!("analysis/{route}"), body).unwrap_err();
        assert!(refusal.status == Status::Invalid && refusal.error.to_string().contains(culprit), "{refusal:?}");
    }
}
