use std::time::Duration;

use proptest::prelude::*;

use super::evaluation::{INFINITY, counts_of, final_score};
use super::ranking::Rank;
use super::successors::populations;
use super::*;
use crate::ErrorKind;
use crate::game::{Record, Verdict, review};
use crate::rules::{Border, ByColour, Word};
use crate::testing::config;

/// Unfinished games under any options, so many plies from their end.
fn states(plies_left: std::ops::Range<u32>) -> impl Strategy<Value = State> {
    let reserve = || prop::sample::select(&[0, 0, 1, 9, State::MAX_RESERVE][..]);
    let parts = (any::<[u64; 3]>(), any::<[bool; 2]>(), reserve(), reserve(), plies_left);
    let state =
        |([a, b, black], [mirror, either], white_reserve, black_reserve, left): ([u64; 3], [bool; 2], _, _, u32)| {
            let rules = Rules::default().with_border(if mirror { Border::Mirror } else { Border::Cotton }).unwrap();
            State {
                planes: Word { alive: a & b, black: a & b & black },
                turn: Colour::black_if(left % 2 == 1),
                reserve: ByColour { white: white_reserve, black: black_reserve },
                ply: 80 - left,
                rules: rules.with_either_colour_removable(either),
            }
        };
    parts.prop_map(state).prop_filter("finished", |state| state.outcome().is_none())
}

fn think(state: &State, limits: Limits) -> Thought {
    Computer::new(Level::STRONGEST, Seed(1)).think(state, limits, &Progress::new()).unwrap()
}

/// The mover's score by plain minimax on material.
fn minimax(state: &State, depth: u32) -> i32 {
    let node = Node::of(state);
    let [own, other] = populations(node.planes);
    final_score(&node, [own, other]).unwrap_or_else(|| match depth {
        0 => {
            ((3 * own + 2 * node.reserves[0]) as i32 - (3 * other + 2 * node.reserves[1]) as i32).clamp(-29_999, 29_999)
        }
        _ => state.moves().iter().map(|&next| -minimax(&state.play(next).unwrap(), depth - 1)).max().unwrap(),
    })
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn successors_and_scores_match_plain_play(state in states(1..80), likely in 0..=PASS) {
        let (node, rules, evaluation) = (Node::of(&state), state.rules(), Evaluation::tuned());
        let phase = evaluation.phase(node.plies_left - 1);
        for backend in Backend::available() {
            let mut ranking = Ranking::default();
            backend.run(Rank { node: &node, rules, phase, likely, enough: INFINITY, ranking: &mut ranking });
            prop_assert_eq!(ranking.moves().len(), state.moves().len());
            let mut distinct = std::collections::HashSet::new();
            for scored in ranking.moves().to_vec() {
                let after = state.play(move_of(&state, scored.slot())).unwrap();
                let child = Node::of(&after);
                prop_assert_eq!(ranking.successors.get(&node, scored.slot()), child);
                let ended = final_score(&child, populations(child.planes));
                let winner = ended.map(|score| (score != 0).then_some(if score > 0 { after.turn() } else { state.turn() }));
                prop_assert_eq!(winner, after.outcome().map(|outcome| outcome.winner));
                prop_assert_eq!(-scored.score(), ended.unwrap_or(phase.score(&counts_of(&child, rules), child.plies_left)));
                distinct.insert(after);
            }
            ranking.sort_and_merge(&node);
            prop_assert_eq!(ranking.moves().len(), distinct.len());
        }
    }

    #[test]
    fn the_last_moves_are_played_perfectly(state in states(1..3)) {
        let thought = think(&state, Limits::default().with_nodes(u64::MAX));
        let truth = minimax(&state, 2).signum();
        prop_assert_eq!(-minimax(&state.play(thought.best).unwrap(), 1).signum(), truth);
        let for_white = if state.turn() == Colour::White { truth } else { -truth };
        prop_assert_eq!(thought.white_chances, f64::from(for_white + 1) / 2.0);
    }
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn the_baseline_agrees_with_minimax(state in states(2..80)) {
        let chosen = baseline_move(&state, Limits::default().with_depth(3), &Progress::new()).unwrap();
        prop_assert_eq!(-minimax(&state.play(chosen).unwrap(), 2), minimax(&state, 3));
    }
}

