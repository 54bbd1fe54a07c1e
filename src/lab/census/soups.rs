//! The numbered soups of a seed, or the numbered shapes of a rectangle.
//!
//! Every soup takes the same number of words from one ChaCha stream, so soup `k` can be reached
//! directly, and a run of soups costs no more than reading on. A shape's number has a bit for each square.

use rand::RngCore;
use rand_chacha::ChaCha8Rng;

use crate::lab::SoupSymmetry;
use crate::rules::sowing::{biased_bits, draws_for, fixed_point};
use crate::rules::{Board, Colour, Counters, Position, Rect, Square};
use crate::{Error, Result, Seed, message};

/// Identification, which names the objects, goes no further.
const MOST_SQUARES: u64 = 1 << 26;

/// A board's squares row by row from the top, as the bits of an *alive* plane and then a *black* plane.
pub(super) type Packed = [u64];

#[derive(Clone, Debug)]
pub(super) struct Soups {
    pub board: Board,
    pub area: Rect,
    density: u32,
    symmetry: SoupSymmetry,
    seed: Seed,
    /// If there is one, the soups are its shapes, in white.
    region: Option<Rect>,
}

impl Soups {
    pub fn new(board: Board, density: f64, symmetry: SoupSymmetry, seed: Seed) -> Result<Soups> {
        let area = board.area().ok_or_else(|| Error::invalid(message!("soups-need-board")))?;
        if area.width() * area.height() > MOST_SQUARES {
            return Err(Error::limit(message!("identify-board-too-large", limit = MOST_SQUARES)));
        }
        if area.width() != area.height() && symmetry.generators().iter().any(|turn| turn.swaps_axes()) {
            return Err(Error::invalid(message!("soups-need-square")));
        }
        Ok(Soups { board, area, density: fixed_point(density)?, symmetry, seed, region: None })
    }

    pub fn with_region(self, region: Option<Rect>) -> Soups {
        Soups { region, ..self }
    }

    pub fn squares(&self) -> usize {
        (self.area.width() * self.area.height()) as usize
    }

    /// The words in one plane of a [`Packed`] board.
    pub fn plane_words(&self) -> usize {
        self.squares().div_ceil(64)
    }

    pub fn counters(&self, number: u64) -> Counters {
        let mut packed = vec![0; 2 * self.plane_words()];
        self.from(number).sow(&mut packed);
        self.unpack(&packed)
    }

    pub fn unpack(&self, packed: &Packed) -> Counters {
        let (alive, black) = packed.split_at(self.plane_words());
        let squares = self.area.squares().enumerate().filter(|&(index, _)| is_set(alive, index));
        squares.map(|(index, square)| (square, Colour::black_if(is_set(black, index)))).collect()
    }

    pub fn position(&self, number: u64) -> Position {
        Position::new(self.board, self.counters(number)).expect("a soup is sown on the squares of its board")
    }

    /// The soups from this one on.
    pub fn from(&self, number: u64) -> Sower {
        let Some(region) = self.region else { return Sower::Random(Box::new(self.random_from(number))) };
        // In the order of notation: up the first file, then up the next.
        let mut squares: Vec<Square> = region.squares().collect();
        squares.sort_by_key(|&square| self.board.file_and_rank(square));
        Sower::Shapes { number, squares: squares.into_iter().map(|square| self.index_of(square)).collect() }
    }

    fn index_of(&self, square: Square) -> u32 {
        let corner = self.area.top_left();
        ((square.y - corner.y) * self.area.width() as i64 + square.x - corner.x) as u32
    }

    fn random_from(&self, number: u64) -> RandomSower {
        let mut generator = self.seed.generator(0);
        // The stream is counted in words of 32 bits.
        generator.set_word_pos(
            u128::from(number) * 2 * self.plane_words() as u128 * u128::from(draws_for(self.density) + 1),
        );
        let index_of = |square| self.index_of(square);
        let mut copies = Vec::new();
        for square in self.area.squares().take_while(|_| self.symmetry != SoupSymmetry::None) {
            let mut images = vec![square];
            for turn in self.symmetry.generators() {
                images.extend(images.clone().into_iter().map(|image| turn.apply(image, self.area)));
            }
            copies.extend(
                images
                    .into_iter()
                    .map(index_of)
                    .min()
                    .map(|source| (index_of(square), source))
                    .filter(|(to, from)| to != from),
            );
        }
        RandomSower {
            generator,
            density: self.density,
            last_word: u64::MAX >> (64 * self.plane_words() - self.squares()),
            copies,
        }
    }
}

pub(super) enum Sower {
    Random(Box<RandomSower>),
    /// The next shape's number, and the square of each of its bits.
    Shapes {
        number: u64,
        squares: Vec<u32>,
    },
}

impl Sower {
    /// Overwrites a board with the next soup.
    #[inline]
    pub fn sow(&mut self, packed: &mut Packed) {
        match self {
            Sower::Random(sower) => sower.sow(packed),
            Sower::Shapes { number, squares } => {
                packed.fill(0);
                for (bit, &square) in squares.iter().enumerate() {
                    packed[square as usize / 64] |= (*number >> bit & 1) << (square % 64);
                }
                *number = number.wrapping_add(1);
            }
        }
    }
}

pub(super) struct RandomSower {
    generator: ChaCha8Rng,
    density: u32,
    /// The bits of a plane's last word that are squares.
    last_word: u64,
    /// For a symmetric soup, each square that repeats an earlier one, and that one.
    copies: Vec<(u32, u32)>,
}

impl RandomSower {
    fn sow(&mut self, packed: &mut Packed) {
        let words = packed.len() / 2;
        for word in 0..words {
            packed[word] = biased_bits(self.density, &mut self.generator)
                & if word + 1 == words { self.last_word } else { u64::MAX };
            packed[words + word] = self.generator.next_u64() & packed[word];
        }
        for &(to, from) in &self.copies {
            for plane in packed.chunks_exact_mut(words) {
                let differs = is_set(plane, to as usize) != is_set(plane, from as usize);
                plane[to as usize / 64] ^= u64::from(differs) << (to % 64);
            }
        }
    }
}

fn is_set(plane: &[u64], index: usize) -> bool {
    plane[index / 64] >> (index % 64) & 1 == 1
}
