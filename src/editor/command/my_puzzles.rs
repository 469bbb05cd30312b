//! What can be asked of My puzzles, besides what any list does.

/// A puzzle's number in the store. It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PuzzleId(pub(in crate::editor) i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MyPuzzlesCommand {
    Show(bool),
    ShowStatistics(bool),
    /// Gives this title to the one that is selected.
    Rename(String),
    /// Deletes those that are selected and listed.
    Delete,
    UndoDelete,
    /// Deletes everything, for good.
    Empty,
}
