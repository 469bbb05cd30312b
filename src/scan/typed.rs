//! Finds the answers in a screenshot, which are typed like the clues but shown in another style.
//!
//! Programs also colour digits to point at them, and some set off the clues and not the answers. So
//! each way to part the digits is tried, and the one wins whose clues are most like a puzzle.

use super::appearance::Appearance;
use super::solving::is_sound;
use super::styles::{self, Parting};
use super::symmetry::{is_symmetric, lone};
use super::tint::AnswerSplit;
use crate::grid::{Cell, CellMap, CellSet, Grid, Symmetry};

/// Every choice among so many odd cells is tried.
const MOST_ODD: usize = 7;

/// `is_flat` says that the light is even, as it is in a screenshot, so tints can be trusted.
pub(super) fn split(
    printed: &Grid,
    appearances: &CellMap<Appearance>,
    is_flat: bool,
) -> AnswerSplit {
    let (all, size) = (styles::filled(printed), printed.size());
    // A few digits that are taken from a puzzle often leave it sound, but seldom symmetric.
    let may_be_untouched = is_symmetric(all, size) && !printed.is_full();
    let judged = |Parting { split, is_usual }: Parting| {
        let split =
            without_answers(split, printed).or_else(|| with_odd_cells_decided(split, printed))?;
        let clues = all - split.answers;
        let (is_sound, is_symmetric) = (
            is_sound_without(split.answers, printed),
            is_symmetric(clues, size),
        );
        let has_room = 2 * clues.len() <= size * size + size;
        let merits = (
            is_sound,
            is_symmetric,
            has_room,
            is_usual,
            (split.answers - split.odd).len(),
            split.answers.len(),
        );
        (is_usual || (is_sound && (is_symmetric || !may_be_untouched))).then_some((merits, split))
    };
    let splits = styles::partings(printed, appearances, is_flat)
        .into_iter()
        .filter_map(judged);
    splits
        .max_by_key(|&(merits, _)| merits)
        .map(|(_, split)| split)
        .unwrap_or_default()
}

fn is_sound_without(answers: CellSet, printed: &Grid) -> bool {
    is_sound(&printed.changed(answers.into_iter().map(|cell| (cell, None))))
}

/// Takes every digit for a clue, if the second style is only a highlight.
fn without_answers(
    AnswerSplit { answers, .. }: AnswerSplit,
    printed: &Grid,
) -> Option<AnswerSplit> {
    let all = styles::filled(printed);
    let holders = |at: Cell| {
        all.into_iter()
            .filter(|&cell| printed.get(cell) == printed.get(at))
            .collect::<CellSet>()
    };
    let is_highlight = answers.into_iter().all(|cell| holders(cell) == answers);
    let is_untouched = is_symmetric(all, printed.size()) && answers.len() <= MOST_ODD;
    let odd = if is_highlight {
        CellSet::EMPTY
    } else {
        answers
    };
    let answers = CellSet::EMPTY;
    ((is_highlight || is_untouched) && is_sound(printed)).then_some(AnswerSplit { answers, odd })
}

/// Decides the odd cells so that the clues have one solution, if they can.
fn with_odd_cells_decided(
    AnswerSplit { answers, odd }: AnswerSplit,
    printed: &Grid,
) -> Option<AnswerSplit> {
    let (all, size) = (styles::filled(printed), printed.size());
    let lone = |clues| lone(clues, Symmetry::HalfTurn, size);
    let (leaning, answers) = (answers & odd, answers - odd);
    let mut choices = choices(odd);
    let symmetric = (odd & lone(all - answers)) | (leaning - lone(leaning));
    choices.extend([leaning, symmetric]);
    choices.sort_by_cached_key(|&more| {
        let surprises = (more - leaning) | (leaning - more);
        (!lone(all - answers - more).is_empty(), surprises.len())
    });
    let more = choices
        .into_iter()
        .find(|&more| is_sound_without(answers | more, printed));
    // If no choice leaves one solution, the answers are kept, but all are in doubt.
    let doubted = if more.is_some() { odd } else { odd | answers };
    let answers = answers | more.unwrap_or(symmetric);
    let is_enough =
        more.is_some() || (all - answers).len() >= styles::fewest_clues(printed.layout());
    is_enough.then_some(AnswerSplit {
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
