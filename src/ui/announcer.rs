//! What a screen reader is told without asking: each entry, and all that the card or a lesson says.

use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::{Id, Rect, Role, Sense, Ui, Vec2, accesskit_root_id};

use super::board;
use crate::editor::{Editor, Notice, Panel, Scene};
use crate::grid::{Cell, Game};
use crate::text::{Text, text};

/// More changed cells than this are counted, and not read out.
const MOST_READ: usize = 3;

#[derive(Default)]
pub(super) struct Announcer {
    /// The board as it was last seen.
    game: Option<Arc<Game>>,
    entry: Text,
}

impl Announcer {
    pub fn show(&mut self, ui: &Ui, editor: &Editor, window_title: &str) {
        let is_heard =
            ui.accesskit_node_builder(accesskit_root_id(), |node| node.set_label(window_title));
        if is_heard.is_none() {
            return;
        }
        let (scene, game) = (editor.scene(), editor.document().shared_game());
        let before = self.game.replace(Arc::clone(&game));
        if let Some(before) = before.filter(|before| !before.has_same_cells(&game)) {
            self.entry = entry(&before, &game, &scene);
        }
        speak(ui, "entry", &self.entry);
        speak(ui, "message", &message(editor, &scene));
    }
}

/// A screen reader speaks it whenever it changes. It is not painted.
fn speak(ui: &Ui, name: &str, text: &Text) {
    let nowhere = Rect::from_min_size(ui.max_rect().min, Vec2::ZERO);
    let id = ui
        .interact(nowhere, Id::unique(("announcer", name)), Sense::hover())
        .id;
    ui.accesskit_node_builder(id, |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text.to_string());
    });
}

fn entry(before: &Game, now: &Game, scene: &Scene) -> Text {
    if before.layout() != now.layout() || scene.game.layout() != now.layout() {
        return text!(board_name, size = now.layout());
    }
    let differing = |differs: &dyn Fn(Cell) -> bool| {
        now.layout()
            .cells()
            .filter(|&cell| differs(cell))
            .collect::<Vec<_>>()
    };
    // The notes that a digit removes are not the entry.
    let mut cells = differing(&|cell| before.at(cell).shown() != now.at(cell).shown());
    if cells.is_empty() {
        cells = differing(&|cell| {
            (before.at(cell), before.markup(cell)) != (now.at(cell), now.markup(cell))
        });
    }
    match cells.len() {
        count if count > MOST_READ => text!(spoken_cells_changed, count),
        _ => Text::joined(
            "; ",
            cells
                .into_iter()
                .map(|cell| board::describe_cell(cell, scene)),
        ),
    }
}

fn message(editor: &Editor, scene: &Scene) -> Text {
    let whole = |notice: &Notice| Text::joined("\n", [&notice.headline, &notice.detail]);
    match (editor.panel(), &scene.banner) {
        (Panel::Replay(replay), _) if replay.is_playing => Text::EMPTY,
        _ if let Some(news) = editor.news().filter(|_| scene.banner.is_none()) => {
            // Its figures change many times a second.
            if news.is_progress {
                news.headline
            } else {
                whole(&news)
            }
        }
        (_, Some(banner)) => whole(banner),
        (Panel::Lesson(lesson), _) => Text::joined(
            "\n",
            [lesson.headline, lesson.preface]
                .into_iter()
                .chain(lesson.sentences),
        ),
        (Panel::Watch(run), _) if run.is_playing => Text::EMPTY,
        (Panel::Watch(run), _) => whole(&run.narration),
        (Panel::Compare(_), _) => Text::EMPTY,
        _ => whole(&editor.notice()),
    }
}
