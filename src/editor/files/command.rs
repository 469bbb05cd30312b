//! What the window and the file flow say to each other.

use std::path::PathBuf;

use super::disk::Clash;
use crate::editor::desk::{FileRequest, Purpose};
use crate::editor::examples::Example;
use crate::grid::Layout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileCommand {
    New(Layout),
    ChooseToOpen,
    Open(PathBuf),
    OpenExample(Example),
    Save,
    SaveAs,
    Quit,
    Reply(Reply),
}

impl FileCommand {
    /// The kind of dialog that the command may need.
    pub(super) fn dialog(&self) -> Option<Purpose> {
        match self {
            Self::ChooseToOpen => Some(Purpose::Open),
            Self::Save | Self::SaveAs => Some(Purpose::Save),
            _ => None,
        }
    }
}

/// The answer to a [`Question`], or the end of a file dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Cancel,
    Save,
    Discard,
    Replace,
    SaveElsewhere,
    Chosen(PathBuf),
    /// A file was chosen in a dialog that a later one has taken over from.
    ChosenTooLate,
    DialogCancelled,
    /// The system has no dialog, or the person cannot find it.
    NoDialog,
    Typed(String),
}

/// Something that must be answered before work goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    SaveFirst { name: String },
    Replace { name: String, clash: Clash },
    TypePath(FileRequest),
}
