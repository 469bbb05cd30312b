//! Finds what looks like a puzzle and was not opened, so that none goes missing without a word.

use super::entry::{EntryResult, Form};
use super::error::Fault;
use super::{cells, line, link};
use crate::text::text;

/// How long a run of cells is, if it was meant as a 9×9.
const PUZZLE_LENGTHS: std::ops::RangeInclusive<usize> = 72..=90;

/// Text that gave more entries than this is a list, and is not searched again.
const MOST_ENTRIES: usize = 12;

#[derive(Default)]
pub(super) struct Mentions {
    /// How many lines that look like rows have just been passed over.
    rows: usize,
}

impl Mentions {
    /// What `passed` holds beyond the entries that were `found` in it.
    pub fn find<'a>(&mut self, passed: &'a str, found: &[EntryResult]) -> Vec<Fault<'a>> {
        let mut mentions = Vec::new();
        if found.is_empty() {
            mentions.extend(passed.lines().filter_map(|line| self.count_row(line)));
        } else {
            self.rows = 0;
        }
        let is_settled = |entry: &EntryResult| {
            !entry
                .as_ref()
                .is_ok_and(|entry| entry.form != Form::Native && entry.game.layout().is_classic())
        };
        let has_no_room = found.len() == 1 && passed.len() < 110;
        if has_no_room || found.len() > MOST_ENTRIES || found.iter().any(is_settled) {
            return mentions;
        }
        let is_cell = |c: char| c.is_ascii_digit() || c == '.' || c == '_';
        let runs = passed
            .split(|c| !is_cell(c))
            .filter(|run| PUZZLE_LENGTHS.contains(&run.len()) && is_unopened(run, found));
        mentions.extend(runs.map(|run| Fault::new(run, text!(read_passed_over))));
        if passed.contains("://") {
            mentions.extend(link::all_in(passed).filter_map(link::unopened));
        }
        mentions
    }

    fn count_row<'a>(&mut self, line: &'a str) -> Option<Fault<'a>> {
        let count = |test: fn(char) -> bool| line.chars().filter(|&c| test(c)).count();
        if !line.contains(char::is_alphanumeric) {
            return None;
        }
        let cells = count(|c| c.is_numeric() || c == '.' || c == '_');
        let is_row = (9..=11).contains(&cells) && count(char::is_alphabetic) <= cells;
        self.rows = if is_row { self.rows + 1 } else { 0 };
        (self.rows == 9).then(|| Fault::new(line, text!(read_rows_passed_over)))
    }
}

/// Whether `run` looks like a puzzle, and is no state of one that was `found`.
fn is_unopened(run: &str, found: &[EntryResult]) -> bool {
    let digits = || run.bytes().filter(|byte| (b'1'..=b'9').contains(byte));
    // A mask has only 1s.
    if digits().filter(|&digit| digit != b'1').nth(7).is_none() {
        return false;
    }
    let mut games = found.iter().flatten().map(|entry| &entry.game);
    match line::read(run) {
        Ok(grid) => !games.any(|game| {
            (grid.is_full() && found.len() == 1)
                || cells::extends(&grid, game.puzzle().clues())
                || game.answers().len() == grid.filled().count()
        }),
        // It may be the very puzzle, with a full stop or marks between its rows.
        Err(_) => !games.any(|game| digits().eq(game.clues().to_string().replace('.', "").bytes())),
    }
}
