//! Laws that the rules and their containers obey on any input.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::Seed;
use crate::testing::{config, small_board, soup};

fn turned(board: Board, counters: &Counters, symmetry: Symmetry) -> (Board, Counters) {
    let area = board.area().unwrap();
    let (width, height) =
        if symmetry.swaps_axes() { (area.height(), area.width()) } else { (area.width(), area.height()) };
    let image = Board::new(width, height, board.border().unwrap()).unwrap();
    let (from, to) = (area.top_left(), image.area().unwrap().top_left());
    let moved = counters
        .iter()
        .map(|(square, colour)| (symmetry.apply(square, area).offset(to.x - from.x, to.y - from.y), colour));
    (image, moved.collect())
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn rules_commute_with_the_eight_symmetries((board, counters) in soup(small_board())) {
        let plain = step(board, &counters);
        for symmetry in Symmetry::ALL {
            let (image, start) = turned(board, &counters, symmetry);
            let end = step(image, &start);
            prop_assert_eq!(&end.counters, &turned(board, &plain.counters, symmetry).1);
            prop_assert_eq!(end.points(), plain.points());
            prop_assert_eq!(end.reflections().count(), plain.reflections().count());
        }
    }

    #[test]
    fn rules_commute_with_swapping_colours((board, counters) in soup(small_board())) {
        let (plain, swapped) = (step(board, &counters), step(board, &counters.with_colours_swapped()));
        prop_assert_eq!((swapped.points().white, swapped.points().black), (plain.points().black, plain.points().white));
        prop_assert_eq!(swapped.counters, plain.counters.with_colours_swapped());
    }

    #[test]
    fn colour_never_affects_shape((board, counters) in soup(small_board())) {
        let shape = step(board, &counters).counters.painted(Colour::White);
        prop_assert_eq!(step(board, &counters.painted(Colour::White)).counters, shape);
    }

    #[test]
    fn a_tree_agrees_with_the_list(
        (_, soup) in soup(small_board()),
        shift in prop::array::uniform2(prop_oneof![-40..40i64, -1i64 << 61..1 << 61]),
        probe in prop::array::uniform2(-9..9i64),
    ) {
        let listed = Position::new(Board::PLANE, soup.translated(shift[0], shift[1])).unwrap();
        let tree = Position::from_tree(listed.tree().unwrap().into_owned());
        prop_assert_eq!((tree.counters(), tree.sole_colour()), (listed.counters(), listed.sole_colour()));
        prop_assert_eq!((tree.population(), tree.extent()), (listed.population(), listed.extent()));
        for square in [Square::new(shift[0], shift[1]).offset(probe[0], probe[1]), Square::new(shift[1], probe[0])] {
            prop_assert_eq!(tree.get(square), listed.get(square));
            for counter in [None, Some(Colour::Black)] {
                prop_assert_eq!(tree.with(square, counter), listed.with(square, counter));
            }
        }
    }

    #[test]
    fn counters_behave_as_a_map(entries in prop::collection::vec((-200..200i64, -3..3i64, any::<bool>()), 0..300)) {
        let entries: Vec<_> = entries.into_iter().map(|(x, y, black)| (Square::new(x, y), Colour::black_if(black))).collect();
        let (counters, map): (Counters, BTreeMap<_, _>) = (entries.iter().copied().collect(), entries.into_iter().collect());
        prop_assert_eq!(&counters.iter().collect::<BTreeMap<_, _>>(), &map);
        prop_assert_eq!(&counters, &counters.iter().collect());
        prop_assert_eq!(&counters, &counters.translated(37, -5).translated(-37, 5));
        prop_assert_eq!(counters.bounds(), map.keys().map(|&square| Rect::spanning(square, square)).reduce(Rect::union));
        for square in Rect::spanning(Square::new(-270, -4), Square::new(270, 3)).squares() {
            prop_assert_eq!(counters.get(square), map.get(&square).copied());
        }
    }
}

#[test]
fn a_soup_has_the_density_and_colours_asked_for() {
    let area = Rect::spanning(Square::new(-3, 0), Square::new(996, 999));
    let soup = Sowing::new(0.3).with_black_share(0.25).sow(area, Seed(1)).unwrap();
    assert_eq!(soup.bounds(), Some(area));
    assert!(
        soup.len().abs_diff(300_000) < 2_000 && soup.population().black.abs_diff(75_000) < 1_500,
        "{:?}",
        soup.population()
    );
    assert!(Sowing::new(1.5).sow(area, Seed(1)).is_err());
}

#[test]
fn an_act_needs_the_right_square() {
    let (board, c3) = (Board::CHESS, Board::CHESS.square(2, 2));
    let empty = Position::empty(board);
    let one = Act::Put(Colour::Black, c3).apply(&empty).unwrap();
    assert_eq!(one.counters().unwrap().get(c3), Some(Colour::Black));
    assert_eq!(Act::Take(None, c3).apply(&one).unwrap(), empty);
    for (act, position, culprit) in [
        (Act::Put(Colour::White, c3), &one, "c3"),
        (Act::Take(Some(Colour::White), c3), &one, "c3"),
        (Act::Take(None, c3), &empty, "c3"),
        (Act::Put(Colour::White, board.square(8, 0)), &empty, "i1"),
    ] {
        assert!(act.apply(position).unwrap_err().to_string().contains(culprit));
    }
}
