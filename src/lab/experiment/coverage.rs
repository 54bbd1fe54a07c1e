//! Which soups an experiment is to do, and which it has done.

use std::ops::Range;

use super::{Ranges, Shard};
use crate::message;
use crate::text::Message;

/// A longer list of what is missing ends in an ellipsis.
const MOST_NAMED: usize = 20;

/// A sweep has equally many soups at each of its points, and a census has one point. The soups are numbered through
/// all the points in turn. A shard holds the same stretch of every point.
#[derive(Clone, Debug)]
pub struct Coverage {
    /// At each point.
    soups: u64,
    points: u64,
    pub(crate) shard: Shard,
    /// Into how many shards the work was divided. A partial merge remembers it, to name the missing ones.
    shards: u64,
    pub(crate) done: Ranges,
}

impl Coverage {
    pub(crate) fn new(soups: u64, points: u64, shard: Shard) -> Coverage {
        Coverage { soups, points, shard, shards: shard.of(), done: Ranges::default() }
    }

    /// Nothing done, in the division that a file states.
    pub(crate) fn stated(soups: u64, points: u64, shard: Option<u64>, shards: Option<u64>) -> crate::Result<Coverage> {
        let own = Shard::new(shard.unwrap_or(1), shards.unwrap_or(1))?;
        Ok(Coverage {
            shards: own.of(),
            ..Coverage::new(soups, points, if shard.is_some() { own } else { Shard::WHOLE })
        })
    }

    /// The fields `shard` and `shards` of a file. A whole experiment has neither, however it was divided.
    pub(crate) fn division(&self) -> (Option<u64>, Option<u64>) {
        let is_part = !self.is_whole();
        let shard = (is_part && self.shard != Shard::WHOLE).then_some(self.shard.number());
        (shard, (is_part && self.shards > 1).then_some(self.shards))
    }

    /// Its shard.
    pub fn shard(&self) -> Shard {
        self.shard
    }

    /// How many soups are done.
    pub fn soups_done(&self) -> u64 {
        self.done.count()
    }

    /// How many soups of its shard are not.
    pub fn soups_left(&self) -> u64 {
        let own = self.own();
        (own.end - own.start) * self.points - self.soups_done()
    }

    /// The stretch of each point that its shard holds.
    pub(crate) fn own(&self) -> Range<u64> {
        self.shard.range(self.soups)
    }

    /// The soups of its shard that are not done, in order. No range has soups of two points.
    pub(crate) fn left(&self) -> Vec<Range<u64>> {
        self.left_of(self.shard).collect()
    }

    fn left_of(&self, shard: Shard) -> impl Iterator<Item = Range<u64>> {
        let Range { start, end } = shard.range(self.soups);
        (0..self.points).flat_map(move |point| self.done.gaps(point * self.soups + start..point * self.soups + end))
    }

    /// The soups that are left, cut into at most so many tasks of nearly equal cost. `cost` is that of one soup.
    pub(crate) fn tasks(&self, most: u64, cost: impl Fn(u64) -> u64) -> Vec<Vec<Range<u64>>> {
        let cost = |range: &Range<u64>| u128::from(cost(range.start));
        let left = self.left();
        let total: u128 = left.iter().map(|range| cost(range) * u128::from(range.end - range.start)).sum();
        let each = total.div_ceil(most.clamp(1, Shard::MOST).into());
        let (mut tasks, mut room) = (Vec::<Vec<_>>::new(), 0);
        for mut range in left {
            while !range.is_empty() {
                if room == 0 {
                    tasks.push(Vec::new());
                    room = each;
                }
                let soups = room.div_ceil(cost(&range)).min((range.end - range.start).into());
                room = room.saturating_sub(soups * cost(&range));
                tasks.last_mut().expect("a task has been begun").push(range.start..range.start + soups as u64);
                range.start += soups as u64;
            }
        }
        tasks
    }

    /// Takes in the soups of another part.
    pub(crate) fn add(&mut self, other: &Coverage) {
        other.done.iter().for_each(|range| self.done.insert(range));
        self.shard = Shard::WHOLE;
        self.shards = if self.shards == other.shards && !self.is_whole() { self.shards } else { 1 };
    }

    fn is_whole(&self) -> bool {
        self.soups_done() == self.soups * self.points
    }

    /// What it lacks of the whole experiment: the shards that are absent or unfinished, or else the soups.
    pub(crate) fn missing(&self) -> Option<Message> {
        if self.is_whole() {
            return None;
        }
        if self.shards == 1 {
            let left = self.left_of(Shard::WHOLE).map(|soups| self.name(soups));
            return Some(message!("census-missing-soups", soups = list(left)));
        }
        let lacking = || Shard::all(self.shards).filter(|&shard| self.left_of(shard).next().is_some());
        let shards = list(lacking().map(|shard| shard.to_string()));
        Some(message!("census-missing-shards", count = lacking().count(), shards = shards))
    }

    /// Some soups, as far as they are of one point. In a sweep the point's number follows, counted from 1.
    pub(super) fn name(&self, soups: Range<u64>) -> String {
        let (point, first) = (soups.start / self.soups, soups.start % self.soups);
        let last = (first + soups.end - soups.start).min(self.soups) - 1;
        let span = if first == last { first.to_string() } else { format!("{first}–{last}") };
        if self.points == 1 { span } else { format!("{span} (#{})", point + 1) }
    }
}

fn list(mut items: impl Iterator<Item = String>) -> String {
    let mut named: Vec<String> = items.by_ref().take(MOST_NAMED).collect();
    named.extend(items.next().map(|_| "…".to_owned()));
    named.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_hold_each_soup_that_is_left_once_and_cost_alike() {
        let mut coverage = Coverage::new(100, 2, Shard::WHOLE);
        coverage.done.insert(20..60);
        let tasks = coverage.tasks(4, |soup| if soup < 100 { 1 } else { 3 });
        assert_eq!(tasks[0], [0..20, 60..100, 100..110]);
        assert_eq!(tasks[1..].concat(), [110..140, 140..170, 170..200]);
        assert_eq!((tasks.len(), coverage.tasks(1000, |_| 1).len()), (4, 160));
    }
}
