//! What the window is to ask: a modal question, or a file dialog.

use std::path::PathBuf;

use crate::export::Format;
use crate::grid::Game;
use crate::text::{Text, text};

/// Something that must be answered before work goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    SaveFirst {
        name: Text,
    },
    DiscardCorrections,
    /// Whether to open the file as it now is, or the unsaved work on it as it was.
    FileChanged {
        name: Text,
    },
    /// Which of its readings an ambiguous text was meant as. Each has a caption.
    WhichReading {
        cause: Text,
        readings: Vec<(Text, Game)>,
    },
    /// Whether to show the solution of a puzzle that was made to be played.
    Spoil,
    Replace {
        name: Text,
        clash: Clash,
    },
    TypePath(FileRequest),
}

/// Why a write must ask before it writes over a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    Exists,
    ChangedElsewhere,
    OtherPuzzle,
}

/// What a file dialog is for, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileRequest {
    pub purpose: Purpose,
    pub folder: Option<PathBuf>,
    /// The suggested name. Empty when opening.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    Save,
    Export(Format),
    Import,
}

impl Purpose {
    /// Heads the system's dialog, and the question that stands in for it.
    pub fn title(self) -> Text {
        match self {
            Self::Open => text!(dialog_open),
            Self::Save => text!(dialog_save),
            Self::Export(_) => text!(dialog_export),
            Self::Import => text!(dialog_import),
        }
    }

    /// The name and the extension of the kind of file that is written. Open takes any kind.
    pub fn file_type(self) -> Option<(Text, &'static str)> {
        match self {
            Self::Open | Self::Import => None,
            Self::Save => Some((text!(dialog_own_files), "ron")),
            Self::Export(format) => Some((format.label(), format.extension())),
        }
    }
}
