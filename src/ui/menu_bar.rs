//! The menus, and the puzzle's title beside them.

use std::cmp::Ordering;
use std::path::PathBuf;

use eframe::egui::containers::menu::{MenuConfig, menu_style};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Button, FontSelection, Frame, Id, Layout, MenuBar, Popup, Role, ScrollArea,
    Style, TextBuffer, TextEdit, Ui, vec2,
};

use super::action::{Action, Item};
use super::action_table::MENUS;
use super::request::Request;
use super::theme;
use crate::editor::{BoardCommand, Command, Editor, Example, FileCommand, Setting, file_name};
use crate::grid::{self, Puzzle};
use crate::text::{Language, Text, text};

pub(super) fn title_id() -> Id {
    Id::unique("title")
}

/// `to_open` is a menu that the keyboard asked for.
pub(super) fn show(
    ui: &mut Ui,
    editor: &Editor,
    to_open: Option<usize>,
    requests: &mut Vec<Request>,
) {
    let bar = MenuBar::new()
        .style(roomy)
        .config(MenuConfig::new().style(roomy));
    bar.ui(ui, |ui| {
        // In a narrow window the title needs the room.
        if ui.available_width() < 700.0 {
            ui.spacing_mut().button_padding.x = 5.0;
            ui.style_mut().override_font_id = Some(theme::regular(13.0));
        }
        for (index, menu) in MENUS.iter().enumerate() {
            let button = ui.menu_button((menu.title)(), |ui| {
                let height = ui.content_rect().height() - 50.0;
                ui.set_max_height(height);
                ScrollArea::vertical().max_height(height).show(ui, |ui| {
                    for item in menu.items {
                        show_item(ui, item, editor, requests);
                    }
                });
            });
            if to_open == Some(index) {
                Popup::open_id(ui, Popup::default_response_id(&button.response));
                button.response.request_focus();
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            title_field(ui, editor, requests);
        });
    });
}

pub(super) fn roomy(style: &mut Style) {
    menu_style(style);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.item_spacing = vec2(2.0, 1.0);
}

fn title_field(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    let is_editing = ui.memory(|memory| memory.has_focus(title_id()));
    let mut title = if is_editing {
        editor.game().title().to_owned()
    } else {
        editor.title().into()
    };
    let width = (ui.available_width() - 16.0).clamp(40.0, 340.0);
    let font = FontSelection::Default.resolve(ui.style());
    // A field would cut a long title in the middle of a letter.
    let mut with_ellipsis = |ui: &Ui, title: &dyn TextBuffer, width: f32| {
        let ink = ui.visuals().text_color();
        let mut job = LayoutJob::simple_singleline(title.as_str().to_owned(), font.clone(), ink);
        job.wrap = TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    };
    let mut field = TextEdit::singleline(&mut title)
        .id(title_id())
        .hint_text(text!(menu_title_hint))
        .char_limit(Puzzle::TITLE_LIMIT)
        .align(Align2::RIGHT_CENTER)
        .desired_width(width);
    if !is_editing {
        field = field
            .frame(Frame::new().inner_margin(vec2(4.0, 2.0)))
            .layouter(&mut with_ellipsis);
    }
    let mut field = field.show(ui);
    // The editor's history covers the title. The field's own would reach into the previous file.
    field.state.clear_undoer();
    field.state.store(ui, title_id());
    if field
        .response
        .response
        .accessible_name(text!(menu_title_field))
        .changed()
    {
        requests.push(BoardCommand::SetTitle(title).into());
    }
}

