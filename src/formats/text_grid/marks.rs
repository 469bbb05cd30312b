//! Pencil-mark grids, as forums and SudoCue's .sdx files have them.
//!
//! `137` is notes, `u5` an answer and `(5)` a lone note. A plain `5` may be any of the three kinds,
//! and is read as a clue.

use crate::formats::alphabet::{Symbol, plain_text};
use crate::formats::cells;
use crate::formats::error::Fault;
use crate::grid::{Game, Layout};

/// Whether the longer `cells` are notes, and not numbers or slips of the finger.
pub(super) fn has_pencil_marks(cells: &[&str], size: usize) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
    if count(&|cell| cell.starts_with('(') || answer(cell).is_some()) > 0 {
        return true;
    }
    let has_letters = count(&|cell| cell.contains(|c: char| c.is_ascii_uppercase())) > 0;
    let are_numbers =
        size > 9 && !has_letters && count(&|cell| !Symbol::of(cell).fits(size)) < size;
    let is_several = |cell: &str| {
        cell.chars().count() > 1 && !Symbol::of(cell).is_empty() && !cell.contains('.')
    };
    !are_numbers && count(&is_several) > count(&|cell| Symbol::of(cell).is_empty()).max(1)
}

/// The digits of a cell, without its brackets or the signs that a step adds: `*12`, `a12`, `A12`.
pub(super) fn without_signs(cell: &str, size: usize) -> &str {
    let is_sign = |c: char| "(){}*#^@%&".contains(c) || (c.is_ascii_lowercase() && c != 'x');
    let digits = cell.trim_matches(is_sign);
    // On a larger board, a capital is a digit.
    let in_set = digits.strip_prefix(|c: char| c.is_ascii_uppercase() && size <= 10);
    let digits = in_set
        .filter(|rest| rest.ends_with(char::is_numeric))
        .unwrap_or(digits);
    let is_marked = cell == "()"
        || (digits.len() + 3 > cell.len()
            && digits.contains(|c: char| c.is_numeric() || c.is_uppercase()));
    if is_marked { digits } else { cell }
}

/// The digits, without the `-` before each that a step is about to remove.
pub(super) fn without_dashes(digits: &str) -> impl Iterator<Item = char> {
    let is_struck = !digits.ends_with('-') && !digits.contains("--");
    digits.chars().filter(move |&c| !(is_struck && c == '-'))
}

fn answer(cell: &str) -> Option<&str> {
    cell.strip_prefix('u').filter(|digit| !digit.is_empty())
}

/// `layout` is the one that is drawn, if any is.
pub(super) fn read<'a>(
    cells: &[&'a str],
    layout: Option<&Layout>,
    whole: &'a str,
) -> Result<Game, Fault<'a>> {
    let is_lone = |cell: &str| plain_text(cell).len() == 1;
    let lone = cells
        .iter()
        .map(|&cell| if is_lone(cell) { cell } else { "" });
    let clues = cells::read_grid(&lone.collect::<Vec<_>>(), whole)?;
    let mut game = Game::from_clues(&cells::with_layout(
        &clues,
        layout.unwrap_or(clues.layout()),
    ));
    let size = clues.size();
    for (cell, &text) in clues
        .layout()
        .cells()
        .zip(cells)
        .filter(|(_, text)| !is_lone(text))
    {
        if let Some(digit) = answer(text) {
            game.set_answer(cell, cells::read_digit(digit, size)?);
            continue;
        }
        let digits = without_signs(text, size);
        let notes = cells::read_notes(digits, size)?;
        if notes.len() != without_dashes(digits).count() {
            return Err(cells::not_a_digit(text, size));
        }
        game.set_notes(cell, notes);
    }
    Ok(game)
}
