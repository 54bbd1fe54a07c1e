use proptest::prelude::*;

use super::*;
use crate::rules::{Border, ByColour, Colour, step};
use crate::testing::config;
use crate::{Progress, Seed};

const CLASSIC: &str = "1b6/b1b2bb1/1b3bb1/8/8/1ww3w1/1ww2w1w/6w1 w 8 9 0";

fn any_game() -> impl Strategy<Value = Record> {
    (any::<u64>(), any::<[bool; 2]>(), 1..20u32, prop::collection::vec(any::<usize>(), 0..40)).prop_map(
        |(seed, [cotton, either], limit, picks)| {
            let rules = Rules::default().with_border(if cotton { Border::Cotton } else { Border::Mirror }).unwrap();
            let mut record = Record::new(State::random(
                Seed(seed),
                rules.with_move_limit(limit).unwrap().with_either_colour_removable(either),
            ));
            for pick in picks {
                let moves = record.current().moves();
                moves.get(pick % moves.len().max(1)).inspect(|&&played| record.play(played).unwrap());
            }
            record
        },
    )
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_move_is_an_act_and_a_plain_generation(record in any_game()) {
        for (pair, &played) in record.states().windows(2).zip(record.moves()) {
            let acted = pair[0].acted(played).unwrap();
            let next = step(acted.board(), &acted.counters().unwrap());
            prop_assert_eq!(&*pair[1].position().counters().unwrap().into_owned().iter().collect::<Vec<_>>(), next.counters.iter().collect::<Vec<_>>());
            for colour in Colour::BOTH {
                prop_assert_eq!(&acted.population()[colour] + &acted.reserve()[colour], u64::from(pair[0].score()[colour]));
                prop_assert_eq!(&acted.reserve()[colour] + &next.points()[colour].into(), u64::from(pair[1].reserve()[colour]));
            }
        }
    }

    #[test]
    fn records_and_positions_read_back_exactly(mut record in any_game(), name in "[ёa\\\\\"{;\\] ]{0,9}", flags in any::<bool>()) {
        record.set_tag("White", &name).unwrap();
        if flags {
            record.end(Outcome { winner: Some(Colour::Black), ending: Ending::Time });
        }
        prop_assert_eq!(&record.to_string().parse::<Record>().unwrap(), &record);
        prop_assert_eq!(State::from_fen(&record.current().fen(), record.start().rules()).unwrap(), record.current());
    }
}

#[test]
fn the_classic_opening_has_its_known_move_counts() {
    let classic = State::classic(Rules::default());
    assert_eq!(classic.fen(), CLASSIC);
    assert_eq!([0, 1, 2, 3].map(|depth| classic.perft(depth, &Progress::new()).unwrap()), [1, 57, 3204, 178_531]);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let start = State::classic(Rules::default()).with_reserve(ByColour { white: 0, black: 1 }).unwrap();
    let mut record = Record::new(start);
    for (written, reason) in [("+b2", "stands there"), ("-d4", "empty"), ("-b8", "black"), ("+d4", "reserve")] {
        assert!(record.play(written.parse().unwrap()).unwrap_err().to_string().contains(reason), "{written}");
    }
    assert_eq!(record, Record::new(start));
    assert!("+i4".parse::<Move>().unwrap_err().to_string().contains("i4"));
}

#[test]
fn each_ending_has_its_winner() {
    for (fen, winner, ending) in [
        ("8/8/8/8/8/1ww5/1ww5/8 b 0 9 3", Some(Colour::White), Ending::WipedOut),
        ("8/8/8/8/8/8/8/8 w 1 2 4", Some(Colour::Black), Ending::BothDied),
        ("8/5bb1/5bb1/8/8/1ww5/1ww5/8 w 3 3 80", None, Ending::MoveLimit),
    ] {
        assert_eq!(State::from_fen(fen, Rules::default()).unwrap().outcome(), Some(Outcome { winner, ending }));
    }
}

#[test]
fn the_first_version_of_the_record_still_opens() {
    let text = include_str!("../../tests/fixtures/game-version-1.pgn");
    let record: Record = text.parse().unwrap();
    assert_eq!((record.moves().len(), record.tag("Event")), (3, Some("A \"friendly\" game")));
    assert_eq!(record.outcome(), Some(Outcome { winner: Some(Colour::White), ending: Ending::Time }));
    assert_eq!(record.to_string(), text.replace("\r\n", "\n"));
}

#[test]
fn a_record_is_read_as_people_write_it_and_errors_name_the_line() {
    let typed: Record = "\u{feff}  1.+D4?! {bold\r\nplay} пас ; why not\r\n 2. –с2".parse().unwrap();
    assert_eq!(typed.moves(), "1. +d4 pass 2. -c2 *".parse::<Record>().unwrap().moves());
    for (text, culprit) in [
        ("1. +d4\n+b8", "line 2: +b8"),
        ("[LifePlus \"3\"]", "version 3"),
        ("\n[FEN \"8/8 w 0 0 0\"]", "line 2"),
        ("[Result \"1-0\"]\n0-1", "0-1"),
        ("1. e4", "e4"),
        ("* +d4", "+d4"),
    ] {
        assert!(text.parse::<Record>().unwrap_err().to_string().contains(culprit), "{text}");
    }
}

#[test]
fn every_bit_of_a_state_is_a_square_of_its_position() {
    use crate::rules::{Border, ByColour, Word};

    for border in [Border::Mirror, Border::Cotton] {
        let start = State::classic(Rules::default().with_border(border).unwrap());
        let full = State { planes: Word { alive: u64::MAX, black: 0xff }, ..start }.position();
        assert_eq!(full.population(), ByColour { white: 56.into(), black: 8.into() });
        assert_eq!(full.board().border(), Some(border));
    }
}
