//! A pause. It hides the board, so that the time is not spent on it.

use std::borrow::Cow;

use super::behaviour::{Behaviour, Next};
use crate::editor::command::Command;
use crate::editor::session::Session;
use crate::editor::view::{Notice, Offer, Scene};
use crate::grid::Game;
use crate::text::{Text, text};

pub(crate) struct PauseMode;

impl Behaviour for PauseMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        if !command.is_for_the_board() {
            return Next::Pass(command);
        }
        session
            .timer
            .start(&session.document, session.runtime.now());
        // A key or a click on a board that cannot be seen only brings it back.
        if command.is_small_edit() {
            Next::Leave
        } else {
            Next::LeaveFor(command)
        }
    }

    fn follow(&mut self, session: &mut Session) -> Next {
        if session.timer.is_paused() {
            Next::Stay
        } else {
            Next::Leave
        }
    }

    fn escape(&self, _session: &Session) -> Command {
        Command::PauseOrResume
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        let game = session.game();
        let time = text!(card_result_time, time = Text::clock(game.seconds()));
        Scene {
            banner: Some(Notice::plain(text!(card_paused), time).offering(Offer::Resume)),
            ..Scene::plain(Cow::Owned(Game::empty(game.layout())), Cow::Borrowed(&[]))
        }
    }

    fn card(&self, _session: &Session) -> Option<Notice> {
        Some(Notice::plain(
            text!(card_board_hidden),
            text!(card_board_hidden_detail),
        ))
    }
}
