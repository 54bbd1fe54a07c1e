use proptest::prelude::*;

use super::*;
use crate::formats::notation;
use crate::lab::{IdentifyOptions, Kind, Role, identify};
use crate::rules::{Border, step};
use crate::testing::{board, config, soup};

fn way(text: &str, board: Board, goal: &str, options: SteerOptions) -> Option<(Steering, Position)> {
    let mut position = notation::parse(text, board).unwrap();
    let way = steer(&position, &goal.parse().unwrap(), &options, &Progress::new()).unwrap()?;
    for generation in 0..way.reached {
        for (_, act) in way.acts.iter().filter(|(when, _)| *when == generation) {
            position = act.apply(&position).unwrap();
        }
        position = position.with_counters(step(board, &position.counters().unwrap()).counters).unwrap();
    }
    Some((way, position))
}

#[test]
fn each_kind_of_goal_is_really_reached() {
    let identified = |text, board, goal| {
        let (_, end) = way(text, board, goal, SteerOptions::default()).unwrap();
        let found = identify(&end, &IdentifyOptions::default(), &Progress::new()).unwrap();
        assert_eq!(found.settles, 0, "{goal}");
        found
    };
    assert_eq!(identified("d345", Board::CHESS, "still-life").kind, Kind::StillLife);
    assert_eq!(identified("a23 b14 c14 d23", Board::CHESS, "generator").role, Some(Role::Generator));
    assert_eq!(identified("d345", Board::PLANE, "улей").objects[0].code, "xs6_696");
    assert_eq!(identified("e4 f35 g4 h35", Board::CHESS, "semi-crocodile").kind, Kind::QuasiPeriodic);
    let (_, end) = way("white: b23 c23; black: f67 g67", Board::CHESS, "no-black", SteerOptions::default()).unwrap();
    assert_eq!((end.sole_colour(), end.extent().is_some()), (Some(Colour::White), true));
}

#[test]
fn a_goal_already_met_takes_no_acts_and_one_out_of_reach_has_no_way() {
    assert_eq!(
        way("d45 e45", Board::CHESS, "block", SteerOptions::default()).unwrap().0,
        Steering { acts: vec![], reached: 0 }
    );
    assert!(way("d45 e45", Board::CHESS, "pulsar", SteerOptions::default().with_depth(2)).is_none());
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_bitboard_search_equals_the_plain_one((board, counters) in soup(board(Just(8), Just(8))), goal in 0..3usize) {
        let goal = [Goal::Without(Colour::Black), Goal::StillLife, Goal::Figure(crate::lab::Figure::by_name("block").unwrap())][goal];
        let counters = (0..12).fold(counters, |counters, _| step(board, &counters).counters);
        let progress = Progress::new();
        let search = Search { board, target: Target::new(&goal, board, 4).unwrap(), colours: Colour::BOTH.into(), wait: 1 };
        let length = |way: Option<Steering>| way.map(|way| (way.acts.len(), way.reached));
        prop_assert_eq!(length(search.deepen(&planes_of(&counters), 1, &progress).unwrap()), length(search.deepen(&counters, 1, &progress).unwrap()));
    }
}

#[test]
fn a_figure_counts_in_any_place_and_colour() {
    for text in ["a12 b12", "black: f67; white: g67"] {
        assert!(way(text, Board::CHESS, "block", SteerOptions::default().with_depth(0)).is_some(), "{text}");
    }
}

#[test]
fn a_generator_needs_a_mirror() {
    let position = notation::parse("d345", Board::new(8, 8, Border::Cotton).unwrap()).unwrap();
    assert!(steer(&position, &Goal::Generator, &SteerOptions::default(), &Progress::new()).is_err());
}

#[test]
fn a_pattern_is_met_anywhere_or_exactly() {
    let is_met = |start, goal, likeness| {
        let [start, goal] = [start, goal].map(|text| notation::parse(text, Board::CHESS).unwrap());
        let options = SteerOptions::default().with_depth(0).with_within(0);
        steer_to_pattern(&start, &goal, likeness, &options, &Progress::new()).unwrap().is_some()
    };
    for (start, goal, anywhere, exact) in [
        ("d45 e45", "d45 e45", true, true),
        ("d45 e45", "a12 b12", true, false),
        ("white: d45; black: e45", "d45 e45", true, false),
        ("white: d45; black: e45", "white: a1 b1; black: a2 b2", true, false),
        ("white: d45; black: e45", "white: d4 e5; black: d5 e4", false, false),
        ("d45 e45", "white: d45; black: e45", false, false),
        ("d45 e45 h8", "d45 e45", false, false),
        // Another phase of a glider, turned.
        ("c3 d13 e23", "b5 c57 d56", true, false),
        ("c3 d1 d3 d4 e2", "b5 c57 d56", false, false),
        // A boundary figure needs its wall.
        ("a345 b4 c35 d4", "e4 f35 g4 h345", true, false),
        ("b345 c4 d35 e4", "e4 f35 g4 h345", false, false),
        ("empty", "empty", true, true),
    ] {
        let found = [Likeness::Anywhere, Likeness::Exact].map(|likeness| is_met(start, goal, likeness));
        assert_eq!(found, [anywhere, exact], "{start} to {goal}");
    }
}
