//! What can be asked of a check.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckCommand {
    Ask(CheckAction),
    Show(FindingsView),
    /// Applies the repair at this place in the list.
    Repair(usize),
    /// The person has compared the clues, so they are doubted no more.
    TrustClues,
    /// Leaves a list for the card that led to it, or else puts the findings away.
    Close,
}

/// Something that needs a check first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckAction {
    Check,
    CheckSelected,
    /// Puts the right digits in the selected cells.
    Reveal,
    RemoveMistakes,
    /// Goes back to before the first mistake.
    Rewind,
    /// Notes every candidate where the notes have lost the true digit.
    RefillNotes,
}

/// The part of the findings that is on show. Places in lists count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FindingsView {
    Marking(Disclosure),
    Repairs { previewed: Option<usize> },
    Contradiction,
    Ambiguity { solution: Option<usize> },
}

/// How much is told of the mistakes. Each step spoils more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Disclosure {
    Count,
    Boxes,
    Cells,
    Digits,
}
