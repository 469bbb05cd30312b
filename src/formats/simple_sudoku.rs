//! Simple Sudoku's .ss files: a text grid, and under it the moves made.

use super::alphabet::plain_text;
use super::cells;
use super::error::{Fault, excerpt};
use super::slices::below;
use crate::grid::{Digit, Game, Placement};
use crate::text::text;

/// `I024` puts 4 in cell 02, counted from zero. `E02004` removes that candidate.
pub(super) fn is_move(line: &str) -> bool {
    let line = plain_text(line.trim());
    let is_number = |text: &str| text.bytes().all(|b| b.is_ascii_digit());
    match line.split_at_checked(1) {
        Some(("I", number)) => number.len() == 3 && is_number(number),
        Some(("E", number)) => number.len() == 5 && is_number(number),
        _ => false,
    }
}

/// The moves that `text` starts with, and what follows them.
pub(super) fn split_moves(text: &str) -> (Vec<&str>, &str) {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let moves: Vec<&str> = lines.take_while(|line| is_move(line)).collect();
    let rest = moves.last().map_or(text, |last| below(text, last));
    (moves, rest)
}

pub(super) fn play<'a>(moves: &[&'a str], game: &mut Game) -> Result<(), Fault<'a>> {
    let mut removed = Vec::new();
    for &text in moves {
        let unknown = || Fault::new(text, text!(read_bad_move, text = excerpt(text)));
        let (cell, digit) = read_move(&plain_text(text), game).ok_or_else(unknown)?;
        if plain_text(text).starts_with('E') {
            removed.push((cell, digit));
        } else {
            let fits = cells::check_against_clue(cell, game.at(cell).clue, digit);
            fits.map_err(|cause| Fault::new(text, cause))?;
            game.set_answer(cell, Some(digit));
        }
    }
    game.note_candidates_without(&removed);
    Ok(())
}

fn read_move(text: &str, game: &Game) -> Option<Placement> {
    let (layout, number) = (game.layout(), |digits: &str| digits.parse().ok());
    let digit = Digit::new(number(text.get(3..)?)?).filter(|d| d.value() <= layout.size());
    Some((cells::cell_at(layout, number(text.get(1..3)?)?)?, digit?))
}

/// For a 9×9.
pub(crate) fn write(game: &Game) -> String {
    let symbols: Vec<char> = game.clues().to_string().chars().collect();
    let stretches: Vec<String> = symbols.chunks(3).map(String::from_iter).collect();
    let rows: Vec<String> = stretches.chunks(3).map(|row| row.join("|")).collect();
    let bands: Vec<String> = rows.chunks(3).map(|band| band.join("\n")).collect();
    let mut lines = vec![bands.join("\n-----------\n")];
    let answers = game.answers();
    lines.extend(answers.first().map(|_| String::new()));
    let as_move = |(cell, digit): Placement| format!("I{:02}{digit}", cell.index(9));
    lines.extend(answers.into_iter().map(as_move));
    lines.join("\n")
}
