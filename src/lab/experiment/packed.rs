//! A bounded board in as few words as will hold it.

use crate::rules::{Board, Colour, Counters, CountersBuilder, Rect, Square, Word};

/// The order of a *packed* board: its squares row by row from the top, as the bits of an *alive* plane and then a
/// *black* plane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packing {
    pub area: Rect,
    pub width: usize,
    pub height: usize,
}

impl Packing {
    pub fn of(board: Board) -> Packing {
        Packing::new(board.area().expect("soups are sown on bounded boards"))
    }

    pub fn new(area: Rect) -> Packing {
        Packing { area, width: area.width() as usize, height: area.height() as usize }
    }

    pub fn squares(self) -> usize {
        self.width * self.height
    }

    /// The words in one plane.
    pub fn plane_words(self) -> usize {
        self.squares().div_ceil(64)
    }

    pub fn index_of(self, square: Square) -> usize {
        let corner = self.area.top_left();
        (square.y - corner.y) as usize * self.width + (square.x - corner.x) as usize
    }

    pub fn pack(self, counters: &Counters) -> Vec<u64> {
        let mut packed = vec![0; 2 * self.plane_words()];
        counters.iter().for_each(|(square, colour)| self.put(&mut packed, self.index_of(square), colour));
        packed
    }

    #[inline]
    pub fn put(self, packed: &mut [u64], index: usize, colour: Colour) {
        packed[index / 64] |= 1 << (index % 64);
        packed[self.plane_words() + index / 64] |= u64::from(colour == Colour::Black) << (index % 64);
    }

    pub fn unpack(self, packed: &[u64]) -> Counters {
        let ((alive, black), mut builder) = (packed.split_at(self.plane_words()), CountersBuilder::default());
        for (y, x) in (0..self.height).flat_map(|y| (0..self.width).step_by(64).map(move |x| (y, x))) {
            let (first, in_row) = (y * self.width + x, u64::MAX >> 64usize.saturating_sub(self.width - x));
            let word = Word { alive: bits_from(alive, first) & in_row, black: bits_from(black, first) & in_row };
            builder.add_word(self.area.top_left().offset(x as i64, y as i64), word);
        }
        builder.finish()
    }
}

#[inline]
pub(crate) fn is_set(plane: &[u64], index: usize) -> bool {
    plane[index / 64] >> (index % 64) & 1 == 1
}

fn bits_from(plane: &[u64], first: usize) -> u64 {
    let next = plane.get(first / 64 + 1).copied().unwrap_or(0);
    ((u128::from(next) << 64 | u128::from(plane[first / 64])) >> (first % 64)) as u64
}
