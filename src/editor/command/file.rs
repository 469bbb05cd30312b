//! What can be asked about files: New, Open, Save, Export, Print and Quit.

use std::path::PathBuf;

use super::example::Example;
use super::my_puzzles::PuzzleId;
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
    /// Today's puzzle, or the work on it so far.
    OpenDaily(Level),
    /// Opens a puzzle of My puzzles.
    Resume(PuzzleId),
    /// Goes back to the file's version of the open puzzle. The work stays in My puzzles.
    Revert,
    /// Opens the document's file again.
    Reopen,
    /// The same for a picture, which is reviewed afresh whatever work is kept on it.
    ReadPictureAgain,
    /// Asks how to read the ambiguous entry at this place in the collection.
    ChooseReading(usize),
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
    Print(Printout, ExportScope),
    /// Writes all of My puzzles to one file, with their histories.
    ExportStore,
    ImportStore,
    Quit,
    Reply(Reply),
}

/// A question with several choices, which ends in a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FormKind {
    Export,
    Print,
    NewPuzzle,
    Booklet,
    Rename,
    EmptyStore,
}

/// How a PDF is to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printout {
    pub options: Options,
    /// It heads each page, and may be empty.
    pub title: String,
    /// The person chooses a file for it. Otherwise it opens in a viewer.
    pub is_saved: bool,
}

/// The new puzzles that are wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NewPuzzles {
    /// They share the `count` evenly, in this order.
    pub recipes: Vec<Recipe>,
    /// `None` takes a new one.
    pub seed: Option<u64>,
    pub count: usize,
    /// They are to be printed like this, and the open puzzle stays.
    pub booklet: Option<Printout>,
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
    Selected,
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
    /// Of a file that has changed, open the person's own work, or the file as it is.
    MyWork,
    FileVersion,
    /// Of an ambiguous text, open the reading at this place.
    Reading(usize),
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
