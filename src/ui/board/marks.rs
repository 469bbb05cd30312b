//! Which cells stand out, and why.

use eframe::egui::Color32;

use crate::editor::Editor;
use crate::grid::{Cell, CellMap, Digit};
use crate::ui::palette::Palette;

/// Why a cell is tinted. Where there are several reasons, the later one here shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ui) enum Tint {
    Plain,
    SameHouse,
    ConflictHouse,
    SameDigit,
    Selected,
    Conflict,
}

impl Tint {
    pub fn colour(self, palette: &Palette) -> Color32 {
        match self {
            Self::Plain => palette.surface,
            Self::SameHouse => palette.same_house,
            Self::ConflictHouse => palette.conflict_house,
            Self::SameDigit => palette.same_digit,
            Self::Selected => palette.selected,
            Self::Conflict => palette.conflict,
        }
    }
}

pub(in crate::ui) struct Marks {
    pub tints: CellMap<Tint>,
    pub digit_of_interest: Option<Digit>,
}

impl Marks {
    pub fn of(editor: &Editor) -> Self {
        let (puzzle, selection) = (editor.puzzle(), editor.pen().selection());
        let digit_of_interest = editor.pen().digit_of_interest(puzzle);
        let mut tints = CellMap::from_fn(puzzle.layout().size(), |cell| {
            if selection.contains(cell) {
                Tint::Selected
            } else if digit_of_interest.is_some() && puzzle[cell].digit() == digit_of_interest {
                Tint::SameDigit
            } else {
                Tint::Plain
            }
        });
        let mut tint = |cells: &[Cell], tint: Tint| {
            for &cell in cells {
                tints[cell] = tints[cell].max(tint);
            }
        };
        if selection.len() == 1 {
            tint(puzzle.layout().peers(selection.cursor()), Tint::SameHouse);
        }
        for conflict in editor.document().conflicts() {
            tint(&conflict.house.cells, Tint::ConflictHouse);
            tint(&conflict.cells, Tint::Conflict);
        }
        Self {
            tints,
            digit_of_interest,
        }
    }

    pub fn is_in_conflict(&self, cell: Cell) -> bool {
        self.tints[cell] == Tint::Conflict
    }
}
