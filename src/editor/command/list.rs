//! What can be asked of a collection's list.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListCommand {
    Show(bool),
    Filter(String),
    Sort(SortOrder),
    /// Rates the entries at these places, which are in view.
    Rate(Vec<usize>),
    /// Opens the entry at this place in the collection.
    Open(usize),
    /// Opens the first entry that the filter finds, once it has.
    OpenFirst,
    Next,
    Previous,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SortOrder {
    #[default]
    AsFiled,
    EasiestFirst,
    HardestFirst,
}
