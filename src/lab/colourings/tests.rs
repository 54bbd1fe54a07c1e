use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::formats::notation;
use crate::lab::ColourFate;
use crate::rules::{Board, Border, Colour, Counters, step};
use crate::testing::{board, config, soup};

fn study(text: &str, board: Board, options: ColouringsOptions) -> Result<Colourings> {
    colourings(&notation::parse(text, board)?, &options, &Progress::new())
}

fn fates(study: &Colourings) -> [u64; 3] {
    [study.one_colour.count, study.block.count, study.scattered.count]
}

/// One colouring's history up to its first repeat, and where its cycle begins.
fn history(board: Board, start: Counters) -> (Vec<Counters>, usize) {
    let mut history = vec![start];
    loop {
        let next = step(board, history.last().unwrap()).counters;
        match history.iter().position(|earlier| *earlier == next) {
            Some(settles) => return (history, settles),
            None => history.push(next),
        }
    }
}

fn fate_and_period(board: Board, start: Counters) -> (Option<ColourFate>, u64) {
    let (history, settles) = history(board, start);
    (history[settles..].iter().map(ColourFate::of_phase).max().unwrap(), (history.len() - settles) as u64)
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn equals_one_colouring_at_a_time((board, shape) in soup(board(4..7u64, 4..6u64)).prop_filter("size", |soup| (3..9).contains(&soup.1.len()))) {
        let (mut expected_fates, mut expected_periods) = ([0; 3], BTreeMap::new());
        for number in 0..1u32 << shape.len() {
            let start = shape.iter().zip(0..).map(|((square, _), bit)| (square, Colour::black_if(number >> bit & 1 == 1)));
            let (fate, period) = fate_and_period(board, start.collect());
            fate.inspect(|&fate| expected_fates[fate as usize] += 1);
            *expected_periods.entry(period).or_insert(0) += 1;
        }
        for backend in Backend::available() {
            let found = study_on(backend, &Position::new(board, shape.clone()).unwrap(), &ColouringsOptions::default(), &Progress::new()).unwrap();
            let periods: BTreeMap<_, _> = found.colour_periods.iter().map(|each| (each.colour_period, each.portion.count)).collect();
            prop_assert_eq!((fates(&found), &periods), (expected_fates, &expected_periods));
        }
    }
}

#[test]
fn known_answers_with_true_examples() {
    let board = Board::new(20, 20, Border::Cotton).unwrap();
    for (text, expected) in [("c9,10,11,12,13", [20, 12, 0]), ("o2,3,4 q1,6 r1,6 s1,6 t2,3,4", [128, 968, 3000])] {
        let found = study(text, board, ColouringsOptions::default()).unwrap();
        assert_eq!(fates(&found), expected);
        for (outcome, fate) in [
            (found.one_colour, ColourFate::OneColour),
            (found.block, ColourFate::Block),
            (found.scattered, ColourFate::Scattered),
        ] {
            let shown =
                outcome.example.map(|example| fate_and_period(board, example.counters().unwrap().into_owned()).0);
            assert_eq!(shown, (outcome.count > 0).then_some(Some(fate)));
        }
    }
}

#[test]
fn a_gliders_first_cycle_is_the_same_on_a_board_and_on_the_plane() {
    for board in [Board::CHESS, Board::PLANE] {
        let FirstCycle { from, to, loses_colour, restored } =
            study("b5 c57 d56", board, ColouringsOptions::default()).unwrap().first_cycle;
        assert_eq!((from, to, loses_colour.count, restored.count), (0, 4, 26, 2));
    }
}

#[test]
fn influence_is_the_share_of_counters_that_a_flip_changes() {
    let influences = |text| {
        study(text, Board::CHESS, ColouringsOptions::default())
            .unwrap()
            .influence
            .iter()
            .map(|each| each.influence)
            .collect::<Vec<_>>()
    };
    assert_eq!(influences("d45 e45"), [0.25; 4]);
    // A chain of three ends as its middle counter and two of the majority colour; each parent decides half the votes.
    assert_eq!(influences("d345"), [1.0 / 3.0, 2.0 / 3.0, 1.0 / 3.0]);
}

#[test]
fn a_sample_repeats_from_its_seed_on_every_back_end_and_brackets_the_truth() {
    let position =
        notation::parse("o2,3,4 q1,6 r1,6 s1,6 t2,3,4", Board::new(20, 20, Border::Cotton).unwrap()).unwrap();
    let options = ColouringsOptions::default().with_limit(3001).with_seed(Seed(5));
    let found = colourings(&position, &options, &Progress::new()).unwrap();
    let [low, high] = found.block.interval.unwrap();
    assert!((low..high).contains(&(968.0 / 4096.0)) && high - low < 0.04);
    assert_eq!(fates(&found).iter().sum::<u64>(), 3001);
    Backend::available()
        .into_iter()
        .for_each(|backend| assert_eq!(study_on(backend, &position, &options, &Progress::new()).unwrap(), found));
}
