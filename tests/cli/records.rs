//! Annotated records, and the game and the laboratory reading each other's texts.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::{Folder, Outcome, assert_contains, lifeplus};

const ANNOTATED: &str = include_str!("../fixtures/game-version-2.pgn");
const FEN: &str = "8/5bb1/5bb1/8/8/1ww5/1ww5/8 b 1 3 7";
const BLOCKS: &str = "white: b23 c23; black: f67 g67";

fn fed(folder: &Folder, arguments: &[&str], input: &str) -> Outcome {
    folder.write("input", input);
    Outcome::of(folder.command(arguments).stdin(File::open(folder.path("input")).unwrap()))
}

/// The pattern as a file, which states its board, reserves and generation too.
fn converted(folder: &Folder, arguments: &[&str]) -> String {
    folder.lifeplus(&[&["convert", "-o", "-"], arguments].concat()).text()
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn playing_on_keeps_the_notes_and_a_take_back_makes_them_a_variation() {
    let folder = Folder::new();
    folder.write("g.pgn", "{Начало} 1. +d4!? {bold} (1. pass $10) pass ; calm {really}\n2. -c2?! {why}");
    let play = |typed: &str| {
        fed(&folder, &["play", "g.pgn", "-o", "g.pgn"], typed).text();
        on_one_line(folder.read("g.pgn").split_once("\n\n").unwrap().1)
    };
    let opening = "{Начало} 1. +d4!? {bold} (1. pass $10) 1... pass ; calm {really}";
    assert_eq!(play("pass\n"), format!("{opening} 2. -c2?! {{why}} 2... pass *"));
    assert_eq!(play("undo\nundo\n"), format!("{opening} (1... pass 2. -c2?! {{why}}) *"));
    assert_eq!(play("+a5\n"), format!("{opening} 2. +a5 (2. -c2?! {{why}}) *"));
}

#[test]
fn a_russian_comment_survives_however_the_record_was_saved() {
    let folder = Folder::new();
    let utf16: Vec<u8> = "\u{feff}1. +d4 {Да}\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in ["\u{feff}1. +d4 {Да}\r".as_bytes(), &utf16, &utf16[2..], b"1. +d4 {\xc4\xe0}\r\n"] {
        folder.write("g.pgn", file);
        fed(&folder, &["play", "g.pgn", "-o", "g.pgn"], "pass\n").text();
        assert_contains(&folder.read("g.pgn"), &["1. +d4 {Да} 1... pass"]);
    }
}

#[test]
fn a_review_joins_the_notes_that_are_there() {
    let folder = Folder::new();
    // White leads on points, and then takes the end off its only chain.
    let head = "[FEN \"8/5bb1/5bb1/8/8/8/1www4/8 w 9 3 78\"]\n";
    for (moves, kept) in [("-b2 {oops}", "-b2?? {oops} (40. "), ("-b2! {oops}", "-b2! {oops} (40. ")] {
        folder.write("g.pgn", format!("{head}{moves}"));
        let review = ["play", "g.pgn", "--review", "-o", "g.pgn"];
        assert_contains(&folder.lifeplus(&review).text(), &["blunder", "oops"]);
        let once = folder.read("g.pgn");
        assert_contains(&once, &[kept]);
        folder.lifeplus(&review).text();
        assert_eq!(folder.read("g.pgn"), once);
    }
    folder.write("other.pgn", "1. pass");
    folder.lifeplus(&["play", "g.pgn", "--review", "-o", "other.pgn"]).assert_refused(1, "exists");
    lifeplus(&["play", FEN, "--review"]).assert_refused(1, "record");
}

#[test]
fn a_fen_is_a_pattern_from_an_argument_a_file_or_standard_input() {
    let folder = Folder::new();
    folder.write("position", format!("\u{feff}FEN: {FEN}\r\n"));
    for argument in [FEN, "position", "-"] {
        let report = fed(&folder, &["run", argument, "-g", "0", "--json"], FEN).json();
        assert_eq!(report["position"], BLOCKS);
        assert_eq!((&report["generation"], &report["reserve"]), (&json!(7), &json!({"white": 1, "black": 3})));
    }
    assert_contains(&converted(&folder, &[FEN, "--board", "20x20", "--border", "torus"]), &["T20,20"]);
    lifeplus(&["identify", "8/5bb1/8 w 1 3 7"]).assert_refused(1, "8 ranks");
    lifeplus(&["identify", FEN, "--ply", "0"]).assert_refused(1, "record");
}

#[test]
fn a_record_is_a_pattern_at_any_ply() {
    let folder = Folder::new();
    folder.write("g.pgn", ANNOTATED.replace("mirror", "cotton").replace("Into the centre.", "\n> quoted\n```\n"));
    let record: lifeplus::game::Record = folder.read("g.pgn").parse().unwrap();
    let by_fen = |ply: usize| converted(&folder, &[&record.states()[ply].fen(), "--border", "cotton"]);
    for ply in 0..=3 {
        assert_eq!(converted(&folder, &["g.pgn", "--ply", &ply.to_string()]), by_fen(ply));
    }
    assert_eq!(converted(&folder, &["g.pgn"]), by_fen(3));
    folder.lifeplus(&["explain", "g.pgn", "--ply", "4"]).assert_refused(1, "0 to 3");
    for (typed, plies) in [("1. +d4 pass", 2), ("1. -c2", 1), ("pass", 1), ("{quiet} +d4", 1), ("-c2 pass", 2)] {
        assert_eq!(lifeplus(&["run", "-g", "0", "--json", "--", typed]).json()["generation"], plies, "{typed}");
    }
    lifeplus(&["identify", "1. +d4 2.oops"]).assert_refused(1, "not a move");
}

