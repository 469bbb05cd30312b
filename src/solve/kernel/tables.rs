//! The shape of the 9×9, worked out at compile time.

use crate::grid::PackedGrid;

pub(super) const CELLS: usize = PackedGrid::CELLS;

/// A cell's candidates: bit 0 for the digit 1, up to bit 8 for the digit 9.
pub(super) type Candidates = i16;

pub(super) const ALL_DIGITS: Candidates = 0x1FF;

/// What a cell starts with, for each byte of a [`PackedGrid`].
pub(super) static CANDIDATES_OF: [Candidates; 256] = candidates_of_bytes();

/// The byte of a [`PackedGrid`] for a cell with one candidate.
pub(super) static DIGIT_OF: [u8; 512] = digits_of_candidates();

/// The three bands or the three stacks.
pub(super) struct Chutes {
    /// From one chute's first cell to the next one's.
    pub step: usize,
    /// The first chute's cells: for each line, for each box, the three of that segment.
    pub segments: [[[usize; 3]; 3]; 3],
}

pub(super) const BANDS: Chutes = chutes(9, 1);
pub(super) const STACKS: Chutes = chutes(1, 9);

/// The two of 0, 1 and 2 that `index` is not.
pub(super) const fn others(index: usize) -> [usize; 2] {
    [(index + 1) % 3, (index + 2) % 3]
}

/// The steps are those from a cell to its neighbour in the next line, and in its own.
const fn chutes(across: usize, along: usize) -> Chutes {
    let mut segments = [[[0; 3]; 3]; 3];
    let mut cell = 0;
    while cell < 27 {
        let (line, place) = (cell / 9, cell % 9);
        segments[line][place / 3][place % 3] = line * across + place * along;
        cell += 1;
    }
    let step = 3 * across;
    Chutes { step, segments }
}

const fn candidates_of_bytes() -> [Candidates; 256] {
    let mut table = [ALL_DIGITS; 256];
    let mut digit = 1;
    while digit <= 9 {
        table[digit] = 1 << (digit - 1);
        digit += 1;
    }
    table
}

const fn digits_of_candidates() -> [u8; 512] {
    let mut table = [0; 512];
    let mut digit = 1;
    while digit <= 9 {
        table[1 << (digit - 1)] = digit;
        digit += 1;
    }
    table
}
