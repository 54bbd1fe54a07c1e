use proptest::prelude::*;

use super::*;
use crate::testing::config;
use crate::{ErrorKind, Seed};

fn read(text: &str) -> Record {
    text.parse().unwrap()
}

/// What follows the tags, on one line.
fn moves_text(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

/// Lines of passes, which [`legal`] turns into play.
fn any_line() -> impl Strategy<Value = Line> {
    let comment = || prop_oneof![Just(String::new()), "[aё{};()%\\[\\\\$*\"\n\r\t\u{0}\u{a0} ]{0,12}"];
    let line = move |variations: BoxedStrategy<Vec<Line>>| {
        let marks = prop::collection::vec(prop_oneof![0..8u8, any::<u8>()].prop_map(Mark), 0..3);
        let annotated = (marks, comment(), variations).prop_map(|(marks, comment, variations)| AnnotatedMove {
            played: Move::Pass,
            annotation: Annotation { marks, comment, variations },
        });
        (comment(), prop::collection::vec(annotated, 0..5))
            .prop_map(|(introduction, moves)| Line { introduction, moves })
    };
    line(Just(Vec::new()).boxed())
        .prop_recursive(3, 30, 3, move |inner| line(prop::collection::vec(inner, 0..3).boxed()))
}

fn legal(mut line: Line, mut state: State, pick: &mut usize) -> Line {
    line.moves.retain_mut(|annotated| {
        *pick = pick.wrapping_mul(31).wrapping_add(7) % 1009;
        // Few choices, so that a variation often repeats the move that it hangs on.
        let Some(&played) = state.moves().get(*pick % 3) else { return false };
        annotated.played = played;
        for variation in &mut annotated.annotation.variations {
            *variation = legal(variation.clone(), state, pick);
        }
        state = state.play(played).unwrap();
        true
    });
    line
}

fn any_record() -> impl Strategy<Value = Record> {
    (any::<u64>(), any_line(), any::<usize>()).prop_map(|(seed, line, mut pick)| {
        let start = State::random(Seed(seed), Rules::default());
        Record::new(start).with_line(legal(line, start, &mut pick)).unwrap()
    })
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn annotations_read_back_exactly_from_text_and_json(record in any_record()) {
        prop_assert_eq!(&read(&record.to_string()), &record);
        prop_assert_eq!(&read(&record.to_string().replace('\n', "\r\n")), &record);
        let json = serde_json::to_string(record.line()).unwrap();
        prop_assert_eq!(&record.with_line(serde_json::from_str(&json).unwrap()).unwrap(), &record);
    }

    #[test]
    fn no_comment_is_lost_by_taking_back_and_playing_on(mut record in any_record(), steps in prop::collection::vec(0..6usize, 0..12)) {
        let letters = record.to_string().matches('ё').count();
        for step in steps {
            match record.current().moves().get(step).filter(|_| step < 3) {
                Some(&played) => record.play(played).unwrap(),
                None => _ = record.take_back(),
            }
            prop_assert_eq!(record.to_string().matches('ё').count(), letters);
            prop_assert_eq!(&read(&record.to_string()), &record);
        }
    }
}

#[test]
fn notes_are_read_as_people_write_them() {
    for (typed, written) in [
        ("1.+d4!?{bold}pass;why\n2.-c2 $2 $14", "1. +d4!? {bold} 1... pass {why} 2. -c2? $14 *"),
        ("; first\n[Event \"x\"]\n% hidden\n{second} 1 +d4 ! ±", "{first second} 1. +d4! $16 *"),
        (
            "1. +d4⁈ (1. pass +e5(1…pass 1–0)) {after} pass",
            "1. +d4?! {after} (1. pass +e5 (1... pass {1-0})) 1... pass *",
        ),
        ("?! 1. +d4??? () ({aside}) 1-0 {resigns}", "{?!} 1. +d4?? $2 {aside resigns} 1-0"),
        ("1. +(-1,0)!(1. pass)", "1. +d4! (1. pass) *"),
        ("1. +d4 {a ; (b) { \\} pass ; {c}", "1. +d4 {a ; (b) { \\} 1... pass ; {c} *"),
    ] {
        assert_eq!(moves_text(&read(typed)), written);
    }
}

#[test]
fn a_comment_keeps_its_braces_and_lines() {
    let mut record = read("1. +d4 pass");
    for comment in ["the set {a, b}\n\n  1-0 [x]", "two\n% lines"] {
        record.set_comment(1, comment).unwrap();
        assert_eq!(read(&record.to_string()).comment(1), Some(comment));
    }
    assert_eq!([0, 2, 3].map(|ply| record.comment(ply)), [None; 3]);
    assert!(record.set_comment(3, "late").unwrap_err().to_string().contains("0 to 2"));
}

#[test]
fn typeset_results_are_read_after_the_moves_and_in_the_tag() {
    for (result, forms) in [
        ("1-0", &["1–0", "1 - 0", "1\u{a0}—\u{a0}0", "1:0", "1--0", "1−0."][..]),
        ("0-1", &["0—1", "0 – 1"]),
        ("1/2-1/2", &["½-½", "½–½", "½ : ½", "1/2 – 1/2", "0.5-0.5"]),
    ] {
        for text in forms.iter().flat_map(|form| [format!("1. +d4 {form}"), format!("[Result \"{form}\"] \n1. +d4")]) {
            assert_eq!(read(&text).outcome().map(Outcome::result), Some(result), "{text}");
        }
    }
    assert!("1. +d4 1-1".parse::<Record>().is_err());
}

#[test]
fn a_fault_in_the_notes_names_its_line() {
    for (text, culprit) in [
        ("1. +d4\n{never\ncloses", "never closes"),
        ("1. +d4\n(1. pass\npass", "never closes"),
        ("1. +d4\npass)", "closes no variation"),
        ("1. +d4 {a\nb} (1. +b8)", "+b8"),
        ("1. +d4\n$256", "$256"),
        ("1. +d4\n((1. pass))", "follow a move"),
        ("1. +d4\n[Event \"late\"]", "before the moves"),
    ] {
        let error = text.parse::<Record>().unwrap_err();
        assert!(error.line() == Some(2) && error.to_string().contains(culprit), "{text}: {error}");
    }
}

fn nested(depth: usize) -> String {
    format!("1. pass pass {} {{deepest}} {}", "(pass ".repeat(depth), ")".repeat(depth))
}

#[test]
fn variations_are_held_to_their_limits() {
    let deepest = read(&nested(Line::DEEPEST));
    let json = serde_json::to_string(deepest.line()).unwrap();
    assert_eq!(&serde_json::from_str::<Line>(&json).unwrap(), deepest.line());
    let widest = format!("1. pass {}", "(pass)".repeat(Line::MOST_VARIATION_MOVES));
    read(&widest);
    for text in [nested(Line::DEEPEST + 1), nested(100_000), widest + "(pass)"] {
        assert_eq!(text.parse::<Record>().unwrap_err().kind(), ErrorKind::Limit);
    }
    assert_eq!(read("1. pass").set_comment(1, &"x".repeat(1 << 20)).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_new_line_is_checked_and_keeps_the_result_only_with_the_moves() {
    let record = read("1. +d4 pass 1-0");
    assert_eq!(record.with_line(read("1. +d4! pass").line().clone()).unwrap().outcome(), record.outcome());
    assert_eq!(record.with_line(read("1. +d4").line().clone()).unwrap().outcome(), None);
    let illegal = r#"{"moves": [{"played": "pass", "variations": [{"moves": [{"played": "-d4"}]}]}]}"#;
    assert!(record.with_line(serde_json::from_str(illegal).unwrap()).unwrap_err().to_string().contains("1. -d4"));
}

#[test]
fn annotated_moves_that_are_taken_back_become_a_variation() {
    let whole = read("1. +d4 pass! {calm} (1... +e5) 2. -c2 {why} pass");
    let mut record = whole.clone();
    (0..3).for_each(|_| _ = record.take_back());
    assert_eq!(moves_text(&record), "1. +d4 (1. +d4 pass! {calm} (1... +e5) 2. -c2 {why}) *");

    let mut other = read(&record.to_string());
    other.play("+a4".parse().unwrap()).unwrap();
    assert_eq!(moves_text(&other), "1. +d4 +a4 (1... pass! {calm} 2. -c2 {why}) (1... +e5) *");

    record.take_back();
    whole.moves().iter().for_each(|&played| record.play(played).unwrap());
    assert_eq!(record, whole);
}

#[test]
fn a_take_back_past_the_limits_keeps_the_notes_as_a_comment() {
    let mut record = read(&nested(Line::DEEPEST));
    record.take_back();
    assert!(read(&record.to_string()).comment(1).unwrap().contains("{deepest}"));
}

#[test]
fn only_what_the_first_version_lacks_needs_the_second() {
    for (text, version) in [("1. +d4!? {bold}", 1), ("1. +d4 $14", 2), ("1. +d4 (1. pass)", 2)] {
        assert!(read(text).to_string().starts_with(&format!("[LifePlus \"{version}\"]")), "{text}");
    }
    let text = include_str!("../../tests/fixtures/game-version-2.pgn").replace("\r\n", "\n");
    let record = read(&text);
    assert_eq!((record.moves().len(), record.comment(2)), (3, Some("The set {b8, a7} is left alone.\nЖдём.")));
    assert_eq!(record.to_string(), text);
}
