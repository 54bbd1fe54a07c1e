//! The settings that a sweep can vary.

use std::collections::HashSet;

use super::Point;
use crate::lab::experiment::Packing;
use crate::message;
use crate::text::Message;

/// One of the settings of a [`Point`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Axis {
    /// The size of the board.
    Board,
    /// Its border.
    Border,
    /// The rule.
    Rule,
    /// How the colours lie.
    Colour,
    /// The chance that a square holds a counter.
    Density,
    /// The chance that a counter is black.
    Share,
}

impl Axis {
    /// In the order of a sweep's points: the last changes fastest.
    pub(crate) const ALL: [Axis; 6] = [Axis::Board, Axis::Border, Axis::Rule, Axis::Colour, Axis::Density, Axis::Share];

    /// The name of its option, field and column.
    pub fn name(self) -> &'static str {
        ["board", "border", "rule", "colour", "density", "share"][self as usize]
    }

    /// A point's value, as files and tables spell it.
    pub(crate) fn value(self, point: &Point) -> String {
        let (board, Packing { width, height, .. }) = (point.board(), Packing::of(point.board()));
        match self {
            Axis::Board => format!("{width}x{height}"),
            Axis::Border => board.border().map_or("", |border| border.name()).to_owned(),
            Axis::Rule => board.rule().to_string(),
            Axis::Colour => point.colours().name().to_owned(),
            Axis::Density => point.density().to_string(),
            Axis::Share => point.share().to_string(),
        }
    }

    /// The values that these points have, each once, in order of appearance.
    pub(crate) fn values(self, points: &[Point]) -> Vec<String> {
        let mut seen = HashSet::new();
        points.iter().map(|point| self.value(point)).filter(|value| seen.insert(value.clone())).collect()
    }

    /// A point's value for people.
    pub(crate) fn label(self, point: &Point) -> Message {
        let percent = |share: f64| format!("{}%", (share * 1e4).round() / 100.0);
        let value = match self {
            Axis::Board => self.value(point).replace('x', "×"),
            Axis::Density => percent(point.density()),
            Axis::Share => percent(point.share()),
            _ => self.value(point),
        };
        message!("sweep-value", value = value)
    }

    /// A point's values on some axes, each with whatever word it needs to be understood.
    pub(crate) fn describe(axes: &[Axis], point: &Point) -> Message {
        let settings = axes.iter().map(|axis| message!("sweep-setting", axis = axis.name(), value = axis.label(point)));
        let list = settings.reduce(|first, next| message!("sweep-list", first = first, next = next));
        list.unwrap_or_else(|| message!("sweep-value", value = ""))
    }

    pub(crate) fn heading(self) -> Message {
        message!("sweep-axis", axis = self.name())
    }
}
