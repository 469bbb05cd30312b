//! What every mode does, and what it may answer. The defaults are those of play.

use crate::editor::command::Command;
use crate::editor::document::{ClueStatus, Document, Snapshot};
use crate::editor::session::Session;
use crate::editor::storage::Record;
use crate::editor::view::{Notice, Panel, Question, Scene};
use crate::text::Text;

/// What is to happen once a mode has had its turn.
pub(crate) enum Next {
    Stay,
    /// It stays, and has no use for this command. The editor does what it always does with it.
    Pass(Command),
    Leave,
    /// It ends, and the person's command goes to the mode beneath it.
    LeaveFor(Command),
    /// Every mode ends, and a check says what is wrong on the board.
    Check,
    /// This snapshot is to be opened. The mode stays on until that has happened, since the person
    /// may first be asked about unsaved work.
    Open(Snapshot),
}

impl Next {
    /// The usual answer to a command that is not the mode's own: leave if it starts another mode,
    /// and otherwise pass it on.
    pub(super) fn leave_or_pass(command: Command) -> Self {
        if command.starts_a_mode() {
            Self::LeaveFor(command)
        } else {
            Self::Pass(command)
        }
    }
}

/// A mode owns its jobs, so they stop when it is dropped. It sees the session, and no other mode.
pub(crate) trait Behaviour {
    /// Gets a command before the rest of the editor does.
    fn handle(&mut self, command: Command, session: &mut Session) -> Next;

    /// Takes in the result of its background work, if that has ended.
    fn poll(&mut self, _session: &mut Session) -> Next {
        Next::Stay
    }

    /// Catches up with whatever has changed in the session.
    fn follow(&mut self, _session: &mut Session) -> Next {
        Next::Stay
    }

    /// Another puzzle has opened. Returns whether the mode goes on.
    fn survives_opening(&mut self, _session: &mut Session) -> bool {
        false
    }

    /// What Escape does.
    fn escape(&self, session: &Session) -> Command;

    /// The board as it is to be painted.
    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        session.scene()
    }

    fn panel<'a>(&'a self, _session: &'a Session) -> Panel<'a> {
        Panel::Pad
    }

    /// What the card says while slow work goes on. It comes before any news.
    fn progress(&self) -> Option<Notice> {
        None
    }

    /// What the card says when there is no news.
    fn card(&self, session: &Session) -> Option<Notice> {
        session.card()
    }

    /// What must be answered before it goes on.
    fn question(&self) -> Option<Question> {
        None
    }

    /// A document of its own that shows in place of the open one, and the status of its clues.
    fn own_document(&self) -> Option<(&Document, &ClueStatus)> {
        None
    }

    /// What My puzzles is to store of [`Self::own_document`].
    fn own_record(&self) -> Option<Record> {
        None
    }

    /// What the status line says in place of the document's status.
    fn status_line(&self) -> Option<Text> {
        None
    }

    /// Whether someone is waiting for its work.
    fn is_working(&self) -> bool {
        false
    }
}
