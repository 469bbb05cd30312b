//! Has the networks classify each cell of one grid, and compares the digits that they find.

use glam::Vec2;

use super::alphabet::Alphabet;
use super::appearance::Appearance;
use super::chances::Chances;
use super::handwriting::Handwriting;
use super::mesh::Mesh;
use super::models::{self, CellPrediction};
use super::parallel::map_cells;
use super::patch::{GridPatches, NOTES_FRAME};
use super::picture::Picture;
use super::plane::Pyramid;
use super::sizes::USUAL_SIZE;
use super::statistics::mean;
use super::{print_or_pen, screen, upright};
use crate::grid::{Cell, CellMap, CellSet, DigitSet};

/// A cell with no chance this high is classified again, from each of the `OTHER_VIEWS`.
const CLEAR: f32 = 0.995;
/// Each is a shift across and a shift down, in cells, and a zoom.
const OTHER_VIEWS: [(f32, f32, f32); 6] = [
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
    pub patches: GridPatches<'a>,
    pub predictions: CellMap<CellPrediction>,
    alphabet: Alphabet,
    /// The chances of each cell, before any closer look or comparison with other cells.
    pub chances: CellMap<Chances>,
}

/// What a grid's cells hold, as far as that can be told without its rules.
pub(super) struct SeenDigits {
    pub chances: CellMap<Chances>,
    pub appearances: CellMap<Appearance>,
    /// The cells that are surely handwritten.
    pub in_pen: CellSet,
    /// The grid lies exactly level and upright, as it does in a screenshot.
    pub is_screenshot: bool,
    /// The ink is lighter than the paper.
    pub is_negative: bool,
}

impl<'a> ClassifiedGrid<'a> {
    pub fn of(pyramid: &'a Pyramid, mesh: Mesh) -> Self {
        let patches = GridPatches::new(pyramid, mesh);
        let pose = upright::pose_of(&patches);
        let patches = patches.posed(pose);
        let predictions = map_cells(patches.cells.size(), |cell| {
            CellPrediction::of(&patches.cells[cell])
        });
        let alphabet = Alphabet::of(&predictions);
        let chances = predictions.map(|prediction| alphabet.chances(prediction));
        Self {
            patches,
            predictions,
            alphabet,
            chances,
        }
    }

    pub fn size(&self) -> usize {
        self.predictions.size()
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
    pub fn digits(&self, picture: &Picture) -> SeenDigits {
        let hand = Handwriting::of(&self.chances, &self.patches.cells);
        let mut chances = map_cells(self.size(), |cell| {
            hand.weighed(self.closer_look(cell, &hand), &self.patches.cells[cell])
        });
        let is_screenshot = self.patches.image.mesh.corners().is_square_on();
        if is_screenshot {
            screen::compare(&mut chances, &self.patches.cells);
        }
        let appearances = map_cells(self.size(), |cell| {
            Appearance::of(cell, &self.patches, picture)
        });
        let digits = chances
            .cells()
            .filter(|&cell| chances[cell].any_digit() > 0.5);
        let digits: Vec<(Cell, Appearance)> =
            digits.map(|cell| (cell, appearances[cell])).collect();
        print_or_pen::compare(&mut chances, &digits);
        // Its shape must look written too, since a program's red digits stand out as a pen's do.
        let is_in_pen = |&cell: &Cell| {
            chances[cell]
                .digits()
                .any(|digit| chances[cell].written(digit) > 0.9)
                && self.chances[cell].odds_of_writing() > 0.0
        };
        let in_pen = chances.cells().filter(is_in_pen).collect();
        SeenDigits {
            chances,
            appearances,
            in_pen,
            is_screenshot,
            is_negative: self.patches.image.is_negative,
        }
    }

    /// Each cell's pencil marks, where they are clear. Those of a large grid are too small for that.
    pub fn notes(&self) -> CellMap<DigitSet> {
        map_cells(self.size(), |cell| {
            if self.size() > USUAL_SIZE || self.alphabet.marks(&self.predictions[cell]) < 0.5 {
                return DigitSet::EMPTY;
            }
            let chances = models::notes(&self.patches.image.detail(cell, NOTES_FRAME, |spot| spot));
            let digits = DigitSet::up_to(chances.len()).iter();
            let notes: DigitSet = digits
                .filter(|digit| chances[digit.index()] > 0.5)
                .collect();
            let is_clear = chances
                .iter()
                .all(|&chance| chance.max(1.0 - chance) > CLEAR_NOTE);
            if is_clear && notes.is_subset(DigitSet::up_to(self.size())) {
                notes
            } else {
                DigitSet::EMPTY
            }
        })
    }

    fn closer_look(&self, cell: Cell, hand: &Handwriting) -> Chances {
        let first = self.chances[cell];
        let is_print = self.predictions[cell].printed > 0.5;
        let (shift, span) = if is_print {
            (Vec2::ZERO, 1.0)
        } else {
            hand.view(&self.patches.cells[cell])
        };
        let may_be_a_small_digit = span < 0.85 && self.predictions[cell].marks > 0.5;
        if first.highest() >= CLEAR && !may_be_a_small_digit {
            return first;
        }
        let predict = |(x, y, zoom)| {
            CellPrediction::of(&self.patches.recut(
                cell,
                shift + span * Vec2::new(x, y),
                span * zoom,
            ))
        };
        first.averaged(&OTHER_VIEWS.map(|from| self.alphabet.chances(&predict(from))))
    }
}
