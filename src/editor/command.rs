//! All that can be asked of the editor.

use super::board::BoardCommand;
use super::checking::CheckCommand;
use super::files::FileCommand;
use super::listing::ListCommand;
use super::pen::PenCommand;
use super::scanning::ScanCommand;
use super::settings::Setting;
use super::watching::WatchCommand;
use crate::export::{Format, Part};
use crate::grid::{Cell, Digit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Pen(PenCommand),
    Board(BoardCommand),
    File(FileCommand),
    List(ListCommand),
    Copy(Format, Part),
    Set(Setting),
    Check(CheckCommand),
    Teach(TeachCommand),
    Watch(WatchCommand),
    Scan(ScanCommand),
    Solve,
    /// Stops whatever is slow, unless that is a save.
    Cancel,
    DismissNotice,
    PauseOrResume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TeachCommand {
    /// Starts a hint, shows more of it, or in the end applies it.
    Hint,
    Explain,
    ShowStep(usize),
    /// Asks about this cell, and about its answer if it has one.
    WhyNot(Cell),
    WhyNotDigit(Digit),
    /// Draws the lesson only as far as this line.
    Focus(Option<usize>),
    Close,
}

/// What becomes of a command while an algorithm's board hides the person's own.
pub(super) enum WhileWatching {
    Allowed,
    /// A stray key must not change what cannot be seen. Undo is one: it feels like Step back.
    Refused,
    ClosesThePanel,
}

impl Command {
    pub(super) fn while_watching(&self) -> WhileWatching {
        match self {
            Self::Pen(_) | Self::Board(BoardCommand::Undo | BoardCommand::Redo) => {
                WhileWatching::Refused
            }
            Self::Board(BoardCommand::SetTitle(_)) => WhileWatching::Allowed,
            Self::Board(_) | Self::Check(_) | Self::Teach(_) | Self::Solve => {
                WhileWatching::ClosesThePanel
            }
            _ => WhileWatching::Allowed,
        }
    }
}
