//! Finds the digits that a program shows on tinted paper.
//!
//! A theme may shade off across the board, and light up the cursor's row. So a tint is no fixed
//! colour, but the same step in colour from one cell to another near it.

use glam::Vec3;

use super::answer_split::AnswerSplit;
use super::statistics::median;
use crate::grid::{Cell, CellMap, CellSet, Layout};

/// A smaller step is the shading of a theme.
const FAINTEST: f32 = 0.045;
/// Two steps are the same if they differ by less than this share, on a flat and on a shaded theme.
const TOLERANCES: (f32, f32) = (0.15, 0.4);

/// The ways to see `digits` as tinted clues and bare answers. A full board has two.
pub(super) fn splits(
    papers: &CellMap<Vec3>,
    digits: CellSet,
    layout: &Layout,
) -> impl Iterator<Item = AnswerSplit> {
    let tint = commonest_step(papers, digits);
    let tints = tint.into_iter().flat_map(|tint| [tint, tint.reversed()]);
    tints.filter_map(move |tint| {
        TintedBoard {
            papers,
            digits,
            tint,
        }
        .split(layout)
    })
}

/// Takes the `digits` whose paper is like that of an empty cell for answers. Unlike [`splits`], it
/// works where few neighbours show the tint.
pub(super) fn like_empty_cells(papers: &CellMap<Vec3>, digits: CellSet) -> AnswerSplit {
    let is_bare = |&cell: &Cell| {
        let mut empty = papers.cells().filter(|&other| !digits.contains(other));
        empty.any(|other| papers[cell].distance(papers[other]) < FAINTEST)
    };
    AnswerSplit::certain(digits.into_iter().filter(is_bare).collect())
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

/// The most common change of paper colour from a digit to a neighbouring cell, if it is common
/// enough to be a tint.
fn commonest_step(papers: &CellMap<Vec3>, digits: CellSet) -> Option<ColourStep> {
    let changes = digits.into_iter().flat_map(|cell| {
        let neighbours = papers
            .cells()
            .filter(move |&other| squared_distance(cell, other) == 1);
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
    // A board shows its tint between at least so many neighbours.
    let fewest = papers.size() * papers.size() / 7 + 1;
    (alike.len() >= fewest).then_some(ColourStep { change, slack })
}

struct TintedBoard<'a> {
    papers: &'a CellMap<Vec3>,
    digits: CellSet,
    tint: ColourStep,
}

impl TintedBoard<'_> {
    /// `None` if empty cells have the tint too, as they do where boxes are chequered.
    fn split(&self, layout: &Layout) -> Option<AnswerSplit> {
        let verdicts = self.papers.cells().map(|cell| (cell, self.is_tinted(cell)));
        let verdicts: Vec<(Cell, Option<bool>)> = verdicts.collect();
        let [tinted, bare] = [true, false].map(|wanted| {
            let found = verdicts.iter().filter(|(_, is)| *is == Some(wanted));
            found.map(|&(cell, _)| cell).collect::<CellSet>()
        });
        let is_for_digits = 4 * (tinted - self.digits).len() <= (bare - self.digits).len();
        let plain = tinted | bare;

        let houses = layout.sets().houses().iter().copied();
        let lit = houses.filter(|&house| (house - plain).len() > (house & plain).len());
        is_for_digits.then_some(AnswerSplit {
            answers: bare & self.digits,
            unsure: lit.fold(self.digits - plain, |all, house| {
                all | (house & self.digits)
            }),
        })
    }

    /// The other cells vote, and the nearest count most. `None` if the vote is close.
    fn is_tinted(&self, cell: Cell) -> Option<bool> {
        let (mut tinted, mut bare) = (0.0, 0.0);
        for other in self.papers.cells().filter(|&other| other != cell) {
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
