//! What a tool draws on.

use crate::editor::document::Document;
use crate::editor::input::InputState;
use crate::editor::view::Notice;
use crate::grid::Game;

pub(crate) struct Canvas<'a> {
    pub input: &'a mut InputState,
    pub document: &'a mut Document,
    /// Why a change was not made, if one was not.
    pub refusal: Option<Notice>,
}

/// Whether the tool is still in use after a key or a click.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ToolState {
    InUse,
    Done,
}

impl<'a> Canvas<'a> {
    pub fn new(input: &'a mut InputState, document: &'a mut Document) -> Self {
        Self {
            input,
            document,
            refusal: None,
        }
    }

    pub(super) fn game(&self) -> &Game {
        self.document.game()
    }
}
