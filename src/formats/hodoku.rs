//! HoDoKu's library lines: `:technique:candidates:grid:deleted:eliminations:placements:extra`.

use super::alphabet::{plain, plain_text, symbols};
use super::cells;
use super::entry::{Entry, EntryResult};
use super::error::{Fault, excerpt};
use crate::grid::{Digit, Game, Grid, Placement};
use crate::text::text;

pub(super) fn read(line: &str) -> Option<EntryResult<'_>> {
    let mut fields = line.split(':');
    let (lead, technique) = (fields.next()?, plain_text(fields.next()?));
    let is_code = technique.get(..4)?.bytes().all(|b| b.is_ascii_digit());
    let (grid, deleted) = (fields.nth(1)?, fields.next().unwrap_or_default());
    let stands_apart = lead.is_empty() || lead.ends_with(|c: char| !c.is_alphanumeric());
    let is_ours = is_code && stands_apart && grid.len() > 40;
    is_ours.then(|| read_position(grid, deleted).map(Entry::record))
}

fn read_position<'a>(grid: &'a str, deleted: &'a str) -> Result<Game, Fault<'a>> {
    // `+4` is an answer.
    let (mut digits, mut is_answer, mut has_plus) = (Vec::new(), Vec::new(), false);
    for symbol in symbols(grid) {
        if symbol.chars().map(plain).eq(['+']) {
            has_plus = true;
        } else {
            digits.push(symbol);
            is_answer.push(std::mem::take(&mut has_plus));
        }
    }
    let board = cells::read_grid(&digits, grid)?;
    let mut game = cells::split_board(&board, |cell| !is_answer[cell.index(board.size())]);

    let deleted = deleted.split_whitespace().map(|triple| {
        let cause = || text!(read_hodoku_candidate, text = excerpt(triple));
        read_triple(triple, &board).ok_or_else(|| Fault::new(triple, cause()))
    });
    game.note_candidates_without(&deleted.collect::<Result<Vec<_>, _>>()?);
    Ok(game)
}

fn read_triple(triple: &str, board: &Grid) -> Option<Placement> {
    let digits: Option<Vec<Digit>> = triple.chars().map(plain).map(Digit::from_symbol).collect();
    let [digit, row, column] = digits?.try_into().ok()?;
    Some((board.layout().cell(row.index(), column.index())?, digit))
}
