//! Checking the solver's answers with the plain rules.

use super::Query;
use crate::cycle::Track;
use crate::lab::{Kind, Role};
use crate::rules::Counters;
use crate::{Progress, Result};

/// The phases of the cycle through these white counters, smallest first, if it is all that the query asks for.
/// Whether it is a single object is not judged here.
pub(super) fn checked(query: &Query, first: &Counters, progress: &Progress) -> Result<Option<Vec<Counters>>> {
    let (mut points, mut reflections) = (0, 0);
    let track = Track::follow(query.board, first, progress, |generation, step| {
        points += step.points().white;
        reflections += step.reflections().count() as u64;
        generation <= query.period
    })?;
    let Some(Track { mut phases, shift: (0, 0) }) = track else { return Ok(None) };
    let smallest = (0..phases.len()).min_by_key(|&time| phases[time].len()).unwrap_or(0);
    phases.rotate_left(smallest);

    let role = Role::of_cycle(points, reflections);
    let kind = Kind::of_cycle(query.board, &phases[0], phases.len() as u64, role);
    let is_in_place = |phase: &Counters| {
        phase.iter().all(|(square, _)| {
            let mut twins = query.symmetry.generators().iter().map(|symmetry| symmetry.apply(square, query.region));
            query.region.contains(square) && twins.all(|twin| phase.get(twin).is_some())
        })
    };
    let fits = phases.len() == query.period
        && kind != Kind::Extinct
        && query.role.is_none_or(|wanted| wanted == role)
        && query.kind.is_none_or(|wanted| wanted == kind)
        && query.population.contains(&(phases[0].len() as u32))
        && phases.iter().all(is_in_place);
    Ok(fits.then_some(phases))
}
