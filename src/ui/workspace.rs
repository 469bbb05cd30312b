//! Lays out the board, the side panel, a collection's list and the status line as one centred group.

use eframe::egui::{Rect, Sense, Ui, UiBuilder, pos2, vec2};

use super::board::{self, Geometry};
use super::collection::{self, STEPPER_HEIGHT};
use super::request::Request;
use super::side_panel::{self, SidePanel};
use super::{photo, review, rules_panel, status_line};
use crate::editor::{Command, Editor, InputCommand, ListCommand, Panel};

const STATUS_HEIGHT: f32 = 30.0;
/// Above the board, for the numbers of its columns.
const TOP: f32 = 14.0;
const LIST_WIDTH: f32 = 260.0;

pub(super) fn show(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    let margin = (ui.max_rect().size().min_elem() * 0.03).clamp(14.0, 28.0);
    match editor.panel() {
        Panel::Review(view) => review::show_reading(ui, margin, editor, &view, requests),
        Panel::Corners(view) => review::show_corners(ui, margin, editor, &view, requests),
        panel => {
            if !editor.has_picture() {
                photo::forget_textures(ui);
            }
            board_and_panel(ui, margin, editor, &panel, requests);
        }
    }
}

fn board_and_panel(
    ui: &mut Ui,
    margin: f32,
    editor: &Editor,
    shown: &Panel,
    requests: &mut Vec<Request>,
) {
    let (area, scene) = (ui.max_rect(), editor.scene());
    let is_comparing = matches!(shown, Panel::Compare(_));
    let panel_width = if is_comparing {
        (area.width() * 0.52).clamp(360.0, 640.0).round()
    } else {
        let width = (area.height() * 0.42).min(area.width() * 0.3);
        width.clamp(side_panel::least_width(ui), 560.0).round()
    };
    let mut room = area.size() - vec2(panel_width + 3.0 * margin, TOP + STATUS_HEIGHT);
    // The rules or the list get a column, unless that would cost the board much. Then they cover the pad.
    let rules_view = editor.rules_view().filter(|_| !editor.shows_my_puzzles());
    let list_view = editor.list_view().filter(|_| rules_view.is_none());
    let has_list = list_view.is_some() || rules_view.is_some();
    let has_column = has_list && room.x - LIST_WIDTH - margin >= 0.85 * room.y;
    let column = if has_column { LIST_WIDTH + margin } else { 0.0 };
    room.x -= column;
    let side = room.min_elem().max(0.0);
    let corner = area.min + vec2(margin + column + (room.x - side) / 2.0, TOP);
    let square = Rect::from_min_size(corner, vec2(side, side));
    let geometry = Geometry::fit(square, scene.game.layout(), ui.pixels_per_point());
    let board = geometry.outer();

    let background = ui.interact(area, ui.scope_id().with("background"), Sense::CLICK);
    if background.clicked() && scene.is_own_board() {
        requests.push(InputCommand::SelectNone.into());
    }
    let earlier = requests.len();
    board::show(ui, &geometry, editor, &scene, requests);

    let covers_pad = has_list && !has_column && matches!(shown, Panel::Pad);
    // Whoever clicks a cell wants the pad next.
    if covers_pad
        && requests[earlier..]
            .iter()
            .any(|request| matches!(request, Request::Editor(Command::Input(_))))
    {
        requests.push(if rules_view.is_some() {
            Command::ShowRules(false).into()
        } else {
            ListCommand::Show(false).into()
        });
    }

    let under_board = Rect::from_x_y_ranges(board.x_range(), board.bottom() + 7.0..=area.bottom());
    if matches!(shown, Panel::Watch(_)) {
        board::legend::show(ui, under_board);
    } else {
        status_line::show(ui, under_board, editor, scene.is_own_board(), requests);
    }

    let top_left = pos2(square.right() + margin, board.top()).round();
    let bottom_right = pos2(top_left.x + panel_width, area.bottom() - 6.0);
    let mut panel = Rect::from_min_max(top_left, bottom_right.max(top_left));
    let mut list = Rect::from_x_y_ranges(
        square.left() - column..=square.left() - margin,
        panel.y_range(),
    );
    let mut stepper = None;
    // Under a lesson or a run, its arrows would be taken for those of the steps.
    // My puzzles is another list than the one that it steps through.
    if editor.document().is_collection()
        && !editor.shows_my_puzzles()
        && (has_column || matches!(shown, Panel::Pad))
    {
        let above = if has_column { &mut list } else { &mut panel };
        stepper = Some(above.with_min_y(above.bottom() - STEPPER_HEIGHT));
        above.max.y -= STEPPER_HEIGHT + 6.0;
    }
    let child =
        |ui: &mut Ui, name, rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    if !covers_pad {
        let side_panel = SidePanel {
            editor,
            requests,
            lists_notes: !geometry.has_readable_notes() && scene.selection.is_some(),
        };
        side_panel.show(&mut child(ui, "side", panel), shown);
    }
    if has_column || covers_pad {
        let ui = &mut child(ui, "list", if covers_pad { panel } else { list });
        if let Some(view) = rules_view {
            rules_panel::show(ui, editor, &view, covers_pad, requests);
        } else if let Some(view) = list_view {
            collection::list(ui, editor, &view, covers_pad, requests);
        }
    }
    if let Some(rect) = stepper {
        collection::stepper(ui, rect, editor, requests);
    }
}
