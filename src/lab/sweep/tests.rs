use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;

use super::outcome::Reach;
use super::player::Player;
use super::run::Sown;
use super::*;
use crate::engine::Survey;
use crate::lab::experiment::lanes::LEAP;
use crate::lab::{Azart, census};
use crate::rules::{Board, Border, ByColour, Colour, Counters, step};
use crate::simd::Backend;
use crate::testing::{board, config, under_any_rule};

/// The plain rules, with every position remembered.
fn by_the_rules(board: Board, start: &Counters, reach: Reach) -> Option<Outcome> {
    let (mut counters, mut reserve) = (start.clone(), ByColour::default());
    let mut seen = std::collections::HashMap::new();
    for generation in 0..=reach.generations + reach.period {
        if let Some(settles) = seen.insert(counters.clone(), generation) {
            let outcome = Outcome { generations: generation, counters: counters.population(), reserve };
            return (settles <= reach.generations && generation - settles <= reach.period).then_some(outcome);
        }
        let next = step(board, &counters);
        (reserve, counters) = (reserve.plus(next.points()), next.counters);
    }
    None
}

/// The lanes on every back end, and the way for large boards.
fn players(board: Board, reach: Reach) -> impl Iterator<Item = Player> {
    Backend::available().into_iter().map(Some).chain([None]).map(move |backend| Player { board, reach, backend })
}

fn check_outcomes(point: Point, seed: Seed, count: usize, reach: Reach) -> Vec<Option<Outcome>> {
    let soups = point.soups(seed, 5).take(count);
    let expected = Vec::from_iter(soups.map(|soup| by_the_rules(point.board(), &soup.counters().unwrap(), reach)));
    for player in players(point.board(), reach) {
        let (mut found, mut starts) = (vec![None; count], Sown::new(point.sowing(seed), 5));
        player.play(count, &mut starts, &Progress::new(), &mut |index, end| found[index] = Some(end)).unwrap();
        assert_eq!(found, Vec::from_iter(expected.iter().copied().map(Some)), "{:?}", player.backend);
    }
    expected
}

fn any_point(board: impl Strategy<Value = Board>) -> impl Strategy<Value = Point> {
    (board, 0.2..0.6, 0.0..1.0, any::<bool>()).prop_map(|(board, density, share, is_halves)| {
        let point = Point::new(board).unwrap().with_density(density).unwrap().with_share(share).unwrap();
        point.with_colours(if is_halves { Colours::Halves } else { Colours::Random })
    })
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn soups_end_as_the_rules_say(
        point in any_point(prop_oneof![board(Just(8), Just(8)), board(1..11u64, 1..11u64), board(62..70u64, 1..3u64).prop_filter("its cycles are very long", |board| board.border() != Some(Border::Torus))]),
        seed in any::<u64>(),
    ) {
        // More than the portable back end's 64 slots, so that some are used twice.
        check_outcomes(point, Seed(seed), 70, Reach::on(point.board()));
    }

    #[test]
    fn soups_end_as_any_rule_says(
        point in any_point(under_any_rule(prop_oneof![board(Just(8), Just(8)), board(1..7u64, 1..7u64)])),
        seed in any::<u64>(),
    ) {
        check_outcomes(point, Seed(seed), 12, Reach { generations: 10 * LEAP, period: 30 });
    }

    #[test]
    fn a_series_adds_up_the_surveys_of_its_soups(
        point in any_point(prop_oneof![board(1..11u64, 1..11u64), under_any_rule(board(4..9u64, 4..9u64))]),
    ) {
        let (board, mut expected) = (point.board(), vec![Totals::default(); 7]);
        for soup in point.soups(Seed(1), 0).take(70) {
            let (mut now, mut reserve) = (soup.counters().unwrap().into_owned(), ByColour::default());
            let mut before = now.clone();
            for totals in &mut expected {
                totals.add(Totals { counters: now.population(), reserve, survey: Survey::between(board, &before, &now) });
                let next = step(board, &now);
                (reserve, before, now) = (reserve.plus(next.points()), now, next.counters);
            }
        }
        for player in players(board, Reach::on(board)) {
            let found = player.follow(70, &mut Sown::new(point.sowing(Seed(1)), 0), 6, &Progress::new()).unwrap();
            prop_assert_eq!(&found, &expected);
        }
    }
}

