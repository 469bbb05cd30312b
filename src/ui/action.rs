//! A named thing that a person can do, and a menu of them.

use eframe::egui::{Context, Key, KeyboardShortcut};

use super::request::Request;
use crate::editor::Editor;
use crate::text::{Text, text};

#[derive(Clone, Copy)]
pub(super) struct Action {
    pub label: fn() -> Text,
    /// The first is the one that is shown.
    pub keys: &'static [KeyboardShortcut],
    pub request: fn(&Editor) -> Request,
    pub is_enabled: fn(&Editor) -> bool,
    /// In a text field, its keys edit the text instead.
    pub yields_to_text: bool,
    /// For a switch, or for one choice among several.
    pub is_chosen: Option<fn(&Editor) -> bool>,
    pub is_switch: bool,
}

impl Action {
    pub const fn new(label: fn() -> Text, request: fn(&Editor) -> Request) -> Self {
        Self {
            label,
            keys: &[],
            request,
            is_enabled: |_| true,
            yields_to_text: false,
            is_chosen: None,
            is_switch: false,
        }
    }

    pub const fn keys(self, keys: &'static [KeyboardShortcut]) -> Self {
        Self { keys, ..self }
    }

    pub const fn when(self, is_enabled: fn(&Editor) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub const fn yielding_to_text(mut self) -> Self {
        self.yields_to_text = true;
        self
    }

    pub const fn chosen(mut self, is_chosen: fn(&Editor) -> bool) -> Self {
        self.is_chosen = Some(is_chosen);
        self
    }

    pub const fn switch(mut self, is_on: fn(&Editor) -> bool) -> Self {
        self.is_switch = true;
        self.chosen(is_on)
    }

    pub fn is_on(&self, editor: &Editor) -> bool {
        self.is_chosen.is_some_and(|is_chosen| is_chosen(editor))
    }

    /// The shortcut as this system and this language spell it.
    pub fn shortcut_text(&self, ctx: &Context) -> Option<Text> {
        let english = ctx.format_shortcut(self.keys.first()?);
        let name = |key| text!(key_name, key = Text::verbatim(key));
        Some(Text::joined("+", english.split('+').map(name)))
    }
}

pub(super) enum Item {
    Action(Action),
    Separator,
    Submenu(fn() -> Text, &'static [Self]),
    Sizes,
    RecentFiles,
    Examples,
    Daily,
    CopyAs,
    Languages,
}

pub(super) struct Menu {
    pub title: fn() -> Text,

    pub items: &'static [Item],
}

impl Item {
    fn actions(&self) -> Vec<&Action> {
        match self {
            Self::Action(action) => vec![action],
            Self::Submenu(_, items) => items.iter().flat_map(Self::actions).collect(),
            _ => Vec::new(),
        }
    }
}

impl Menu {
    /// The key that opens each of `menus`, with Alt: the first letter of its title that is still free.
    pub fn keys(menus: &[Self]) -> Vec<Option<Key>> {
        let letters_of = |menu: &Self| -> Vec<Key> {
            let title = (menu.title)().to_string();
            let letters = title.matches(|letter: char| letter.is_ascii_alphabetic());
            letters.filter_map(Key::from_name).collect()
        };
        let mut titles: Vec<_> = menus.iter().map(letters_of).enumerate().collect();
        let mut keys = Vec::new();
        for (_, letters) in &titles {
            keys.push(
                letters
                    .first()
                    .copied()
                    .filter(|&key| !keys.contains(&Some(key))),
            );
        }
        // The shortest titles have the fewest letters to choose from.
        titles.sort_by_key(|(_, letters)| letters.len());
        for (index, letters) in titles {
            let free = letters.into_iter().find(|&key| !keys.contains(&Some(key)));
            keys[index] = keys[index].or(free);
        }
        keys
    }

    /// With those of its submenus.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.items.iter().flat_map(Item::actions)
    }
}
