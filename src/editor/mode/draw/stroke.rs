//! Several keys or cells that are undone together: the figures of a total, or one drag.

use crate::editor::document::{Revision, Target};
use crate::editor::session::Session;
use crate::editor::view::Notice;
use crate::rules::Rules;
use crate::text::{Text, text};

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
        session: &mut Session,
        change: impl FnOnce(&mut Rules) -> Result<(), Text>,
    ) -> Self {
        if earlier.is_some_and(|stroke| stroke.has_changed && stroke.is_latest(session)) {
            session.document.undo();
        }
        let (mut rules, cursor) = (
            session.game().layout().rules().clone(),
            session.input.selection().cursor(),
        );
        let mut has_changed = false;
        session.edit(|_, document| match change(&mut rules) {
            Ok(()) => {
                has_changed = document.edit(Target::Cell(cursor), |game| game.set_rules(rules));
                None
            }
            Err(cause) => Some(Notice::refusal(
                text!(kind_refused),
                text!(card_cause, cause),
            )),
        });
        Self {
            revision: session.document.revision(),
            has_changed,
        }
    }

    pub fn is_latest(self, session: &Session) -> bool {
        self.revision == session.document.revision()
    }
}
