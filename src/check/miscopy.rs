//! The ways in which a puzzle is miscopied.

use super::misdrawing::Misdrawing;
use crate::grid::{Cell, Digit, Game, Grid, Layout, Placement};
use crate::text::{Text, text};

/// One slip of the eye or the finger. Each clue is given as it was copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miscopy {
    WrongDigit { clue: Placement, meant: Digit },
    WrongCell { clue: Placement, meant: Cell },
    Swapped(Placement, Placement),
    Extra(Placement),
    Rule(Misdrawing),
}

impl Miscopy {
    /// Each miscopy that could have given this one of `clues`, and involves no other.
    pub(super) fn all_of(clue: Placement, clues: &Grid) -> Vec<Self> {
        let (cell, digit) = clue;
        let digits = clues.candidates(cell).iter().filter(|&d| d != digit);
        let is_free = |&other: &Cell| clues.get(other).is_none();
        let is_near = |&other: &Cell| are_neighbours(cell, other, clues.size());
        let places = clues.layout().cells().filter(is_near).filter(is_free);
        let miscopies = digits.map(|meant| Self::WrongDigit { clue, meant });
        let miscopies = miscopies.chain(places.map(|meant| Self::WrongCell { clue, meant }));
        miscopies.chain([Self::Extra(clue)]).collect()
    }

    /// What undoes it among the clues: cells, each with its new clue or none.
    pub fn changes(self) -> Vec<(Cell, Option<Digit>)> {
        match self {
            Self::WrongDigit { clue, meant } => vec![(clue.0, Some(meant))],
            Self::WrongCell { clue, meant } => vec![(clue.0, None), (meant, Some(clue.1))],
            Self::Swapped(a, b) => vec![(a.0, Some(b.1)), (b.0, Some(a.1))],
            Self::Extra(clue) => vec![(clue.0, None)],
            Self::Rule(_) => Vec::new(),
        }
    }

    /// The cells to compare with the paper.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Rule(misdrawing) => misdrawing.cells(),
            _ => self.changes().into_iter().map(|(cell, _)| cell).collect(),
        }
    }

    pub fn involves(self, cell: Cell) -> bool {
        self.cells().contains(&cell)
    }

    pub fn undo(self, game: &mut Game) {
        if let Self::Rule(misdrawing) = self
            && let Some(rules) = misdrawing.undone(game.layout().rules())
        {
            game.set_rules(rules);
        }
        for (cell, clue) in self.changes() {
            game.set_clue(cell, clue);
        }
    }

    /// What to do about it, as an item of a list: "Change r1c3 from 7 to 4".
    pub fn label(self) -> Text {
        text!(check_repair_label, repair = self)
    }

    /// The clues with the miscopy undone, unless a changed one would be in conflict.
    pub(super) fn undone(self, clues: &Grid) -> Option<Grid> {
        if let Self::Rule(misdrawing) = self {
            let mended = clues.on(&Layout::new(misdrawing.undone(clues.layout().rules())?));
            return mended.variant_violations().is_empty().then_some(mended);
        }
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

/// What to do about it, as it stands inside a sentence: "change r1c3 from 7 to 4".
impl From<Miscopy> for Text {
    fn from(miscopy: Miscopy) -> Self {
        match miscopy {
            Miscopy::WrongDigit {
                clue: (cell, digit),
                meant,
            } => text!(check_repair_change, cell, digit, meant),
            Miscopy::WrongCell {
                clue: (cell, digit),
                meant,
            } => text!(check_repair_move, digit, cell, meant),
            Miscopy::Swapped((cell, digit), (other_cell, other_digit)) => {
                text!(check_repair_swap, digit, cell, other_digit, other_cell)
            }
            Miscopy::Extra((cell, digit)) => text!(check_repair_remove, digit, cell),
            Miscopy::Rule(misdrawing) => misdrawing.into(),
        }
    }
}
