//! Finds the answers in a screenshot, which are typed like the clues but shown in another style.
//!
//! Programs also colour digits to point at them. So a style is surely the clues' only if the
//! digits in it make a puzzle by themselves.

use glam::Vec3;

use super::mesh::SIZE;
use super::style::Style;
use super::tint::{self, Tinting};
use crate::grid::{Cell, CellMap, CellSet, Grid, Symmetry};
use crate::solve::count;

/// Two inks are the same if they are nearer than this.
const SAME_INK: f32 = 0.22;
const FEWEST_CLUES: usize = 17;
/// Every choice among so many odd cells is tried.
const MOST_ODD: usize = 7;

#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    pub answers: CellSet,
    /// They may be either: they are lit up or in conflict, or the rules cannot bear the style out.
    pub odd: CellSet,
}

/// `is_flat` says that the light is even, as it is in a screenshot, so tints can be trusted.
pub(super) fn split(printed: &Grid, styles: &CellMap<Style>, is_flat: bool) -> Split {
    let by_paper = is_flat.then(|| by_paper(printed, styles)).into_iter();
    let splits = by_paper.flatten().chain(by_ink(printed, styles));
    let fair = splits.filter_map(|split| completed(split, printed));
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

pub(super) fn in_conflict(printed: &Grid) -> CellSet {
    let conflicts = printed.conflicts().into_iter();
    conflicts.flat_map(|conflict| conflict.cells).collect()
}

fn distance(one: Vec3, other: Vec3) -> f32 {
    (one - other).abs().max_element()
}

/// The colours that enough of the `cells` for a puzzle have, give or take `tolerance`.
fn common(
    cells: CellSet,
    colour: impl Fn(Cell) -> Vec3,
    tolerance: f32,
) -> impl Iterator<Item = Vec3> {
    let colours: Vec<Vec3> = cells.into_iter().map(colour).collect();
    colours.clone().into_iter().filter(move |&one| {
        let alike = colours
            .iter()
            .filter(|&&other| distance(one, other) < tolerance);
        alike.count() >= FEWEST_CLUES - MOST_ODD
    })
}

/// Clues have the strongest and plainest ink.
fn by_ink(printed: &Grid, styles: &CellMap<Style>) -> Option<Split> {
    let (ink, all) = (
        |cell: Cell| styles[cell].ink,
        cells_where(printed, |_| true),
    );
    let plainest = common(all, ink, SAME_INK / 2.0)
        .min_by(|a, b| a.max_element().total_cmp(&b.max_element()))?;
    let others = cells_where(printed, |cell| distance(ink(cell), plainest) > SAME_INK);
    // Across a photo, ink changes by degrees.
    let is_apart = |cell| {
        (all - others)
            .into_iter()
            .all(|clue| distance(ink(cell), ink(clue)) > SAME_INK / 2.0)
    };
    let odd = others & in_conflict(printed);
    let answers = others - odd;
    others
        .into_iter()
        .all(is_apart)
        .then_some(Split { answers, odd })
}

/// Some programs tint the clues, and leave answers on the paper of the empty cells.
fn by_paper(printed: &Grid, styles: &CellMap<Style>) -> Vec<Split> {
    let all = cells_where(printed, |_| true);
    let papers = CellMap::from_fn(SIZE, |cell| styles[cell].paper);
    let split = |Tinting { bare, unsure }| Split {
        answers: bare,
        odd: unsure,
    };
    tint::tintings(&papers, all).map(split).collect()
}

/// Decides the odd cells so that the clues have one solution, if they can.
fn completed(Split { answers, odd }: Split, printed: &Grid) -> Option<Split> {
    let is_sound = |answers: CellSet| {
        count(
            &printed.changed(answers.into_iter().map(|cell| (cell, None))),
            2,
        ) == 1
    };
    let all = cells_where(printed, |_| true);
    // Most puzzles look the same after a half turn.
    let lone = |clues: CellSet| {
        let is_lone = |&cell: &Cell| !clues.contains(Symmetry::HalfTurn.image(cell, SIZE));
        clues.into_iter().filter(is_lone).collect::<CellSet>()
    };
    let holders = |at: Cell| cells_where(printed, |cell| printed.get(cell) == printed.get(at));
    let is_highlight = answers.into_iter().all(|cell| holders(cell) == answers);
    let is_untouched = lone(all).is_empty() && answers.len() <= MOST_ODD;
    if (is_highlight || is_untouched) && is_sound(CellSet::EMPTY) {
        let odd = if is_highlight {
            CellSet::EMPTY
        } else {
            answers
        };
        let answers = CellSet::EMPTY;
        return Some(Split { answers, odd });
    }
    let (leaning, answers) = (answers & odd, answers - odd);
    let mut choices = choices(odd);
    let symmetric = (odd & lone(all - answers)) | (leaning - lone(leaning));
    choices.extend([leaning, symmetric]);
    let sound = choices.into_iter().filter(|&more| is_sound(answers | more));
    let more = sound.min_by_key(|&more| {
        let surprises = (more - leaning) | (leaning - more);
        (!lone(all - answers - more).is_empty(), surprises.len())
    });
    // A broken puzzle has answers too, though nothing vouches for them.
    let doubted = if more.is_some() { odd } else { odd | answers };
    let answers = answers | more.unwrap_or(symmetric);
    ((all - answers).len() >= FEWEST_CLUES).then_some(Split {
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
