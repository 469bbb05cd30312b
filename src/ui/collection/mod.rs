//! A list of puzzles, and the stepper that stays in view when a collection's list is put away.

mod row;

use eframe::egui::{
    Align, Id, Key, Layout, Rect, Response, RichText, Role, ScrollArea, Sense, TextEdit, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use super::buttons::{self, Look};
use super::card;
use super::palette::Palette;
use super::places::slot;
use super::request::Request;
use super::scroller::Scroller;
use crate::editor::{
    Command, Editor, FormKind, ListCommand, ListRow, ListView, MyPuzzlesCommand, SelectCommand,
};
use crate::text::{Text, text};

pub(super) const STEPPER_HEIGHT: f32 = 30.0;

pub(super) fn filter_id() -> Id {
    Id::unique("filter")
}

/// With `has_card`, the list stands where the card would, and so shows any news under it.
pub(super) fn list(
    ui: &mut Ui,
    editor: &Editor,
    view: &ListView,
    has_card: bool,
    requests: &mut Vec<Request>,
) {
    ui.interact(ui.max_rect(), ui.scope_id().with("backing"), Sense::CLICK);
    if view.is_mine && buttons::heading_with_cross(ui, &text!(mine_title)) {
        requests.push(ListCommand::Show(false).into());
    }
    filter(ui, view, requests);
    orders(ui, view, requests);
    if !view.tally.is_empty() {
        ui.label(RichText::new(&view.tally).size(12.0).weak());
    }
    let mut room = ui.available_rect_before_wrap();
    // With no stepper under it, the buttons would touch the window's edge.
    room.max.y -= if view.is_mine { 6.0 } else { 0.0 };
    at_foot(ui, "actions", &mut room, |ui| actions(ui, view, requests));
    if has_card && editor.news().is_some() {
        at_foot(ui, "news", &mut room, |ui| card::show(ui, editor, requests));
    }
    if view.rows == 0 {
        ui.label(RichText::new(&view.empty_message).weak());
        return;
    }
    let first = editor.list_row(0).map(|row| row.key);
    let open = (!view.is_mine).then(|| (editor.document().index(), room.height() as i32));
    let scroller = Scroller {
        name: if view.is_mine { "mine" } else { "collection" },
        rows: view.rows,
        row_height: row::HEIGHT,
        in_view: view.row_of_interest,
        // Deleting from My puzzles must not send it back to its top.
        contents: Id::unique((
            open,
            first,
            view.filter,
            open.map(|_| (view.rows, view.total)),
        )),
    };
    let mut unrated = Vec::new();
    scroller.show(ui, room, |ui, number, rect| {
        if let Some(row) = editor.list_row(number) {
            unrated.extend(row.footnote.is_none().then_some(number));
            let response = row::show(ui, rect, &row, view.is_selecting);
            requests.extend(
                clicks(&response, number, row, view, has_card)
                    .into_iter()
                    .map(Request::from),
            );
        }
    });
    if !unrated.is_empty() && !editor.list().is_rating() {
        requests.push(ListCommand::Rate(unrated).into());
    }
}

/// What the pointer has asked of the row with this `number`. `covers_pad` is said of the list.
fn clicks(
    response: &Response,
    number: usize,
    row: ListRow,
    view: &ListView,
    covers_pad: bool,
) -> Vec<Command> {
    let mut commands = Vec::new();
    if view.is_mine {
        response.context_menu(|ui| {
            super::menu_bar::roomy(ui.style_mut());
            let items = [
                (text!(mine_rename), FormKind::Rename.into()),
                (text!(mine_delete), MyPuzzlesCommand::Delete.into()),
            ];
            for (label, command) in items {
                if ui.button(label).clicked() {
                    commands = vec![SelectCommand::Only(number).into(), command];
                }
            }
        });
    }
    if response.clicked() {
        let keys = response.ctx.input(|input| input.modifiers);
        if keys.shift {
            commands.push(SelectCommand::ExtendTo(number).into());
        } else if keys.command || view.is_selecting {
            commands.push(SelectCommand::Toggle(number).into());
        } else {
            commands.push(row.open);
            commands.extend(
                (covers_pad && response.double_clicked()).then(|| ListCommand::Show(false).into()),
            );
        }
    }
    commands
}

fn filter(ui: &mut Ui, view: &ListView, requests: &mut Vec<Request>) {
    let (mut phrase, count) = (view.filter.to_owned(), view.total);
    let field = TextEdit::singleline(&mut phrase)
        .id(filter_id())
        .hint_text(if view.is_mine {
            text!(mine_search_hint, count)
        } else {
            text!(list_filter_hint, count)
        })
        .char_limit(100)
        .margin(vec2(10.0, 7.0))
        .background_color(Palette::of(ui).surface)
        .desired_width(f32::INFINITY);
    let field = ui.add(field).accessible_name(text!(list_filter));
    if field.changed() {
        requests.push(ListCommand::Filter(phrase).into());
    }
    if field.lost_focus()
        && ui.input(|input| input.key_pressed(Key::Enter))
        && !view.filter.is_empty()
    {
        requests.push(ListCommand::OpenFirst.into());
    }
}

fn orders(ui: &mut Ui, view: &ListView, requests: &mut Vec<Request>) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    let labels: Vec<Text> = view
        .orders
        .iter()
        .map(|order| order.label.clone())
        .collect();
    for (order, rect) in view
        .orders
        .iter()
        .zip(buttons::places(ui, row, &labels, 0.0))
    {
        let look = if order.is_chosen {
            Look::Chosen
        } else {
            Look::Flat
        };
        let button = buttons::at(ui, rect, &order.label, look);
        button.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, order.is_chosen, &order.label)
        });
        requests.extend(
            button
                .clicked()
                .then(|| ListCommand::Sort(order.pick).into()),
        );
    }
}

