//! Naming and counting the objects of pieces and clusters.
//!
//! [`identify`] does the real work, once for each shape. The same few shapes make up nearly every
//! board, so its answers are remembered, and so are the fates of their colourings.

use foldhash::HashMap;

use super::clusters::Cluster;
use super::harvest::{Harvest, Sighting};
use super::lanes::LEAP;
use super::pieces::{Key, Piece};
use super::soups::Soups;
use crate::lab::identify::{cycle, objects_of};
use crate::lab::objects::{colour_fate, lcm};
use crate::lab::{ColourFate, IdentifyOptions, Object, identify};
use crate::rules::{Board, Colour, Counters, Position, step};
use crate::{Progress, Result};

/// Each memory is emptied when it holds this many answers. All together then take under 300 MB.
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

#[derive(Clone, Copy)]
pub(super) struct Periods {
    pub shape: u64,
    pub colour: u64,
}

impl Periods {
    pub const STILL: Periods = Periods { shape: 1, colour: 1 };

    /// The periods of both together.
    #[inline]
    pub fn with(self, other: Periods) -> Periods {
        // Nearly always the greater is a multiple of the lesser, which spares the divisions.
        let both =
            |one: u64, other: u64| if one.min(other) == 1 || one == other { one.max(other) } else { lcm(one, other) };
        Periods { shape: both(self.shape, other.shape), colour: both(self.colour, other.colour) }
    }
}

/// What a piece that stands alone is. Its periods are at most a leap.
#[derive(Clone, Copy)]
pub(super) struct Named {
    place: u32,
    fate: ColourFate,
    period: u8,
    colour_period: u8,
}

#[derive(Default)]
pub(super) struct Naturalist {
    /// `None` for a piece that does not stand alone.
    pieces: HashMap<Key, Option<Named>>,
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
    /// What a piece is, if it stands alone.
    #[inline]
    pub fn name(&mut self, piece: &Piece, soups: &Soups, progress: &Progress) -> Result<Option<Named>> {
        match self.pieces.get(&piece.key) {
            Some(&named) => Ok(named),
            None => self.learn_piece(piece, soups, progress),
        }
    }

    #[inline]
    pub fn count_named(&mut self, named: Named, soup: u64) -> Periods {
        self.tally[named.place as usize].1.count(named.fate, soup);
        Periods { shape: named.period.into(), colour: named.colour_period.into() }
    }

    /// Counts a cluster's objects. Returns its periods, or `None` if it cannot be split.
    pub fn count(
        &mut self,
        cluster: &Cluster,
        soup: u64,
        soups: &Soups,
        progress: &Progress,
    ) -> Result<Option<Periods>> {
        self.visit(cluster, soups, progress, |sighting, _, fate| sighting.count(fate, soup))
    }

    /// Shows `each` every object's sighting, place in the tally and fate.
    fn visit(
        &mut self,
        cluster: &Cluster,
        soups: &Soups,
        progress: &Progress,
        mut each: impl FnMut(&mut Sighting, usize, ColourFate),
    ) -> Result<Option<Periods>> {
        let Some(known) = self.shapes.get(cluster.shape()) else {
            self.learn_shape(cluster, soups, progress)?;
            return self.visit(cluster, soups, progress, each);
        };
        let Some(shape) = known else { return Ok(None) };
        let places = shape.objects.iter().map(|&(place, _)| place);
        if cluster.is_one_colour() {
            places.for_each(|place| each(&mut self.tally[place].1, place, ColourFate::OneColour));
            return Ok(Some(Periods { shape: shape.period, colour: shape.period }));
        }
        let Some(colouring) = self.colourings.get(&cluster.key[..]) else {
            let colouring = study_colours(cluster, shape, soups, progress)?;
            if self.colourings.len() == MOST_REMEMBERED {
                self.colourings.clear();
            }
            self.colourings.insert(cluster.key[..].into(), colouring);
            return self.visit(cluster, soups, progress, each);
        };
        places.zip(&colouring.fates).for_each(|(place, &fate)| each(&mut self.tally[place].1, place, fate));
        Ok(Some(Periods { shape: shape.period, colour: colouring.period }))
    }

    #[cold]
    fn learn_piece(&mut self, piece: &Piece, soups: &Soups, progress: &Progress) -> Result<Option<Named>> {
        let plain = Piece::without_colour(*piece);
        let stands_alone = if plain.key == piece.key {
            piece.stands_alone(soups)
        } else {
            self.name(&plain, soups, progress)?.is_some()
        };
        let mut named = None;
        if stands_alone {
            let mut object = None;
            let periods =
                self.visit(&piece.cluster(), soups, progress, |_, place, fate| object = Some((place, fate)))?;
            named = object.zip(periods).map(|((place, fate), periods)| Named {
                place: place as u32,
                fate,
                period: periods.shape as u8,
                colour_period: periods.colour as u8,
            });
        }
        if self.pieces.len() == MOST_REMEMBERED {
            self.pieces.clear();
        }
        self.pieces.insert(piece.key, named);
        Ok(named)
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
        let (origin, counters) = (cluster.origin(soups), cluster.counters(soups).painted(Colour::White));
        let next = step(soups.board, &counters);
        let is_frozen = next.deaths.is_empty() && next.counters == counters;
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
        false => cycle::period_of_settled(soups.board, &cluster.counters(soups), progress)?,
    };
    Ok(Colouring { period, fates: shape.objects.iter().map(fate).collect::<Result<_>>()? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::lab::SoupSymmetry;

    #[test]
    fn a_phase_in_which_nothing_dies_is_not_taken_for_a_still_life() {
        let soups = Soups::new(Board::CHESS, 0.5, SoupSymmetry::None, Seed(1)).unwrap();
        let mut beacon = Cluster::default();
        beacon.fill((2, 2), 3, 0, [0b0011, 0b0001, 0b1000, 0b1100].into_iter(), [0b0011, 0b0001, 0, 0].into_iter());
        let periods = Naturalist::default().count(&beacon, 0, &soups, &Progress::new()).unwrap().unwrap();
        assert_eq!((periods.shape, periods.colour), (2, 2));
    }
}
