//! Putting shards together.

use super::{Experiment, Ranges};
use crate::{Error, Result, message};

/// The whole experiment, from its parts in any order. Different settings, overlaps and missing soups are errors.
pub(crate) fn merge<E: Experiment>(parts: Vec<E>) -> Result<E> {
    let named = parts.into_iter().enumerate().map(|(index, part)| Ok((format!("#{}", index + 1), part)));
    let whole = merge_partial(named)?;
    whole.coverage().missing().map_or(Ok(whole), |missing| Err(Error::invalid(missing)))
}

/// As [`merge`], but soups may be missing: running the result does them. Each part comes with the name that errors
/// call it by, and only one is held at a time.
pub(crate) fn merge_partial<E: Experiment>(parts: impl IntoIterator<Item = Result<(String, E)>>) -> Result<E> {
    let mut parts = parts.into_iter();
    let nothing = || Error::invalid(message!("census-merge-nothing", kind = E::KIND));
    let (first, mut whole) = parts.next().ok_or_else(nothing)??;
    let mut sources = vec![(first, whole.coverage().done.clone())];
    for part in parts {
        let (name, part) = part?;
        let done = part.coverage().done.clone();
        require_fit(&whole, &part, &sources).and_then(|()| whole.add(part)).map_err(|error| error.at(&name))?;
        sources.push((name, done));
    }
    Ok(whole)
}

/// Fails unless a part can be added to the whole, which is made of `sources` if their names are known.
pub(super) fn require_fit<E: Experiment>(whole: &E, part: &E, sources: &[(String, Ranges)]) -> Result<()> {
    const UNNAMED: &str = "#1";
    if let Some(difference) = part.difference(whole) {
        let other = sources.first().map_or(UNNAMED, |(name, _)| name);
        return Err(Error::invalid(message!("census-merge-settings", other = other, difference = difference)));
    }
    let (coverage, mut added) = (whole.coverage(), part.coverage().done.iter());
    let Some(shared) = added.find_map(|range| coverage.done.overlaps(range).next()) else { return Ok(()) };
    let mut owners = sources.iter().filter_map(|(name, done)| Some((&name[..], done.overlaps(shared.clone()).next()?)));
    let (other, shared) = owners.next().unwrap_or((UNNAMED, shared.clone()));
    Err(Error::invalid(message!("census-merge-overlap", other = other, soups = coverage.name(shared))))
}
