//! How long each square has held a counter, and the mark that this earns it.

use crate::rules::{ByColour, Colour, Density, Window};

pub const BEAD_SIZES: usize = 3;
pub const ENAMEL_COATS: usize = 4;

/// A square's age is averaged with its neighbours' by these weights, across and down, which gives calm outlines.
const WEIGHTS: [u64; 3] = [1, 2, 1];
/// The weighted ages, in sixteenths of a generation, that earn the larger beads and then each coat of enamel.
/// They were chosen by eye for a story of 60 generations.
const STEPS: [u64; BEAD_SIZES - 1 + ENAMEL_COATS] = [24, 48, 72, 136, 200, 272];
/// If the visited squares are older than this on average, the steps stretch to match. Otherwise a long story would
/// end as one blot of the last coat.
const USUAL_AGE: u64 = 9;

#[derive(Clone, Copy, Default)]
struct Trail {
    age: ByColour<u32>,
    standing: Option<Colour>,
}

impl Trail {
    fn total_age(self) -> u64 {
        u64::from(self.age.white + self.age.black)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A bead of this size, from 0.
    Bead(usize),
    /// Enamel up to this coat, from 0.
    Enamel(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The colour that has held the square and its neighbours longer.
    pub colour: Colour,
    pub depth: Depth,
    /// Whether a counter stands there now.
    pub is_held: bool,
}

/// Row by row. A square that has never held a counter has no mark.
pub struct Marks {
    pub columns: usize,
    pub squares: Vec<Option<Mark>>,
}

impl Marks {
    pub fn rows(&self) -> usize {
        self.squares.len() / self.columns
    }

    pub fn at(&self, x: i32, y: i32) -> Option<Mark> {
        let is_inside = (0..self.columns as i32).contains(&x) && y >= 0;
        if is_inside { *self.squares.get(y as usize * self.columns + x as usize)? } else { None }
    }

    /// Each mark with its column and row.
    pub fn iter(&self) -> impl Iterator<Item = (i32, i32, Mark)> {
        let placed = |(index, mark): (usize, &Option<Mark>)| {
            mark.map(|mark| ((index % self.columns) as i32, (index / self.columns) as i32, mark))
        };
        self.squares.iter().enumerate().filter_map(placed)
    }
}

pub struct Trails {
    columns: usize,
    squares: Vec<Trail>,
}

impl Trails {
    pub fn new(window: &Window) -> Trails {
        let columns = window.width() as usize;
        Trails { columns, squares: vec![Trail::default(); columns * window.height() as usize] }
    }

    pub fn watch(&mut self, density: &Density) {
        for (trail, share) in self.squares.iter_mut().zip(density.pixels()) {
            trail.standing = None;
            if share.white + share.black > 0.0 {
                let colour = Colour::black_if(share.black > share.white);
                trail.age[colour] += 1;
                trail.standing = Some(colour);
            }
        }
    }

    pub fn marks(&self) -> Marks {
        let ages = || self.squares.iter().map(|trail| trail.total_age());
        let usual_total = USUAL_AGE * ages().filter(|&age| age > 0).count() as u64;
        let total = ages().sum::<u64>().max(usual_total);
        let mark = |(index, trail): (usize, &Trail)| {
            (trail.total_age() > 0).then(|| {
                let ByColour { white, black } = self.weighted_age(index);
                let steps = STEPS.iter().filter(|&step| (white + black) * usual_total >= step * total).count();
                let depth = steps.checked_sub(BEAD_SIZES).map_or(Depth::Bead(steps), Depth::Enamel);
                // A counter on bare ground shows its own colour, so that the start is drawn as it is.
                let own_colour = trail.standing.filter(|_| steps < BEAD_SIZES);
                let colour = own_colour.unwrap_or(Colour::black_if(black > white));
                Mark { colour, depth, is_held: trail.standing.is_some() }
            })
        };
        Marks { columns: self.columns, squares: self.squares.iter().enumerate().map(mark).collect() }
    }

    fn weighted_age(&self, index: usize) -> ByColour<u64> {
        let (x, y) = (index % self.columns, index / self.columns);
        let mut sum = ByColour::<u64>::default();
        for row in y.saturating_sub(1)..(y + 2).min(self.squares.len() / self.columns) {
            for column in x.saturating_sub(1)..(x + 2).min(self.columns) {
                let weight = WEIGHTS[column + 1 - x] * WEIGHTS[row + 1 - y];
                let age = self.squares[row * self.columns + column].age;
                sum.white += weight * u64::from(age.white);
                sum.black += weight * u64::from(age.black);
            }
        }
        sum
    }
}
