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
        let (was_blank, opened_at) = (document.game().is_blank(), document.opened_at());
        let mut edit = |change: fn(&mut Game)| {
            let changed = document.edit(Target::Board, change);
            changed.then_some(Target::Board)
        };
        let target = match command {
            BoardCommand::FillCandidates => edit(Game::fill_candidates),
            BoardCommand::ClearNotes => edit(Game::clear_notes),
            BoardCommand::ClearColours => edit(Game::clear_colours),
            BoardCommand::SetCheckpoint => edit(Game::set_checkpoint),
            BoardCommand::ReturnToCheckpoint => edit(Game::return_to_checkpoint),
            BoardCommand::DropCheckpoint => edit(Game::drop_checkpoint),
            BoardCommand::HideSolution => edit(Game::hide_solution),
            BoardCommand::Restart => edit(Game::restart),
            // It opens another document, which is a matter for the file commands.
            BoardCommand::Clear => None,
            BoardCommand::Undo => document.undo(),
            BoardCommand::Redo => document.redo(),
            BoardCommand::SetSetter(name, text) => {
                document.edit(Target::Title, |game| game.set_setter_words(name, text));
                None
            }
            BoardCommand::SetTitle(title) => {
                document.edit(Target::Title, |game| game.set_title(title));
                None
            }
        }?;
        // Undo has gone back past a Clear, and this state is about to be replaced.
        if document.opened_at() != opened_at {
            return None;
        }
        self.follow(target);
        if *command == BoardCommand::Restart {
            self.drop_disputes();
        }
        match (was_blank, document.game().is_blank()) {
            (false, true) => self.start_over(document.game()),
            (true, false) if matches!(command, BoardCommand::Undo | BoardCommand::Redo) => {
                self.resume_entry();
            }
            _ => {}
        }

        let notice = match command {
            BoardCommand::ClearNotes => Notice::plain(text!(card_notes_cleared), Text::EMPTY),
            BoardCommand::Restart => {
                Notice::plain(text!(card_restarted), text!(card_restarted_detail))
            }
            BoardCommand::ClearColours => Notice::plain(text!(card_colours_cleared), Text::EMPTY),
            BoardCommand::ReturnToCheckpoint => {
                Notice::plain(text!(card_checkpoint_returned), Text::EMPTY)
            }
            BoardCommand::DropCheckpoint => {
                Notice::plain(text!(card_checkpoint_dropped), Text::EMPTY)
            }
            _ => return None,
        };
        Some(notice.offering(Offer::Undo))
    }
}
