//! What is being taught, and what the board's keys mean meanwhile.

use super::exhibit::Exhibit;
use super::hint::{Hint, Stage};
use super::question::WhyNot;
use super::walkthrough::Walkthrough;
use crate::editor::board::BoardCommand;
use crate::editor::command::{Command, TeachCommand};
use crate::editor::pen::PenCommand;
use crate::editor::scene::Scene;
use crate::editor::selection::Motion;

pub(crate) enum Topic {
    Hint(Hint),
    Path(Walkthrough),
    Question(WhyNot),
}

impl Topic {
    pub fn exhibit(&self) -> &Exhibit {
        match self {
            Self::Hint(Hint { exhibit, .. })
            | Self::Path(Walkthrough { exhibit, .. })
            | Self::Question(WhyNot { exhibit, .. }) => exhibit,
        }
    }

    pub(super) fn exhibit_mut(&mut self) -> &mut Exhibit {
        match self {
            Self::Hint(Hint { exhibit, .. })
            | Self::Path(Walkthrough { exhibit, .. })
            | Self::Question(WhyNot { exhibit, .. }) => exhibit,
        }
    }

    /// The first stages of a hint fit on the card.
    pub(super) fn takes_the_panel(&self) -> bool {
        !matches!(self, Self::Hint(hint) if hint.stage != Stage::Reasoning)
    }

    pub(super) fn scene<'a>(&'a self, own: Scene<'a>) -> Scene<'a> {
        match self {
            Self::Hint(hint) => hint.scene(own),
            Self::Path(path) => path.exhibit.scene(),
            Self::Question(question) => Scene {
                selection: own.selection,
                ..question.exhibit.scene()
            },
        }
    }

    /// What `command` means here. `None` for an edit of a board that is out of sight.
    pub(super) fn interpret(&self, command: Command) -> Option<Command> {
        use PenCommand::{Move, Type};
        let teach = match (self, &command) {
            (Self::Question(_), &Command::Pen(Type(digit))) => TeachCommand::WhyNotDigit(digit),
            (Self::Path(path), &Command::Pen(Move(motion))) => {
                TeachCommand::ShowStep(match motion {
                    Motion::Up | Motion::Left | Motion::Previous => path.shown.saturating_sub(1),
                    Motion::Down | Motion::Right | Motion::Next | Motion::NextRow => path.shown + 1,
                    Motion::ColumnTop => path.shown.saturating_sub(10),
                    Motion::ColumnBottom => path.shown + 10,
                    Motion::RowStart | Motion::FirstCell => 0,
                    Motion::RowEnd | Motion::LastCell => path.steps.len(),
                })
            }
            (
                Self::Path(_),
                Command::Pen(_) | Command::Board(BoardCommand::Undo | BoardCommand::Redo),
            ) => return None,
            _ => return Some(command),
        };
        Some(Command::Teach(teach))
    }
}
