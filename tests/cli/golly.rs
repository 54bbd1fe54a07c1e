//! Life+ against Golly's `bgolly` on the same soups, in one colour and in two.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::Command;

use lifeplus::Seed;
use lifeplus::rules::{Board, Border, Colour, Sowing};

use crate::support::Folder;

const GENERATIONS: &str = "60";

#[test]
fn one_colour_matches_quicklife() {
    compare("B3/S23", "QuickLife", 0.0);
}

#[test]
fn two_colours_match_the_immigration_table() {
    compare("Immigration", "RuleLoader", 0.5);
}

fn compare(rule: &str, algorithm: &str, black_share: f64) {
    if !golly_is_installed() {
        return;
    }
    let folder = Folder::new();
    folder.write("Immigration.rule", include_str!("../../data/Immigration.rule"));
    for (width, height) in [(20, 20), (65, 33), (130, 71), (515, 40)] {
        for suffix in ['P', 'T'] {
            let header = format!("x = {width}, y = {height}, rule = {rule}:{suffix}{width},{height}");
            folder.write("soup.rle", format!("{header}\n{}!\n", soup(width, height, black_share)));
            folder.lifeplus(&["run", "soup.rle", "-g", GENERATIONS, "-o", "ours.rle"]).text();
            let mut golly = Command::new("bgolly");
            golly.args(["-q", "-q", "-a", algorithm, "-s", "./", "-m", GENERATIONS, "-o", "golly.rle", "soup.rle"]);
            let output = golly.current_dir(folder.path("")).output().unwrap();
            assert!(output.status.success(), "{output:?}");
            let expected = cells(&folder.read("golly.rle"));
            assert!(!expected.is_empty() && cells(&folder.read("ours.rle")) == expected, "{header}");
            std::fs::remove_file(folder.path("golly.rle")).unwrap();
        }
    }
}

fn golly_is_installed() -> bool {
    let found = Command::new("bgolly").output().is_ok();
    if !found {
        assert!(std::env::var("LIFEPLUS_REQUIRE_GOLLY").as_deref() != Ok("1"), "bgolly is required but not installed");
        // Unlike `eprintln!`, this gets past the test harness's capture.
        _ = writeln!(std::io::stderr(), "note: bgolly is not installed, so the comparison with it is skipped");
    }
    found
}

// RLE is written and read here by hand, so that a fault in the library's own cannot cancel out.

fn soup(width: u64, height: u64, black_share: f64) -> String {
    let area = Board::new(width, height, Border::Cotton).unwrap().area().unwrap();
    let counters = Sowing::new(0.5).with_black_share(black_share).sow(area, Seed(width)).unwrap();
    let letter = |square| match counters.get(square) {
        None => 'b',
        Some(Colour::White) => 'o',
        Some(Colour::Black) => 'B',
    };
    let letters: Vec<char> = area.squares().map(letter).collect();
    letters.chunks(width as usize).map(String::from_iter).collect::<Vec<_>>().join("$\n")
}

/// Each counter's column, row and blackness, measured from the corner of their box, since Golly crops.
fn cells(rle: &str) -> BTreeSet<(i64, i64, bool)> {
    let body: String = rle.lines().filter(|line| !line.starts_with(['#', 'x'])).collect();
    let (mut cells, mut x, mut y) = (Vec::new(), 0, 0);
    for token in body.split('!').next().unwrap().split_inclusive(|c: char| !c.is_ascii_digit()) {
        let (digits, letter) = token.split_at(token.len() - 1);
        let count: i64 = digits.parse().unwrap_or(1);
        if matches!(letter, "o" | "A" | "B") {
            cells.extend((x..x + count).map(|x| (x, y, letter == "B")));
        }
        (x, y) = if letter == "$" { (0, y + count) } else { (x + count, y) };
    }
    let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    cells.iter().map(|&(x, y, black)| (x - left, y - cells[0].1, black)).collect()
}
