//! Edits to the board as a whole, and undoing any edit.

use super::InputState;
use crate::editor::command::BoardCommand;
use crate::editor::document::{Document, Target};
use crate::editor::view::{Notice, Offer};
use crate::grid::Game;
use crate::text::{Text, text};

impl InputState {
    pub fn apply_to_board(
        &mut self,
        command: &BoardCommand,
        document: &mut Document,
    ) -> Option<Notice> {
        let was_blank = document.game().is_blank();
        let mut edit = |change: fn(&mut Game)| {
            let changed = document.edit(Target::Board, change);
            changed.then_some(Target::Board)
        };
        let target = match command {
            BoardCommand::FillCandidates => edit(Game::fill_candidates),
            BoardCommand::ClearNotes => edit(Game::clear_notes),
            BoardCommand::HideSolution => edit(Game::hide_solution),
            BoardCommand::Restart => edit(Game::restart),
            BoardCommand::Clear => edit(Game::clear),
            BoardCommand::Undo => document.undo(),
            BoardCommand::Redo => document.redo(),
            BoardCommand::SetTitle(title) => {
                document.edit(Target::Title, |game| game.set_title(title));
                None
            }
        }?;
        self.follow(target);
        if *command == BoardCommand::Restart {
            self.drop_disputes();
        }
        match (was_blank, document.game().is_blank()) {
            (false, true) => self.start_over(document.game()),
            (true, false) if *command != BoardCommand::FillCandidates => self.resume_entry(),
            _ => {}
        }

        let notice = match command {
            BoardCommand::ClearNotes => Notice::plain(text!(card_notes_cleared), Text::EMPTY),
            BoardCommand::Restart => {
                Notice::plain(text!(card_restarted), text!(card_restarted_detail))
            }
            BoardCommand::Clear => Notice::plain(text!(card_cleared), text!(card_cleared_detail)),
            _ => return None,
        };
        Some(notice.offering(Offer::Undo))
    }
}
