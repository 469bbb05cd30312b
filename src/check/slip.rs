//! The ways in which a clue is miscopied.

use std::fmt;

use crate::grid::{Cell, Digit, Grid, Placement};

/// One slip of the eye or the finger. Each clue is given as it was copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slip {
    WrongDigit { clue: Placement, meant: Digit },
    WrongCell { clue: Placement, meant: Cell },
    Swapped(Placement, Placement),
    Extra(Placement),
}

impl Slip {
    /// Each slip that could have given this one of `clues`, and involves no other.
    pub(super) fn all_of(clue: Placement, clues: &Grid) -> Vec<Self> {
        let (cell, digit) = clue;
        let digits = clues.candidates(cell).iter().filter(|&d| d != digit);
        let is_free = |&other: &Cell| clues.get(other).is_none();
        let is_near = |&other: &Cell| are_neighbours(cell, other, clues.size());
        let places = clues.layout().cells().filter(is_near).filter(is_free);
        let slips = digits.map(|meant| Self::WrongDigit { clue, meant });
        let slips = slips.chain(places.map(|meant| Self::WrongCell { clue, meant }));
        slips.chain([Self::Extra(clue)]).collect()
    }

    /// What undoes the slip: cells, each with its new clue or none.
    pub fn changes(self) -> Vec<(Cell, Option<Digit>)> {
        match self {
            Self::WrongDigit { clue, meant } => vec![(clue.0, Some(meant))],
            Self::WrongCell { clue, meant } => vec![(clue.0, None), (meant, Some(clue.1))],
            Self::Swapped(a, b) => vec![(a.0, Some(b.1)), (b.0, Some(a.1))],
            Self::Extra(clue) => vec![(clue.0, None)],
        }
    }

    /// The clues with the slip undone, unless a changed one would be in conflict.
    pub(super) fn undone(self, clues: &Grid) -> Option<Grid> {
        let changes = self.changes();
        let mended = clues.changed(changes.iter().copied());
        let fits = |&(cell, digit): &(Cell, Option<Digit>)| {
            digit.is_none_or(|digit| mended.candidates(cell).contains(digit))
        };
        changes.iter().all(fits).then_some(mended)
    }
}

/// They touch, or one follows the other over the end of a row, as in typing.
fn are_neighbours(a: Cell, b: Cell, size: usize) -> bool {
    let place = |cell: Cell| cell.index(size);
    let (rows, columns) = a.distance(b);
    rows.max(columns) == 1 || place(a).abs_diff(place(b)) == 1
}

/// What to do about it, as in "change r1c3 from 7 to 4".
impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongDigit { clue, meant } => {
                write!(f, "change {} from {} to {meant}", clue.0, clue.1)
            }
            Self::WrongCell { clue, meant } => {
                write!(f, "move the {} from {} to {meant}", clue.1, clue.0)
            }
            Self::Swapped(a, b) => write!(f, "swap {} at {} with {} at {}", a.1, a.0, b.1, b.0),
            Self::Extra((cell, digit)) => write!(f, "remove the {digit} at {cell}"),
        }
    }
}
