//! The JSON of the programs that setters use. docs/formats.md tells what is read of each.

mod draft;
mod f_puzzles;
mod sudoku_maker;
mod sudoku_pad;

pub(super) use self::sudoku_pad::without_shorthand;
use super::tree::Node;
use crate::formats::entry::EntryResult;

/// `None` unless `root` is the file of one of them.
pub(super) fn read<'a>(root: &Node<'a>) -> Option<EntryResult<'a>> {
    let has = |name| root.field(name).is_some();
    Some(if has("size") && f_puzzles::recognises(root) {
        f_puzzles::read(root)
    } else if has("ce") || (has("cellSize") && has("cells")) {
        sudoku_pad::read(root)
    } else {
        sudoku_maker::read(
            root.field("puzzle")
                .filter(|puzzle| has("formatVersion") && puzzle.field("constraints").is_some())?,
        )
    })
}