#[test]
fn soups_fall_on_both_sides_of_the_limits() {
    let board = Board::new(8, 8, Border::Torus).unwrap().with_rule("B34/S34".parse().unwrap()).unwrap();
    let ends = check_outcomes(Point::new(board).unwrap(), Seed(1), 30, Reach { generations: 10 * LEAP, period: 24 });
    assert!(ends.contains(&None) && ends.iter().any(Option::is_some));
}

#[test]
fn generators_and_long_cycles_are_scored_to_the_generation() {
    let on = |board| check_outcomes(Point::new(board).unwrap(), Seed(3), 300, Reach::on(board));
    assert!(on(Board::CHESS).iter().flatten().any(|end| end.reserve.white > 0 && end.reserve.black > 0));
    assert!(on(Board::new(8, 8, Border::Torus).unwrap()).iter().flatten().any(|end| end.generations > 132));
}

#[test]
fn a_batch_ends_as_rounds_of_azart_do() {
    let azart = Azart::new(Seed(1), 20).unwrap();
    let rounds = Vec::from_iter((1..=20).map(|number| azart.round(number, &Progress::new()).unwrap()));
    let board = rounds[0].start.board();
    let bytes = |round: &crate::lab::AzartRound| {
        Vec::from_iter(board.area().unwrap().squares().map(|at| round.start.get(at).map_or(0, |side| 1 + side as u8)))
    };
    let ends = play(board, &Vec::from_iter(rounds.iter().flat_map(bytes)), None, &Progress::new()).unwrap();
    for (round, end) in rounds.iter().zip(ends.into_iter().map(Option::unwrap)) {
        let score = end.counters.plus(end.reserve).map(crate::Count::from);
        assert_eq!((end.generations, score, end.winner()), (round.generations, round.score.clone(), round.winner()));
    }
}

#[test]
fn a_bad_batch_is_refused() {
    let refusal = |squares: &[u8]| play(Board::CHESS, squares, None, &Progress::new()).unwrap_err().to_string();
    assert!(refusal(&[0; 65]).contains("65"));
    assert!(refusal(&[[0; 64], [3; 64]].concat()).contains("board 1"));
    assert_eq!(play(Board::CHESS, &[], None, &Progress::new()).unwrap(), []);
}

#[test]
fn even_soups_are_those_of_a_census() {
    let soup = Point::new(Board::CHESS).unwrap().soups(Seed(9), 41).nth(1).unwrap();
    assert_eq!(soup, census::Settings::new(Board::CHESS, 100, Seed(9)).unwrap().soup(42));
}

#[test]
fn the_share_is_the_chance_of_black_however_the_colours_lie() {
    let board = Board::new(9, 10, Border::Cotton).unwrap();
    for (colours, share) in [(Colours::Random, 0.3), (Colours::Halves, 0.3), (Colours::Halves, 0.5)] {
        let point = Point::new(board).unwrap().with_density(1.0).unwrap().with_share(share).unwrap();
        let soups = Vec::from_iter(point.with_colours(colours).soups(Seed(1), 0).take(200));
        let counters = || soups.iter().flat_map(|soup| Vec::from_iter(soup.counters().unwrap().iter()));
        let files = |side| HashSet::<i64>::from_iter(counters().filter(|it| it.1 == side).map(|it| it.0.x));
        let black = counters().filter(|&(_, side)| side == Colour::Black).count() as f64 / 18_000.0;
        assert!((black - share).abs() < 0.01, "{colours:?}: {black}");
        let shared_files = files(Colour::White).intersection(&files(Colour::Black)).count();
        assert_eq!(shared_files, if colours == Colours::Halves { 1 } else { 9 });
        assert!(files(Colour::Black).contains(&4) && files(Colour::White).contains(&-4));
    }
}

