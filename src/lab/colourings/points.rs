//! Which colourings win on points, and by how much.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Portion;
use super::findings::{Class, Findings, add_each};
use super::shape::Shape;
use crate::Result;

/// The colourings by who has the larger reserve, out of all tried.
///
/// Reserves start empty. They are compared at the first coloured position that repeats an earlier one, where a round
/// of Azart ends; unless the shape is a generator, they never change after that. Without a mirror all are draws.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Points {
    /// Those that White wins.
    pub white: Portion,
    /// Those that Black wins.
    pub black: Portion,
    /// Those with equal reserves.
    pub draw: Portion,
    /// The margins that occur, narrowest first.
    pub margins: Vec<Margin>,
    /// The widest margin by which a colouring that starts in both colours is won, if any is.
    pub widest: Option<Margin>,
    /// The points that both sides together score before the shape settles.
    pub before_cycle: u64,
    /// The points that both sides together score in each period after that.
    pub per_period: u64,
    /// For a generator, who scores more for ever.
    pub long_run: Option<LongRun>,
}

/// The colourings that are won by one margin.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Margin {
    /// The larger reserve less the smaller, whichever side has it; 0 for the draws.
    pub margin: u64,
    /// Those that have it, out of all tried.
    #[serde(flatten)]
    pub portion: Portion,
}

/// A generator's colourings by who scores more in each colour cycle, out of all tried.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LongRun {
    /// Those in which White does.
    pub white: Portion,
    /// Those in which Black does.
    pub black: Portion,
    /// Those in which the two score alike.
    pub draw: Portion,
}

impl Points {
    pub(super) fn new(
        shape: &Shape,
        findings: &Findings,
        portion: impl Fn(Class) -> Result<Portion>,
    ) -> Result<Points> {
        let by_winner = |by_lead: &BTreeMap<i64, Class>| -> Result<LongRun> {
            let mut by_sign = BTreeMap::new();
            add_each(&mut by_sign, by_lead.iter().map(|(lead, &class)| (lead.signum(), class)));
            let with = |sign| portion(by_sign.get(&sign).copied().unwrap_or_default());
            Ok(LongRun { white: with(1)?, black: with(-1)?, draw: with(0)? })
        };
        let mut by_margin = BTreeMap::new();
        add_each(&mut by_margin, findings.by_lead.iter().map(|(lead, &class)| (lead.unsigned_abs(), class)));
        let margins = by_margin.into_iter().map(|(margin, class)| Ok(Margin { margin, portion: portion(class)? }));
        let margins: Vec<Margin> = margins.collect::<Result<_>>()?;
        let LongRun { white, black, draw } = by_winner(&findings.by_lead)?;
        let per_period = shape.points_per_period();
        Ok(Points {
            white,
            black,
            draw,
            widest: margins.iter().rfind(|each| each.margin > 0 && each.portion.example.is_some()).cloned(),
            margins,
            before_cycle: shape.history.points_in_first(shape.cycle.start),
            per_period,
            long_run: (per_period > 0).then(|| by_winner(&findings.by_lead_in_cycle)).transpose()?,
        })
    }
}
