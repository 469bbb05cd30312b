//! What a view can ask for.

use crate::editor::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sheet {
    Shortcuts,
    About,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Editor(Command),
    EditTitle,
    /// A key from 0 to 9, on a board whose digits may take two of them.
    Figure {
        value: usize,
        is_note: bool,
    },
    /// Shows the list, with the cursor in its filter.
    Find,
    /// Asks the system for what is on the clipboard.
    Paste,
    /// Opens the menu at this position in the bar.
    OpenMenu(usize),
    ShowSheet(Option<Sheet>),
    /// Backs out of whatever is on top.
    Escape,
}

impl<T: Into<Command>> From<T> for Request {
    fn from(command: T) -> Self {
        Self::Editor(command.into())
    }
}
