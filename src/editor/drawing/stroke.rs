//! Several keys or cells that are undone together: the figures of a total, or one drag.

use super::canvas::Canvas;
use crate::editor::document::{Document, Revision, Target};
use crate::editor::kinds;
use crate::rules::Rules;
use crate::text::Text;

/// An edit of the rules that may still be added to.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// The document as the stroke left it.
    revision: Revision,
    has_changed: bool,
}

impl Stroke {
    /// Makes `change` in place of the `earlier` stroke, if one is given and nothing has come since.
    pub fn make(
        earlier: Option<Self>,
        canvas: &mut Canvas,
        change: impl FnOnce(&mut Rules) -> Result<(), Text>,
    ) -> Self {
        if earlier.is_some_and(|stroke| stroke.has_changed && stroke.is_latest(canvas.document)) {
            canvas.document.undo();
        }
        let mut rules = canvas.game().layout().rules().clone();
        let cursor = canvas.input.selection().cursor();
        let has_changed = match change(&mut rules) {
            Ok(()) => canvas
                .document
                .edit(Target::Cell(cursor), |game| game.set_rules(rules)),
            Err(cause) => {
                canvas.refusal = Some(kinds::refusal(cause));
                false
            }
        };
        Self {
            revision: canvas.document.revision(),
            has_changed,
        }
    }

    pub fn is_latest(self, document: &Document) -> bool {
        self.revision == document.revision()
    }
}
