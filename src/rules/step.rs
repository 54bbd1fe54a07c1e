//! Rules 1 to 5, written to be read: the definition of a generation.

use std::collections::BTreeMap;

use super::{Board, ByColour, Colour, Counters, Square};

/// Why a counter dies (rule 2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Death {
    /// It has fewer than two neighbours.
    Loneliness,
    /// It has more than three.
    Crowding,
}

/// What becomes of a newborn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// It stands on its square.
    Stands,
    /// It is the second of a double birth, and goes to its colour's reserve.
    Reserve,
    /// It is reflected onto a survivor, and vanishes.
    Absorbed,
}

/// One newborn, natural or reflected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Birth {
    /// The square it comes to.
    pub square: Square,
    /// For a reflection, the imaginary square outside the board where it was born.
    pub reflected_from: Option<Square>,
    /// Its three parents.
    pub triad: [Square; 3],
    /// The colour of most of the triad.
    pub colour: Colour,
    /// What becomes of it.
    pub fate: Fate,
}

/// One generation, with the reason for every change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The counters afterwards.
    pub counters: Counters,
    /// The counters that die, in the order of their squares.
    pub deaths: Vec<(Square, Death)>,
    /// The newborns, in the order of their squares.
    pub births: Vec<Birth>,
}

impl Step {
    /// How many counters go to each reserve.
    pub fn points(&self) -> ByColour<u64> {
        let mut points = ByColour::default();
        self.births.iter().filter(|birth| birth.fate == Fate::Reserve).for_each(|birth| points[birth.colour] += 1);
        points
    }

    /// The births that a mirror reflected, whatever their fate.
    pub fn reflections(&self) -> impl Iterator<Item = &Birth> {
        self.births.iter().filter(|birth| birth.reflected_from.is_some())
    }
}

/// The next generation, worked out plainly. To go far or fast, use a [`Simulation`](crate::engine::Simulation).
///
/// ```
/// use lifeplus::rules::{Board, Colour, step};
///
/// // h3, h4 and h5 give a double birth on g4.
/// let board = Board::CHESS;
/// let chain = (2..5).map(|rank| (board.square(7, rank), Colour::White)).collect();
/// assert_eq!(step(board, &chain).points().white, 1);
/// ```
pub fn step(board: Board, before: &Counters) -> Step {
    let mut neighbours: BTreeMap<Square, Vec<Square>> = BTreeMap::new();
    for (square, _) in before.iter() {
        for near in square.neighbours() {
            neighbours.entry(board.wrap(near)).or_default().push(square);
        }
    }

    // Rules 1 and 2: survival and death.
    let (mut after, mut deaths) = (BTreeMap::new(), Vec::new());
    for (square, colour) in before.iter() {
        match neighbours.get(&square).map_or(0, Vec::len) {
            0 | 1 => deaths.push((square, Death::Loneliness)),
            2 | 3 => _ = after.insert(square, colour),
            _ => deaths.push((square, Death::Crowding)),
        }
    }
    deaths.sort_by_key(|&(square, _)| square);

    // Rules 3, 4 and 5: birth, its colour, and where the border sends it.
    let mut births = Vec::new();
    for (&cradle, parents) in &neighbours {
        if let (None, Ok(mut triad), Some(square)) =
            (before.get(cradle), <[Square; 3]>::try_from(&parents[..]), board.landing(cradle))
        {
            triad.sort();
            let reflected_from = (square != cradle).then_some(cradle);
            births.push(Birth { square, reflected_from, triad, colour: majority(&triad, before), fate: Fate::Reserve });
        }
    }
    births.sort_by_key(|birth| (birth.square, birth.reflected_from));

    // A square holds one counter: a survivor, or else a newborn of the colour of most of the parents.
    for rivals in births.chunk_by_mut(|a, b| a.square == b.square) {
        if after.contains_key(&rivals[0].square) {
            rivals.iter_mut().for_each(|birth| birth.fate = Fate::Absorbed);
            continue;
        }
        let colour = majority(&parents(rivals), before);
        if let Some(birth) = rivals.iter_mut().find(|birth| birth.colour == colour) {
            birth.fate = Fate::Stands;
            after.insert(birth.square, colour);
        }
    }
    Step { counters: after.into_iter().collect(), deaths, births }
}

/// The parents of the births on one square, counting a shared one once: three, or five in a corner.
pub(crate) fn parents(rivals: &[Birth]) -> Vec<Square> {
    let mut parents = rivals[0].triad.to_vec();
    parents.extend(rivals[1..].iter().flat_map(|birth| birth.triad).filter(|parent| !rivals[0].triad.contains(parent)));
    parents
}

fn majority(parents: &[Square], counters: &Counters) -> Colour {
    let black = parents.iter().filter(|&&parent| counters.get(parent) == Some(Colour::Black)).count();
    Colour::black_if(2 * black > parents.len())
}
