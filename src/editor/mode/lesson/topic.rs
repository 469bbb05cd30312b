//! What is being taught, and what the board's keys mean meanwhile.

use super::explanation::Explanation;
use super::hint::Hint;
use super::page::Page;
use super::practice::Practice;
use super::step_list::Steps;
use super::why_not::WhyNot;
use crate::editor::command::{Command, InputCommand, LessonCommand, Motion};
use crate::editor::storage::Settings;
use crate::editor::view::Scene;
use crate::logic::Entry;

pub(super) enum Topic {
    Hint(Hint),
    Steps(Steps),
    WhyNot(WhyNot),
    Page(Page),
    Practice(Practice),
}

impl Topic {
    pub fn explanation_mut(&mut self) -> &mut Explanation {
        match self {
            Self::Hint(Hint { explanation, .. })
            | Self::Steps(Steps { explanation, .. })
            | Self::WhyNot(WhyNot { explanation, .. })
            | Self::Page(Page { explanation, .. })
            | Self::Practice(Practice { explanation, .. }) => explanation,
        }
    }

    /// The technique that it is about, if it is about one.
    pub fn technique(&self) -> Option<Entry> {
        let step = match self {
            Self::Page(Page { entry, .. }) | Self::Practice(Practice { entry, .. }) => {
                return Some(*entry);
            }
            Self::Hint(hint) => hint.step(),
            Self::Steps(steps) => steps.step(),
            Self::WhyNot(_) => None,
        };
        Entry::with_id(step?.technique.id)
    }

    /// Whether its board is that of another puzzle.
    pub fn is_an_example(&self) -> bool {
        matches!(self, Self::Page(_) | Self::Practice(_))
    }

    /// Whether keys must leave the person's own board alone, since another is on show.
    pub fn hides_own_board(&self) -> bool {
        self.is_an_example() || matches!(self, Self::Steps(steps) if steps.is_a_path())
    }

    pub fn scene<'a>(&'a self, own: Scene<'a>, settings: &Settings) -> Scene<'a> {
        let scene = match self {
            Self::Hint(hint) => hint.scene(own, settings),
            Self::Steps(Steps { explanation, .. }) | Self::Page(Page { explanation, .. }) => {
                explanation.scene(settings)
            }
            Self::WhyNot(question) => Scene {
                selection: own.selection,
                ..question.explanation.scene(settings)
            },
            Self::Practice(practice) => practice.scene(settings),
        };
        Scene {
            is_example: self.is_an_example(),
            ..scene
        }
    }

    /// What a key of the board means here, if it is one that the topic takes over.
    pub fn meaning_of(&self, command: &Command) -> Option<LessonCommand> {
        use InputCommand::{Click, DragOver, Move, RightClick, Type, TypeNote};
        let Command::Input(key) = *command else {
            return None;
        };
        match (self, key) {
            (Self::WhyNot(_), Type(digit)) | (Self::Practice(_), Type(digit) | TypeNote(digit)) => {
                Some(LessonCommand::PickDigit(digit))
            }
            (Self::Practice(_), Click(cell) | RightClick(cell) | DragOver(cell)) => {
                Some(LessonCommand::Select(cell))
            }
            (Self::Practice(practice), Move(motion)) => practice
                .cell_after(motion)
                .map(LessonCommand::Select)
                .or_else(|| practice.explanation.focus_after(motion)),
            (Self::Hint(hint), Move(motion)) if hint.shows_reasoning() => {
                hint.explanation.focus_after(motion)
            }
            (Self::Steps(steps), Move(motion)) => Some(command_for_motion(
                &steps.explanation,
                steps.shown(),
                motion,
            )),
            (Self::Page(page), Move(motion)) => Some(command_for_motion(
                &page.explanation,
                page.entry.index(),
                motion,
            )),
            _ => None,
        }
    }
}

/// What an arrow, or a key like it, does under a list whose row `shown` has this `explanation`.
fn command_for_motion(explanation: &Explanation, shown: usize, motion: Motion) -> LessonCommand {
    explanation
        .focus_after(motion)
        .unwrap_or(LessonCommand::ShowRow(match motion {
            Motion::Up | Motion::Left | Motion::Previous => shown.saturating_sub(1),
            Motion::Down | Motion::Right | Motion::Next | Motion::NextRow => shown + 1,
            Motion::ColumnTop => shown.saturating_sub(10),
            Motion::ColumnBottom => shown + 10,
            Motion::RowStart | Motion::FirstCell => 0,
            Motion::RowEnd | Motion::LastCell => usize::MAX,
        }))
}
