//! The moment of finishing: the board shows how it went, until the person turns to it again.

use super::behaviour::{Behaviour, Next};
use crate::editor::command::Command;
use crate::editor::guidance;
use crate::editor::session::Session;
use crate::editor::view::{Notice, Offer, Scene};

pub(crate) struct FinishMode;

impl Behaviour for FinishMode {
    fn handle(&mut self, command: Command, _session: &mut Session) -> Next {
        match command {
            Command::Cancel => Next::Leave,
            _ if command.is_for_the_board() => Next::LeaveFor(command),
            _ => Next::Pass(command),
        }
    }

    fn escape(&self, _session: &Session) -> Command {
        Command::Cancel
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        let result =
            guidance::result(session.game(), &session.status).after_warning(session.hidden_rule());
        Scene {
            banner: Some(result.closing_with(Offer::CloseBanner)),
            selection: None,
            is_diagram: true,
            ..session.scene()
        }
    }

    fn card(&self, session: &Session) -> Option<Notice> {
        Some(guidance::finished(session.game()).after_warning(session.hidden_rule()))
    }
}
