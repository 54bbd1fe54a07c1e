//! `lifeplus identify`, and every row of `tests/cases/identify.jsonl`.

use serde_json::{Value, json};

use crate::support::{assert_contains, lifeplus};

fn identify(pattern: &str, board: &str, more: &[&str]) -> Value {
    lifeplus(&[&["identify", pattern, "--board", board, "--json"], more].concat()).json()
}

fn codes(found: &Value) -> Vec<&str> {
    let mut codes: Vec<_> =
        found["objects"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap()).collect();
    codes.sort();
    codes
}

#[test]
fn every_case() {
    let rows: Vec<Value> = include_str!("../cases/identify.jsonl").lines().map(|row| row.parse().unwrap()).collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let [pattern, board, border] = ["pattern", "board", "border"].map(|name| row[name].as_str().unwrap());
        let found = identify(pattern, board, &["--border", border]);
        for (name, expected) in row["expect"].as_object().unwrap() {
            assert_eq!(&found[name], expected, "{name} for {row}");
        }
    }
}

#[test]
fn objects_part_only_where_they_do_not_interact() {
    assert_eq!(codes(&identify("a12 b12 d12 e12", "8x8", &[])), ["xs4_33"; 2]);
    for code in ["xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "xq4_6frc", "xq4_27deee6", "xp15_4r4z4r4"] {
        assert_eq!(codes(&identify(code, "unbounded", &[])), [code]);
        assert_eq!(codes(&identify(code, "20x20", &["--border", "torus"])), [code]);
    }
}

#[test]
fn the_r_pentomino_settles_with_six_gliders() {
    let found = identify("b2 c123 d3", "unbounded", &[]);
    assert_eq!([&found["settles"], &found["period"], &found["escaping"]], [1103, 2, 6]);
    assert_eq!(codes(&found).len(), 25);
    assert_eq!(codes(&found).iter().filter(|&&code| code == "xq4_153").count(), 6);
}

#[test]
fn a_spaceship_has_a_velocity() {
    let found = identify("c1,3 d4 e4 f1,4 g2,3,4", "unbounded", &[]);
    assert_eq!(found["kind"], "spaceship");
    assert_eq!(found["velocity"], json!({"dx": 2, "dy": 0, "period": 4, "speed": "c/2"}));
}

#[test]
fn a_gun_is_undecided() {
    let found = identify("Gosper glider gun", "unbounded", &["--limit", "500"]);
    assert_eq!((&found["kind"], &found["period"]), (&json!("undecided"), &Value::Null));
    let text = lifeplus(&["identify", "Gosper glider gun", "--board", "unbounded", "--limit", "500"]).text();
    assert_contains(&text, &["Undecided after 500 generations."]);
}

#[test]
fn zones_are_drawn_and_told_in_both_languages() {
    let text = lifeplus(&["identify", "e4 f35 g4 h345"]).text();
    assert_contains(&text, &["[○]", "quasi-periodic", "Absorption zone: g4.", "@mirror-l0"]);
    assert_contains(
        &lifeplus(&["identify", "d3456", "--lang", "ru"]).text().to_lowercase(),
        &["устойчивая фигура", "xs6_696"],
    );
}

#[test]
fn too_large_a_board_is_refused() {
    lifeplus(&["identify", "xs4_33", "--board", "10000x10000"]).assert_refused(1, "67108864");
}
