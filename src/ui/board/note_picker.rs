//! The small pad that a right-click opens, to make notes without leaving the cell.

use eframe::egui::{
    Popup, PopupCloseBehavior, Response, Role, SetOpenCommand, Ui, WidgetInfo, vec2,
};

use super::geometry::Geometry;
use crate::editor::{Editor, InputCommand, Panel, Scene, Selection};
use crate::grid::{Cell, Digit, NoteKind};
use crate::text::text;
use crate::ui::buttons::{self, Look};
use crate::ui::places::columns;

const KEY: f32 = 34.0;
const GAP: f32 = 3.0;

pub(super) fn show(
    board: &Response,
    geometry: &Geometry,
    editor: &Editor,
    scene: &Scene,
) -> Option<InputCommand> {
    let input = editor.input();
    let cells = open_cells(editor, scene);
    let set_open = if cells.is_empty() || board.clicked() {
        Some(false)
    } else {
        board.secondary_clicked().then_some(true)
    };
    let popup = Popup::context_menu(board)
        .open_memory(set_open.map(SetOpenCommand::Bool))
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .anchor(geometry.cell(input.selection().cursor()))
        .gap(2.0);
    popup.show(|ui| keys(ui, editor, &cells))?.inner
}

/// The selected cells that can take a note now.
fn open_cells(editor: &Editor, scene: &Scene) -> Vec<Cell> {
    let is_free = editor.input().held().is_none() && matches!(editor.panel(), Panel::Pad);
    let selected = scene
        .selection
        .filter(|_| is_free)
        .into_iter()
        .flat_map(Selection::targets);
    selected
        .filter(|&cell| scene.game.at(cell).digit().is_none())
        .collect()
}

fn keys(ui: &mut Ui, editor: &Editor, cells: &[Cell]) -> Option<InputCommand> {
    let (game, mut picked) = (editor.game(), None);
    let kind = editor
        .input()
        .note_entry()
        .note_kind()
        .unwrap_or(NoteKind::Plain);
    let (digits, (_, across)) = (
        game.layout().digits().iter().collect::<Vec<Digit>>(),
        game.layout().digit_block(),
    );
    let width = across as f32 * (KEY + GAP) - GAP;
    ui.set_width(width);
    ui.spacing_mut().item_spacing.y = GAP;
    for digits in digits.chunks(across) {
        let (_, row) = ui.allocate_space(vec2(width, KEY));
        for (&digit, rect) in digits.iter().zip(columns(row, across, GAP)) {
            let is_noted = cells
                .iter()
                .all(|&cell| game.notes(cell, kind).contains(digit));
            let button = buttons::at(ui, rect, &digit.into(), Look::filled_if(is_noted));
            button.widget_info(|| {
                WidgetInfo::selected(Role::CheckBox, true, is_noted, text!(pad_note, digit))
            });
            picked = picked.or(button.clicked().then_some(InputCommand::TypeNote(digit)));
        }
    }
    picked
}
