//! The lanes, and the way for large boards, against the plain way.

use proptest::prelude::*;

use super::*;
use crate::Seed;
use crate::lab::census::{Flashes, Settings};
use crate::lab::experiment::Worker as _;
use crate::lab::{SoupSymmetry, region};
use crate::rules::{Board, Border, Symmetry, step};
use crate::testing::{board, config, under_any_rule};

proptest! {
    #![proptest_config(config(10))]

    #[test]
    fn the_lanes_find_what_identify_finds(
        board in prop_oneof![board(Just(8), Just(8)), board(1..13u64, 1..13u64), board(62..80u64, Just(4)).prop_filter("slow to name", |board| board.border() != Some(Border::Torus))],
        (density, seed, first) in (0.2..0.6, any::<u64>(), 0..1u64 << 40),
        symmetry in prop::sample::select(&[SoupSymmetry::None, SoupSymmetry::None, SoupSymmetry::DoubleMirror][..]),
    ) {
        let soups = Soups::new(board, density, symmetry, Seed(seed)).unwrap();
        // More than the portable back end's 64 slots, so that some are used twice.
        found_both_ways(&soups, first..first + 70);
    }

    #[test]
    fn the_lanes_find_the_flashes_of_boards_whose_corners_overlap(
        (width, height, density, seed) in (4..8u64, 4..8u64, 0.3..0.7, any::<u64>()),
    ) {
        let board = Board::new(width, height, Border::Mirror).unwrap();
        found_both_ways(&Soups::new(board, density, SoupSymmetry::None, Seed(seed)).unwrap(), 0..150);
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_lanes_find_what_identify_finds_under_any_rule(
        board in under_any_rule(prop_oneof![board(Just(8), Just(8)), board(1..7u64, 1..7u64), board(4..10u64, 4..6u64)]),
        (density, seed) in (0.1..0.7, any::<u64>()),
    ) {
        let soups = Soups::new(board, density, SoupSymmetry::None, Seed(seed)).unwrap();
        // So low that soups fall on both sides of each.
        let limits = Limits { generations: 10 * LEAP, period: 30, counters: LEAP * soups.packing.squares() as u64, objects: 0 };
        compared(Worker { limits: Some(limits), ..Worker::new(&soups) }, 0..12);
    }
}

fn under(rule: &str, board: Board) -> Soups {
    Soups::new(board.with_rule(rule.parse().unwrap()).unwrap(), 0.5, SoupSymmetry::None, Seed(1)).unwrap()
}

#[test]
fn the_lanes_count_two_points_on_one_square() {
    let soups = under("B35/S", Board::CHESS);
    let soups = soups.clone().with_region(Some(region::parse("a1:d4", soups.board).unwrap()));
    // The shapes are a123 b1 c1 and a1234 b1 c1 d1. In each, b2 has a natural birth and two reflections.
    for (shape, points) in [(0x0117, 2), (0x111f, 4)] {
        assert_eq!(step(soups.board, &soups.counters(shape)).points().white, points);
        let richest = compared(Worker::new(&soups), shape..shape + 1).details.flashes.records.richest_burst;
        assert!(richest.unwrap().value >= points);
    }
}

#[test]
fn the_lanes_find_colour_cycles_where_births_are_tied() {
    let found = compared(Worker::new(&under("Seeds", Board::new(4, 4, Border::Torus).unwrap())), 0..150);
    assert!(!found.details.colour_cycles.is_empty());
}

#[test]
fn each_limit_leaves_some_soups_undecided() {
    let soups = under("B34/S34", Board::new(5, 5, Border::Torus).unwrap());
    let usual = Limits { generations: 10 * LEAP, ..Limits::of(soups.board).unwrap() };
    let undecided = |limits: Limits| {
        let (worker, mut found) = (Worker { limits: Some(limits), ..Worker::new(&soups) }, Findings::default());
        (0..40).for_each(|soup| worker.run_plainly(soup, &mut found, &Progress::new()).unwrap());
        found.undecided
    };
    let least = undecided(usual);
    for lower in [Limits { generations: 0, ..usual }, Limits { period: 1, ..usual }, Limits { counters: 3, ..usual }] {
        assert!(undecided(lower) > least, "{lower:?}");
    }
}

fn found_both_ways(soups: &Soups, numbers: Range<u64>) -> Findings {
    let found = compared(Worker::new(soups), numbers);
    assert_eq!(found.undecided, 0);
    found
}

fn compared(first: Worker, numbers: Range<u64>) -> Findings {
    let mut expected = Findings::default();
    numbers.clone().for_each(|soup| first.run_plainly(soup, &mut expected, &Progress::new()).unwrap());
    // The later back ends use what the first has learnt, as another thread would.
    for backend in Backend::available() {
        let found = Worker { backend, ..first.clone() }.run(numbers.clone(), &Progress::new()).unwrap();
        // The lanes know the generations only to a leap.
        assert_eq!(Findings { generations: expected.generations, ..found }, expected);
    }
    let alone = Worker { uses_lanes: false, ..first }.run(numbers, &Progress::new()).unwrap();
    assert_eq!(alone, expected);
    expected
}

#[test]
fn boards_past_64_squares_a_side_are_split_as_identify_splits_them() {
    for (width, height, border) in [(70, 66, Border::Mirror), (130, 9, Border::Cotton), (12, 67, Border::Torus)] {
        let board = Board::new(width, height, border).unwrap();
        found_both_ways(&Soups::new(board, 0.375, SoupSymmetry::None, Seed(1)).unwrap(), 0..4);
    }
}

#[test]
fn the_lanes_find_every_kind_of_flash_among_the_shapes_of_a_corner() {
    let soups = Settings::every(Board::CHESS, region::parse("a1:d4", Board::CHESS).unwrap()).unwrap().sower();
    let Flashes { first, second, third } = found_both_ways(&soups, 3500..3900).details.flashes.counts;
    assert!(first > 0 && second > 0 && third > 0);
}

#[test]
fn the_lanes_find_a_colour_cycle() {
    let board = Board::new(5, 5, Border::Torus).unwrap();
    let soups = Soups::new(board, 0.45, SoupSymmetry::None, Seed(1)).unwrap();
    let cycles = found_both_ways(&soups, 2700..2720).details.colour_cycles;
    assert_eq!(Vec::from_iter(cycles), [(("xp10_555t@torus-5x5".into(), 2), Seen { count: 1, soup: 2709 })]);
}

#[test]
fn symmetric_soups_are_symmetric() {
    let soups = Soups::new(Board::CHESS, 0.5, SoupSymmetry::Full, Seed(1)).unwrap();
    let soup = soups.counters(7);
    assert!(!soup.is_empty() && soup != soups.counters(8));
    for turn in Symmetry::ALL {
        assert_eq!(
            soup,
            soup.iter().map(|(square, colour)| (turn.apply(square, soups.packing.area), colour)).collect()
        );
    }
}