#[test]
fn whatever_a_run_prints_reads_back_as_its_last_position() {
    let folder = Folder::new();
    for start in
        [&["white: h345; black: a23 b124 c14 d23"][..], &["c9,10,11 l3,4,5", "--board", "12x12", "--border", "torus"]]
    {
        let run = [&["run", "-g", "9", "--act", "9:black+f8"], start].concat();
        let printed = |options: &[&str]| folder.lifeplus(&[&run, options].concat()).text();
        let (end, whole, json) = (printed(&["-o", "-"]), printed(&["--trace"]), printed(&["--trace", "--json"]));
        let trace = serde_json::from_str::<Value>(&json).unwrap()["trace"].clone();
        let last_entry = trace.as_array().unwrap().last().unwrap();
        let russian = printed(&["--trace", "--lang", "ru"]).replace('\n', "\r\n").replace(' ', "\u{a0}");
        for text in [&whole, &russian, &printed(&[]), &json, &format!("{trace:#}"), &last_entry.to_string()] {
            assert_eq!(fed(&folder, &["convert", "-", "-o", "-"], text).text(), end, "{text}");
        }
        for text in [whole.split_once("\n\n").unwrap().0, &printed(&["--json"])] {
            assert_eq!(converted(&folder, &[&[text], &start[1..]].concat()), end, "{text}");
        }
        for entry in trace.as_array().unwrap() {
            let line = [&["run", "-g", "0", "--json", entry["line"].as_str().unwrap()], &start[1..]].concat();
            let report = folder.lifeplus(&line).json();
            assert_eq!((&report["position"], &report["generation"]), (&entry["position"], &entry["generation"]));
        }
    }
}

#[test]
fn output_that_does_not_hold_its_position_says_so() {
    for options in [&["--trace"][..], &["--trace", "--lang", "ru"], &["--json"], &[]] {
        let printed = lifeplus(&[&["run", "glider", "--board", "unbounded"], options].concat()).text();
        lifeplus(&["identify", &printed]).assert_refused(1, "names no squares");
    }
    lifeplus(&["identify", "1. white 5, black 0; reserves 0 and 0"]).assert_refused(1, "names no squares");
    let elsewhere = lifeplus(&["run", "c3,4,5", "--board", "20x20", "--json"]).text();
    lifeplus(&["identify", &elsewhere]).assert_refused(1, "--board");
    lifeplus(&["identify", "0. d345\n1. c4 z4"]).assert_refused(1, "line 2");
    lifeplus(&["identify", "{\"kind\": 1}"]).assert_refused(1, "JSON");
}

#[test]
fn any_pattern_that_fits_opens_a_game() {
    let folder = Folder::new();
    folder.write("far.rle", "#CXRLE Pos=900,900\nx = 6, y = 2, rule = Immigration\n2A2.2B$2A2.2B!");
    folder.write("cotton.txt", format!("#C Life+/1 border=cotton reserve=2,5\n{BLOCKS}"));
    folder.write("g.pgn", format!("[FEN \"{FEN}\"]\n[Border \"cotton\"]\npass pass 1-0"));
    let blocks = "8/5bb1/5bb1/8/8/1ww5/1ww5/8";
    for (arguments, fen, border) in [
        (&[BLOCKS][..], format!("{blocks} w 8 9 0"), "mirror"),
        (&["--fen", BLOCKS, "--reserve", "1,2"], format!("{blocks} w 1 2 0"), "mirror"),
        (&[FEN, "--border", "cotton"], FEN.to_owned(), "cotton"),
        (&["cotton.txt"], format!("{blocks} w 2 5 0"), "cotton"),
        (&["far.rle"], "8/8/8/1ww2bb1/1ww2bb1/8/8/8 w 8 9 0".to_owned(), "mirror"),
        (&["g.pgn", "--ply", "1"], format!("{blocks} w 1 3 8"), "cotton"),
        (&["b23 c23 f67 g67", "--colour", "halves"], format!("{blocks} w 8 9 0"), "mirror"),
    ] {
        let record = fed(&folder, &[&["play", "--side", "both", "-o", "-"], arguments].concat(), "").text();
        assert_contains(&record, &[&format!("[FEN \"{fen}\"] [Border \"{border}\"]")]);
    }
    assert_eq!(folder.lifeplus(&["perft", "cotton.txt", "1"]).text(), "61\n");
    lifeplus(&["play", "glider"]).assert_refused(1, "--colour");
    lifeplus(&["play", "pulsar", "--colour", "halves"]).assert_refused(1, "does not fit");
    lifeplus(&["play", FEN, "--moves", "2"]).assert_refused(1, "over");
    folder.lifeplus(&["play", "g.pgn", "--moves", "9"]).assert_refused(2, "--moves");
    for file in [&["far.rle", "-o", "far.rle"][..], &["g.pgn", "--ply", "1", "-o", "g.pgn"]] {
        let refusal = folder.lifeplus(&[&["play"], file].concat());
        assert!(refusal.code == Some(1) && refusal.stderr.contains("exists"), "{refusal:?}");
    }
}
