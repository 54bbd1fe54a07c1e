//! One thread's counts of objects, at places on which all threads agree.

use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use super::colour_cycles::Seen;
use super::findings::{Findings, Sighting};
use crate::lab::{ColourFate, Object};
use crate::lock::lock;

/// What has become of one object's colours.
#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub fate: ColourFate,
    /// How many periods they take to repeat.
    pub ratio: u64,
}

impl Colours {
    pub const ONE: Colours = Colours { fate: ColourFate::OneColour, ratio: 1 };
}

#[derive(Default)]
struct Register {
    places: HashMap<String, usize>,
    objects: Vec<(String, Sighting)>,
}

/// Its clones share their places and count apart.
#[derive(Clone, Default)]
pub(super) struct Tally {
    register: Arc<Mutex<Register>>,
    counts: Vec<(String, Sighting)>,
    /// By place and ratio.
    colour_cycles: HashMap<(usize, u64), Seen>,
}

impl Tally {
    pub fn place_of(&self, object: &Object) -> usize {
        let Register { places, objects } = &mut *lock(&self.register);
        *places.entry(object.code.clone()).or_insert_with(|| {
            objects.push((object.code.clone(), Sighting::unseen(object)));
            objects.len() - 1
        })
    }

    #[inline]
    pub fn count(&mut self, place: usize, Colours { fate, ratio }: Colours, soup: u64) {
        if place >= self.counts.len() {
            self.catch_up();
        }
        self.counts[place].1.count(fate, soup);
        if ratio > 1 {
            self.count_colour_cycle(place, ratio, soup);
        }
    }

    /// Moves all that has been counted into `findings`.
    pub fn hand_in(&mut self, findings: &mut Findings) {
        for (code, sighting) in self.counts.iter_mut().filter(|(_, sighting)| sighting.count > 0) {
            findings.add_sighting(code.clone(), sighting.clone());
            (sighting.count, sighting.fates, sighting.soup) = (0, [0; 3], u64::MAX);
        }
        for ((place, ratio), seen) in self.colour_cycles.drain() {
            findings.details.add_colour_cycle(self.counts[place].0.clone(), ratio, seen);
        }
    }

    #[cold]
    fn count_colour_cycle(&mut self, place: usize, ratio: u64, soup: u64) {
        self.colour_cycles.entry((place, ratio)).or_insert(Seen::NEVER).add(Seen { count: 1, soup });
    }

    #[cold]
    fn catch_up(&mut self) {
        self.counts.extend_from_slice(&lock(&self.register).objects[self.counts.len()..]);
    }
}
