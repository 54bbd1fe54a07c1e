//! What `lifeplus explain` teaches.

use crate::support::{Folder, assert_contains, lifeplus};

#[test]
fn the_stages_are_drawn_with_marks() {
    let text = lifeplus(&["explain", "h345"]).text();
    assert_contains(&text, &["A. The", "B. Mark", "C. Mark", "D. Clear", "· ○×║", "2○ ○ ║", "1 in reserve"]);
}

#[test]
fn every_kind_of_change_has_its_reason() {
    let lessons: &[(&str, &[&str])] = &[
        ("a1", &["a1 The white counter dies of loneliness: it has no neighbours."]),
        ("c4 d345 e4", &["d4 The white counter dies of crowding: it has 4 neighbours."]),
        ("black: d34; white: d5", &["c4 A black counter is born of the triad d3 d4 d5."]),
        ("h345", &["reflected from i4", "the other goes to the white reserve"]),
        ("a345", &["reflected from beyond a4"]),
        ("white: h345; black: g4", &["the reflection is absorbed"]),
        ("white: a23; black: a1 b1 c1", &["the black counter stands, and the other goes to the white reserve"]),
        ("c34 d34", &["Nothing changes"]),
    ];
    for (pattern, reasons) in lessons {
        assert_contains(&lifeplus(&["explain", pattern]).text(), reasons);
    }
}

#[test]
fn russian_numbers_agree() {
    assert_contains(&lifeplus(&["explain", "c4 d345 e4", "--lang", "ru"]).text(), &["у неё 4 соседа."]);
    assert_contains(&lifeplus(&["explain", "c345 d345", "--lang", "ru"]).text(), &["у неё 5 соседей."]);
}

#[test]
fn json_ends_where_run_does() {
    let pattern = "white: h345; black: e4 f35 g4";
    let (lesson, run) =
        (lifeplus(&["explain", pattern, "--json"]).json(), lifeplus(&["run", pattern, "--json"]).json());
    for field in ["generation", "position", "reserve"] {
        assert_eq!(lesson[field], run[field], "{field}");
    }
    let marks = lesson["stages"][2]["marks"].as_array().unwrap();
    let replaced = marks.iter().find(|mark| mark["arrival"] == "reflection").unwrap();
    assert_eq!((replaced["death"].as_str(), replaced["colour"].as_str()), (Some("crowding"), Some("white")));
}

#[test]
fn a_huge_position_is_refused() {
    let folder = Folder::new();
    folder.write("line.rle", "x = 10001, y = 1\n10001o!");
    folder.lifeplus(&["explain", "line.rle"]).assert_refused(1, "at most 10000 counters");
}
