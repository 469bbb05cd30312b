//! A collection's list, and the stepper that stays in view when the list is put away.

mod row;

use eframe::egui::{
    Align, Id, Key, Layout, Rect, RichText, Role, ScrollArea, Sense, TextEdit, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::buttons::{self, Look};
use super::card;
use super::palette::Palette;
use super::places::{columns, slot};
use super::request::Request;
use super::scroller::Scroller;
use crate::editor::{Editor, ListCommand, SortOrder};
use crate::text::text;

pub(super) const STEPPER_HEIGHT: f32 = 30.0;

pub(super) fn filter_id() -> Id {
    Id::unique("filter")
}

/// With `has_card`, the list stands where the card would, and so shows any news under it.
pub(super) fn list(ui: &mut Ui, editor: &Editor, has_card: bool, requests: &mut Vec<Request>) {
    ui.interact(ui.max_rect(), ui.scope_id().with("backing"), Sense::CLICK);
    filter(ui, editor, requests);
    orders(ui, editor, requests);
    tally(ui, editor);
    let mut room = ui.available_rect_before_wrap();
    if has_card && editor.news().is_some() {
        room.max.y -= news(ui, room, editor, requests) + 6.0;
    }
    let listed = editor.list().listed();
    if listed.count() == 0 {
        ui.label(RichText::new(text!(list_no_match)).weak());
        return;
    }
    let open = editor.document().index();
    let mut unrated = Vec::new();
    let scroller = Scroller {
        name: "collection",
        rows: listed.count(),
        row_height: row::HEIGHT,
        in_view: editor.list().row_of_interest(editor.document()),
        contents: Id::unique((
            open,
            listed.count(),
            listed.get(0),
            editor.document().entry_count(),
            room.height() as i32,
        )),
    };
    scroller.show(ui, room, |ui, row, rect| {
        if let Some(index) = listed.get(row) {
            let response = row::show(ui, rect, index, editor, &mut unrated);
            requests.extend(response.clicked().then(|| ListCommand::Open(index).into()));
            requests.extend(
                (has_card && response.double_clicked()).then(|| ListCommand::Show(false).into()),
            );
        }
    });
    if !unrated.is_empty() && !editor.list().is_rating() {
        requests.push(ListCommand::Rate(unrated).into());
    }
}

fn filter(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    let list = editor.list();
    let mut phrase = list.filter().to_owned();
    let field = TextEdit::singleline(&mut phrase)
        .id(filter_id())
        .hint_text(text!(
            list_filter_hint,
            count = editor.document().entry_count()
        ))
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
        && !list.filter().is_empty()
    {
        requests.push(ListCommand::OpenFirst.into());
    }
}

fn orders(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    let orders = [
        (SortOrder::AsFiled, text!(list_as_filed)),
        (SortOrder::EasiestFirst, text!(list_easiest)),
        (SortOrder::HardestFirst, text!(list_hardest)),
    ];
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    let places = columns(row, orders.len(), 4.0);
    for ((order, label), rect) in orders.into_iter().zip(places) {
        let is_on = editor.list().order() == order;
        let button = buttons::at(
            ui,
            rect,
            &label,
            if is_on { Look::Chosen } else { Look::Flat },
        );
        button.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_on, &label));
        requests.extend(button.clicked().then(|| ListCommand::Sort(order).into()));
    }
}

/// How many the filter leaves, or how far the search for them has come.
fn tally(ui: &mut Ui, editor: &Editor) {
    let list = editor.list();
    let (found, all) = (list.listed().count(), editor.document().entry_count());
    let is_rating = list.order() != SortOrder::AsFiled;
    let tally = match list.percent() {
        Some(percent) if is_rating => text!(list_rating_percent, percent),
        Some(percent) => text!(list_searching_percent, percent),
        None if list.filter().is_empty() => return,
        None if list.is_searching() && is_rating => text!(list_rating),
        None if list.is_searching() => text!(list_searching),
        None => text!(list_found, found, all),
    };
    ui.label(RichText::new(tally).size(12.0).weak());
}

/// Shows the card at the foot of `room`, and returns its height.
fn news(ui: &mut Ui, room: Rect, editor: &Editor, requests: &mut Vec<Request>) -> f32 {
    // A card's height is known only once it is laid out, so the last one places it.
    let (id, most) = (Id::unique("card under list"), room.height() - row::HEIGHT);
    let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let place = Rect::from_min_size(
        room.left_bottom() - vec2(0.0, height),
        vec2(room.width(), most),
    );
    let mut ui = ui.new_child(
        UiBuilder::new()
            .id_salt("news")
            .max_rect(place)
            .layout(Layout::top_down(Align::Min)),
    );
    let shown = ScrollArea::vertical()
        .max_height(most)
        .show(&mut ui, |ui| card::show(ui, editor, requests));
    let needed = shown.content_size.y.min(most);
    if (needed - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.request_discard("the card has a new height");
    }
    needed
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
