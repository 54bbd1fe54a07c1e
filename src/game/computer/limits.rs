//! How long a player may think.

use std::time::Duration;

use crate::Progress;

/// No search goes deeper, in plies.
pub(super) const DEEPEST: u32 = 60;
/// The time for a move when no limit is given.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// Kept back on the clock, for the move to reach whoever keeps it.
const OVERHEAD: Duration = Duration::from_millis(30);
const NODES_BETWEEN_LOOKS: u64 = 64;

/// Bounds on thinking about one move; the first reached ends it. The default is at most a second.
/// However tight they are, a player looks one ply ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    clock: Option<(Duration, Duration)>,
}

impl Limits {
    /// At most this long.
    pub fn with_time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// At most this many plies ahead.
    pub fn with_depth(self, depth: u32) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// At most this many positions expanded. Without a limit on time, the result is the same on any machine.
    pub fn with_nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// A fair share of the time `left` on the mover's clock, which gains `increment` after each move.
    pub fn with_clock(self, left: Duration, increment: Duration) -> Limits {
        Limits { clock: Some((left, increment)), ..self }
    }

    pub(super) fn time(self, moves_left: u32) -> Option<Duration> {
        let share = self.clock.map(|(left, increment)| {
            let usable = left.saturating_sub(OVERHEAD);
            (usable / (moves_left.min(30) + 1)).saturating_add(increment / 4 * 3).min(usable / 2)
        });
        let usual = (self == Limits::default()).then_some(USUAL_TIME);
        [self.time, share, usual].into_iter().flatten().min()
    }
}

/// The limits of a search under way.
pub(super) struct Budget {
    pub depth: u32,
    pub most_nodes: u64,
    pub nodes: u64,
    /// Cancelled when the time is up, too.
    progress: Progress,
}

impl Budget {
    pub fn new(limits: Limits, moves_left: u32, progress: &Progress) -> Budget {
        Budget {
            depth: limits.depth.unwrap_or(DEEPEST).min(DEEPEST),
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            nodes: 1,
            progress: limits.time(moves_left).map_or_else(|| progress.clone(), |time| progress.with_deadline(time)),
        }
    }

    /// Counts a node, or gives `None` if the search must stop.
    #[inline]
    pub fn spend(&mut self) -> Option<()> {
        if self.nodes >= self.most_nodes
            || self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) && self.progress.is_cancelled()
        {
            return None;
        }
        self.nodes += 1;
        Some(())
    }
}
