//! Finds the answers in a screenshot, which are typed like the clues but shown in another style.
//!
//! Programs also colour digits to point at them, and some set off the clues and not the answers. So
//! each way to split the digits is tried, and the one whose clues are most like a puzzle wins.

use super::answer_split::AnswerSplit;
use super::appearance::Appearance;
use super::solving::has_one_solution;
use super::styles::{self, ProposedSplit};
use super::symmetry::{is_symmetric, lone};
use crate::grid::{Cell, CellMap, CellSet, Grid, Symmetry};

/// Every choice among up to this many unsure cells is tried.
const MOST_UNSURE: usize = 7;

/// Tints are trusted only in a screenshot, where the light is even.
pub(super) fn split(
    printed: &Grid,
    appearances: &CellMap<Appearance>,
    is_screenshot: bool,
) -> AnswerSplit {
    let (all, size) = (styles::filled(printed), printed.size());
    // A puzzle often keeps its one solution when a few clues go, but seldom its symmetry.
    let may_be_untouched = is_symmetric(all, size) && !printed.is_full();
    let judged = |ProposedSplit { split, is_usual }: ProposedSplit| {
        let split = without_answers(split, printed)
            .or_else(|| with_unsure_cells_decided(split, printed))?;
        let clues = all - split.answers;
        let (has_one_solution, is_symmetric) = (
            has_one_solution_without(split.answers, printed),
            is_symmetric(clues, size),
        );
        let has_room = 2 * clues.len() <= size * size + size;
        // In order of importance.
        let merits = (
            has_one_solution,
            is_symmetric,
            has_room,
            is_usual,
            (split.answers - split.unsure).len(),
            split.answers.len(),
        );
        (is_usual || (has_one_solution && (is_symmetric || !may_be_untouched)))
            .then_some((merits, split))
    };
    let splits = styles::proposed_splits(printed, appearances, is_screenshot)
        .into_iter()
        .filter_map(judged);
    splits
        .max_by_key(|&(merits, _)| merits)
        .map(|(_, split)| split)
        .unwrap_or_default()
}

fn has_one_solution_without(answers: CellSet, printed: &Grid) -> bool {
    has_one_solution(&printed.changed(answers.into_iter().map(|cell| (cell, None))))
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
    let is_untouched = is_symmetric(all, printed.size()) && answers.len() <= MOST_UNSURE;
    let unsure = if is_highlight {
        CellSet::EMPTY
    } else {
        answers
    };
    let answers = CellSet::EMPTY;
    ((is_highlight || is_untouched) && has_one_solution(printed))
        .then_some(AnswerSplit { answers, unsure })
}

/// Decides the unsure cells so that the clues have one solution, if they can.
fn with_unsure_cells_decided(
    AnswerSplit { answers, unsure }: AnswerSplit,
    printed: &Grid,
) -> Option<AnswerSplit> {
    let (all, size) = (styles::filled(printed), printed.size());
    let lone = |clues| lone(clues, Symmetry::HalfTurn, size);
    let (leaning, answers) = (answers & unsure, answers - unsure);
    let mut choices = subsets(unsure);
    let symmetric = (unsure & lone(all - answers)) | (leaning - lone(leaning));
    choices.extend([leaning, symmetric]);
    choices.sort_by_cached_key(|&more| {
        let surprises = (more - leaning) | (leaning - more);
        (!lone(all - answers - more).is_empty(), surprises.len())
    });
    let more = choices
        .into_iter()
        .find(|&more| has_one_solution_without(answers | more, printed));
    // If no choice leaves one solution, the answers are kept, but all are in doubt.
    let doubted = if more.is_some() {
        unsure
    } else {
        unsure | answers
    };
    let answers = answers | more.unwrap_or(symmetric);
    let is_enough =
        more.is_some() || (all - answers).len() >= styles::fewest_clues(printed.layout());
    is_enough.then_some(AnswerSplit {
        answers,
        unsure: doubted,
    })
}

/// Every subset of `cells`. If they are too many for that, only none and all of them.
fn subsets(cells: CellSet) -> Vec<CellSet> {
    if cells.len() > MOST_UNSURE {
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