fn actions(ui: &mut Ui, view: &ListView, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    ui.horizontal_wrapped(|ui| {
        for (label, command) in &view.actions {
            let button = buttons::compact_if(ui, label, label, command.is_some());
            // The first click of a double one may have put another button here.
            if buttons::is_clicked_afresh(&button) {
                requests.extend(command.clone().map(Request::from));
            }
        }
    });
}

/// Shows `contents` at the foot of `room`, and takes their height off it.
fn at_foot(ui: &mut Ui, name: &str, room: &mut Rect, contents: impl FnOnce(&mut Ui)) {
    // Their height is known only once they are laid out, so the last one places them.
    let (id, most) = (
        Id::unique(("under list", name)),
        (room.height() - row::HEIGHT).max(30.0),
    );
    let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let place = Rect::from_min_size(
        room.left_bottom() - vec2(0.0, height),
        vec2(room.width(), most),
    );
    let mut ui = ui.new_child(
        UiBuilder::new()
            .id_salt(name)
            .max_rect(place)
            .layout(Layout::top_down(Align::Min)),
    );
    let shown = ScrollArea::vertical()
        .max_height(most)
        .show(&mut ui, contents);
    let needed = shown.content_size.y.min(most);
    if (needed - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.request_discard("what is under the list has a new height");
    }
    room.max.y = (room.max.y - needed - 6.0).max(room.min.y);
}

/// Previous and next, and between them the button that shows and hides the list.
pub(super) fn stepper(ui: &mut Ui, rect: Rect, editor: &Editor, requests: &mut Vec<Request>) {
    let (document, list) = (editor.document(), editor.list());
    let (previous, next) = (
        rect.with_max_x(rect.left() + 36.0),
        rect.with_min_x(rect.right() - 36.0),
    );
    let steps = [
        (
            previous,
            text!(menu_previous_puzzle),
            -1.0,
            list.previous(document),
            ListCommand::Previous,
        ),
        (
            next,
            text!(menu_next_puzzle),
            1.0,
            list.next(document),
            ListCommand::Next,
        ),
    ];
    for (rect, label, direction, target, command) in steps {
        let place = slot(ui, &label, rect, target.is_some());
        if buttons::chevron(&place, rect, &label, direction)
            .on_hover_text(label)
            .clicked()
        {
            requests.push(command.into());
        }
    }
    let (number, count) = (document.index() + 1, document.entry_count());
    let label = match (list.is_shown(), count >= 10_000) {
        (true, _) => text!(list_close),
        _ if !list.filter().is_empty() => text!(list_show_filtered),
        (false, true) => text!(list_show_long, number),
        (false, false) => text!(list_show, number, count),
    };
    if buttons::at(ui, rect.shrink2(vec2(42.0, 0.0)), &label, Look::Outlined).clicked() {
        requests.push(ListCommand::Show(!list.is_shown()).into());
    }
}
