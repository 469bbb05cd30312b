//! The strings in which forums pass killers and jigsaws around.

mod jsudoku;
pub(super) mod pointers;
mod sumocue;

use super::entry::EntryResult;

/// The first such string in `line`, and its puzzle.
pub(super) fn find(line: &str) -> Option<(&str, EntryResult<'_>)> {
    let found = [jsudoku::find, sumocue::find, pointers::find].map(|find| find(line));
    let found = found.into_iter().flatten();
    found.min_by_key(|(code, _)| code.as_ptr())
}
