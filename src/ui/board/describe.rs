//! The board as a screen reader meets it: a table of rows of cells.

use eframe::egui::accesskit::Action;
use eframe::egui::{Id, Response, Role, Sense, Ui, UiBuilder, WidgetInfo};

use super::geometry::Geometry;

use crate::editor::{Flag, Scene, Selection, Trace};
use crate::grid::{Cell, Colour, DigitSet, Ink, NoteKind};
use crate::text::{Text, text};

/// Describes each cell, and returns the one that assistive technology clicked.
pub(super) fn describe(
    ui: &mut Ui,
    board: &Response,
    geometry: &Geometry,
    scene: &Scene,
) -> Option<Cell> {
    let (game, selection) = (&*scene.game, scene.selection);
    let id_of = |cell| board.id.with(cell);
    board.widget_info(|| {
        WidgetInfo::labeled(Role::Grid, true, text!(board_name, size = game.layout()))
    });
    // The board keeps the focus and names the cursor's cell. With no one listening, this ends here.
    let cursor = id_of(selection.map_or_else(|| game.layout().first_cell(), Selection::cursor))
        .accesskit_id();
    ui.accesskit_node_builder(board.id, |node| {
        node.set_active_descendant(cursor);
        node.set_row_count(game.layout().size());
        node.set_column_count(game.layout().size());
        node.set_multiselectable();
    })?;

    let cells: Vec<Cell> = game.layout().cells().collect();
    let mut clicked = None;
    for (index, cells) in cells.chunk_by(|a, b| a.row() == b.row()).enumerate() {
        let row = UiBuilder::new()
            .id_salt(index)
            .accessibility_parent(board.id)
            .accessibility_role(Role::Row);
        let row = ui.new_child(row);
        for &cell in cells {
            let label = || label(cell, scene);
            let response = row.interact(geometry.cell(cell), id_of(cell), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, label()));
            row.accesskit_node_builder(response.id, |node| {
                node.set_selected(selection.is_some_and(|selection| selection.contains(cell)));
                node.add_action(Action::Click);
                node.set_row_index(cell.row());
                node.set_column_index(cell.column());
            });
            if is_clicked(&row, response.id) {
                clicked = Some(cell);
            }
        }
    }
    clicked
}

fn is_clicked(ui: &Ui, id: Id) -> bool {
    ui.input(|input| input.has_accesskit_action_request(id, Action::Click))
}

/// As in "row 4, column 7, clue 5, in conflict".
pub(in crate::ui) fn label(cell: Cell, scene: &Scene) -> Text {
    let (contents, colour) = (scene.game.at(cell), scene.game.markup(cell).colour);
    let is_in_conflict = scene
        .conflicts
        .iter()
        .any(|conflict| conflict.cells.contains(cell));
    let place = text!(board_cell, row = cell.row() + 1, column = cell.column() + 1);
    let what = match contents.shown() {
        Some((digit, Ink::Clue)) => text!(board_clue, digit),
        Some((digit, Ink::Answer)) if scene.is_search => text!(board_guess, digit),
        Some((digit, Ink::Solver)) if scene.is_search => text!(board_deduction, digit),
        Some((digit, Ink::Answer)) => text!(board_answer, digit),
        Some((digit, Ink::Solver)) => text!(board_solver, digit),
        None if scene.game.noted_digits(cell).is_empty() => text!(board_empty),
        None => notes(cell, scene),
    };
    let is_outlined = (scene.faulty_boxes.iter()).any(|house| house.cells.contains(&cell));
    let marks = [
        contents
            .corrected()
            .map(|digit| text!(board_corrects, digit)),
        is_in_conflict.then(|| text!(board_in_conflict)),
        scene.flags[cell].map(meaning),
        Some(scene.game.layout().names_at(cell))
            .filter(|rule| !rule.is_empty())
            .map(|rule| text!(board_in_rule, rule)),
        scene.undrawn.contains(cell).then(|| text!(board_undrawn)),
        is_outlined.then(|| text!(board_outlined)),
        colour.map(Text::from),
        scene.shaded.contains(cell).then(|| text!(board_shaded)),
        scene
            .since_checkpoint
            .contains(cell)
            .then(|| text!(board_since_checkpoint)),
    ];
    Text::joined(
        ", ",
        [place, what].into_iter().chain(marks.into_iter().flatten()),
    )
}

fn notes(cell: Cell, scene: &Scene) -> Text {
    let part = |digits: DigitSet, words: &dyn Fn(Text) -> Text| {
        if digits.is_empty() {
            Text::EMPTY
        } else {
            words(Text::joined(" ", digits.iter()))
        }
    };
    let [plain, corner] = NoteKind::ALL.map(|kind| scene.game.notes(cell, kind));
    let blocked = scene
        .blocked
        .as_ref()
        .map_or(DigitSet::EMPTY, |blocked| blocked[cell]);
    let kinds = [
        part(plain, &|digits| text!(board_notes, digits)),
        part(corner, &|digits| text!(board_corner_notes, digits)),
        part((plain | corner) & blocked, &|digits| {
            text!(board_blocked_notes, digits)
        }),
    ];
    let markup = scene.game.markup(cell);
    let colours = Colour::ALL.map(|colour| {
        part(markup.notes_coloured(colour), &|digits| {
            text!(board_coloured_notes, digits, colour)
        })
    });
    Text::joined(", ", kinds.into_iter().chain(colours))
}

fn meaning(flag: Flag) -> Text {
    match flag {
        Flag::Mistake => text!(board_mistake),
        Flag::LostNote => text!(board_lost_note),
        Flag::Suspect => text!(board_suspect),
        Flag::Disputed(digit) => text!(board_disputed, digit),
        Flag::Repaired(Some(digit)) => text!(board_repaired, digit),
        Flag::Repaired(None) => text!(board_repaired_empty),
        Flag::Redrawn => text!(board_redrawn),
        Flag::Ambiguous => text!(board_ambiguous),
        Flag::Missing => text!(board_missing),
        Flag::Doubtful => text!(board_doubtful),
        Flag::Settled => text!(board_settled),
        Flag::Spare => text!(board_spare),
        Flag::Trace(Trace::Tried(digit)) => text!(board_trying, digit),
        Flag::Trace(Trace::Rejected(digit)) => text!(board_rejected, digit),
        Flag::Trace(Trace::Blocker) => text!(board_blocks),
        Flag::Trace(Trace::Stuck) => text!(board_stuck),
        Flag::Trace(Trace::Placed) => text!(board_placed),
        Flag::Trace(Trace::TakenBack(digit)) => text!(board_taken_back, digit),
    }
}
