//! What can be asked about files: New, Open, Save, Export, Print and Quit.

use std::path::PathBuf;

use super::example::Example;
use crate::export::Options;
use crate::generate::Recipe;
use crate::grid::Layout;
use crate::logic::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileCommand {
    New(Layout),
    Make(NewPuzzles),
    /// One more of the open puzzle's size.
    MakeAnother(Level),
    ChooseToOpen,
    Open(PathBuf),
    OpenExample(Example),
    Paste(String),
    PastePicture(Pixels),
    /// Gives up the picture that is under review.
    DiscardReview,
    Save,
    SaveAs,
    Export(Options, ExportScope),
    Print(Options, ExportScope),
    Quit,
    Reply(Reply),
}

/// A question with several choices, which ends in a [`FileCommand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FormKind {
    Export,
    Print,
    NewPuzzle,
    Booklet,
}

/// The new puzzles that are wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NewPuzzles {
    pub recipe: Recipe,
    /// `None` takes a new one.
    pub seed: Option<u64>,
    pub count: usize,
    /// They are to be printed like this, and the open puzzle stays.
    pub booklet: Option<Options>,
}

/// A picture on its way from or to the clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    pub size: [usize; 2],
    /// Red, green, blue and alpha, row by row.
    pub bytes: Vec<u8>,
}

/// Which puzzles are exported or printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ExportScope {
    #[default]
    Open,
    Listed,
}

/// The answer to a question, or the end of a file dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Cancel,
    Save,
    Discard,
    Replace,
    SaveElsewhere,
    /// Show the solution, though it spoils the puzzle.
    Solve,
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
