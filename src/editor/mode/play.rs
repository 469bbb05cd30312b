//! Playing: the mode that is on when no other is. Keys and clicks edit the board.

use super::behaviour::{Behaviour, Next};
use crate::editor::command::{Command, InputCommand, ListCommand};
use crate::editor::session::Session;

pub(crate) struct PlayMode;

impl Behaviour for PlayMode {
    fn handle(&mut self, command: Command, _session: &mut Session) -> Next {
        Next::Pass(command)
    }

    fn escape(&self, session: &Session) -> Command {
        if session.input.prompt().is_some() {
            InputCommand::Ask(None).into()
        } else if session.shows_rules && !session.my_puzzles.is_shown() {
            Command::ShowRules(false)
        } else if session.list.is_shown() || session.my_puzzles.is_shown() {
            ListCommand::Show(false).into()
        } else if session.input.shading().is_some() {
            InputCommand::Shade(None).into()
        } else {
            InputCommand::SelectNone.into()
        }
    }
}
