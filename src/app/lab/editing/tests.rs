use super::*;

/// Odd and even sides, across word boundaries and the axes.
fn areas() -> impl Iterator<Item = Rect> {
    [(0, 0, 1, 1), (-3, 2, 7, 7), (-70, -65, 131, 67), (5, -9, 66, 130), (-64, 64, 64, 64)]
        .into_iter()
        .map(|(x, y, width, height)| Rect::spanning(Square::new(x, y), Square::new(x + width - 1, y + height - 1)))
}

fn soup(area: Rect) -> Position {
    Position::new(Board::PLANE, Sowing::new(0.4).sow(area, Seed(1)).unwrap()).unwrap()
}

#[test]
fn turning_words_is_turning_each_square() {
    for (area, symmetry) in areas().flat_map(|area| Symmetry::ALL.map(|symmetry| (area, symmetry))) {
        let counters = soup(area).counters().unwrap().into_owned();
        let plainly: Counters = counters.iter().map(|(at, colour)| (symmetry.apply(at, area), colour)).collect();
        assert!(turned(&counters, symmetry, area) == plainly, "{symmetry:?} of {area:?}");
    }
}

#[test]
fn a_moved_area_covers_its_destination_and_leaves_the_rest() {
    let position = soup(Rect::spanning(Square::new(-80, -20), Square::new(80, 20)));
    let counters = position.counters().unwrap();
    for area in areas() {
        let (lifted, rest): (Vec<_>, Vec<_>) = counters.iter().partition(|&(at, _)| area.contains(at));
        let plainly = rest.into_iter().chain(lifted.into_iter().map(|(at, colour)| (at.offset(-7, 3), colour)));
        let carried = carry(&position, area, Symmetry::Identity, area.top_left().offset(-7, 3)).unwrap();
        assert!(carried == position.with_counters(plainly.collect()).unwrap());
    }
}

#[test]
fn four_turns_bring_an_area_back() {
    for area in areas() {
        let start = (soup(area), area);
        let end = (0..4).fold(start.clone(), |(now, area), _| {
            let next = turned_about_centre(area, Symmetry::TurnRight).unwrap();
            (carry(&now, area, Symmetry::TurnRight, next.top_left()).unwrap(), next)
        });
        assert!(end == start);
    }
}

#[test]
fn symmetric_soups_are_symmetric_and_leave_no_gaps() {
    use SoupSymmetry::*;
    let empty = Position::empty(Board::PLANE);
    for (area, symmetry) in areas().flat_map(|it| [Mirror, DoubleMirror, HalfTurn, QuarterTurn, Full].map(|s| (it, s)))
    {
        let sown = |density| sow(&empty, area, Sowing::new(density), symmetry, Seed(2)).unwrap();
        let full = sown(1.0).counters().unwrap().into_owned();
        let (frame, counters) = (full.bounds().unwrap(), sown(0.5).counters().unwrap().into_owned());
        assert_eq!(full.len(), frame.width() * frame.height());
        assert_eq!(frame.width().min(frame.height()), area.width().min(area.height()));
        for &generator in symmetry.generators() {
            assert!(turned(&counters, generator, frame) == counters, "{symmetry:?} on {area:?}");
        }
    }
}

#[test]
fn a_stamp_wraps_on_a_torus_and_is_refused_at_other_edges() {
    let pair = [(Square::new(0, 0), Colour::White), (Square::new(1, 0), Colour::Black)].into_iter().collect();
    let on = |border| stamp(&Position::empty(Board::new(8, 8, border).unwrap()), &pair, Square::new(3, 0));
    assert_eq!(on(Border::Torus).unwrap().get(Square::new(-4, 0)), Some(Colour::Black));
    assert!(on(Border::Mirror).is_err());
}
