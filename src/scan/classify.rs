//! Has the networks classify each cell of one grid, and compares the digits that they find.

use glam::Vec2;

use super::alphabet::Alphabet;
use super::appearance::Appearance;
use super::cells::{USUAL_SIZE, in_parallel};
use super::chances::Chances;
use super::hand::Hand;
use super::mesh::Mesh;
use super::models::{self, CellLook};
use super::patch::{GridPatches, NOTES_FRAME};
use super::picture::Picture;
use super::plane::Pyramid;
use super::statistics::mean;
use super::{pose, screen, writing};
use crate::grid::{Cell, CellMap, CellSet, DigitSet};

/// A cell with no chance this high is classified again, from each of the other `LOOKS`.
const CLEAR: f32 = 0.995;
/// Each is a shift across and a shift down, in cells, and a zoom.
const LOOKS: [(f32, f32, f32); 6] = [
    (0.0, 0.0, 0.85),
    (0.0, 0.0, 1.15),
    (-0.04, -0.04, 1.05),
    (0.04, 0.04, 1.05),
    (0.03, -0.03, 0.92),
    (-0.03, 0.03, 0.92),
];
/// Pencil marks are clear if each digit is this surely among them, or this surely not.
const CLEAR_NOTE: f32 = 0.9;

pub(super) struct ClassifiedGrid<'a> {
    pub grid: GridPatches<'a>,
    pub looks: CellMap<CellLook>,
    alphabet: Alphabet,
    /// Each cell's, from one look at it alone.
    pub chances: CellMap<Chances>,
}

/// What a grid's cells hold, as far as that can be told without its rules.
pub(super) struct Digits {
    pub chances: CellMap<Chances>,
    pub appearances: CellMap<Appearance>,
    /// The cells that are surely handwritten.
    pub in_pen: CellSet,
    /// It is a screenshot.
    pub is_flat: bool,
    pub is_negative: bool,
}

impl<'a> ClassifiedGrid<'a> {
    pub fn of(pyramid: &'a Pyramid, mesh: Mesh) -> Self {
        let grid = GridPatches::new(pyramid, mesh);
        let pose = pose::upright(&grid);
        let grid = grid.posed(pose);
        let looks = in_parallel(grid.patches.size(), |cell| {
            CellLook::of(&grid.patches[cell])
        });
        let alphabet = Alphabet::of(&looks);
        let chances = looks.map(|look| alphabet.chances(look));
        Self {
            grid,
            looks,
            alphabet,
            chances,
        }
    }

    pub fn size(&self) -> usize {
        self.looks.size()
    }

    /// How sure the network is, on average. It is highest for the mesh that fits the grid best.
    pub fn clarity(&self) -> f32 {
        mean(
            self.chances
                .values()
                .map(|chances| chances.highest() - chances.other()),
        )
    }

    /// Gives unclear cells a closer look, and compares the digits.
    pub fn digits(&self, picture: &Picture) -> Digits {
        let hand = Hand::of(&self.chances, &self.grid.patches);
        let mut chances = in_parallel(self.size(), |cell| {
            hand.weighed(self.closer_look(cell, &hand), &self.grid.patches[cell])
        });
        let is_flat = self.grid.sheet.mesh.corners().is_square_on();
        if is_flat {
            screen::compare(&mut chances, &self.grid.patches);
        }
        let appearances = in_parallel(self.size(), |cell| {
            Appearance::of(cell, &self.grid, picture)
        });
        let digits = chances
            .cells()
            .filter(|&cell| chances[cell].any_digit() > 0.5);
        let digits: Vec<(Cell, Appearance)> =
            digits.map(|cell| (cell, appearances[cell])).collect();
        writing::compare(&mut chances, &digits);
        // By its shape too, since a program's red digits stand out from the rest as a pen does.
        let is_in_pen = |&cell: &Cell| {
            chances[cell]
                .digits()
                .any(|digit| chances[cell].written(digit) > 0.9)
                && self.chances[cell].odds_of_writing() > 0.0
        };
        let in_pen = chances.cells().filter(is_in_pen).collect();
        Digits {
            chances,
            appearances,
            in_pen,
            is_flat,
            is_negative: self.grid.sheet.is_negative,
        }
    }

    /// Each cell's pencil marks, where they are clear. Those of a large grid are too small for that.
    pub fn notes(&self) -> CellMap<DigitSet> {
        in_parallel(self.size(), |cell| {
            if self.size() > USUAL_SIZE || self.alphabet.marks(&self.looks[cell]) < 0.5 {
                return DigitSet::EMPTY;
            }
            let chances = models::notes(&self.grid.sheet.detail(cell, NOTES_FRAME, |spot| spot));
            let digits = DigitSet::up_to(chances.len()).iter();
            let notes: DigitSet = digits
                .filter(|digit| chances[digit.index()] > 0.5)
                .collect();
            let is_clear = chances
                .iter()
                .all(|&chance| chance.max(1.0 - chance) > CLEAR_NOTE);
            if is_clear && notes.is_within(DigitSet::up_to(self.size())) {
                notes
            } else {
                DigitSet::EMPTY
            }
        })
    }

    fn closer_look(&self, cell: Cell, hand: &Hand) -> Chances {
        let first = self.chances[cell];
        let is_print = self.looks[cell].printed > 0.5;
        let (shift, span) = if is_print {
            (Vec2::ZERO, 1.0)
        } else {
            hand.view(&self.grid.patches[cell])
        };
        let may_be_a_small_digit = span < 0.85 && self.looks[cell].marks > 0.5;
        if first.highest() >= CLEAR && !may_be_a_small_digit {
            return first;
        }
        let look = |(x, y, zoom)| {
            CellLook::of(
                &self
                    .grid
                    .another_look(cell, shift + span * Vec2::new(x, y), span * zoom),
            )
        };
        first.averaged(&LOOKS.map(|from| self.alphabet.chances(&look(from))))
    }
}
