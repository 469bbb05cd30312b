//! What keys and clicks can ask of the board.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Colour, Digit, Layout, NoteKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputCommand {
    SetEntry(EntryKind),
    /// Selects a cell, or puts the held digit in it.
    Click(Cell),
    /// Selects a cell unless it is selected already, or notes the held digit in it.
    RightClick(Cell),
    /// Adds a cell to the selection, or takes it out.
    Toggle(Cell),
    DragOver(Cell),
    Move(Motion),
    /// Moves, and keeps the selection.
    Extend(Motion),
    SelectAll,
    /// Also puts down the held digit.
    SelectNone,
    /// A digit on the pad goes in the selected cells. With none selected, it is held.
    Pad(Digit),
    /// Holds a digit, to click into cells.
    Hold(Digit),
    Type(Digit),
    /// As the kind of note that was last chosen.
    TypeNote(Digit),
    /// `0` or `.`: the cell is empty.
    TypeBlank,
    /// Passes the cell by while something is copied, and in play turns notes on or off.
    Space,
    /// Colours the selected cells, or takes that colour off. With none selected, it is held.
    Colour(Colour),
    /// Waits for a digit, or stops waiting.
    Ask(Option<DigitPrompt>),
    Shade(Option<Shading>),
    /// Starts or stops copying answers from paper.
    CopyAnswers(bool),
    /// Where grids overlap, typing goes along the whole board's rows, or else grid by grid.
    TypeByRows(bool),
    /// Enter: goes on to the next row, unless typing has just done so.
    EndRow,
    Backspace,
    /// Erases the selected cells. In place of a held digit, the eraser is held.
    Erase,
    /// Turns the selected digits into this kind.
    Convert(EntryKind),
    /// Selects a cell, for this kind of entry.
    GoTo(Cell, EntryKind),
    /// Settles a dispute for the digit that was typed.
    ChangeClue(Cell, Digit),
    /// Settles every dispute for its clue.
    KeepClues,
}

impl InputCommand {
    /// Whether it uses a tool that stays out of sight until then.
    pub(in crate::editor) fn is_for_experts(self) -> bool {
        match self {
            Self::SetEntry(entry) => entry.is_for_experts(),
            command => matches!(command, Self::Colour(_)),
        }
    }
}

/// An edit of the board as a whole, or a step through its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardCommand {
    Undo,
    Redo,
    FillCandidates,
    ClearNotes,
    ClearColours,
    SetCheckpoint,
    ReturnToCheckpoint,
    /// Ends the latest checkpoint, and keeps what came since.
    DropCheckpoint,
    HideSolution,
    Restart,
    Clear,
    SetTitle(String),
    /// The setter's name, and the rules in the setter's words.
    SetSetter(String, String),
}

impl BoardCommand {
    /// Whether it changes only what is written about the puzzle.
    pub(in crate::editor) fn is_for_words(&self) -> bool {
        matches!(self, Self::SetTitle(_) | Self::SetSetter(..))
    }
}

/// What a digit is entered as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum EntryKind {
    Clues,
    Answers,
    Notes,
    CornerNotes,
    /// The digit's note takes this colour.
    NoteColour(Colour),
}

impl EntryKind {
    /// The kind of note that it writes, if it writes one.
    pub fn note_kind(self) -> Option<NoteKind> {
        match self {
            Self::Notes => Some(NoteKind::Plain),
            Self::CornerNotes => Some(NoteKind::Corner),
            Self::Clues | Self::Answers | Self::NoteColour(_) => None,
        }
    }

    /// Whether it writes small, so that one cell takes several digits.
    pub fn is_for_notes(self) -> bool {
        !matches!(self, Self::Clues | Self::Answers)
    }

    /// Whether its button stays out of sight until it is asked for.
    pub fn is_for_experts(self) -> bool {
        matches!(self, Self::CornerNotes | Self::NoteColour(_))
    }
}

/// What the next digit is for, in place of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DigitPrompt {
    RemoveNote,
    Shade,
}

/// Which of the open cells are shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shading {
    /// Those where this digit can go.
    Digit(Digit),
    TwoCandidates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    ColumnTop,
    ColumnBottom,
    FirstCell,
    LastCell,
    /// The next cell in reading order.
    Next,
    /// The previous cell in reading order.
    Previous,
    /// The start of the next row.
    NextRow,
}

impl Motion {
    /// Where the motion leads from `cell`, unless that is off the board. It skips holes.
    pub fn target(self, cell: Cell, layout: &Layout) -> Option<Cell> {
        self.target_among(cell, layout.cells())
    }

    /// The same among some of the cells, which come in reading order.
    pub fn target_among(self, cell: Cell, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        let (is_in_row, is_in_column) = (
            |other: Cell| other.row() == cell.row(),
            |other: Cell| other.column() == cell.column(),
        );
        let mut reached = cells.filter(|&other| match self {
            Self::Up => is_in_column(other) && other < cell,
            Self::Down => is_in_column(other) && other > cell,
            Self::Left => is_in_row(other) && other < cell,
            Self::Right => is_in_row(other) && other > cell,
            Self::RowStart | Self::RowEnd => is_in_row(other),
            Self::ColumnTop | Self::ColumnBottom => is_in_column(other),
            Self::FirstCell | Self::LastCell => true,
            Self::Next => other > cell,
            Self::Previous => other < cell,
            Self::NextRow => other.row() > cell.row(),
        });
        match self {
            Self::Up
            | Self::Left
            | Self::Previous
            | Self::RowEnd
            | Self::ColumnBottom
            | Self::LastCell => reached.last(),
            _ => reached.next(),
        }
    }
}
