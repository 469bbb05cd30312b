//! Reads one grid whose cells have been classified: its rules, its digits and its notes.

use std::cmp::Reverse;

use super::attribution::attribute;
use super::chances::Chances;
use super::classify::{ClassifiedGrid, SeenDigits};
use super::draft::{Draft, Reading, Warning, clues_of};
use super::error::ScanError;
use super::picture::Picture;
use super::sizes::USUAL_SIZE;
use super::solving::has_one_solution;
use super::transcribe::transcribe;
use super::variant::{self, RulesReading};
use crate::grid::{Cell, CellMap, CellSet, Contents, DigitSet, Game, Layout};
use crate::rules::Cage;

/// So many signs of another rule are no accident. Fewer count only where the puzzle is broken.
const PLAIN_SIGNS: usize = 3;

pub(super) struct GridReading {
    pub draft: Draft,
    /// It is plainly a Sudoku, and not letters, stains or a table of numbers.
    pub is_convincing: bool,
    /// It is full, and nobody has written in it.
    pub is_solution: bool,
}

/// `is_overlapped` says that its lines go on into another grid, as a samurai's do.
pub(super) fn read(
    grid: &ClassifiedGrid,
    picture: &Picture,
    is_overlapped: bool,
) -> Result<GridReading, ScanError> {
    let digits = grid.digits(picture);
    let variant = variant::read(grid, &digits).ok_or(ScanError::NoGrid)?;
    let signs = variant.signs + if is_overlapped { PLAIN_SIGNS } else { 0 };
    let layout = &variant.readings.first().ok_or(ScanError::NoGrid)?.layout;
    let count = |test: fn(&Chances) -> bool| {
        grid.chances
            .values()
            .filter(|chances| test(chances))
            .count()
    };
    let (plain, strange) = (
        count(|it| it.any_digit() > 0.9),
        count(|it| it.other() > 0.3),
    );
    let is_killer = layout.tells_digits_apart();
    if !is_killer && plain <= strange {
        return Err(match count(|it| it.empty() < 0.5) {
            _ if signs >= PLAIN_SIGNS && 4 * strange < layout.size() * layout.size() => {
                ScanError::OtherRule
            }
            0 => ScanError::Blank,
            _ => ScanError::Illegible,
        });
    }
    // What shows through from the back of the page is vague at first, but empty on a closer look.
    let is_vague =
        |&cell: &Cell| grid.chances[cell].any_digit() <= 0.9 && digits.chances[cell].empty() <= 0.9;
    let vague = layout.cells().filter(is_vague).count();
    let is_legible = plain > 4 * strange && plain > 2 * vague && !is_a_table(grid, layout);

    let (mut draft, has_one_solution) =
        best_draft(&variant.readings, &digits).ok_or(ScanError::NoGrid)?;
    // Misread marks do not give one solution by accident, unless the grid is a small one.
    let is_convincing =
        is_killer || is_legible || (has_one_solution && layout.size() >= USUAL_SIZE);
    // A larger board has more places for an accident.
    let plain_signs = PLAIN_SIGNS.max(PLAIN_SIGNS * layout.size().pow(2) / USUAL_SIZE.pow(2));
    if signs >= if has_one_solution { plain_signs } else { 1 } {
        draft.warning = Some(Warning::Signs);
    }
    add_notes(&mut draft.game, &grid.notes());
    Ok(GridReading {
        draft,
        is_convincing,
        is_solution: is_a_solution(&digits),
    })
}

/// Writes `notes` into the empty cells, but for those with a cage's total, which would pass for a note.
fn add_notes(game: &mut Game, notes: &CellMap<DigitSet>) {
    let totals: CellSet = game
        .layout()
        .rules()
        .cages()
        .map(Cage::first_cell)
        .collect();
    let board = game.grid(Contents::entered);
    for cell in board.empty_cells().filter(|&cell| !totals.contains(cell)) {
        game.set_notes(cell, notes[cell]);
    }
}

/// Whether the grid is full and printed. A few cells may seem otherwise, since small print is misread.
fn is_a_solution(digits: &SeenDigits) -> bool {
    let cells = digits.chances.size().pow(2);
    let empty = digits
        .chances
        .values()
        .filter(|it| it.empty() > 0.5)
        .count();
    20 * empty < cells && 6 * digits.in_pen.len() < cells
}

/// Whether most of its printed digits are in conflict. Boxes are left out, as they may be misjudged.
fn is_a_table(grid: &ClassifiedGrid, layout: &Layout) -> bool {
    let clues = clues_of(&grid.chances.map(Reading::likeliest), layout);
    let repeats = clues.filled().filter(|&(cell, digit)| {
        clues.filled().any(|(other, its)| {
            its == digit && (other.row() == cell.row()) != (other.column() == cell.column())
        })
    });
    2 * repeats.count() > clues.filled().count() + layout.size()
}

/// The draft under the likeliest rules that give it one solution, and whether any do.
fn best_draft(readings: &[RulesReading], digits: &SeenDigits) -> Option<(Draft, bool)> {
    let mut best = None;
    for RulesReading { layout, doubts } in readings {
        let mut draft = transcribe(&attribute(digits, layout), layout);
        for &(cell, doubt) in doubts {
            draft.doubts[cell] = Some(doubt);
        }
        let has_one_solution = has_one_solution(&draft.game.clues());
        // A few doubts are usual. Many are a sign that the rules are wrong.
        let merit = (
            has_one_solution,
            Reverse(if has_one_solution {
                draft.doubtful().count() / layout.size()
            } else {
                0
            }),
        );
        if best.as_ref().is_none_or(|(_, most)| merit > *most) {
            best = Some((draft, merit));
        }
        if merit == (true, Reverse(0)) {
            break;
        }
    }
    best.map(|(draft, (has_one_solution, _))| (draft, has_one_solution))
}