fn show_item(ui: &mut Ui, item: &Item, editor: &Editor, requests: &mut Vec<Request>) {
    let recent = &editor.settings().recent_files;
    let (label, choices): (_, Vec<(Text, Command)>) = match item {
        Item::Action(action) => return show_action(ui, action, editor, requests),
        Item::Separator => {
            ui.separator();
            return;
        }
        Item::Submenu(label, items) => {
            ui.menu_button(label(), |ui| {
                for item in *items {
                    show_item(ui, item, editor, requests);
                }
            });
            return;
        }
        Item::Languages => {
            ui.menu_button(text!(menu_language), |ui| languages(ui, editor, requests));
            return;
        }
        Item::Sizes => {
            let size = |layout| {
                (
                    layout_label(&layout),
                    Command::File(FileCommand::New(layout)),
                )
            };
            (
                text!(menu_sizes),
                Editor::empty_boards().into_iter().map(size).collect(),
            )
        }
        Item::Examples => {
            let example = |e: Example| (e.label(), Command::File(FileCommand::OpenExample(e)));
            (text!(menu_examples), Example::ALL.map(example).into())
        }
        Item::Daily => (text!(menu_daily), Editor::daily_choices()),
        Item::CopyAs => (text!(menu_copy_as), editor.copy_choices()),
        Item::RecentFiles => {
            let file = |path: &PathBuf| {
                (
                    file_name(path),
                    Command::File(FileCommand::Open(path.clone())),
                )
            };
            (text!(menu_recent), recent.iter().map(file).collect())
        }
    };
    ui.add_enabled_ui(!choices.is_empty(), |ui| {
        ui.menu_button(label, |ui| {
            for (label, command) in choices {
                let mut response = ui.button(label);
                if let Command::File(FileCommand::Open(path)) = &command {
                    response = response.on_hover_text(Text::from(path.as_path()));
                }
                if response.clicked() {
                    requests.push(command.into());
                    ui.close();
                }
            }
        });
    });
}

fn languages(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    for language in [None].into_iter().chain(Language::all().map(Some)) {
        let label = language.map_or(text!(menu_system_language), Language::name);
        let is_chosen = editor.settings().language() == language;
        let entry = Entry {
            label,
            shortcut: None,
            role: Role::MenuItemRadio,
            is_chosen: Some(is_chosen),
        };
        if entry.show(ui, true) {
            requests.push(Setting::Language(language).into());
        }
    }
}

fn show_action(ui: &mut Ui, action: &Action, editor: &Editor, requests: &mut Vec<Request>) {
    let entry = Entry {
        label: (action.label)(),
        shortcut: action.shortcut_text(ui),
        role: match action.is_chosen {
            None => Role::MenuItem,
            Some(_) if action.is_switch => Role::MenuItemCheckBox,
            Some(_) => Role::MenuItemRadio,
        },
        is_chosen: action.is_chosen.map(|is_chosen| is_chosen(editor)),
    };
    if entry.show(ui, (action.is_enabled)(editor)) {
        requests.push((action.request)(editor));
    }
}

/// One line of a menu.
struct Entry {
    label: Text,
    shortcut: Option<Text>,
    role: Role,
    /// For a switch, or for one choice among several.
    is_chosen: Option<bool>,
}

impl Entry {
    /// Returns whether it was clicked.
    fn show(self, ui: &mut Ui, is_enabled: bool) -> bool {
        let tick = if self.is_chosen == Some(true) {
            "  ✓"
        } else {
            ""
        };
        let shortcut = self.shortcut.map(|keys| format!("     {keys}"));
        let button = Button::new(format!("{}{tick}", self.label));
        let button = button.shortcut_text(shortcut.unwrap_or_default());
        let response = ui.add_enabled(is_enabled, button);
        ui.accesskit_node_builder(response.id, |node| {
            node.set_label(self.label.to_string());
            node.set_role(self.role);
            if let Some(is_chosen) = self.is_chosen {
                node.set_toggled(is_chosen.into());
            }
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            ui.close();
        }
        response.clicked()
    }
}

fn layout_label(layout: &grid::Layout) -> Text {
    let (rows, columns) = layout.box_shape();
    match rows.cmp(&columns) {
        _ if !layout.is_classic() => layout.label(),
        Ordering::Equal => layout.into(),
        Ordering::Less => text!(menu_wide_boxes, size = layout),
        Ordering::Greater => text!(menu_tall_boxes, size = layout),
    }
}
