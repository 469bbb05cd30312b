//! Which cells stand out, and why.

use eframe::egui::Color32;

use crate::editor::{Editor, Flag, Scene, Trace};
use crate::grid::{Cell, CellMap, CellSet, Digit, Mark, Role};
use crate::ui::palette::Palette;

/// Why a cell is tinted. Where there are several reasons, the later one here shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ui) enum Tint {
    Plain,
    Undrawn,
    SameHouse,
    ConflictHouse,
    FaultyBox,
    Shaded,
    SameDigit,
    Doubt,
    Mistake,
    Selected,
    Conflict,
    Repaired,
}

impl Tint {
    pub fn of_trace(trace: Trace) -> Self {
        match trace {
            Trace::Tried(_) | Trace::Placed => Self::Selected,
            Trace::Rejected(_) | Trace::Blocker | Trace::Stuck => Self::Mistake,
            Trace::TakenBack(_) => Self::Doubt,
        }
    }

    /// Whether it says that something is wrong, and so shows in place of the cell's own colour.
    pub fn is_a_finding(self) -> bool {
        self >= Self::Doubt && self != Self::Selected
    }

    pub fn colour(self, palette: &Palette) -> Color32 {
        match self {
            Self::Plain => palette.surface,
            Self::Undrawn => palette.undrawn,
            Self::SameHouse => palette.same_house,
            Self::ConflictHouse | Self::FaultyBox => palette.conflict_house,
            Self::Shaded => palette.shaded,
            Self::SameDigit => palette.same_digit,
            Self::Selected => palette.selected,
            Self::Doubt => palette.doubt,
            Self::Mistake | Self::Conflict => palette.conflict,
            Self::Repaired => palette.repaired,
        }
    }
}

pub(in crate::ui) struct Marks {
    pub tints: CellMap<Tint>,
    pub digit_of_interest: Option<Digit>,
    conflicting: CellSet,
}

impl Marks {
    pub fn of(editor: &Editor, scene: &Scene) -> Self {
        let (game, selection) = (&*scene.game, scene.selection);
        let digit_of_interest = (!scene.is_diagram).then(|| editor.input().digit_of_interest(game));
        let digit_of_interest = digit_of_interest.flatten();
        let mut tints = CellMap::from_fn(game.layout().size(), |cell| {
            if selection.is_some_and(|selection| selection.contains(cell)) {
                Tint::Selected
            } else if digit_of_interest.is_some() && game.at(cell).digit() == digit_of_interest {
                Tint::SameDigit
            } else if scene.shaded.contains(cell) {
                Tint::Shaded
            } else {
                Tint::Plain
            }
        });
        let mut tint = |cells: &[Cell], tint: Tint| {
            for &cell in cells {
                tints[cell] = tints[cell].max(tint);
            }
        };
        if let Some(selection) = selection
            && selection.len() == 1
            && !scene.is_diagram
            && scene.shaded.is_empty()
        {
            tint(game.layout().peers(selection.cursor()), Tint::SameHouse);
        }
        tint(&Vec::from_iter(scene.undrawn), Tint::Undrawn);
        tint(&Vec::from_iter(scene.lit_cells), Tint::SameDigit);
        if let Some(house) = &scene.lit_house {
            tint(&house.cells, Tint::SameHouse);
        }
        for &mark in scene.lesson.iter().flatten() {
            match mark {
                Mark::House(house) => tint(&game.layout()[house].cells, Tint::SameHouse),
                Mark::Cell(cell) => tint(&[cell], Tint::SameDigit),
                Mark::Candidate((cell, _), Role::Removed) => tint(&[cell], Tint::ConflictHouse),
                Mark::Candidate((cell, _), Role::Placed) => tint(&[cell], Tint::Repaired),
                Mark::Candidate(..) | Mark::Link(..) | Mark::Blocks(..) => {}
            }
        }
        for house in &scene.faulty_boxes {
            tint(&house.cells, Tint::FaultyBox);
        }
        for cell in game.layout().cells() {
            match scene.flags[cell] {
                None => {}
                Some(Flag::Mistake) => tint(&[cell], Tint::Mistake),
                Some(Flag::Repaired(_) | Flag::Redrawn | Flag::Spare) => {
                    tint(&[cell], Tint::Repaired);
                }
                Some(Flag::Trace(trace)) => tint(&[cell], Tint::of_trace(trace)),
                Some(_) => tint(&[cell], Tint::Doubt),
            }
        }
        // The houses of them all would cover half the board.
        if let Some(conflict) = scene.main_conflict() {
            tint(&Vec::from_iter(conflict.scope), Tint::ConflictHouse);
        }
        let conflicting = scene
            .conflicts
            .iter()
            .fold(CellSet::EMPTY, |all, conflict| all | conflict.cells);
        // A cell that may be misread is to be looked at before its conflict is believed.
        let doubtful = [Flag::Doubtful, Flag::Settled]
            .map(|flag| scene.cells_flagged(flag))
            .concat();
        tint(
            &Vec::from_iter(conflicting - doubtful[..].into()),
            Tint::Conflict,
        );
        Self {
            tints,
            digit_of_interest,
            conflicting,
        }
    }

    pub fn is_in_conflict(&self, cell: Cell) -> bool {
        self.conflicting.contains(cell) && self.tints[cell] != Tint::Repaired
    }
}