#[cfg(feature = "page")]
proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn the_best_lines_of_the_last_moves_are_those_of_minimax(state in states(1..3)) {
        let for_mover = |chances: f64| if state.turn() == Colour::White { chances } else { 1.0 - chances };
        let share = |after: &State| f64::from(1 - minimax(after, 1).signum()) / 2.0;
        let successors: std::collections::HashSet<_> = state.moves().iter().map(|&next| state.play(next).unwrap()).collect();
        let mut shares: Vec<f64> = successors.iter().map(share).collect();
        shares.sort_by(|a, b| b.total_cmp(a));
        shares.truncate(3);

        let lines = best_lines(&state, 3, 100_000, &Progress::new()).unwrap();
        prop_assert_eq!(lines.iter().map(|line| for_mover(line.white_chances)).collect::<Vec<_>>(), shares);
        for line in lines {
            prop_assert_eq!(for_mover(line.white_chances), share(&state.play(line.best).unwrap()));
        }
    }

    #[test]
    fn the_best_lines_are_legal_distinct_and_in_order(state in states(3..80)) {
        let lines = best_lines(&state, 3, 300, &Progress::new()).unwrap();
        let firsts: std::collections::HashSet<_> = lines.iter().map(|line| state.play(line.best).unwrap()).collect();
        prop_assert_eq!(firsts.len(), lines.len());
        let sign = if state.turn() == Colour::White { 1.0 } else { -1.0 };
        prop_assert!(lines.is_sorted_by_key(|line| -sign * line.white_chances));
        for line in &lines {
            prop_assert_eq!((line.line[0], line.depth), (line.best, lines[0].depth));
            let end = line.line.iter().try_fold(state, |state, &next| state.play(next)).unwrap();
            prop_assert!(end.outcome().is_some() || line.line.len() == line.depth as usize);
        }
    }
}

/// Changes to the search or the weights change this count; changes for speed alone must not.
#[test]
fn every_back_end_searches_the_same_nodes() {
    let start = State::random(Seed(1), Rules::default());
    for backend in Backend::available() {
        let mut computer = Computer { backend, ..Computer::new(Level::STRONGEST, Seed(1)) };
        let thought = computer.think(&start, Limits::default().with_depth(6), &Progress::new()).unwrap();
        assert_eq!((thought.depth, thought.nodes), (6, 632), "{}", backend.name());
        assert!(thought.line.len() > 1 && thought.line[0] == thought.best);
        thought.line.iter().try_fold(start, |state, &next| state.play(next)).unwrap();
    }
}

#[test]
fn the_tightest_limits_still_give_a_move() {
    let (start, none) = (State::classic(Rules::default()), Limits::default());
    let clock = none.with_clock(Duration::ZERO, Duration::MAX);
    for limits in [none.with_nodes(0), none.with_depth(0), none.with_time(Duration::ZERO), clock] {
        let thought = think(&start, limits);
        assert!(start.moves().contains(&thought.best) && thought.nodes <= 64);
    }
    assert!(none.with_clock(Duration::from_secs(1), Duration::from_secs(60)).time(1) < Some(Duration::from_secs(1)));
    let cancelled = Progress::new();
    cancelled.cancel();
    let refusal = Computer::new(Level::STRONGEST, Seed(1)).think(&start, none.with_time(Duration::MAX), &cancelled);
    assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn a_review_marks_a_win_thrown_away() {
    // Black leads by one with the last move, and an isolated counter dies.
    let start = State::from_fen("8/5bb1/5bb1/8/8/1ww5/1ww5/8 b 20 21 79", Rules::default()).unwrap();
    let mut record = Record::new(start);
    record.play("+h1".parse().unwrap()).unwrap();
    let [judgement] = review(&record, Limits::default().with_depth(2), &Progress::new()).unwrap()[..] else { panic!() };
    assert_eq!((judgement.verdict, judgement.white_chances), (Some(Verdict::Blunder), 0.5));
    assert_eq!(start.play(judgement.best).unwrap().outcome().unwrap().winner, Some(Colour::Black));
}

#[test]
fn a_review_does_not_depend_on_the_clock() {
    let mut record = Record::new(State::classic(Rules::default()));
    record.play("+d4".parse().unwrap()).unwrap();
    let judged = |limits| review(&record, limits, &Progress::new()).unwrap();
    assert_eq!(judged(Limits::default()), judged(Limits::default().with_nodes(80_000)));
}
