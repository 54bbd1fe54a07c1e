//! A set of coloured counters, packed so that both a full board and a scattered plane stay small.

use std::ops::Range;

use crate::rules::{ByColour, Colour, Rect, Square};

/// Sixty-four squares of a row, the leftmost in the lowest bit. `black` is a subset of `alive`.
/// The engines use the same pair with a vector for `B`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Word<B = u64> {
    pub alive: B,
    pub black: B,
}

impl Word {
    pub fn of(colour: Colour, alive: u64) -> Word {
        Word { alive, black: if colour == Colour::Black { alive } else { 0 } }
    }

    pub fn map(self, change: impl Fn(u64) -> u64) -> Word {
        Word { alive: change(self.alive), black: change(self.black) }
    }

    /// The counters of both; where both have one, `top`'s.
    pub fn under(self, top: Word) -> Word {
        Word { alive: self.alive | top.alive, black: self.black & !top.alive | top.black }
    }

    pub fn get(self, bit: u32) -> Option<Colour> {
        (self.alive >> bit & 1 == 1).then(|| Colour::black_if(self.black >> bit & 1 == 1))
    }

    /// The bit number and colour of each counter, from the lowest bit.
    pub fn counters(self) -> impl Iterator<Item = (u32, Colour)> {
        let mut rest = self.alive;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some((bit, Colour::black_if(self.black >> bit & 1 == 1)))
        })
    }
}

/// An unbroken stretch of non-empty words in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::rules) struct Span {
    /// The leftmost square of the first word; its `x` is a multiple of 64.
    pub start: Square,
    /// Where the span's words begin in [`Counters::words`].
    pub offset: usize,
}

/// Which squares hold a counter, and of what colour. A full board takes two bits a square.
///
/// It is a value to build once and read; collect one from `(Square, Colour)` pairs in any order.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Counters {
    /// In reading order, and never adjoining, so that equal sets are stored alike.
    pub(in crate::rules) spans: Vec<Span>,
    pub(in crate::rules) words: Vec<Word>,
}

impl Counters {
    /// Whether there are no counters.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The number of counters.
    pub fn len(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.alive.count_ones())).sum()
    }

    /// The number of counters of each colour.
    pub fn population(&self) -> ByColour<u64> {
        let black = self.words.iter().map(|word| u64::from(word.black.count_ones())).sum();
        ByColour { white: self.len() - black, black }
    }

    /// The one colour of all the counters, or `None` if both occur. No counters count as white.
    pub fn sole_colour(&self) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.words.iter().all(|&word| word == Word::of(colour, word.alive)))
    }

    /// The counter on a square.
    pub fn get(&self, square: Square) -> Option<Colour> {
        let after = self.spans.partition_point(|span| (span.start.y, span.start.x) <= (square.y, square.x));
        let (start, words) = self.span(after.checked_sub(1)?);
        let along = square.x.abs_diff(start.x);
        words.get(usize::try_from(along / 64).ok()?).filter(|_| start.y == square.y)?.get((along % 64) as u32)
    }

    /// Every counter, row by row from the top, each row from the left.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Colour)> + '_ {
        self.words()
            .flat_map(|(start, word)| word.counters().map(move |(bit, colour)| (start.offset(bit.into(), 0), colour)))
    }

    /// The smallest rectangle around the counters.
    pub fn bounds(&self) -> Option<Rect> {
        let spans = (0..self.spans.len()).filter_map(|index| {
            let (start, words) = self.span(index);
            let left = words.first()?.alive.trailing_zeros().into();
            let right = 64 * words.len() as i64 - 1 - i64::from(words.last()?.alive.leading_zeros());
            Some(Rect::spanning(start.offset(left, 0), start.offset(right, 0)))
        });
        spans.reduce(Rect::union)
    }

    /// The same shape with white and black exchanged.
    pub fn with_colours_swapped(mut self) -> Counters {
        self.words.iter_mut().for_each(|word| word.black ^= word.alive);
        self
    }

    /// The same shape in one colour.
    pub fn painted(mut self, colour: Colour) -> Counters {
        self.words.iter_mut().for_each(|word| *word = Word::of(colour, word.alive));
        self
    }

    /// The non-empty words in reading order, each with its leftmost square, whose `x` is a multiple of 64.
    pub(crate) fn words(&self) -> impl Iterator<Item = (Square, Word)> + '_ {
        self.words_of(0..self.spans.len())
    }

    pub(in crate::rules) fn words_of(&self, spans: Range<usize>) -> impl Iterator<Item = (Square, Word)> + '_ {
        spans.flat_map(|index| {
            let (start, words) = self.span(index);
            (0..).zip(words).map(move |(along, &word)| (start.offset(64 * along, 0), word))
        })
    }

    pub(in crate::rules) fn span(&self, index: usize) -> (Square, &[Word]) {
        let end = self.spans.get(index + 1).map_or(self.words.len(), |next| next.offset);
        (self.spans[index].start, &self.words[self.spans[index].offset..end])
    }
}

impl std::fmt::Debug for Counters {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.iter().map(|(square, colour)| format!("{square} {}", colour.name()))).finish()
    }
}
