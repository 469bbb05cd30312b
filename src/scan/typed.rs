//! Finds the answers in a screenshot, which are typed like the clues but shown in another style.
//!
//! Programs also colour digits to point at them. So a style counts as the clues' only if the
//! digits in it make a puzzle by themselves.

use glam::Vec3;

use super::mesh::SIZE;
use super::style::Style;
use crate::grid::{Cell, CellMap, CellSet, Grid, Symmetry};
use crate::solve::count;

/// Two inks, or two papers, are the same if they are nearer than this.
const SAME_INK: f32 = 0.22;
const SAME_PAPER: f32 = 0.05;
const FEWEST_CLUES: usize = 17;
/// Every choice among so many odd cells is tried.
const MOST_ODD: usize = 7;

#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    pub answers: CellSet,
    /// Their style says nothing, since they are selected or in conflict.
    pub odd: CellSet,
}

/// `is_flat` says that the light is even, as it is in a screenshot, so tints can be trusted.
pub(super) fn split(printed: &Grid, styles: &CellMap<Style>, is_flat: bool) -> Split {
    let by_paper = is_flat.then(|| by_paper(printed, styles)).flatten();
    let splits = [by_paper, by_ink(printed, styles)].into_iter().flatten();
    let fair = splits.filter_map(|split| completed(split, printed));
    fair.max_by_key(|split| split.answers.len())
        .unwrap_or_default()
}

fn cells_where(printed: &Grid, test: impl Fn(Cell) -> bool) -> CellSet {
    printed
        .filled()
        .map(|(cell, _)| cell)
        .filter(|&cell| test(cell))
        .collect()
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
    let conflicts = printed.conflicts();
    let odd = others
        & conflicts
            .iter()
            .flat_map(|conflict| conflict.cells.clone())
            .collect();
    let answers = others - odd;
    others
        .into_iter()
        .all(is_apart)
        .then_some(Split { answers, odd })
}

/// Some programs tint the clues, and leave answers on the paper of the empty cells.
fn by_paper(printed: &Grid, styles: &CellMap<Style>) -> Option<Split> {
    let (paper, all) = (
        |cell: Cell| styles[cell].paper,
        cells_where(printed, |_| true),
    );
    let by_lightness = |a: &Vec3, b: &Vec3| a.element_sum().total_cmp(&b.element_sum());
    let empty: Vec<Cell> = printed
        .layout()
        .cells()
        .filter(|&cell| !all.contains(cell))
        .collect();
    let lightest = common(all, paper, SAME_PAPER)
        .max_by(by_lightness)
        .filter(|_| empty.len() < SIZE);
    // The paper may shade off across the board, so the nearest empty cells are the measure.
    let is_bare = |cell: Cell| {
        let mut nearest = empty.clone();
        nearest.sort_by_key(|&other| {
            let (rows, columns) = cell.distance(other);
            rows * rows + columns * columns
        });
        let mut bare = nearest.into_iter().take(SIZE).map(paper).chain(lightest);
        bare.any(|bare| distance(paper(cell), bare) < 0.6 * SAME_PAPER)
    };
    let answers = cells_where(printed, is_bare);
    let tints: Vec<Vec3> = common(all - answers, paper, SAME_PAPER).collect();
    let is_tinted = |cell| {
        tints
            .iter()
            .any(|&tint| distance(paper(cell), tint) < 1.5 * SAME_PAPER)
    };
    let odd = all - answers - cells_where(printed, is_tinted);
    (!tints.is_empty()).then_some(Split { answers, odd })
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
        return None;
    }
    let mut choices = choices(odd);
    choices.push(odd & lone(all - answers));
    let sound = choices
        .into_iter()
        .map(|more| answers | more)
        .filter(|&answers| is_sound(answers));
    let answers = sound.min_by_key(|&answers| (!lone(all - answers).is_empty(), answers.len()))?;
    Some(Split { answers, odd })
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
