//! The independent objects of a cycle, and their canonical codes.

mod code;
pub(crate) mod parts;
mod split;
mod track;

pub(crate) use code::{Class, classify};
pub(crate) use split::split;
pub(crate) use track::{Track, clusters, lcm, lifted, shape};

use super::{ColourFate, Figure};
use crate::rules::{Board, Counters, Square, step};
use crate::text::Language;
use crate::{Progress, Result};

/// What a position or an object is, once it has settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Nothing is left.
    Extinct,
    /// Its shape does not change.
    StillLife,
    /// Its shape stays only because reflections replace the counters that die.
    QuasiPeriodic,
    /// Its shape comes back after two generations or more.
    Oscillator,
    /// Its shape comes back in another place.
    Spaceship,
    /// Nothing is left but spaceships that fly apart.
    Spaceships,
    /// No cycle was found within the limit.
    Undecided,
}

impl Kind {
    /// The name in JSON, such as `still-life`.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Extinct => "extinct",
            Kind::StillLife => "still-life",
            Kind::QuasiPeriodic => "quasi-periodic",
            Kind::Oscillator => "oscillator",
            Kind::Spaceship => "spaceship",
            Kind::Spaceships => "spaceships",
            Kind::Undecided => "undecided",
        }
    }

    /// The kind of a cycle that stays in place, given any phase.
    pub(crate) fn of_cycle(board: Board, phase: &Counters, period: u64, role: Option<Role>) -> Kind {
        match period {
            _ if phase.is_empty() => Kind::Extinct,
            1 if role.is_some() && !step(board, phase).deaths.is_empty() => Kind::QuasiPeriodic,
            1 => Kind::StillLife,
            _ => Kind::Oscillator,
        }
    }
}

/// What a cycle does with its reflections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// It has reflections and scores nothing.
    Absorber,
    /// It scores for ever.
    Generator,
}

impl Role {
    /// `absorber` or `generator`.
    pub fn name(self) -> &'static str {
        match self {
            Role::Absorber => "absorber",
            Role::Generator => "generator",
        }
    }

    pub(crate) fn of_cycle(points: u64, reflections: u64) -> Option<Role> {
        (reflections > 0).then_some(if points > 0 { Role::Generator } else { Role::Absorber })
    }
}

/// How far a spaceship moves in one period.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Velocity {
    /// Squares to the right.
    pub dx: i64,
    /// Squares downward.
    pub dy: i64,
    /// The generations that this takes.
    pub period: u64,
}

impl Velocity {
    /// The speed in lowest terms, as Life writes it: `c/4`, `2c/5`, or `(2,1)c/6` for an oblique ship.
    pub fn speed(self) -> String {
        let (x, y) = (self.dx.unsigned_abs(), self.dy.unsigned_abs());
        let common = track::gcd(track::gcd(x, y), self.period).max(1);
        let (long, short, time) = (x.max(y) / common, x.min(y) / common, self.period / common);
        match long {
            _ if short != 0 && short != long => format!("({long},{short})c/{time}"),
            1 => format!("c/{time}"),
            _ => format!("{long}c/{time}"),
        }
    }
}

/// A part of a settled position that evolves alone just as it does in the whole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// The apgcode of a free object. A boundary object's code goes on with `@` and its border.
    pub code: String,
    /// The English name, if the catalogue has one.
    pub name: Option<String>,
    /// What it is.
    pub kind: Kind,
    /// The period of its shape.
    pub period: u64,
    /// What it does with reflections, if it has any.
    pub role: Option<Role>,
    /// The points it scores in one period.
    pub points_per_period: u64,
    /// Whether it is a boundary object.
    pub needs_border: bool,
    /// How it moves, if it is a spaceship.
    pub velocity: Option<Velocity>,
    /// The fate of its own colours, unless that is undecided.
    pub colour: Option<ColourFate>,
    /// Where its counters stand in the final position.
    pub squares: Vec<Square>,
}

impl Object {
    /// Its entry in the catalogue, which has its name in each language.
    pub fn figure(&self) -> Option<&'static Figure> {
        Figure::by_code(&self.code)
    }

    pub(crate) fn new(class: Class, phase: &Counters, colour: Option<ColourFate>) -> Object {
        let Class { code, kind, period, role, points_per_period, needs_border, velocity } = class;
        let mut squares: Vec<Square> = phase.iter().map(|(square, _)| square).collect();
        squares.sort();
        let name = Figure::by_code(&code).map(|figure| figure.name(Language::English).to_owned());
        Object { code, name, kind, period, role, points_per_period, needs_border, velocity, colour, squares }
    }
}

/// The colour fate of counters that lie on a coloured cycle of the board.
pub(crate) fn colour_fate(board: Board, first: &Counters, progress: &Progress) -> Result<Option<ColourFate>> {
    let (mut phase, mut fate) = (first.clone(), ColourFate::of_phase(first));
    // Both other fates are final: a colour never comes back, and one scattered phase is enough.
    while fate == Some(ColourFate::Block) {
        progress.check()?;
        phase = step(board, &phase).counters;
        if phase == *first {
            break;
        }
        fate = fate.max(ColourFate::of_phase(&phase));
    }
    Ok(fate)
}
