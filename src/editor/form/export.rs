//! The question that Export and Print ask: what to write, and how.

use super::field::{Field, FormView, Picks, Value};
use crate::editor::command::{ExportScope, FileCommand};
use crate::editor::document::Document;
use crate::editor::session::Session;
use crate::export::{Family, Format, Loss, Options, Part};
use crate::grid::Game;
use crate::text::{Text, text};

pub(super) fn to_file(picks: &Picks, document: &Document, session: &Session) -> FormView {
    let mut fields = Vec::new();
    for family in Family::ALL {
        let fits = |format: &Format| format.family() == family && format.holds(document.game());
        let formats = Format::ALL
            .into_iter()
            .filter(fits)
            .map(|format| (format, format.label()));
        fields.push(Field::choices(
            family.label(),
            picks.format,
            formats,
            Value::Format,
        ));
    }
    fields.extend(fields_of_format(picks, document, session));
    let (command, caveat) = outcome(picks, document, session, FileCommand::Export);
    FormView {
        title: text!(form_export),
        fields,
        caveat,
        verb: text!(form_choose_file),
        command,
    }
}

pub(super) fn to_paper(picks: &Picks, document: &Document, session: &Session) -> FormView {
    let (command, caveat) = outcome(picks, document, session, FileCommand::Print);
    FormView {
        title: text!(form_print),
        fields: fields_of_format(picks, document, session),
        caveat,
        verb: text!(form_make_pdf),
        command,
    }
}

fn fields_of_format(picks: &Picks, document: &Document, session: &Session) -> Vec<Field> {
    let (format, mut fields) = (picks.format, Vec::new());
    if document.is_collection() && format.holds_several() {
        let count = session.list.listed().count();
        let scopes = [
            (ExportScope::Open, text!(form_this_puzzle)),
            (ExportScope::Listed, text!(form_listed_puzzles, count)),
        ];
        fields.push(Field::choices(
            text!(form_puzzles),
            picks.scope,
            scopes,
            Value::Scope,
        ));
    }
    if format == Format::Pdf {
        fields.extend(Field::pages(session.settings.get()));
    }
    fields.push(Field::Gap);
    if !format.holds_answers() {
        let label = if format.is_drawn() {
            text!(form_draw_work)
        } else {
            text!(form_write_work)
        };
        let has_work = picks.part == Part::Board;
        let opposite = if has_work { Part::Clues } else { Part::Board };
        fields.push(Field::switch(label, has_work, Value::Part(opposite)));
    }
    if format == Format::Pdf {
        fields.push(Field::solutions(picks));
    }
    fields
}

/// The command, if there can be one, and the caveat.
fn outcome(
    picks: &Picks,
    document: &Document,
    session: &Session,
    command: fn(Options, ExportScope) -> FileCommand,
) -> (Option<FileCommand>, Text) {
    let format = picks.format;
    let options = Options {
        format,
        part: if format.holds_answers() {
            Part::Clues
        } else {
            picks.part
        },
        pages: session.settings.get().page_setup(),
        solutions: picks.has_solutions,
        digits: session.settings.get().digit_style,
    };
    let (scope, count) = match picks.scope {
        ExportScope::Listed if format.holds_several() => {
            (ExportScope::Listed, session.list.listed().count())
        }
        _ => (ExportScope::Open, 1),
    };
    match options.check_count(count) {
        Err(error) => (None, text!(form_too_many, cause = &error)),
        Ok(()) if count == 0 => (None, text!(form_none_listed)),
        Ok(()) => (
            Some(command(options, scope)),
            loss(options, count, document.game()),
        ),
    }
}

/// What will not be written of `count` puzzles, of which `game` is open.
fn loss(Options { format, part, .. }: Options, count: usize, game: &Game) -> Text {
    match Loss::of(game, format, part) {
        _ if format.is_drawn() => Text::EMPTY,
        _ if count > 1 && !format.holds_answers() => text!(form_no_answers),
        _ if count > 1 && !format.holds_notes() => text!(form_no_notes),
        loss if loss.is_nothing() => Text::EMPTY,
        loss => text!(file_loss, loss),
    }
}
