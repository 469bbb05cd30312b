//! What is being taught, and what the board's keys mean meanwhile.

use super::explanation::Explanation;
use super::hint::Hint;
use super::walkthrough::Walkthrough;
use super::why_not::WhyNot;
use crate::editor::command::{Command, InputCommand, LessonCommand};
use crate::editor::view::Scene;

pub(super) enum Topic {
    Hint(Hint),
    Path(Walkthrough),
    Question(WhyNot),
}

impl Topic {
    pub fn explanation_mut(&mut self) -> &mut Explanation {
        match self {
            Self::Hint(Hint { explanation, .. })
            | Self::Path(Walkthrough { explanation, .. })
            | Self::Question(WhyNot { explanation, .. }) => explanation,
        }
    }

    pub fn scene<'a>(&'a self, own: Scene<'a>) -> Scene<'a> {
        match self {
            Self::Hint(hint) => hint.scene(own),
            Self::Path(path) => path.explanation.scene(),
            Self::Question(question) => Scene {
                selection: own.selection,
                ..question.explanation.scene()
            },
        }
    }

    /// What a key of the board means here, if it is one that the topic takes over.
    pub fn meaning_of(&self, command: &Command) -> Option<LessonCommand> {
        let Command::Input(key) = *command else {
            return None;
        };
        match (self, key) {
            (Self::Question(_), InputCommand::Type(digit)) => {
                Some(LessonCommand::WhyNotDigit(digit))
            }
            (Self::Path(path), InputCommand::Move(motion)) => {
                Some(LessonCommand::ShowStep(path.step_after(motion)))
            }
            _ => None,
        }
    }
}
