//! The sizes of grid that are looked for.

/// The cells to a side, largest first.
pub(super) const SIZES: [usize; 6] = [16, 12, 9, 8, 6, 4];
/// The size of most puzzles, which is the one to expect where the picture leaves it open.
pub(super) const USUAL_SIZE: usize = 9;
