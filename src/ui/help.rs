//! The Help menu's sheets.

use eframe::egui::{
    Align2, Area, Context, FocusDirection, Frame, Id, Key, RichText, ScrollArea, Ui, Vec2,
};

use super::action_table::MENUS;
use super::buttons::{self, Look};
use super::request::{Request, Sheet};
use super::theme;

const MOUSE: [(&str, &str); 4] = [
    ("Cell, then digit", "Click a cell, then the pad"),
    (
        "Digit, then cells",
        "Right-click the pad, or click it with no cell selected",
    ),
    (
        "Select several",
        if cfg!(target_os = "macos") {
            "Drag, or Cmd-click"
        } else {
            "Drag, or Ctrl-click"
        },
    ),
    ("Select none", "Click outside the board"),
];

const TYPING: [(&str, &str); 9] = [
    ("Enter a digit", "1–9, and A–P for 10–25"),
    ("Make a note", "Shift and 1–9"),
    ("Skip a cell", "Space, 0 or ."),
    ("Take back a key", "Backspace"),
    ("Next row", "Enter"),
    ("Move", "Arrows, Home, End, Page Up, Page Down"),
    ("Select several", "Shift and arrows"),
    ("Buttons, menus", "Tab, F10"),
    ("Back out", "Escape"),
];

const REVIEWING: [(&str, &str); 7] = [
    ("Next marked cell or corner", "Tab, and Shift and Tab"),
    ("Correct or confirm a cell", "1–9, or 0 for empty"),
    ("Switch clue and answer", "Space"),
    ("Show the corners", "C"),
    ("Move a corner", "Drag, or arrows; faster with Shift"),
    ("Accept, or read the grid", "Enter"),
    ("Discard", "Escape"),
];

const WATCHING: [(&str, &str); 5] = [
    ("Play, pause", "Space"),
    ("Step back, step forward", "Left, Right"),
    ("Faster, slower", "Up, Down"),
    ("Start, end", "Home, End"),
    ("Next solution", "Enter"),
];

const EXPLAINING: [(&str, &str); 3] = [
    (
        "Draw the reasoning so far",
        "Point at a sentence, or Tab to it",
    ),
    ("Previous step, next step", "Arrows"),
    ("First step, solved board", "Home, End"),
];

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
            let close = buttons::fitted(ui, "Close", Look::Filled);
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
    ui.heading("Mouse and keys");
    let list = ScrollArea::vertical().min_scrolled_height(height);
    list.max_height(height).show(ui, |ui| {
        scroll_by_key(ui, height * 0.9);
        section(ui, "Mouse", MOUSE);
        section(ui, "Typing", TYPING);
        section(ui, "Reviewing a picture", REVIEWING);
        section(ui, "In an explanation", EXPLAINING);
        section(ui, "Watching an algorithm", WATCHING);
        for menu in &MENUS {
            let keys = menu
                .actions()
                .map(|a| Some((a.label, a.shortcut_text(ui)?)));
            let keys: Vec<_> = keys.flatten().collect();
            section(ui, menu.title, keys);
        }
    });
}

fn section<'a>(
    ui: &mut Ui,
    title: &str,
    rows: impl IntoIterator<Item = (&'a str, impl Into<String>)>,
) {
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
    ui.heading(concat!("Ninefold ", env!("CARGO_PKG_VERSION")));
    ui.label("Enter, solve, check, save and open Sudoku puzzles.");
    let credits = "Free software under the MIT licence. The typeface is Inter, \
                   © The Inter Project Authors, under the SIL Open Font License 1.1. \
                   The model that reads pictures is under CC BY-SA 3.0. It learned from open \
                   fonts, and from MNIST by Yann LeCun, Corinna Cortes and Christopher Burges.";
    ui.label(RichText::new(credits).weak());
}
