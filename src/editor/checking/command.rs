//! What can be asked of the checker.

use crate::editor::notice::Disclosure;
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckCommand {
    Ask(Errand),
    Show(View),
    /// Applies the repair at this place in the list.
    Repair(usize),
    /// The person has compared the clues, so they are doubted no more.
    TrustClues,
    /// Leaves a list for the card that led to it, or else puts the findings away.
    Close,
}

/// Something that needs a check first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Check,
    CheckSelected,
    /// Puts the right digits in the selected cells.
    Reveal,
    RemoveMistakes,
    /// Goes back to before the first mistake.
    Rewind,
    /// Notes every candidate where the notes have lost the true digit.
    RefillNotes,
}

/// The part of the findings that is on show. Places in lists count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Marking(Disclosure),
    Repairs { previewed: Option<usize> },
    Contradiction,
    Ambiguity { solution: Option<usize> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Board,
    /// Not the notes, which lack the true digit for a moment whenever they are typed.
    Answers,
    Cells(Vec<Cell>),
}

impl Scope {
    pub fn covers(&self, cell: Cell) -> bool {
        match self {
            Self::Board | Self::Answers => true,
            Self::Cells(cells) => cells.contains(&cell),
        }
    }

    pub fn is_partial(&self) -> bool {
        matches!(self, Self::Cells(_))
    }

    pub fn lone_cell(&self) -> Option<Cell> {
        match self {
            Self::Cells(cells) if cells.len() == 1 => Some(cells[0]),
            _ => None,
        }
    }
}
