//! The Help menu's sheets.

mod keys;

use eframe::egui::{
    Align2, Area, Context, FocusDirection, Frame, Id, Key, RichText, ScrollArea, Ui, Vec2,
};

use super::action::Action;
use super::action_table::MENUS;
use super::buttons::{self, Look};
use super::request::{Request, Sheet};
use super::theme;
use crate::text::{Text, text};

/// A sheet that `is_new` takes the focus, so that the arrows scroll it and leave the board alone.
pub(super) fn show(ctx: &Context, sheet: Sheet, is_new: bool, requests: &mut Vec<Request>) {
    let room = (ctx.content_rect().size() - Vec2::new(60.0, 160.0)).max(Vec2::splat(60.0));
    let area = Area::new(Id::unique(sheet)).anchor(Align2::CENTER_CENTER, Vec2::ZERO);
    area.show(ctx, |ui| {
        Frame::window(ui.style()).show(ui, |ui| {
            ui.set_width(room.x.min(480.0));
            match sheet {
                Sheet::Shortcuts => shortcuts(ui, room.y),
                Sheet::About => about(ui),
            }
            ui.add_space(6.0);
            let close = buttons::fitted(ui, &text!(button_close), Look::Filled);
            if is_new {
                close.request_focus();
            }
            if close.clicked() {
                requests.push(Request::ShowSheet(None));
            }
        });
    });
}

fn scroll_by_key(ui: &Ui, page: f32) {
    let line = 40.0;
    let steps = [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, page),
        (Key::PageDown, -page),
    ];
    for (key, distance) in steps {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(Vec2::new(0.0, distance));
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
}

fn shortcuts(ui: &mut Ui, height: f32) {
    ui.heading(text!(menu_mouse_and_keys));
    let list = ScrollArea::vertical().min_scrolled_height(height);
    list.max_height(height).show(ui, |ui| {
        scroll_by_key(ui, height * 0.9);
        section(ui, text!(sheet_mouse), keys::mouse());
        section(ui, text!(sheet_typing), keys::typing());
        section(ui, text!(sheet_copying), keys::copying());
        section(ui, text!(sheet_drawing), keys::drawing());
        section(ui, text!(sheet_reviewing), keys::reviewing());
        section(ui, text!(sheet_explaining), keys::explaining());
        section(ui, text!(sheet_watching), keys::watching());
        for menu in &MENUS {
            let row = |action: &Action| Some(((action.label)(), action.shortcut_text(ui)?));
            let rows = menu.actions().filter_map(row).collect();
            section(ui, (menu.title)(), rows);
        }
    });
}

fn section(ui: &mut Ui, title: Text, rows: Vec<(Text, Text)>) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).font(theme::bold(14.0)));
    for (what, how) in rows {
        ui.columns_const(|[left, right]| {
            left.label(what);
            right.vertical(|ui| ui.label(RichText::new(how).weak()));
        });
    }
}

fn about(ui: &mut Ui) {
    ui.heading(text!(
        sheet_version,
        version = Text::verbatim(env!("CARGO_PKG_VERSION"))
    ));
    ui.label(text!(sheet_summary));
    for small_print in [text!(sheet_translations), text!(sheet_credits)] {
        ui.label(RichText::new(small_print).weak());
    }
}
