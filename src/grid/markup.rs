//! What an expert adds to a cell: corner notes and colours.

use serde::{Deserialize, Serialize};

use super::colour::Colour;
use crate::basics::{Digit, DigitSet};

/// Few cells have any, so a game keeps it apart from their `Contents`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Markup {
    pub corner_notes: DigitSet,
    pub colour: Option<Colour>,
    /// The notes of each colour, of either kind.
    coloured_notes: [DigitSet; Colour::ALL.len()],
}

impl Markup {
    pub fn note_colour(&self, digit: Digit) -> Option<Colour> {
        let mut colours = Colour::ALL.into_iter();
        colours.find(|&colour| self.notes_coloured(colour).contains(digit))
    }

    pub fn notes_coloured(&self, colour: Colour) -> DigitSet {
        self.coloured_notes[colour as usize]
    }

    pub fn has_colours(&self) -> bool {
        self.colour.is_some() || self.coloured_notes.iter().any(|notes| !notes.is_empty())
    }

    pub(super) fn colour_notes(&mut self, digits: DigitSet, colour: Option<Colour>) {
        for notes in &mut self.coloured_notes {
            *notes = *notes - digits;
        }
        if let Some(colour) = colour {
            self.coloured_notes[colour as usize] |= digits;
        }
    }
}
