//! The question that Export and Print ask: what to write, and how.

use super::field::{Field, FormView, PickValue, Picks};
use crate::editor::command::{Command, ExportScope, FileCommand};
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
            PickValue::Format,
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
    let print = |options, scope| FileCommand::Print(picks.printout(options), scope);
    let (command, caveat) = outcome(picks, document, session, print);
    let mut fields = fields_of_format(picks, document, session);
    fields.extend(Field::printing(picks));
    FormView {
        title: text!(form_print),
        fields,
        caveat,
        verb: picks.print_verb(),
        command,
    }
}

/// The puzzles that there are to choose from.
fn scopes(format: Format, document: &Document, session: &Session) -> Vec<ExportScope> {
    // A picture under review hides any list.
    let has_list = session.my_puzzles.is_shown() || document.is_collection();
    let mut scopes = vec![ExportScope::Open];
    scopes.extend((has_list && format.holds_several()).then_some(ExportScope::Listed));
    scopes.extend(
        (has_list && session.count(ExportScope::Selected) > 0).then_some(ExportScope::Selected),
    );
    scopes
}

fn chosen_scope(picks: &Picks, scopes: &[ExportScope]) -> ExportScope {
    let mut wishes = picks.scope.into_iter().chain([ExportScope::Selected]);
    wishes
        .find(|scope| scopes.contains(scope))
        .unwrap_or_default()
}

fn fields_of_format(picks: &Picks, document: &Document, session: &Session) -> Vec<Field> {
    let (format, mut fields) = (picks.format, Vec::new());
    if let scopes @ [_, _, ..] = &scopes(format, document, session)[..] {
        let labelled = scopes.iter().map(|&scope| {
            let count = session.count(scope);
            let label = match scope {
                ExportScope::Open => text!(form_this_puzzle),
                ExportScope::Listed => text!(form_listed_puzzles, count),
                ExportScope::Selected => text!(list_selected, count),
            };
            (scope, label)
        });
        fields.push(Field::choices(
            text!(form_puzzles),
            chosen_scope(picks, scopes),
            labelled,
            PickValue::Scope,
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
        fields.push(Field::switch(label, has_work, PickValue::Part(opposite)));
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
    command: impl FnOnce(Options, ExportScope) -> FileCommand,
) -> (Option<Command>, Text) {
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
        may_drop_rules: false,
        digits: session.settings.get().digit_style,
    };
    let scope = chosen_scope(picks, &scopes(format, document, session));
    let count = session.count(scope);
    if let (ExportScope::Open, Err(error)) = (scope, options.check_puzzle(document.game())) {
        return (None, text!(card_cause, cause = &error));
    }
    match options.check_count(count) {
        Err(error) => (None, text!(form_too_many, cause = &error)),
        Ok(()) if count == 0 => (None, text!(form_none_listed)),
        Ok(()) => (
            Some(command(options, scope).into()),
            loss(
                options,
                (scope == ExportScope::Open).then(|| document.game()),
            ),
        ),
    }
}

/// What will not be written of `game`, or with none, of any in a list.
fn loss(Options { format, part, .. }: Options, game: Option<&Game>) -> Text {
    match game.map(|game| Loss::of(game, format, part)) {
        _ if format.is_drawn() => Text::EMPTY,
        None if !format.holds_answers() => text!(form_no_answers),
        None if !format.holds_notes() => text!(form_no_notes),
        Some(loss) if !loss.is_nothing() => text!(file_loss, loss),
        _ => Text::EMPTY,
    }
}
