//! What the window and the file flow say to each other.

use std::path::PathBuf;

use crate::editor::desk::{FileRequest, Purpose};
use crate::editor::examples::Example;
use crate::export::Options;
use crate::generate::Recipe;
use crate::grid::Layout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileCommand {
    New(Layout),
    Make(Series),
    ChooseToOpen,
    Open(PathBuf),
    OpenExample(Example),
    Paste(String),
    PastePicture(Pixels),
    /// Gives up the picture that is under review.
    DiscardReview,
    Save,
    SaveAs,
    Export(Options, Scope),
    Print(Options, Scope),
    Quit,
    Reply(Reply),
}

/// The new puzzles that are wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    pub recipe: Recipe,
    /// `None` takes a new one.
    pub seed: Option<u64>,
    pub count: usize,
    /// They are to be printed like this, and the open puzzle stays.
    pub booklet: Option<Options>,
}

/// A picture from the clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    pub size: [usize; 2],
    /// Red, green, blue and alpha, row by row.
    pub bytes: Vec<u8>,
}

/// Which puzzles are exported or printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scope {
    #[default]
    Open,
    Listed,
}

impl FileCommand {
    /// The kind of dialog that the command may need.
    pub(super) fn dialog(&self) -> Option<Purpose> {
        match self {
            Self::ChooseToOpen => Some(Purpose::Open),
            Self::Save | Self::SaveAs => Some(Purpose::Save),
            Self::Export(options, _) => Some(Purpose::Export(options.format)),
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
    /// Nothing would show this PDF.
    NoViewer(PathBuf),
}

/// Something that must be answered before work goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    SaveFirst { name: String },
    DiscardCorrections,
    Replace { name: String, clash: Clash },
    TypePath(FileRequest),
}

/// Why a write must ask before it writes over a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    Exists,
    ChangedElsewhere,
    OtherPuzzle,
}
