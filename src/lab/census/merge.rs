//! Putting shards together.

use std::ops::Range;

use super::{Census, Shard};
use crate::text::Message;
use crate::{Error, Result, message};

/// A longer list of what is missing ends in an ellipsis.
const MOST_NAMED: usize = 20;

impl Census {
    /// The whole census, from its parts in any order. Different settings, overlaps and missing soups are errors.
    pub fn merge(parts: Vec<Census>) -> Result<Census> {
        let named = parts.into_iter().enumerate().map(|(index, part)| Ok((format!("#{}", index + 1), part)));
        let whole = Census::merge_partial(named)?;
        whole.missing().map_or(Ok(whole), |missing| Err(Error::invalid(missing)))
    }

    /// As [`merge`](Self::merge), but soups may be missing: running the result does them. Each part comes
    /// with the name that errors call it by, and only one is held at a time.
    pub(crate) fn merge_partial(parts: impl IntoIterator<Item = Result<(String, Census)>>) -> Result<Census> {
        let mut parts = parts.into_iter();
        let (first, mut whole) = parts.next().ok_or_else(|| Error::invalid(message!("census-merge-nothing")))??;
        let mut sources = vec![(first, whole.done.clone())];
        for part in parts {
            let (name, part) = part?;
            if let Some(difference) = part.settings.difference(&whole.settings) {
                let other = &sources[0].0;
                return Err(
                    Error::invalid(message!("census-merge-settings", other = other, difference = difference)).at(name)
                );
            }
            if let Some(shared) = part.done.iter().find_map(|range| whole.done.overlaps(range).next()) {
                let mut owners =
                    sources.iter().filter_map(|(other, done)| Some((other, done.overlaps(shared.clone()).next()?)));
                let (other, shared) = owners.next().unwrap_or((&name, shared.clone()));
                return Err(
                    Error::invalid(message!("census-merge-overlap", other = other, soups = span(shared))).at(&name)
                );
            }
            if whole
                .total()
                .checked_add(part.total())
                .and(whole.generations().checked_add(part.generations()))
                .is_none()
            {
                return Err(Error::limit(message!("census-count-overflow")).at(name));
            }
            part.done.iter().for_each(|range| whole.done.insert(range));
            part.detailed.iter().for_each(|range| whole.detailed.insert(range));
            whole.findings.add(part.findings);
            whole.shard = Shard::WHOLE;
            whole.shards = if whole.shards == part.shards { part.shards } else { 1 };
            sources.push((name, part.done));
        }
        if whole.is_whole() {
            (whole.shard, whole.shards) = (Shard::WHOLE, 1);
        }
        Ok(whole)
    }

    /// What it lacks of the whole census: the shards that are absent or unfinished, or else the soups.
    pub(crate) fn missing(&self) -> Option<Message> {
        let soups = self.settings.soups();
        if self.is_whole() {
            return None;
        }
        if self.shards == 1 {
            return Some(message!("census-missing-soups", soups = list(self.done.gaps(0..soups).map(span))));
        }
        let lacking = || Shard::all(self.shards).filter(|shard| self.done.gaps(shard.range(soups)).next().is_some());
        let shards = list(lacking().map(|shard| shard.to_string()));
        Some(message!("census-missing-shards", count = lacking().count(), shards = shards))
    }
}

fn span(soups: Range<u64>) -> String {
    if soups.start + 1 == soups.end { soups.start.to_string() } else { format!("{}–{}", soups.start, soups.end - 1) }
}

fn list(mut items: impl Iterator<Item = String>) -> String {
    let mut named: Vec<String> = items.by_ref().take(MOST_NAMED).collect();
    named.extend(items.next().map(|_| "…".to_owned()));
    named.join(", ")
}
