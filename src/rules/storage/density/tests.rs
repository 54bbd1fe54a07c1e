use num_bigint::BigInt;
use proptest::prelude::*;

use super::*;
use crate::rules::storage::quadtree::{EMPTY, LEAF_LEVEL, MAX_LEVEL, QuadtreeBuilder};
use crate::rules::{Board, Colour, Coordinate, Word};
use crate::testing;

fn one_by_one(position: &Position, window: &Window) -> Vec<ByColour<f32>> {
    let mut pixels = vec![ByColour::<f32>::default(); (window.width() * window.height()) as usize];
    let pixel = |at: i64, edge: &Coordinate, size| {
        u32::try_from((at - &edge.0) >> window.scale()).ok().filter(|&pixel| pixel < size)
    };
    for (square, colour) in position.counters().unwrap().iter() {
        let (x, y) = (pixel(square.x, window.x(), window.width()), pixel(square.y, window.y(), window.height()));
        if let (Some(x), Some(y)) = (x, y) {
            pixels[(y * window.width() + x) as usize][colour] += unit(window.scale());
        }
    }
    pixels
}

proptest! {
    #![proptest_config(testing::config(300))]

    #[test]
    fn boards_lists_and_trees_match_a_count_of_each_counter(
        (board, counters) in testing::soup(testing::board(1..200u64, 1..40u64)),
        far in prop::sample::select(&[0, 0, 37, -1 << 61][..]),
        (x, y) in (-150..60i64, -40..10i64),
        scale in prop_oneof![4 => 0..9u32, 1 => 40..63u32],
        (width, height) in (1..150u32, 1..30u32),
    ) {
        let plane = Position::new(Board::PLANE, counters.translated(far, -far)).unwrap();
        let tree = Position::from_tree(plane.tree().unwrap().into_owned());
        for (position, far) in [(Position::new(board, counters).unwrap(), 0), (plane, far), (tree, far)] {
            let window = Window::new((x + far).into(), (y - far).into(), scale, width, height).unwrap();
            let density = position.density(&window);
            prop_assert_eq!(density.pixels(), one_by_one(&position, density.window()));

            let Some(whole) = Window::around(&position, width, height).unwrap() else { continue };
            let share: f64 = position.density(&whole).pixels().iter().map(|pixel| f64::from(pixel.black)).sum();
            prop_assert_eq!(position.population().black, (share / f64::from(unit(whole.scale()))) as u64);
        }
    }
}

#[test]
fn the_widest_diagonal_shows_from_afar_and_close_up() {
    let mut builder = QuadtreeBuilder::default();
    let leaf = builder.leaf(Word::of(Colour::Black, 0x8040_2010_0804_0201));
    let root = (LEAF_LEVEL + 1..=MAX_LEVEL).fold(leaf, |id, level| builder.branch(level, [id, EMPTY, EMPTY, id]));
    let position = Position::from_tree(builder.finish(root, MAX_LEVEL));
    let far = BigInt::from(-3) << 4000u32;
    let close = Window::new(Coordinate(&far + 5), Coordinate(far + 6), 0, 16, 16).unwrap();
    for window in [Window::around(&position, 16, 16).unwrap().unwrap(), close] {
        let lit: Vec<bool> = position.density(&window).pixels().iter().map(|pixel| pixel.black > 0.0).collect();
        assert_eq!(lit, (0..256).map(|index| index % 17 == 0).collect::<Vec<_>>());
    }
}

#[test]
fn absurd_windows_are_refused() {
    for (scale, width, height) in [(0, 0, 5), (0, u32::MAX, u32::MAX), (u32::MAX, 1, 1)] {
        assert!(Window::new(0.into(), 0.into(), scale, width, height).is_err());
    }
}
