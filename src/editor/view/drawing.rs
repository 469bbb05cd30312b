//! What the panel shows while cages or regions are drawn.

use crate::editor::command::{DrawCommand, DrawTool};
use crate::text::Text;

pub(crate) struct DrawingView {
    pub tool: DrawTool,
    pub heading: Text,
    /// The figures of a total, or the regions.
    pub keys: Vec<DrawKey>,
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
