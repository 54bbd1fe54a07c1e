//! Chess notation as people type it.

use lifeplus::formats::notation::{parse, parse_act, parse_square, print, trace};
use lifeplus::rules::{Act, Board, Border, Colour, Position, Square};

fn large() -> Board {
    Board::new(20, 20, Border::Cotton).unwrap()
}

fn canonical(text: &str, board: Board) -> String {
    print(&parse(text, board).unwrap_or_else(|error| panic!("{text}: {error}"))).unwrap()
}

#[test]
fn every_spelling_gives_the_canonical_form() {
    for text in [
        "h3h4h5 c1 black: a2 e7",
        "H3, H4, H5, C1; B: A2, E7",
        "w:h3,4,5 c1 b:a2e7",
        "белые: h345 с1; чёрные: а2 е7",
        "Черные - А2, Е7.\r\nБелые — Н345,\u{a0}С1.",
        "ч: a2 e7 б: h543 c1 c1",
        "3* white–h345 c1\nblack−a2 e7\n",
    ] {
        assert_eq!(canonical(text, Board::CHESS), "white: c1 h345; black: a2 e7", "{text}");
    }
    assert_eq!(canonical("Пусто.", Board::CHESS), "empty");
    assert_eq!(canonical("c12 , 10 d9", large()), "white: c10,12 d9");
}

#[test]
fn a_line_of_a_trace_brings_its_generation_and_reserve() {
    let position = parse("1. h4,2g4", Board::CHESS).unwrap();
    assert!(*position.generation() == 1 && position.reserve().white == 1 && position.reserve().black == 0);
    let g4 = parse_square("g4", Board::CHESS).unwrap();
    assert_eq!(trace(Board::CHESS, &position.counters().unwrap(), &[g4]).unwrap(), "2g4 h4");
}

#[test]
fn on_the_plane_a_comma_or_a_zero_makes_ranks_long() {
    for (text, population) in [("d345", 3), ("d34,5", 2), ("d34 e10", 2), ("10. d34", 2)] {
        assert_eq!(parse(text, Board::PLANE).unwrap().population().white, population, "{text}");
    }
    assert!(print(&Position::empty(Board::PLANE)).is_err());
}

#[test]
fn errors_name_the_culprit_and_its_place() {
    for (text, board, expected) in [
        ("d3 i4", Board::CHESS, "column 4: i4 is off the 8×8 board"),
        ("d39", Board::CHESS, "d9 is off"),
        ("a10", Board::CHESS, "a10 is off"),
        ("a0", Board::CHESS, "a0 is off"),
        ("d3\nчёрные: d23", Board::CHESS, "line 2, column 9: d3 is given as both"),
        ("red: d3", Board::CHESS, "\"red\" is neither"),
        ("b d3", Board::CHESS, "\"b\" is not a square"),
        ("d3 4", Board::CHESS, "\"4\" is neither"),
        ("d3-d5", Board::CHESS, "\"d3-d5\" looks like a range"),
        ("white:", Board::CHESS, "no squares"),
        ("d345", large(), "commas: d3,4,5"),
    ] {
        let error = parse(text, board).unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn acts_put_and_take() {
    let c3 = Board::CHESS.square(2, 2);
    for (text, act) in [
        ("white+c3", Act::Put(Colour::White, c3)),
        ("белые + с3", Act::Put(Colour::White, c3)),
        ("+C3", Act::Put(Colour::White, c3)),
        ("b+c3", Act::Put(Colour::Black, c3)),
        ("-c3", Act::Take(None, c3)),
        ("black-c3", Act::Take(Some(Colour::Black), c3)),
        ("white+(-2,-3)", Act::Put(Colour::White, Square::new(-2, -3))),
    ] {
        assert_eq!(parse_act(text, Board::CHESS).unwrap(), act, "{text}");
    }
    for text in ["c3", "red+c3", "+c34", "+(9,9)", "+", "+(1)"] {
        assert!(parse_act(text, Board::CHESS).is_err(), "{text}");
    }
}
