//! What can be asked of a list: a collection's, or My puzzles.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListCommand {
    Show(bool),
    Filter(String),
    Sort(SortOrder),
    /// Rates the entries in these rows, which are in view.
    Rate(Vec<usize>),
    /// Opens the entry at this place in the collection.
    Open(usize),
    Select(SelectCommand),
    /// Opens the first entry that the filter finds, once it has.
    OpenFirst,
    Next,
    Previous,
}

/// Rows count from the top of the list as it is filtered and sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SelectCommand {
    /// From now on, a click selects a puzzle and does not open it.
    Start,
    Stop,
    Toggle(usize),
    /// Selects just this row.
    Only(usize),
    /// Adds the rows from the one that was last toggled to this one.
    ExtendTo(usize),
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SortOrder {
    /// In My puzzles, that is those in progress and then the rest, latest first.
    #[default]
    AsFiled,
    ByName,
    EasiestFirst,
    HardestFirst,
}
