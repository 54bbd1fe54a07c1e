//! Following a vector's worth of colourings at once. A "set" here is a vector with a bit for each.

use std::ops::Range;

use rand::RngCore;

use super::findings::{Class, Findings};
use super::judge::Judge;
use super::shape::Shape;
use crate::simd::{Kernel, MAX_LANES, Vector};
use crate::{Error, Progress, Result, Seed, message};

/// Colours that have not repeated after this many turns of the shape's cycle are given up on.
const MOST_TURNS: u64 = 1 << 16;
/// A turn of a small shape is quicker than a look at the progress.
const TURNS_BETWEEN_LOOKS: u64 = 32;

/// The colourings to try, numbered from 0.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub count: u64,
    /// For a sample. Without it, counter `i` is black in the colourings whose number has bit `i`.
    pub seed: Option<Seed>,
}

impl Source {
    /// For each counter in turn, where it is black in colourings `64 * word` onward.
    pub fn colours(self, word: u64) -> impl Iterator<Item = u64> {
        let mut generator = self.seed.map(|seed| seed.generator(word));
        (0u32..).map(move |counter| match (&mut generator, counter) {
            (Some(generator), _) => generator.next_u64(),
            (None, 0..6) => !(u64::MAX / ((1 << (1 << counter)) + 1)),
            (None, _) => (word >> (counter - 6) & 1).wrapping_neg(),
        })
    }
}

pub(super) struct Batches<'a, 'b> {
    pub shape: &'a Shape,
    pub source: Source,
    pub words: Range<u64>,
    pub findings: &'a mut Findings,
    pub judge: &'a mut Judge<'b>,
    pub progress: &'a Progress,
}

/// One vector's colourings at the start, with working room that is kept from one batch to the next.
struct Batch<V> {
    first_number: u64,
    all: V,
    mixed: V,
    start: Vec<V>,
    colours: Vec<V>,
    earlier: Vec<V>,
    wires: Vec<V>,
}

impl Kernel for Batches<'_, '_> {
    type Output = Result<()>;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Result<()> {
        let none = V::zero();
        let mut batch = Batch {
            first_number: 0,
            all: none,
            mixed: none,
            start: vec![],
            colours: vec![],
            earlier: vec![],
            wires: vec![],
        };
        let mut lanes = vec![[0; MAX_LANES]; self.shape.start.len()];
        for first_word in self.words.clone().step_by(V::LANES) {
            let mut all = [0; MAX_LANES];
            for (lane, word) in (first_word..self.words.end).take(V::LANES).enumerate() {
                lanes.iter_mut().zip(self.source.colours(word)).for_each(|(lanes, black)| lanes[lane] = black);
                all[lane] = u64::MAX >> (64 * word + 64).saturating_sub(self.source.count);
            }
            batch.start.clear();
            for lanes in &lanes {
                batch.start.push(V::read(lanes));
            }
            (batch.first_number, batch.all) = (64 * first_word, V::read(&all));
            batch.mixed = two_coloured(&batch.start) & batch.all;
            self.findings.mixed.add(batch.class(batch.mixed));
            self.follow_first_cycle(&mut batch);
            let periods = self.follow_to_colour_cycle(&mut batch)?;
            self.judge_fates(&mut batch, &periods)?;
            self.weigh_influence(&mut batch, &periods)?;
        }
        Ok(())
    }
}

impl Batches<'_, '_> {
    #[inline(always)]
    fn follow_first_cycle<V: Vector>(&mut self, batch: &mut Batch<V>) {
        let [approach, turn] = &self.shape.first_circuits;
        batch.colours.clone_from(&batch.start);
        approach.apply(&mut batch.colours, &mut batch.wires);
        batch.earlier.clone_from(&batch.colours);
        turn.apply(&mut batch.colours, &mut batch.wires);
        let still_mixed = two_coloured(&batch.colours) & batch.mixed;
        self.findings.loses_colour.add(batch.class(batch.mixed.and_not(still_mixed)));
        self.findings.restored.add(batch.class(still_mixed.and_not(differing(&batch.colours, &batch.earlier))));
    }

    /// Brent's method for all at once. Returns each colour period, in turns, with the set that has it.
    #[inline(always)]
    fn follow_to_colour_cycle<V: Vector>(&mut self, batch: &mut Batch<V>) -> Result<Vec<(u64, V)>> {
        let [approach, turn] = &self.shape.circuits;
        batch.colours.clone_from(&batch.start);
        approach.apply(&mut batch.colours, &mut batch.wires);
        let (mut periods, mut unknown, mut patience) = (Vec::new(), batch.all, 1);
        while patience <= MOST_TURNS {
            batch.earlier.clone_from(&batch.colours);
            for turns in 1..=patience {
                if turns % TURNS_BETWEEN_LOOKS == 0 {
                    self.progress.check()?;
                }
                turn.apply(&mut batch.colours, &mut batch.wires);
                let repeated = unknown.and_not(differing(&batch.colours, &batch.earlier));
                if !repeated.is_zero() {
                    match periods.iter().position(|&(known, _)| known == turns) {
                        Some(index) => periods[index] = (turns, repeated | periods[index].1),
                        None => periods.push((turns, repeated)),
                    }
                    unknown = unknown.and_not(repeated);
                    if unknown.is_zero() {
                        return Ok(periods);
                    }
                }
            }
            patience *= 2;
        }
        Err(Error::limit(message!("colourings-period-too-long", limit = MOST_TURNS)))
    }

