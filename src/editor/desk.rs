//! What every part of the editor works on.

use std::path::PathBuf;

use super::document::Document;
use super::job::Waker;
use super::notice::Notices;
use super::settings::SettingsStore;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    Save,
}

impl Purpose {
    /// Heads the system's dialog, and the question that stands in for it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a puzzle",
            Self::Save => "Save the puzzle",
        }
    }
}

/// What a file dialog is for, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileRequest {
    pub purpose: Purpose,
    pub folder: Option<PathBuf>,
    /// The suggested name. Empty when opening.
    pub name: String,
}

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Show a file dialog, and report how it ends.
    ChooseFile(FileRequest),
    /// Start the program once more, for recovered work that this window has no room for.
    OpenWindow,
    Quit,
}

pub(super) struct Desk {
    pub document: Document,
    pub settings: SettingsStore,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    pub wake: Waker,
}
