//! From the chances of each cell to a draft: what it holds, and whether to doubt that.

use super::cells::{SIZE, cells};
use super::chances::{Chances, digits};
use super::draft::{Doubt, Draft, Reading, clues_of};
use super::settle::settle;
use crate::grid::{Cell, CellMap, Contents, Game, Grid, Layout};
use crate::solve::{count, solve};

/// A reading with less confidence is doubted.
const SURE: f32 = 0.95;
/// Less will do for a clue, if its next likeliest reading would leave no single solution.
const SURE_WITH_THE_RULES: f32 = 0.7;
/// A wrong answer is doubted if the right one has even this chance.
const CONCEIVABLE: f32 = 0.002;

/// A digit's chances as a clue and as an answer count together, so the digit is chosen first.
pub(super) fn likeliest(chances: &Chances) -> Reading {
    let chance = |&digit: &_| chances.printed(digit) + chances.written(digit);
    let digit = digits().max_by(|a, b| chance(a).total_cmp(&chance(b)));
    // "Something else" counts for little against a digit, since bad handwriting scores as that too.
    match digit.filter(|_| chances.any_digit() > chances.empty() + chances.other() / 20.0) {
        Some(digit) if chances.printed(digit) > chances.written(digit) => Reading::Clue(digit),
        Some(digit) => Reading::Answer(digit),
        None => Reading::Empty,
    }
}

pub(super) fn transcribe(chances: &CellMap<Chances>) -> Draft {
    let seen = CellMap::from_fn(SIZE, |cell| likeliest(&chances[cell]));
    let settlement = settle(&seen, chances);
    let mut readings = seen.clone();
    for change in &settlement.changes {
        readings[change.cell] = change.to;
    }
    let mut game = Game::empty(&Layout::default());
    for cell in cells() {
        readings[cell].write(&mut game, cell);
    }
    let clues = clues_of(&readings);
    let verdict = solve(&clues);
    let (solution, board) = (verdict.only_solution(), game.grid(Contents::entered));
    let doubt = |cell: Cell| {
        if seen[cell] != readings[cell] {
            return Some(Doubt::Settled(seen[cell]));
        }
        let rival = settlement.rivals.iter().find(|change| change.cell == cell);
        (rival.map(|change| Doubt::Unclear(change.to)))
            .or_else(|| {
                by_looks(
                    cell,
                    readings[cell],
                    &chances[cell],
                    solution.and(Some(&clues)),
                )
            })
            .or_else(|| by_the_rules(cell, readings[cell], &chances[cell], &board, solution))
    };
    Draft {
        doubts: CellMap::from_fn(SIZE, doubt),
        confidence: CellMap::from_fn(SIZE, |cell| readings[cell].chance(&chances[cell])),
        game,
    }
}

fn runner_up(reading: Reading, chances: &Chances) -> Reading {
    Reading::likeliest(Reading::all().filter(|&other| other != reading), chances)
}

fn by_looks(
    cell: Cell,
    reading: Reading,
    chances: &Chances,
    sound_clues: Option<&Grid>,
) -> Option<Doubt> {
    let runner_up = runner_up(reading, chances);
    let rules_out_runner_up =
        |clues: &Grid| count(&clues.changed([(cell, runner_up.clue())]), 2) != 1;
    let is_vouched_for = reading.answer().or(runner_up.answer()).is_none()
        && sound_clues.is_some_and(rules_out_runner_up);
    if reading.chance(chances)
        >= if is_vouched_for {
            SURE_WITH_THE_RULES
        } else {
            SURE
        }
    {
        None
    } else if chances.other() > 0.5 {
        Some(Doubt::Illegible)
    } else {
        Some(Doubt::Unclear(runner_up))
    }
}

/// Doubts a digit that is not the solution's, if it makes a conflict or may have been misread.
///
/// Any other wrong digit is left for Check, so that the review spoils nothing.
fn by_the_rules(
    cell: Cell,
    reading: Reading,
    chances: &Chances,
    board: &Grid,
    solution: Option<&Grid>,
) -> Option<Doubt> {
    let (digit, right) = (
        reading.digit()?,
        solution.and_then(|solution| solution.get(cell)),
    );
    if right == Some(digit) {
        return None;
    }
    let conceivable = right.filter(|&right| chances.written(right) > CONCEIVABLE);
    let is_conflicting = !board.candidates(cell).contains(digit);
    // The doubt names the next likeliest reading and not the right digit, which would spoil it.
    (conceivable.map(|_| Doubt::Unclear(runner_up(reading, chances))))
        .or(is_conflicting.then_some(Doubt::Conflicting))
}