fn settings() -> Settings {
    let lists = Lists::default().with(Axis::Board, "8,5x9").unwrap().with(Axis::Share, "1/3,0.5").unwrap();
    Settings::new(lists.points().unwrap(), 700, Seed(4)).unwrap().with_series(3).unwrap()
}

fn finished(mut sweep: Sweep, threads: usize) -> Sweep {
    sweep.run(NonZeroUsize::new(threads), &Progress::new(), |_| Ok(())).unwrap();
    sweep
}

#[test]
fn threads_shards_tasks_and_stops_change_nothing() {
    let fresh = || Sweep::new(settings(), Shard::WHOLE);
    let (whole, through_a_file) =
        (finished(fresh(), 1).to_json(), |it: Sweep| Sweep::from_json(&it.to_json()).unwrap());
    assert_eq!(finished(fresh(), 3).to_json(), whole);
    let shard = |number| through_a_file(finished(Sweep::new(settings(), Shard::new(number, 3).unwrap()), 2));
    assert_eq!(Sweep::merge(vec![shard(3), shard(1), shard(2)]).unwrap().to_json(), whole);
    assert!(Sweep::merge(vec![shard(3), shard(1)]).unwrap_err().to_string().contains("shard 2/3"));
    assert!(Sweep::merge(vec![shard(1), shard(1)]).unwrap_err().to_string().contains("0–232 (#1)"));

    let (mut stopped, stop_soon) = (fresh(), |it: &Progress| _ = (it.fraction() > 0.3).then(|| it.cancel()));
    stopped.run(NonZeroUsize::new(1), &Progress::new().with_poll(Duration::ZERO, stop_soon), |_| Ok(())).unwrap_err();
    let mut stopped = through_a_file(stopped);
    assert!(stopped.coverage.soups_done() > 0 && !stopped.is_complete());
    assert_eq!(finished(stopped.clone(), 2).to_json(), whole);
    for task in stopped.tasks(5) {
        let mut part = fresh();
        part.run_task(task, None, &Progress::new()).unwrap();
        stopped.receive(part.clone()).unwrap();
        assert!(stopped.receive(part).is_err());
    }
    assert_eq!(stopped.to_json(), whole);
}

#[test]
fn rows_come_in_order_on_any_thread_count() {
    let rows = |threads| {
        let (mut sweep, mut text) = (Sweep::new(settings(), Shard::WHOLE), Vec::new());
        let format = RowFormat::new(sweep.settings(), true);
        let rows = Some((&format, &mut text as &mut dyn std::io::Write));
        sweep.run_writing(rows, NonZeroUsize::new(threads), &Progress::new(), |_| Ok(())).unwrap();
        String::from_utf8(text).unwrap()
    };
    let numbers = Vec::from_iter(rows(1).lines().map(|row| row.split(',').nth(4).unwrap().parse::<u64>().unwrap()));
    assert!(numbers.into_iter().eq((0..4).flat_map(|_| 0..700)) && rows(4) == rows(1));
}

#[test]
fn a_damaged_file_is_refused_with_its_place() {
    let file = finished(Sweep::new(settings(), Shard::WHOLE), 1).to_json();
    for (from, to, place) in [
        ("\"draws\":", "\"draws\":1", "points[0]"),
        ("\"share\":0.5", "\"share\":1.5", "points[1]"),
        ("[[0,700]]", "[[0,701]]", "points[0]"),
        ("\"series\":3", "\"series\":4", "points[0]"),
        ("\"version\":1", "\"version\":2", "version 2"),
        ("\"kind\":\"sweep\",", "", "not a sweep"),
    ] {
        let error = Sweep::from_json(&file.replacen(from, to, 1)).unwrap_err();
        assert!(error.to_string().contains(place), "{to}: {error}");
    }
}
