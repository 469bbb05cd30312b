//! What the panel shows while rules are drawn.

use crate::editor::command::{DrawCommand, DrawTool};
use crate::text::Text;

pub(crate) struct DrawingView {
    pub tool: DrawTool,
    pub heading: Text,
    /// The figures of a total, or the regions.
    pub keys: Vec<DrawKey>,
    /// The rules to choose from, until one is chosen.
    pub choices: Vec<RuleChoice>,
    /// What is left to draw, a line to each thing.
    pub progress: Vec<Text>,
    pub is_complete: bool,
}

pub(crate) struct DrawKey {
    pub label: Text,
    /// It stands small in the corner, and may be empty.
    pub note: Text,
    /// For a screen reader.
    pub spoken: Text,
    pub is_chosen: bool,
    pub command: DrawCommand,
}

pub(crate) struct RuleChoice {
    pub label: Text,
    /// `None` unless it is a rule of the whole board, which is only switched.
    pub is_on: Option<bool>,
    pub command: DrawCommand,
}

impl DrawKey {
    pub(in crate::editor) fn figure(figure: u16) -> Self {
        Self {
            label: figure.into(),
            note: Text::EMPTY,
            spoken: figure.into(),
            is_chosen: false,
            command: DrawCommand::Figure(figure),
        }
    }
}
