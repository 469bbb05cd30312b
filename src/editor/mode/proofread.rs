//! The review once more: the open puzzle beside the picture that it was read from.

use super::behaviour::{Behaviour, Next};
use crate::editor::checking::LiveCheck;
use crate::editor::command::{Command, ReviewCommand};
use crate::editor::proofreading::{Outcome, Proofreader};
use crate::editor::session::Session;
use crate::editor::view::{Notice, Panel, Scene, Until};
use crate::grid::Cell;

pub(crate) struct ProofreadMode(Proofreader);

impl ProofreadMode {
    pub fn start(at: Option<Cell>, session: &mut Session) -> Self {
        session.notices.expire(Until::NextEdit);
        Self(Proofreader::start(&mut session.document, at))
    }
}

impl Behaviour for ProofreadMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        match (self.0.handle(&command, &mut session.document), command) {
            (Outcome::Handled(refusal), _) => {
                // A cell that is confirmed is judged from now on, though the board is the same.
                session.live_check = LiveCheck::default();
                session.notices.replace_news(refusal);
                Next::Stay
            }
            (_, Command::Review(ReviewCommand::Accept))
                if !session.game().answer_order().is_empty() =>
            {
                Next::Check
            }
            (_, Command::Review(ReviewCommand::Accept | ReviewCommand::Leave)) => Next::Leave,
            (
                _,
                command @ (Command::Board(_)
                | Command::List(_)
                | Command::MyPuzzles(_)
                | Command::PauseOrResume),
            ) => Next::LeaveFor(command),
            (_, command) => Next::leave_or_pass(command),
        }
    }

    fn escape(&self, _session: &Session) -> Command {
        self.0.escape().unwrap_or(ReviewCommand::Leave.into())
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        self.0.scene(&session.document)
    }

    fn panel<'a>(&'a self, session: &'a Session) -> Panel<'a> {
        self.0
            .view(&session.document, false)
            .map_or(Panel::Pad, Panel::Review)
    }

    fn card(&self, session: &Session) -> Option<Notice> {
        self.0.card(&session.document, &session.status)
    }
}
