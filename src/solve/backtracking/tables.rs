//! A small board's peers, houses and relations as sets of bits.

use crate::grid::{Cell, CellSet, Layout};

/// A bit for each cell, in reading order.
pub(super) type Cells = u128;
/// A bit for each house.
pub(super) type Houses = u64;

pub(super) const MOST_DIGITS: usize = 9;
pub(super) const MOST_CELLS: usize = MOST_DIGITS * MOST_DIGITS;

pub(super) struct Tables {
    pub peers: [Cells; MOST_CELLS],
    pub houses: Vec<Cells>,
    pub houses_of: [Houses; MOST_CELLS],
    /// How many words it takes to have a bit for each relation.
    pub words: usize,
    /// For each cell, `words` words with a bit set for each relation that it is in.
    relations_of: Vec<u64>,
}

impl Tables {
    /// `None` for a board that is too large for them.
    pub fn of(layout: &Layout) -> Option<Self> {
        let size = Some(layout.size()).filter(|&size| size <= MOST_DIGITS)?;
        let bits = |cells: &CellSet| {
            cells
                .into_iter()
                .fold(0, |bits: Cells, cell| bits | 1 << cell.index(size))
        };
        // A cage with a cell for each digit is as good as a house.
        let full = layout
            .groups()
            .iter()
            .filter(|group| group.len() == layout.digit_count());
        let houses: Vec<Cells> = layout
            .sets()
            .houses()
            .iter()
            .chain(full)
            .map(bits)
            .collect();
        if houses.len() > Houses::BITS as usize {
            return None;
        }
        let (mut peers, mut houses_of) = ([0; MOST_CELLS], [0; MOST_CELLS]);
        for (index, &house) in houses.iter().enumerate() {
            set_bits(house).for_each(|cell| houses_of[cell] |= 1 << index);
        }
        let rivals = layout.rivals().iter().map(|pair| {
            pair.iter()
                .fold(0, |bits, cell: &Cell| bits | 1 << cell.index(size))
        });
        for group in houses
            .iter()
            .copied()
            .chain(layout.groups().iter().map(bits))
            .chain(rivals)
        {
            set_bits(group).for_each(|cell| peers[cell] |= group & !(1 << cell));
        }
        let words = layout.relations().len().div_ceil(64);
        let mut relations_of = vec![0; words * MOST_CELLS];
        for (index, relation) in layout.relations().iter().enumerate() {
            for cell in relation.cells() {
                relations_of[cell.index(size) * words + index / 64] |= 1 << (index % 64);
            }
        }
        Some(Self {
            peers,
            houses,
            houses_of,
            words,
            relations_of,
        })
    }

    pub fn relations_of(&self, cell: usize) -> &[u64] {
        &self.relations_of[cell * self.words..][..self.words]
    }
}

/// The places of the bits that are set.
pub(super) fn set_bits(bits: impl Into<u128>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let place = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(place)
    })
}
