//! The answer that [`identify`](super::identify) gives.

use super::Burst;
use crate::Count;
use crate::lab::ColourFate;
use crate::lab::objects::{Kind, Object, Role, Velocity};
use crate::rules::{Position, Square};

/// What a position becomes. Generations count from the position given.
///
/// On the plane, escaping spaceships are listed among the objects, and the other fields describe what
/// they leave behind. A period that is undecided is 0 here and `null` in JSON.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Identification {
    /// What it ends as.
    pub kind: Kind,
    /// The first generation whose shape belongs to the cycle.
    pub settles: u64,
    /// The period of the shape.
    pub period: u64,
    /// What becomes of the colours, unless nothing is left or it is undecided.
    pub colour: Option<ColourFate>,
    /// The first generation that belongs to the coloured cycle.
    pub colour_settles: u64,
    /// The period of the coloured position, a multiple of the period.
    pub colour_period: u64,
    /// The points that both sides together score in one period.
    pub points_per_period: u64,
    /// The births reflected in one period.
    pub reflections_per_period: u64,
    /// What the cycle does with reflections, if it has any.
    pub role: Option<Role>,
    /// The kind of flash: 2 if the cycle is one endless burst. If a burst begins by generation 4 and the cycle scores
    /// nothing, 1 if something remains and 3 if nothing does. A burst is two or more points in the 3×3 squares of
    /// one corner, each at most four generations after the last.
    pub flash: Option<u8>,
    /// The bursts that make it a flash, at most one in each corner.
    pub bursts: Vec<Burst>,
    /// The squares on which an absorber's reflections land, in order.
    pub absorption_zone: Vec<Square>,
    /// The squares that change in the cycle or receive a reflection, in order.
    pub pulsation_zone: Vec<Square>,
    /// Whether the cycle would be different on the plane.
    pub needs_border: bool,
    /// How it moves, if it is a spaceship.
    pub velocity: Option<Velocity>,
    /// The number of spaceships set aside.
    pub escaping: u64,
    /// After how many generations the search for a cycle, or only for a coloured one, was given up.
    pub undecided_after: Option<u64>,
    /// The independent parts of the final position. There are none if the cycle is too large to split.
    pub objects: Vec<Object>,
    /// The first position of the coloured cycle; failing that, of the cycle; failing that, the last one reached.
    pub position: Position,
    /// The generation of the position asked about, from which the fields above count.
    pub(super) started: Count,
}

impl Identification {
    pub(super) fn undecided(position: Position, after: u64) -> Identification {
        Identification {
            kind: Kind::Undecided,
            settles: 0,
            period: 0,
            colour: None,
            colour_settles: 0,
            colour_period: 0,
            points_per_period: 0,
            reflections_per_period: 0,
            role: None,
            flash: None,
            bursts: Vec::new(),
            absorption_zone: Vec::new(),
            pulsation_zone: Vec::new(),
            needs_border: false,
            velocity: None,
            escaping: 0,
            undecided_after: Some(after),
            objects: Vec::new(),
            started: Count::ZERO,
            position,
        }
    }
}
