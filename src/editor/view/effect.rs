//! What the editor asks the window to do.

use std::path::PathBuf;

use super::question::FileRequest;
use crate::editor::command::{FormKind, Pixels};

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Show a file dialog, and report how it ends.
    ChooseFile(FileRequest),
    ShowForm(FormKind),
    CopyText(String),
    CopyPicture(Pixels),
    /// Hand a PDF to the system's viewer, and report if there is none.
    View(PathBuf),

    Quit,
}
