//! Writes full 9×9 grids by filling digits into a text that was made once.

use super::{Format, Options, Part, text};
use crate::grid::{Game, PackedGrid};

pub(crate) struct GridTemplate {
    /// With exactly 256 bytes, any `u8` is a valid index, which spares a bounds check for each digit.
    text: [u8; 256],
    length: usize,
    /// Where each cell's digit goes.
    places: [u8; PackedGrid::CELLS],
}

impl GridTemplate {
    /// `None` for a format that tells more of a puzzle than its digits.
    pub fn of(format: Format) -> Option<Self> {
        if !matches!(format, Format::Line | Format::Grid) {
            return None;
        }
        let ones = Game::from_clues(&PackedGrid::new([1; _]).to_grid());
        let sample = text(&ones, Options::new(format, Part::Board), true).ok()?;
        let (mut text, length) = ([0; _], sample.len());
        text.get_mut(..length)?.copy_from_slice(sample.as_bytes());
        let places = sample.match_indices('1').map(|(place, _)| place as u8);
        Some(Self {
            text,
            length,
            places: places.collect::<Vec<_>>().try_into().ok()?,
        })
    }

    /// The bytes that one grid takes.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn write(&self, grid: &PackedGrid, out: &mut Vec<u8>) {
        let digits = grid.values().map(|value| b'0' + value);
        if self.length == digits.len() {
            return out.extend_from_slice(&digits);
        }
        let start = out.len();
        out.extend_from_slice(&self.text);
        let text = &mut out[start..][..self.text.len()];
        for (&place, &digit) in self.places.iter().zip(&digits) {
            text[usize::from(place)] = digit;
        }
        out.truncate(start + self.length);
    }
}
