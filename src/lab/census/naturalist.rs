//! Naming and counting the objects of clusters.
//!
//! [`identify`] does the real work, once for each shape. The same few shapes make up nearly every
//! board, so its answers are remembered, and so are the fates of their colourings.

use foldhash::HashMap;

use super::clusters::Cluster;
use super::harvest::{Harvest, Sighting};
use super::lanes::LEAP;
use super::soups::Soups;
use crate::lab::identify::{cycle, objects_of};
use crate::lab::objects::colour_fate;
use crate::lab::{ColourFate, IdentifyOptions, Object, identify};
use crate::rules::{Board, Colour, Counters, Position, Square, Word, step};
use crate::{Progress, Result};

/// Each memory is emptied when it holds this many answers. Both together then take under 300 MB.
const MOST_REMEMBERED: usize = 1 << 18;

struct Shape {
    period: u64,
    /// Nothing in it ever dies or is born, so every colouring lasts.
    is_frozen: bool,
    /// Each object's place in the tally, and its squares counted from the cluster's corner.
    objects: Vec<(usize, Vec<[u8; 2]>)>,
}

struct Colouring {
    period: u64,
    fates: Box<[ColourFate]>,
}

#[derive(Default)]
pub(super) struct Naturalist {
    /// `None` for a shape that could not be split.
    shapes: HashMap<Box<[u64]>, Option<Shape>>,
    colourings: HashMap<Box<[u64]>, Colouring>,
    places: HashMap<String, usize>,
    tally: Vec<(String, Sighting)>,
}

/// An object that has not been counted yet.
pub(super) fn unseen(object: &Object) -> Sighting {
    Sighting { kind: object.kind, period: object.period, role: object.role, count: 0, fates: [0; 3], soup: u64::MAX }
}

impl Sighting {
    pub fn count(&mut self, fate: ColourFate, soup: u64) {
        self.count += 1;
        self.fates[fate as usize] += 1;
        self.soup = self.soup.min(soup);
    }
}

impl Naturalist {
    /// Counts a cluster's objects. Returns its period and colour period, or `None` if it cannot be split.
    pub fn count(
        &mut self,
        cluster: &Cluster,
        soup: u64,
        soups: &Soups,
        progress: &Progress,
    ) -> Result<Option<(u64, u64)>> {
        let Some(known) = self.shapes.get(cluster.shape()) else {
            self.learn_shape(cluster, soups, progress)?;
            return self.count(cluster, soup, soups, progress);
        };
        let Some(shape) = known else { return Ok(None) };
        if cluster.is_one_colour() {
            shape.objects.iter().for_each(|&(place, _)| self.tally[place].1.count(ColourFate::OneColour, soup));
            return Ok(Some((shape.period, shape.period)));
        }
        let Some(colouring) = self.colourings.get(&cluster.key[..]) else {
            let colouring = study_colours(cluster, shape, soups, progress)?;
            if self.colourings.len() == MOST_REMEMBERED {
                self.colourings.clear();
            }
            self.colourings.insert(cluster.key[..].into(), colouring);
            return self.count(cluster, soup, soups, progress);
        };
        shape
            .objects
            .iter()
            .zip(&colouring.fates)
            .for_each(|(&(place, _), &fate)| self.tally[place].1.count(fate, soup));
        Ok(Some((shape.period, colouring.period)))
    }

    /// Moves all that has been counted into a harvest.
    pub fn hand_in(&mut self, harvest: &mut Harvest) {
        for (code, sighting) in self.tally.iter_mut().filter(|(_, sighting)| sighting.count > 0) {
            harvest.add_sighting(code.clone(), sighting.clone());
            (sighting.count, sighting.fates, sighting.soup) = (0, [0; 3], u64::MAX);
        }
    }

    #[cold]
    fn learn_shape(&mut self, cluster: &Cluster, soups: &Soups, progress: &Progress) -> Result<()> {
        let (origin, counters) = (cluster.origin(soups), counters_of(cluster, soups).painted(Colour::White));
        let is_frozen = step(soups.board, &counters).deaths.is_empty();
        let (period, objects) = period_and_objects(counters, soups.board, progress)?;
        let objects = objects.iter().map(|object| {
            let place = *self.places.entry(object.code.clone()).or_insert_with(|| {
                self.tally.push((object.code.clone(), unseen(object)));
                self.tally.len() - 1
            });
            (
                place,
                object
                    .squares
                    .iter()
                    .map(|square| [square.x - origin.x, square.y - origin.y].map(|along| along as u8))
                    .collect(),
            )
        });
        let shape = Shape { period, is_frozen, objects: objects.collect() };
        if self.shapes.len() == MOST_REMEMBERED {
            // Colourings list fates in the order of their shape's objects, so they go with it.
            self.shapes.clear();
            self.colourings.clear();
        }
        self.shapes.insert(cluster.shape().into(), Some(shape).filter(|shape| !shape.objects.is_empty()));
        Ok(())
    }
}

/// A short cycle is followed directly: the counters are known to be in it, which spares `identify` its search.
fn period_and_objects(first: Counters, board: Board, progress: &Progress) -> Result<(u64, Vec<Object>)> {
    let mut phases = vec![first];
    while phases.len() as u64 <= LEAP {
        let next = step(board, &phases[phases.len() - 1]).counters;
        if next == phases[0] {
            return Ok((phases.len() as u64, objects_of(board, &phases, None, progress)?));
        }
        phases.push(next);
    }
    let found = identify(&Position::new(board, phases.swap_remove(0))?, &IdentifyOptions::default(), progress)?;
    Ok((found.period, found.objects))
}

#[cold]
fn study_colours(cluster: &Cluster, shape: &Shape, soups: &Soups, progress: &Progress) -> Result<Colouring> {
    let origin = cluster.origin(soups);
    let counter = |&[x, y]: &[u8; 2]| {
        (origin.offset(x.into(), y.into()), Colour::black_if(cluster.black()[usize::from(y)] >> x & 1 == 1))
    };
    let fate = |(_, squares): &(usize, Vec<[u8; 2]>)| {
        let own: Counters = squares.iter().map(counter).collect();
        let fate = if shape.is_frozen { ColourFate::of_phase(&own) } else { colour_fate(soups.board, &own, progress)? };
        Ok(fate.unwrap_or(ColourFate::OneColour))
    };
    let period = match shape.is_frozen {
        true => 1,
        false => cycle::period_of_settled(soups.board, &counters_of(cluster, soups), progress)?,
    };
    Ok(Colouring { period, fates: shape.objects.iter().map(fate).collect::<Result<_>>()? })
}

fn counters_of(cluster: &Cluster, soups: &Soups) -> Counters {
    let origin = cluster.origin(soups);
    let row = |(y, (&alive, &black)): (i64, (&u64, &u64))| {
        Word { alive, black }.counters().map(move |(x, colour)| (Square::offset(origin, x.into(), y), colour))
    };
    (0..).zip(cluster.alive().iter().zip(cluster.black())).flat_map(row).collect()
}
