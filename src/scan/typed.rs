//! Finds the answers in a screenshot, which are typed like the clues but shown in another style.
//!
//! Programs also colour digits to point at them. So a style is surely the clues' only if the
//! digits in it make a puzzle by themselves.

use glam::Vec3;

use super::appearance::Appearance;
use super::cells::SIZE;
use super::tint::{self, AnswerSplit};
use crate::grid::{Cell, CellMap, CellSet, Grid, Symmetry};
use crate::solve::count;

/// Two inks are the same if they are nearer than this.
const SAME_INK: f32 = 0.22;
const FEWEST_CLUES: usize = 17;
/// Every choice among so many odd cells is tried.
const MOST_ODD: usize = 7;

/// `is_flat` says that the light is even, as it is in a screenshot, so tints can be trusted.
pub(super) fn split(
    printed: &Grid,
    appearances: &CellMap<Appearance>,
    is_flat: bool,
) -> AnswerSplit {
    let papers = CellMap::from_fn(SIZE, |cell| appearances[cell].paper);
    let by_paper = is_flat.then(|| tint::splits(&papers, filled(printed)));
    let splits = by_paper
        .into_iter()
        .flatten()
        .chain(by_ink(printed, appearances));
    let fair = splits.filter_map(|split| {
        without_answers(split, printed).or_else(|| with_odd_cells_decided(split, printed))
    });
    fair.max_by_key(|split| ((split.answers - split.odd).len(), split.answers.len()))
        .unwrap_or_default()
}

fn cells_where(printed: &Grid, test: impl Fn(Cell) -> bool) -> CellSet {
    printed
        .filled()
        .map(|(cell, _)| cell)
        .filter(|&cell| test(cell))
        .collect()
}

fn filled(printed: &Grid) -> CellSet {
    cells_where(printed, |_| true)
}

fn distance(one: Vec3, other: Vec3) -> f32 {
    (one - other).abs().max_element()
}

/// The strongest and plainest ink that enough digits for a puzzle share.
fn ink_of_clues(inks: &[Vec3]) -> Option<Vec3> {
    let is_common = |&ink: &Vec3| {
        let alike = inks
            .iter()
            .filter(|&&other| distance(ink, other) < SAME_INK / 2.0);
        alike.count() >= FEWEST_CLUES - MOST_ODD
    };
    let common = inks.iter().copied().filter(is_common);
    common.min_by(|a, b| a.max_element().total_cmp(&b.max_element()))
}

fn by_ink(printed: &Grid, appearances: &CellMap<Appearance>) -> Option<AnswerSplit> {
    let (ink, all) = (|cell: Cell| appearances[cell].ink, filled(printed));
    let inks: Vec<Vec3> = all.into_iter().map(ink).collect();
    let plainest = ink_of_clues(&inks)?;
    let others = cells_where(printed, |cell| distance(ink(cell), plainest) > SAME_INK);
    // Across a photo, ink changes by degrees.
    let is_apart = |cell| {
        (all - others)
            .into_iter()
            .all(|clue| distance(ink(cell), ink(clue)) > SAME_INK / 2.0)
    };
    let odd = others & printed.cells_in_conflict();
    let answers = others - odd;
    others
        .into_iter()
        .all(is_apart)
        .then_some(AnswerSplit { answers, odd })
}

fn is_sound_without(answers: CellSet, printed: &Grid) -> bool {
    let clues = printed.changed(answers.into_iter().map(|cell| (cell, None)));
    count(&clues, 2) == 1
}

/// The `clues` that spoil the symmetry: most puzzles look the same after a half turn.
fn lone(clues: CellSet) -> CellSet {
    let is_lone = |&cell: &Cell| !clues.contains(Symmetry::HalfTurn.image(cell, SIZE));
    clues.into_iter().filter(is_lone).collect()
}

/// Takes every digit for a clue, if the second style is only a highlight.
fn without_answers(
    AnswerSplit { answers, .. }: AnswerSplit,
    printed: &Grid,
) -> Option<AnswerSplit> {
    let holders = |at: Cell| cells_where(printed, |cell| printed.get(cell) == printed.get(at));
    let is_highlight = answers.into_iter().all(|cell| holders(cell) == answers);
    let is_untouched = lone(filled(printed)).is_empty() && answers.len() <= MOST_ODD;
    let odd = if is_highlight {
        CellSet::EMPTY
    } else {
        answers
    };
    let answers = CellSet::EMPTY;
    ((is_highlight || is_untouched) && is_sound_without(answers, printed))
        .then_some(AnswerSplit { answers, odd })
}

/// Decides the odd cells so that the clues have one solution, if they can.
fn with_odd_cells_decided(
    AnswerSplit { answers, odd }: AnswerSplit,
    printed: &Grid,
) -> Option<AnswerSplit> {
    let all = filled(printed);
    let (leaning, answers) = (answers & odd, answers - odd);
    let mut choices = choices(odd);
    let symmetric = (odd & lone(all - answers)) | (leaning - lone(leaning));
    choices.extend([leaning, symmetric]);
    let sound = choices
        .into_iter()
        .filter(|&more| is_sound_without(answers | more, printed));
    let more = sound.min_by_key(|&more| {
        let surprises = (more - leaning) | (leaning - more);
        (!lone(all - answers - more).is_empty(), surprises.len())
    });
    // If no choice leaves one solution, the answers are kept, but all are in doubt.
    let doubted = if more.is_some() { odd } else { odd | answers };
    let answers = answers | more.unwrap_or(symmetric);
    ((all - answers).len() >= FEWEST_CLUES).then_some(AnswerSplit {
        answers,
        odd: doubted,
    })
}

fn choices(cells: CellSet) -> Vec<CellSet> {
    if cells.len() > MOST_ODD {
        return vec![CellSet::EMPTY, cells];
    }
    let chosen = |bits: usize| {
        let numbered = cells.into_iter().enumerate();
        numbered
            .filter(|(index, _)| bits >> index & 1 == 1)
            .map(|(_, cell)| cell)
            .collect()
    };
    (0..1 << cells.len()).map(chosen).collect()
}
