//! What each commentary claims.

use std::collections::HashSet;

use super::*;
use crate::rules::{ByColour, Colour, Counters, Death, Square, step};

fn scenario(id: &str) -> &'static Scenario {
    Scenario::by_id(id).unwrap()
}

fn start(id: &str) -> Position {
    scenario(id).start.clone()
}

fn after(position: &Position, generations: u64) -> Position {
    let mut simulation = Simulation::new(position.clone(), Options::default()).unwrap();
    simulation.advance(&generations.into(), &Progress::new()).unwrap();
    simulation.position().unwrap()
}

fn counters(position: &Position) -> Counters {
    position.counters().unwrap().into_owned()
}

fn at(id: &str, generation: u64) -> Counters {
    counters(&after(&start(id), generation))
}

fn on_board_of(id: &str, text: &str) -> Counters {
    counters(&notation::parse(text, scenario(id).board()).unwrap())
}

fn points(id: &str, generation: u64) -> u64 {
    let reserve = after(&start(id), generation).reserve().clone();
    (&reserve.white + &reserve.black).to_u64().unwrap()
}

fn is_still(counters: &Counters, board: Board) -> bool {
    step(board, counters).counters == *counters
}

fn fate(position: &Position) -> ColourFate {
    identify(position, &IdentifyOptions::default(), &Progress::new()).unwrap().colour.unwrap()
}

/// Every colouring of the scenario's first figure.
fn colourings(id: &str) -> impl Iterator<Item = Position> {
    let figure = scenario(id).sown_figures(&start(id)).unwrap().remove(0).1;
    let squares: Vec<Square> = counters(&figure).iter().map(|(square, _)| square).collect();
    (0..1u32 << squares.len()).map(move |bits| {
        let painted =
            squares.iter().zip(0..).map(|(&square, index)| (square, Colour::black_if(bits >> index & 1 == 1)));
        figure.with_counters(painted.collect()).unwrap()
    })
}

/// How many colourings end in one colour, block and scattered. Each is in its cycle by the last frame.
fn fates(id: &str) -> [usize; 3] {
    let mut counts = [0; 3];
    for colouring in colourings(id) {
        let cycle = identify(&colouring, &IdentifyOptions::default(), &Progress::new()).unwrap();
        assert!(cycle.colour_settles <= scenario(id).generations(), "{id}: {}", cycle.colour_settles);
        counts[cycle.colour.unwrap() as usize] += 1;
    }
    counts
}

#[test]
fn ids_are_unique_and_seeds_change_only_random_colours() {
    for scenario in Scenario::all() {
        assert!(std::ptr::eq(Scenario::by_id(&scenario.id().to_uppercase()).unwrap(), scenario));
        let starts: HashSet<_> = (0..8).map(|seed| counters(&scenario.start(Seed(seed)))).collect();
        assert_eq!(starts.len() > 1, scenario.is_random(), "{}", scenario.id());
    }
}

#[test]
fn chains_and_gliders() {
    assert_eq!((at("1", 1), at("1", 2)), (on_board_of("1", "c4 d4 e4"), at("1", 0)));
    assert_eq!(at("1-colours", 1), on_board_of("1", "black: c4 d4 e4"));
    assert_eq!(at("2", 2).painted(Colour::White), on_board_of("2", "c45 d36 e45"));
    assert_eq!((at("2", 2).population(), at("2", 3)), (ByColour { white: 3, black: 3 }, at("2", 2)));
    let moved = at("3", 0).translated(1, 1);
    let lower_turns_black = |(square, colour): (Square, Colour)| match Board::CHESS.file_and_rank(square) {
        (_, ..4) => (square, Colour::Black),
        _ => (square, colour),
    };
    assert_eq!(at("3", 4), moved.iter().map(lower_turns_black).collect());
}

#[test]
fn flashes() {
    assert_eq!((at("4", 4), points("4", 4), points("4", 400)), (at("4", 0), 2, 200));
    assert!(points("flash-1", 3) >= 2 && points("flash-1", 99) == points("flash-1", 3));
    assert!(!at("flash-1", 3).is_empty() && is_still(&at("flash-1", 3), Board::CHESS));
    assert!(points("flash-3", 11) >= 2 && !at("flash-3", 10).is_empty() && at("flash-3", 11).is_empty());
}

#[test]
fn boundary_pulsars() {
    let pulsar = identify(&start("5"), &IdentifyOptions::default(), &Progress::new()).unwrap();
    assert_eq!((pulsar.pulsation_zone.len(), pulsar.absorption_zone.len(), at("5", 0).len()), (4, 2, 10));
    for id in ["5", "6"] {
        assert!(at(id, 1) != at(id, 0) && at(id, 2) == at(id, 0) && points(id, 2) == 0);
    }
    assert_eq!(fate(&start("6")), ColourFate::Block);
}

#[test]
fn light_ships_become_gliders_and_then_blocks() {
    for (id, flying) in [("15-open", 40), ("15", 16)] {
        assert_eq!((at(id, flying).len(), at(id, flying + 4)), (5, at(id, flying).translated(-1, 1)));
        assert_eq!(at(id, scenario(id).generations()), on_board_of(id, "j1,2 k1,2"));
    }
    assert_eq!((fates("15-open"), fates("15")), ([512, 0, 0], [512 - 104, 104, 0]));
}

