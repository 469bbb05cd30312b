//! Edits to the board as a whole, and undoing any edit.

use super::document::{Cause, Document};
use super::notice::{Notice, Offer};
use super::pen::Pen;
use crate::grid::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardCommand {
    Undo,
    Redo,
    FillCandidates,
    ClearNotes,
    HideSolution,
    Restart,
    Clear,
    SetTitle(String),
}

pub(super) fn apply(
    command: &BoardCommand,
    document: &mut Document,
    pen: &mut Pen,
) -> Option<Notice> {
    let was_blank = document.game().is_blank();
    let mut edit = |change: fn(&mut Game)| {
        let changed = document.edit(Cause::Board, change);
        changed.then_some(Cause::Board)
    };
    let cause = match command {
        BoardCommand::FillCandidates => edit(Game::fill_candidates),
        BoardCommand::ClearNotes => edit(Game::clear_notes),
        BoardCommand::HideSolution => edit(Game::hide_solution),
        BoardCommand::Restart => edit(Game::restart),
        BoardCommand::Clear => edit(Game::clear),
        BoardCommand::Undo => document.undo(),
        BoardCommand::Redo => document.redo(),
        BoardCommand::SetTitle(title) => {
            document.edit(Cause::Title, |game| game.set_title(title));
            None
        }
    }?;
    pen.follow(cause);
    if *command == BoardCommand::Restart {
        pen.drop_disputes();
    }
    match (was_blank, document.game().is_blank()) {
        (false, true) => pen.start_over(document.game()),
        (true, false) if *command != BoardCommand::FillCandidates => pen.resume_entry(),
        _ => {}
    }

    let notice = match command {
        BoardCommand::ClearNotes => Notice::plain("Notes cleared", ""),
        BoardCommand::Restart => Notice::plain("Restarted", "Only the clues are left."),
        BoardCommand::Clear => Notice::plain("Board cleared", "Type the clues of the next puzzle."),
        _ => return None,
    };
    Some(notice.offering(Offer::Undo))
}