    #[inline(always)]
    fn judge_fates<V: Vector>(&mut self, batch: &mut Batch<V>, periods: &[(u64, V)]) -> Result<()> {
        let colours = &batch.colours;
        if colours.is_empty() {
            return Ok(());
        }
        let both = two_coloured(colours) & batch.all;
        let (mut doubtful, mut block, mut black) = (both, V::zero(), vec![false; colours.len()]);
        for &[a, b, c, d] in &self.judge.crossings {
            doubtful =
                doubtful.and_not((colours[a] ^ colours[c]).and_not(colours[a] ^ colours[b] | colours[c] ^ colours[d]));
        }
        // Many starts end alike, so one verdict serves all that have the same colours now.
        for &(turns, set) in periods {
            while let Some(member) = lowest(doubtful & set) {
                let mut alike = doubtful;
                for (black, &colour) in black.iter_mut().zip(colours) {
                    *black = colour.to_array()[member / 64] >> (member % 64) & 1 == 1;
                    alike = alike.and_not(colour ^ V::splat(u64::from(*black).wrapping_neg()));
                }
                if self.judge.is_block(&black, turns * self.shape.cycle.len() as u64, self.progress)? {
                    block = block | alike;
                }
                doubtful = doubtful.and_not(alike);
            }
        }
        self.findings.one_colour.add(batch.class(batch.all.and_not(both)));
        self.findings.block.add(batch.class(block));
        self.findings.scattered.add(batch.class(both.and_not(block)));
        Ok(())
    }

    #[inline(always)]
    fn weigh_influence<V: Vector>(&mut self, batch: &mut Batch<V>, periods: &[(u64, V)]) -> Result<()> {
        for &(turns, set) in periods {
            // Each colouring's black counters over its cycle, as the binary digits of a sum.
            let looks = turns * batch.colours.len() as u64;
            let mut digits = vec![V::zero(); (u64::BITS - looks.leading_zeros()) as usize];
            for turn in 0..turns {
                if turn > 0 {
                    if turn % TURNS_BETWEEN_LOOKS == 0 {
                        self.progress.check()?;
                    }
                    self.shape.circuits[1].apply(&mut batch.colours, &mut batch.wires);
                }
                for &colour in &batch.colours {
                    let mut carry = colour;
                    for digit in &mut digits {
                        (*digit, carry) = (*digit ^ carry, *digit & carry);
                    }
                }
            }
            let periodic = self.findings.periodic(turns, batch.start.len());
            periodic.class.add(batch.class(set));
            let whole = black_lead(&digits, looks, set);
            for (agreement, &black) in periodic.agreement.iter_mut().zip(&batch.start) {
                *agreement += 2 * black_lead(&digits, looks, set & black) - whole;
            }
        }
        Ok(())
    }
}

impl<V: Vector> Batch<V> {
    #[inline(always)]
    fn class(&self, set: V) -> Class {
        Class { count: size(set), example: lowest(set & self.mixed).map(|member| self.first_number + member as u64) }
    }
}

/// Over a set, black counters less white ones, where `digits` counts the black among `looks`.
#[inline(always)]
fn black_lead<V: Vector>(digits: &[V], looks: u64, set: V) -> i128 {
    let mut black = 0;
    for (place, &digit) in digits.iter().enumerate() {
        black += size(digit & set) << place;
    }
    2 * i128::from(black) - i128::from(looks * size(set))
}

#[inline(always)]
fn two_coloured<V: Vector>(colours: &[V]) -> V {
    differing(colours, colours.get(1..).unwrap_or_default())
}

#[inline(always)]
fn differing<V: Vector>(these: &[V], those: &[V]) -> V {
    let mut set = V::zero();
    for (&this, &that) in these.iter().zip(those) {
        set = set | this ^ that;
    }
    set
}

#[inline(always)]
fn size<V: Vector>(set: V) -> u64 {
    let mut size = 0;
    for lane in set.to_array() {
        size += u64::from(lane.count_ones());
    }
    size
}

#[inline(always)]
fn lowest<V: Vector>(set: V) -> Option<usize> {
    let lanes = set.to_array();
    lanes.iter().position(|&lane| lane != 0).map(|lane| 64 * lane + lanes[lane].trailing_zeros() as usize)
}
