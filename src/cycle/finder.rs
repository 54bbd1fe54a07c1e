//! Brent's method, which finds a cycle with one remembered state.
//!
//! Each new state is compared with the remembered one, which is replaced whenever the sequence has doubled in
//! length. Sooner or later it lies in the cycle and is kept for a whole period. The caller does the stepping and
//! comparing, so that a state can stay inside an engine.

pub(crate) struct Finder<S> {
    remembered: S,
    remembered_at: u64,
    generation: u64,
    shortest_wait: u64,
}

impl<S> Finder<S> {
    /// Starts at generation 0. No state is due to be replaced within `shortest_wait` generations.
    pub fn new(first: S, shortest_wait: u64) -> Finder<S> {
        Finder { remembered: first, remembered_at: 0, generation: 0, shortest_wait }
    }

    /// Notes that so many generations have passed. If `is_back` knows the remembered state for the present one,
    /// it returns the time between them: the period if every generation is noted, and otherwise a multiple of it.
    #[inline]
    pub fn advance(&mut self, generations: u64, is_back: impl FnOnce(&S) -> bool) -> Option<u64> {
        self.generation += generations;
        is_back(&self.remembered).then(|| self.generation - self.remembered_at)
    }

    /// Whether it is time to [`remember`](Self::remember) the present state.
    #[inline]
    pub fn is_due(&self) -> bool {
        self.generation - self.remembered_at >= self.remembered_at.max(self.shortest_wait)
    }

    #[inline]
    pub fn remember(&mut self, present: S) {
        (self.remembered, self.remembered_at) = (present, self.generation);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_period_after_any_lead_in() {
        for (lead_in, period) in (0..40).flat_map(|lead_in| (1..40).map(move |period| (lead_in, period))) {
            let state = |time: u64| time.checked_sub(lead_in).map_or(time, |later| lead_in + later % period);
            let mut finder = Finder::new(0, 1);
            let found = (1..3 * (lead_in + period)).find_map(|time| {
                let found = finder.advance(1, |&earlier| earlier == state(time));
                if finder.is_due() {
                    finder.remember(state(time));
                }
                found
            });
            assert_eq!(found, Some(period), "after {lead_in}");
        }
    }
}
