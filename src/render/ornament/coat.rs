//! An ornament as coats of paint, each made of straight strokes of a round pen.

use super::glaze::{Glaze, Pen};
use super::trails::{BEAD_SIZES, Depth, ENAMEL_COATS, Marks};
use crate::render::Palette;
use crate::rules::Colour;

/// The pens' widths, in squares. Enamel is wide enough to leave no hole where four squares meet.
const BEAD_WIDTHS: [f32; BEAD_SIZES] = [0.3, 0.48, 0.66];
const COUNTER_WIDTH: f32 = 0.7;
const ENAMEL_WIDTH: f32 = 0.8;
const RIM_WIDTH: f32 = 1.06;
const PEARL_WIDTH: f32 = 0.38;

/// Right, down and both diagonals: one of each pair of opposite neighbours.
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// From the middle of one square to that of another, or a dot if it goes nowhere.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub x: i32,
    pub y: i32,
    pub right: i32,
    pub down: i32,
}

#[derive(Clone, Copy)]
enum Kind {
    Bead(usize),
    Enamel(usize),
    /// A counter that stands among the beads.
    Counter,
    /// A counter that stands on enamel.
    Pearl,
}

#[derive(Clone, Copy)]
pub struct Coat {
    kind: Kind,
    colour: Colour,
}

impl Coat {
    /// From the back to the front.
    pub fn all() -> impl Iterator<Item = Coat> {
        let (beads, enamels) = ((0..BEAD_SIZES).map(Kind::Bead), (0..ENAMEL_COATS).map(Kind::Enamel));
        let kinds = beads.chain(enamels).chain([Kind::Counter, Kind::Pearl]);
        kinds.flat_map(|kind| Colour::BOTH.map(|colour| Coat { kind, colour }))
    }

    /// Each pen in turn goes over all the strokes. A wide pen and then a narrow one leave a rim.
    pub fn pens(self, palette: Palette) -> Vec<Pen> {
        let (glaze, pen) = (Glaze::of(palette, self.colour), |width, ink| Pen { width, ink });
        match self.kind {
            Kind::Bead(size) => vec![pen(BEAD_WIDTHS[size], glaze.bead)],
            Kind::Counter => vec![pen(COUNTER_WIDTH, glaze.counter)],
            Kind::Enamel(coat) => vec![pen(RIM_WIDTH, glaze.rim), pen(ENAMEL_WIDTH, glaze.enamel[coat])],
            Kind::Pearl => vec![pen(PEARL_WIDTH, glaze.pearl)],
        }
    }

    /// Enamel joins each square to all its neighbours under the same coat, with one stroke for each straight run.
    pub fn strokes(self, marks: &Marks) -> Vec<Stroke> {
        let covers = |x, y| self.covers(marks, x, y);
        let directions: &[_] = if matches!(self.kind, Kind::Enamel(_)) { &DIRECTIONS } else { &[] };
        let mut strokes = Vec::new();
        for (x, y, _) in marks.iter().filter(|&(x, y, _)| covers(x, y)) {
            let mut is_alone = true;
            for &(right, down) in directions {
                if covers(x - right, y - down) {
                    is_alone = false;
                } else if let Some(length) = (1..).take_while(|far| covers(x + far * right, y + far * down)).last() {
                    is_alone = false;
                    strokes.push(Stroke { x, y, right: length * right, down: length * down });
                }
            }
            if is_alone {
                strokes.push(Stroke { x, y, right: 0, down: 0 });
            }
        }
        strokes
    }

    fn covers(self, marks: &Marks, x: i32, y: i32) -> bool {
        let Some(mark) = marks.at(x, y) else { return false };
        mark.colour == self.colour
            && match (self.kind, mark.depth) {
                (Kind::Bead(size), Depth::Bead(own)) => {
                    !mark.is_held && size == if is_in_nook(marks, x, y) { 0 } else { own }
                }
                (Kind::Enamel(coat), Depth::Enamel(last)) => coat <= last,
                (Kind::Counter, Depth::Bead(_)) | (Kind::Pearl, Depth::Enamel(_)) => mark.is_held,
                _ => false,
            }
    }
}

/// Whether a diagonal stroke of enamel cuts a corner of this square, which leaves room for the smallest bead only.
fn is_in_nook(marks: &Marks, x: i32, y: i32) -> bool {
    let enamel = |x, y| marks.at(x, y).filter(|mark| matches!(mark.depth, Depth::Enamel(_))).map(|mark| mark.colour);
    let beside = [enamel(x - 1, y), enamel(x + 1, y)];
    [enamel(x, y - 1), enamel(x, y + 1)].iter().any(|colour| colour.is_some() && beside.contains(colour))
}
