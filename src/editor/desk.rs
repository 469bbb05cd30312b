//! What every part of the editor works on.

use std::path::PathBuf;

use super::document::Document;
use super::job::Waker;
use super::listing::List;
use super::notice::Notices;
use super::pen::Pen;
use super::scanning::Review;
use super::settings::SettingsStore;
use crate::export::{Bitmap, Format};
use crate::solve::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    Save,
    Export(Format),
}

impl Purpose {
    /// Heads the system's dialog, and the question that stands in for it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a puzzle",
            Self::Save => "Save the puzzle",
            Self::Export(_) => "Export",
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
    CopyText(String),
    CopyPicture(Bitmap),
    /// Hand a PDF to the system's viewer, and report if there is none.
    View(PathBuf),
    /// Start the program once more, for recovered work that this window has no room for.
    OpenWindow,
    Quit,
}

pub(super) struct Desk {
    pub document: Document,
    /// While there is one, it hides the document.
    pub review: Option<Review>,
    pub list: List,
    pub settings: SettingsStore,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    /// Where PDFs are put to be printed.
    pub printouts: PathBuf,
    pub wake: Waker,
}

/// What the checker and the tutor work on.
pub(super) struct Bench<'a> {
    pub desk: &'a mut Desk,
    pub pen: &'a mut Pen,
    /// On the present clues, if it is known yet.
    pub verdict: Option<&'a Verdict>,
}
