//! The board as a screen reader meets it: a grid of rows of cells.

use std::fmt::Write as _;

use eframe::egui::accesskit::Action;
use eframe::egui::{Id, Response, Role, Sense, Ui, UiBuilder, WidgetInfo};

use super::geometry::Geometry;
use super::marks::Marks;
use crate::editor::{Flag, Scene, Selection, Trace};
use crate::grid::{Cell, Ink};

/// Describes each cell, and returns the one that assistive technology clicked.
pub(super) fn describe(
    ui: &mut Ui,
    board: &Response,
    geometry: &Geometry,
    scene: &Scene,
    marks: &Marks,
) -> Option<Cell> {
    let (game, selection) = (&*scene.game, scene.selection);
    let id_of = |cell| board.id.with(cell);
    board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, format!("{} board", game.layout())));
    // The board keeps the focus and names the cursor's cell. With no one listening, this ends here.
    let cursor = id_of(selection.map_or_else(Cell::default, Selection::cursor)).accesskit_id();
    ui.accesskit_node_builder(board.id, |node| node.set_active_descendant(cursor))?;

    let cells: Vec<Cell> = game.layout().cells().collect();
    let mut clicked = None;
    for (index, cells) in cells.chunks(game.layout().size()).enumerate() {
        let row = UiBuilder::new()
            .id_salt(index)
            .accessibility_parent(board.id)
            .accessibility_role(Role::Row);
        let row = ui.new_child(row);
        for &cell in cells {
            let label = || label(cell, scene, marks.is_in_conflict(cell));
            let response = row.interact(geometry.cell(cell), id_of(cell), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, label()));
            row.accesskit_node_builder(response.id, |node| {
                node.set_selected(selection.is_some_and(|selection| selection.contains(cell)));
                node.add_action(Action::Click);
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
fn label(cell: Cell, scene: &Scene, is_in_conflict: bool) -> String {
    let contents = scene.game.at(cell);
    let what = match contents.shown() {
        Some((digit, Ink::Clue)) => format!("clue {digit}"),
        Some((digit, Ink::Answer)) if scene.is_search => format!("guess {digit}"),
        Some((digit, Ink::Solver)) if scene.is_search => format!("deduction {digit}"),
        Some((digit, Ink::Answer)) => format!("answer {digit}"),
        Some((digit, Ink::Solver)) => format!("solver's digit {digit}"),
        None if contents.notes.is_empty() => "empty".to_owned(),
        None => format!("notes {}", contents.notes.spaced()),
    };
    let mut label = format!(
        "row {}, column {}, {what}",
        cell.row() + 1,
        cell.column() + 1
    );
    if let Some(answer) = contents.corrected() {
        let _ = write!(label, ", corrects answer {answer}");
    }
    if is_in_conflict {
        label += ", in conflict";
    }
    if let Some(flag) = scene.flags[cell] {
        let _ = write!(label, ", {}", meaning(flag));
    }
    if (scene.faulty_boxes.iter()).any(|house| house.cells.contains(&cell)) {
        label += ", in an outlined box";
    }
    label
}

fn meaning(flag: Flag) -> String {
    match flag {
        Flag::Mistake => "mistake".to_owned(),
        Flag::LostNote => "true digit lost".to_owned(),
        Flag::Suspect => "may be miscopied".to_owned(),
        Flag::Disputed(typed) => format!("typed as {typed}"),
        Flag::Repaired(Some(clue)) => format!("repaired from {clue}"),
        Flag::Repaired(None) => "repaired from empty".to_owned(),
        Flag::Ambiguous => "differs between solutions".to_owned(),
        Flag::Missing => "may lack a clue".to_owned(),
        Flag::Doubtful => "doubtful".to_owned(),
        Flag::Settled => "settled by the rules".to_owned(),
        Flag::Trace(Trace::Tried(digit)) => format!("trying {digit}"),
        Flag::Trace(Trace::Rejected(digit)) => format!("{digit} rejected"),
        Flag::Trace(Trace::Blocker) => "blocks".to_owned(),
        Flag::Trace(Trace::Stuck) => "no candidate".to_owned(),
        Flag::Trace(Trace::Placed) => "just placed".to_owned(),
        Flag::Trace(Trace::TakenBack(digit)) => format!("{digit} taken back"),
    }
}
