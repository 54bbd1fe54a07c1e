//! `lifeplus render` and `scenario -o` on acts and games: captions, web pages, PDF and worksheets.

use std::process::Command;

use crate::support::{Folder, assert_contains, lifeplus};

const GAME: &str = "[White \"<i>White</i>\"]\n[Event \"Club evening\"]\n\n{Both blocks are safe.} \
    1. +d4!? {Bold. </script><b>&} (1. +a1 {Quieter.} pass) 1... +e5 2. pass -g7 {Рано.} 1–0\n";

/// A folder with `g.pgn` and whatever the command wrote.
fn run(command: &str) -> Folder {
    let folder = Folder::new();
    folder.write("g.pgn", GAME);
    folder.lifeplus(&command.split(' ').collect::<Vec<_>>()).text();
    folder
}

fn frames(command: &str) -> u64 {
    let folder = Folder::new();
    folder.write("g.pgn", GAME);
    folder.lifeplus(&command.split(' ').chain(["--json"]).collect::<Vec<_>>()).json()["frames"].as_u64().unwrap()
}

fn captions(svg: &str) -> Vec<&str> {
    let texts = svg.split("</text>").filter_map(|before| Some(before.rsplit_once('>')?.1));
    texts.filter(|text| text.starts_with("Generation")).collect()
}

/// The text of each page, as Poppler reads it. Without Poppler there is none, unless it is required.
fn pages(folder: &Folder) -> Option<Vec<String>> {
    assert!(std::fs::read(folder.path("a.pdf")).unwrap().starts_with(b"%PDF-"));
    let Ok(output) = Command::new("pdftotext").arg(folder.path("a.pdf")).arg("-").output() else {
        assert!(std::env::var_os("LIFEPLUS_REQUIRE_POPPLER").is_none(), "pdftotext is not installed");
        return None;
    };
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(0), ""));
    Some(String::from_utf8(output.stdout).unwrap().split_terminator('\u{c}').map(String::from).collect())
}

#[test]
fn a_strip_has_a_board_for_each_line_of_the_trace() {
    let acts = "h345 --act 1:+g5 --act 1:+h5 --act 3:-h4 -g 3";
    let svg = run(&format!("render {acts} --strip -o a.svg")).read("a.svg");
    let expected = ["0", "1", "1* · +g5", "1* · +h5", "2", "3", "3* · -h4"].map(|end| format!("Generation {end}"));
    assert_eq!(captions(&svg), expected);
    let trace = lifeplus(&format!("run {acts} --trace --json").split(' ').collect::<Vec<_>>()).json();
    let mut rest = svg.as_str();
    for entry in trace["trace"].as_array().unwrap() {
        let (_, notation) = entry["line"].as_str().unwrap().split_once(' ').unwrap();
        rest = rest.split_once(&format!(">{notation}<")).expect(notation).1;
    }
    assert_contains(&svg, &[">2g4 h4<", "counter put on", "counter taken off", "point scored"]);
}

#[test]
fn a_story_reaches_its_last_act_by_itself() {
    let still = run("render d345 --act 20:+a1 -o a.svg").read("a.svg");
    assert_eq!(captions(&still), ["Generation 20* · +a1"]);
    let strip = run("render d345 --act 20:+a1 --strip --every 5 -o a.svg").read("a.svg");
    assert_contains(&strip, &["Generation 20* · +a1", "Generation 25"]);
    // A block stands still until the act at 5 and is whole again at 6.
    assert_eq!(frames("render d45e45 --act 5:-d4 -o a.gif --cell 4"), 8);
}

#[test]
fn a_move_that_an_act_forestalls_is_not_marked() {
    let lines = |command: &str| run(command).read("a.svg").matches("<polyline").count();
    let strip = |file: char| format!("render {file}345 --act 0:-{file}3 --strip -g 0 --reflections -o a.svg");
    assert_eq!(lines(&strip('h')), lines(&strip('d')));
    assert_eq!(frames("render h345 --act 0:-h3 --stages -o a.gif --cell 4"), 4);
}

#[test]
fn a_game_has_two_boards_for_each_move() {
    let svg = run("render g.pgn --strip -o a.svg").read("a.svg");
    let expected = ["0", "0* · 1. +d4!?", "1", "1* · 1... +e5", "2", "2 · 2. pass", "3", "3* · 2... -g7", "4"];
    assert_eq!(captions(&svg), expected.map(|end| format!("Generation {end}")));
    assert_contains(&svg, &["&lt;i&gt;White&lt;/i&gt; – ?", "8, reserve 8", "9, reserve 7"]);
    assert_eq!(frames("render g.pgn -o a.gif --cell 4"), 9);
    assert_eq!(frames("render g.pgn --skip 1 -g 2 -o a.gif --cell 4"), 5);
    assert_eq!(captions(&run("render g.pgn -o a.svg").read("a.svg")), ["Generation 4"]);
}

#[test]
fn a_position_picked_from_a_game_evolves_by_itself() {
    let svg = run("render g.pgn --ply 1 --strip -g 2 -o a.svg").read("a.svg");
    assert_eq!(captions(&svg), ["Generation 1", "Generation 2", "Generation 3"]);
}

