//! The questions that come before a puzzle is renamed, and before My puzzles is emptied.

use super::field::{Field, FormView, Picks, TextField};
use crate::editor::command::MyPuzzlesCommand;
use crate::editor::session::Session;
use crate::text::{Text, text};

pub(super) fn rename(picks: &Picks, session: &Session) -> FormView {
    let title = picks
        .title
        .as_deref()
        .or(session.my_puzzles.selected_title());
    let title = title.unwrap_or_default().to_owned();
    FormView {
        title: text!(form_rename),
        fields: vec![Field::Text(TextField::Title, title.clone())],
        caveat: Text::EMPTY,
        verb: text!(form_rename_it),
        command: Some(MyPuzzlesCommand::Rename(title).into()),
    }
}

pub(super) fn empty() -> FormView {
    FormView {
        title: text!(form_empty),
        fields: vec![Field::Remark(text!(form_empty_detail))],
        caveat: text!(form_empty_caveat),
        verb: text!(form_empty_it),
        command: Some(MyPuzzlesCommand::Empty.into()),
    }
}