#[test]
fn some_sowings_of_number_15_end_in_a_two_colour_block() {
    let fifteen = scenario("15");
    assert!(std::ptr::eq(fifteen, scenario("15-Wall")));
    let start = fifteen.start(Seed(1));
    let end = fifteen.end(&start).unwrap();
    assert_eq!((counters(&end).painted(Colour::White), end.sole_colour()), (on_board_of("15", "j1,2 k1,2"), None));
    assert_eq!(fifteen.outcome(&start).unwrap()[1].to_string(), "The figure keeps both colours, in block colouring.");
}

#[test]
fn the_middle_ship_becomes_a_hyper_apiary_of_one_colour() {
    let hyper_apiary: Counters =
        at("17", 21).iter().filter(|(square, _)| start("17").board().file_and_rank(*square).0 >= 10).collect();
    assert!((53..56).any(|generation| at("mwss", generation).iter().eq(hyper_apiary.translated(0, 1).iter())));
    assert!(colourings("mwss").all(|ship| scenario("mwss").end(&ship).unwrap().sole_colour().is_some()));
}

#[test]
fn paired_figures_never_meet_and_have_the_fates_claimed() {
    for id in ["17", "18"] {
        let (last, start) = (scenario(id).generations(), scenario(id).start(Seed(3)));
        assert!(at(id, last) == at(id, last - 3) && at(id, last) != at(id, last - 1));
        let halves = scenario(id).sown_figures(&start).unwrap();
        for generation in 0..=last {
            let [left, right] = [0, 1].map(|half| counters(&after(&halves[half].1, generation)));
            assert_eq!(counters(&after(&start, generation)), left.iter().chain(right.iter()).collect());
        }
    }
    assert_eq!(fates("17"), [20, 12, 0]);
    assert!(fates("18").iter().all(|&count| count > 0));
}

#[test]
fn the_outcome_judges_each_figure_of_this_run() {
    let outcome = |text| {
        let start = notation::parse(text, scenario("17").board()).unwrap();
        scenario("17").outcome(&start).unwrap()[1..].iter().map(Message::to_string).collect::<Vec<_>>()
    };
    assert_eq!(
        outcome("white: c9,10,11; black: c12,13 r9,10,11,12,13"),
        ["The left figure keeps both colours, in block colouring.", "The right figure ends in one colour, black."]
    );
    assert_eq!(
        outcome("white: c9,10,11,12,13 r1,2,3; black: r4,5"),
        ["The left figure ends in one colour, white.", "The right figure keeps both colours, in scattered colouring."]
    );
}

#[test]
fn a_chain_at_either_border() {
    for (id, scored) in [("mirror", 1), ("cotton", 0)] {
        assert_eq!((at(id, 1), points(id, 1), at(id, 2).len()), (on_board_of(id, "g4 h4"), scored, 0));
    }
}

#[test]
fn still_lifes_and_the_borders_they_need() {
    let holds_at = |figure: &Counters| {
        let [mirror, cotton] = [Border::Mirror, Border::Cotton].map(|border| Board::new(8, 8, border).unwrap());
        [mirror, cotton, Board::PLANE].map(|board| is_still(figure, board))
    };
    assert_eq!(holds_at(&at("still-lifes", 0)), [true; 3]);
    assert_eq!(holds_at(&at("aggregate", 0)), [false, true, false]);
    for colour in Colour::BOTH {
        let figure = at("cotton-still-lifes", 0).iter().filter(|counter| counter.1 == colour).collect();
        assert_eq!(holds_at(&figure), [false, true, false]);
    }
    assert_eq!(at("cotton-still-lifes", 1), at("cotton-still-lifes", 0));
}

#[test]
fn reflections_replace_the_dying_counters_of_quasi_periodic_figures() {
    let g4 = (Board::CHESS.square(6, 3), Death::Crowding);
    for id in ["semi-crocodile", "siamese-boat", "siamese-ship", "siamese-long-ship", "siamese"] {
        let next = step(Board::CHESS, &at(id, 0));
        assert_eq!((&next.counters, points(id, 1)), (&at(id, 0), 0));
        let replaced = if id == "siamese" { 2 } else { 1 };
        assert_eq!((next.deaths.len(), next.reflections().count()), (replaced, replaced));
        assert!(next.deaths.contains(&g4));
    }
}

#[test]
fn a_commentary_names_other_scenarios_by_title_and_is_in_one_language() {
    let titles = |language| Scenario::all().iter().map(move |each| each.title(language));
    for each in Scenario::all() {
        for (language, [open, close]) in [(Language::English, ['“', '”']), (Language::Russian, ['«', '»'])] {
            for quoted in each.commentary(language).split([open, close]).skip(1).step_by(2) {
                assert!(titles(language).any(|title| title == quoted), "{quoted}");
            }
        }
        // A square's name has one Latin letter, and an ID has more.
        let russian = [each.title(Language::Russian), each.commentary(Language::Russian)].concat();
        assert!(!russian.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic)), "{russian}");
    }
}

#[test]
fn block_and_scattered_are_explained_wherever_they_can_be_the_outcome() {
    for id in ["15", "17", "18"] {
        let explains =
            |language, words: [&str; 3]| words.iter().all(|word| scenario(id).commentary(language).contains(word));
        assert!(explains(Language::English, ["block", "scattered", "a straight line parts"]), "{id}");
        assert!(explains(Language::Russian, ["блочн", "ассеянн", "прямой"]), "{id}");
    }
}
