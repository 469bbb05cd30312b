//! Finds the digits that a program shows on tinted paper.
//!
//! A theme may shade off across the board, and light up the cursor's row. So a tint is no fixed
//! colour, but the same step in colour from one cell to another near it.

use glam::Vec3;

use super::cells::cells;
use super::statistics::median;
use crate::grid::{Cell, CellMap, CellSet, Layout};

/// A smaller step is the shading of a theme.
const FAINTEST: f32 = 0.045;
/// Two steps are the same if they differ by less than this share, on a flat and on a shaded theme.
const TOLERANCES: (f32, f32) = (0.15, 0.4);
/// A board shows its tint between at least so many neighbours.
const FEWEST_STEPS: usize = 12;

/// Which of a screenshot's digits are answers.
#[derive(Clone, Copy, Default)]
pub(super) struct AnswerSplit {
    pub answers: CellSet,
    /// These may be clues or answers: they are highlighted or in conflict, or the clues are broken.
    pub odd: CellSet,
}

/// The ways to see `digits` as tinted clues and bare answers. A full board has two.
pub(super) fn splits(papers: &CellMap<Vec3>, digits: CellSet) -> impl Iterator<Item = AnswerSplit> {
    let tint = commonest_step(papers, digits);
    let tints = tint.into_iter().flat_map(|tint| [tint, tint.reversed()]);
    tints.filter_map(move |tint| {
        TintedBoard {
            papers,
            digits,
            tint,
        }
        .split()
    })
}

fn squared_distance(one: Cell, other: Cell) -> usize {
    let (rows, columns) = one.distance(other);
    rows * rows + columns * columns
}

#[derive(Clone, Copy)]
struct ColourStep {
    change: Vec3,
    slack: f32,
}

impl ColourStep {
    fn rough(change: Vec3) -> Self {
        let slack = TOLERANCES.1 * change.length();
        Self { change, slack }
    }

    fn reversed(self) -> Self {
        let change = -self.change;
        Self { change, ..self }
    }

    fn is_like(self, change: Vec3) -> bool {
        change.distance(self.change) < self.slack
    }
}

fn commonest_step(papers: &CellMap<Vec3>, digits: CellSet) -> Option<ColourStep> {
    let changes = digits.into_iter().flat_map(|cell| {
        let neighbours = cells().filter(move |&other| squared_distance(cell, other) == 1);
        neighbours.map(move |other| papers[cell] - papers[other])
    });
    let changes: Vec<Vec3> = changes.filter(|by| by.length() > FAINTEST).collect();
    let like = |&one: &Vec3| -> Vec<Vec3> {
        let step = ColourStep::rough(one);
        (changes.iter().copied().filter(|&by| step.is_like(by))).collect()
    };
    let alike = changes.iter().map(like).max_by_key(Vec::len)?;
    let change = alike.iter().sum::<Vec3>() / alike.len() as f32;
    let spread = median(alike.iter().map(|by| by.distance(change))) / change.length();
    let slack = (4.0 * spread).clamp(TOLERANCES.0, TOLERANCES.1) * change.length();
    (alike.len() >= FEWEST_STEPS).then_some(ColourStep { change, slack })
}

struct TintedBoard<'a> {
    papers: &'a CellMap<Vec3>,
    digits: CellSet,
    tint: ColourStep,
}

impl TintedBoard<'_> {
    /// There is none if empty cells have the tint too, as they do where boxes are chequered.
    fn split(&self) -> Option<AnswerSplit> {
        let verdicts = cells().map(|cell| (cell, self.is_tinted(cell)));
        let verdicts: Vec<(Cell, Option<bool>)> = verdicts.collect();
        let [tinted, bare] = [true, false].map(|wanted| {
            let found = verdicts.iter().filter(|(_, is)| *is == Some(wanted));
            found.map(|&(cell, _)| cell).collect::<CellSet>()
        });
        let is_for_digits = 4 * (tinted - self.digits).len() <= (bare - self.digits).len();
        let plain = tinted | bare;
        let layout = Layout::default();
        let houses = layout.sets().houses().iter().copied();
        let lit = houses.filter(|&house| (house - plain).len() > (house & plain).len());
        is_for_digits.then_some(AnswerSplit {
            answers: bare & self.digits,
            odd: lit.fold(self.digits - plain, |all, house| {
                all | (house & self.digits)
            }),
        })
    }

    /// The other cells vote, and the nearest count most.
    fn is_tinted(&self, cell: Cell) -> Option<bool> {
        let (mut tinted, mut bare) = (0.0, 0.0);
        for other in cells().filter(|&other| other != cell) {
            let step = self.papers[cell] - self.papers[other];
            let weight = 1.0 / squared_distance(cell, other) as f32;
            let is_like_empty = self.digits.contains(cell)
                && !self.digits.contains(other)
                && step.length() < self.tint.slack / 2.0;
            if self.tint.is_like(step) {
                tinted += weight;
            } else if self.tint.is_like(-step) || is_like_empty {
                bare += weight;
            }
        }
        (f32::max(tinted, bare) > 4.0 * f32::min(tinted, bare) + 0.1).then_some(tinted > bare)
    }
}