#[test]
fn a_web_page_needs_no_other_file_and_keeps_comments_as_text() {
    let page = run("render g.pgn -o a.html").read("a.html");
    assert_contains(&page, &["Bold. &lt;/script&gt;&lt;b&gt;&amp;", "Quieter.", "Рано.", "White wins by resignation"]);
    for outside in ["src=", "href=", "http:", "https:", "WebAssembly", "<i>"] {
        assert!(!page.contains(outside), "{outside}");
    }
    assert_eq!(frames("render g.pgn -o a.html"), 9 + 4);
    assert_eq!(frames("render d345 -o a.html"), 2);
}

#[test]
fn a_printed_game_has_its_notes_and_variations() {
    let Some(pages) = pages(&run("render g.pgn -o a.pdf")) else { return };
    let parts = ["Club evening", "Both blocks are safe.", "Bold. </script><b>&", "Quieter.", "Рано.", "Generation 3*"];
    assert_contains(&pages.concat(), &parts);
}

#[test]
fn a_long_strip_and_a_long_comment_go_on_over_the_page() {
    assert_eq!(frames("render d345 -g 40 -o a.pdf"), 3);
    let (folder, words) = (Folder::new(), (0..2000).map(|word| format!("w{word}")).collect::<Vec<_>>());
    folder.write("g.pgn", format!("1. +d4 {{{} {}}}", words.join(" "), "x".repeat(500)));
    folder.lifeplus(&["render", "g.pgn", "-o", "a.pdf"]).text();
    let Some(pages) = pages(&folder) else { return };
    let text = pages.concat();
    assert!(pages.len() > 2 && text.split_whitespace().filter(|word| word.starts_with('w')).eq(&words));
    assert_eq!(text.matches('x').count(), 500);
}

#[test]
fn a_worksheet_has_its_answers_on_a_page_of_their_own() {
    let folder = run("render --worksheet --seed 3 --lang ru -o a.pdf");
    let bytes = |folder: &Folder| std::fs::read(folder.path("a.pdf")).unwrap();
    assert!(bytes(&folder) == bytes(&run("render --worksheet 10 --seed 3 --lang ru -o a.pdf")));
    assert!(bytes(&folder) != bytes(&run("render --worksheet --seed 4 --lang ru -o a.pdf")));
    let Some(pages) = pages(&folder) else { return };
    let (answers, exercises) = pages.split_last().unwrap();
    assert_contains(answers, &["Ответы", "1. Итог", "10. Итог", "--seed 3"]);
    assert_contains(&exercises.concat(), &["Упражнение 1", "Упражнение 10", "Границы зеркальные."]);
    assert!(exercises.len() == 3 && !exercises.concat().contains("Итог"));
}

#[test]
fn a_scenario_is_drawn_with_its_commentary() {
    assert_contains(&run("scenario 4 -o a.svg").read("a.svg"), &["Scenario 4", "Generation 12", "2b2"]);
    assert_contains(&run("scenario 18 --seed 2 -o a.html").read("a.html"), &["corner pulsars", "--seed 2"]);
    assert_eq!(frames("scenario 4 -o a.gif --cell 4"), 13);
    let Some(pages) = pages(&run("scenario 4 -o a.pdf")) else { return };
    assert_contains(&pages.concat(), &["keep causing double births", "After 12 moves"]);
}

#[test]
fn a_sown_ornament_depends_on_its_seed_alone() {
    let ornament = |seed: u8| run(&format!("render --symmetry full --seed {seed} -o a.svg")).read("a.svg");
    assert!(ornament(1) == ornament(1) && ornament(1) != ornament(2));
    let folder = Folder::new();
    let seed = folder.lifeplus(&["render", "--symmetry", "full", "-o", "a.svg", "--json"]).json()["seed"].to_string();
    assert!(folder.read("a.svg") == run(&format!("render --symmetry full --seed {seed} -o a.svg")).read("a.svg"));
}

#[test]
fn mistakes_are_named_and_leave_no_file() {
    let folder = Folder::new();
    folder.write("g.pgn", GAME);
    for (command, code, culprit) in [
        ("render d345 --act 1:+d4 -o a.gif", 1, "+d4 at generation 1"),
        ("render d345 --act 9:+a1 -g 3 -o a.png", 1, "generations 0 to 3"),
        ("render d345 --act +a1 -o a.png", 1, "--act +a1"),
        ("render g.pgn -g 9 -o a.gif", 1, "ends at ply 4"),
        ("render d345 --palette pink -o a.png", 2, "light, dark, print"),
        ("render d345 --strip -o a.html", 2, "PNG or SVG"),
        ("render -o a.png", 2, "PATTERN"),
        ("render d345 --symmetry full -o a.png", 2, "--symmetry"),
        ("render --symmetry full --seed 1 --board 65536 -o a.png", 1, "squares a side"),
        ("render --worksheet -o a.png", 2, ".pdf"),
        ("render --worksheet 41 -o a.pdf", 1, "1 to 40"),
        ("render --worksheet --level hard -o a.pdf", 2, "crowding"),
        ("scenario 4 --palette dark", 2, "--output"),
        ("scenario -o a.png", 2, "ID"),
    ] {
        folder.lifeplus(&command.split(' ').collect::<Vec<_>>()).assert_refused(code, culprit);
    }
    assert_eq!(folder.file_count(), 1);
}
