//! Needs, choices, and statements about choices.

use std::ops::Not;

/// A digit that the clues allow in an empty cell. A 25×25 has at most 15,625.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choice(pub u16);

impl Choice {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A digit for an empty cell, or a place for a digit that a house lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Need(pub u16);

impl Need {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// That a choice is taken, or that it is ruled out: a literal, in the words of SAT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact(u16);

impl Fact {
    pub fn taken(choice: Choice) -> Self {
        Self(choice.0 << 1)
    }

    pub fn ruled_out(choice: Choice) -> Self {
        !Self::taken(choice)
    }

    pub fn choice(self) -> Choice {
        Choice(self.0 >> 1)
    }

    pub fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }

    /// Its place in a table with two entries for each choice.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
