//! The flashes among a census's soups.

use super::findings::Best;

/// How many soups were [flashes](crate::lab::Identification::flash) of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Flashes {
    /// The burst ends, and something remains.
    pub first: u64,
    /// The cycle is one endless burst.
    pub second: u64,
    /// The burst ends, and nothing remains.
    pub third: u64,
}

/// The extremes among the flashes. Of soups that tie, the lowest-numbered holds the record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct FlashRecords {
    /// The most generations from a burst's first point to its last, both included, in a flash of the first or third kind.
    pub longest_burst: Option<Best>,
    /// The most points in such a burst.
    pub richest_burst: Option<Best>,
    /// The fewest counters in a soup that is a flash of the first kind.
    pub smallest_first: Option<Best>,
    /// The same for the second kind.
    pub smallest_second: Option<Best>,
    /// The same for the third kind.
    pub smallest_third: Option<Best>,
}

/// One soup that is a flash.
pub(super) struct Flash {
    pub soup: u64,
    pub kind: u8,
    pub counters: u64,
    /// The generations of its longest burst and the points of its richest, unless they are endless.
    pub burst: Option<(u64, u64)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FlashTally {
    pub counts: Flashes,
    pub records: FlashRecords,
}

impl FlashTally {
    #[inline]
    pub fn count(&mut self, Flash { soup, kind, counters, burst }: Flash) {
        let FlashTally { counts, records } = self;
        let (count, smallest) = match kind {
            1 => (&mut counts.first, &mut records.smallest_first),
            2 => (&mut counts.second, &mut records.smallest_second),
            _ => (&mut counts.third, &mut records.smallest_third),
        };
        *count += 1;
        Best { value: counters, soup }.undercut(smallest);
        if let Some((generations, points)) = burst {
            Best { value: generations, soup }.challenge(&mut records.longest_burst);
            Best { value: points, soup }.challenge(&mut records.richest_burst);
        }
    }

    /// No count can overflow, since none exceeds the number of soups.
    pub fn add(&mut self, other: FlashTally) {
        self.counts.first += other.counts.first;
        self.counts.second += other.counts.second;
        self.counts.third += other.counts.third;
        let (ours, theirs) = (&mut self.records, other.records);
        theirs.longest_burst.inspect(|best| best.challenge(&mut ours.longest_burst));
        theirs.richest_burst.inspect(|best| best.challenge(&mut ours.richest_burst));
        theirs.smallest_first.inspect(|best| best.undercut(&mut ours.smallest_first));
        theirs.smallest_second.inspect(|best| best.undercut(&mut ours.smallest_second));
        theirs.smallest_third.inspect(|best| best.undercut(&mut ours.smallest_third));
    }
}
