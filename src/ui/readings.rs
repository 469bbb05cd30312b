//! The readings of an ambiguous text, as small boards to pick from.

use eframe::egui::{Align, Align2, Layout, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::board::sketch_small;
use super::buttons::{self, Look};
use super::palette::Palette;
use super::theme;

use crate::grid::{Game, Ink};
use crate::rules::Pen;
use crate::text::{Text, text};

/// Returns the place of the one that was picked. The first is the likeliest, and takes Enter.
pub(super) fn show(ui: &mut Ui, readings: &[(Text, Game)], take_focus: bool) -> Option<usize> {
    let side = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
    let mut picked = None;
    for (row, pair) in readings.chunks(2).enumerate() {
        ui.horizontal_top(|ui| {
            for ((label, game), index) in pair.iter().zip(2 * row..) {
                ui.allocate_ui_with_layout(
                    vec2(side, side),
                    Layout::top_down(Align::Center),
                    |ui| {
                        let (rect, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
                        let response = buttons::blank(ui, rect, ("reading", index), Look::Flat);
                        response.widget_info(|| {
                            WidgetInfo::labeled(Role::Button, true, spoken(label, game))
                        });
                        draw(ui, rect.shrink(6.0), game);
                        ui.label(label.clone());
                        if take_focus && index == 0 {
                            response.request_focus();
                        }
                        if response.gained_focus() && index > 0 {
                            response.scroll_to_me(None);
                        }
                        picked = picked.or(response.clicked().then_some(index));
                    },
                );
            }
        });
    }
    picked
}

fn spoken(label: &Text, game: &Game) -> Text {
    let (clues, conflicts) = (
        game.clues().filled().count(),
        game.clues().conflicts().len(),
    );
    text!(question_reading_spoken, label, clues, conflicts)
}

fn draw(ui: &Ui, square: Rect, game: &Game) {
    let (painter, palette, layout) = (ui.painter(), Palette::of(ui), game.layout());
    let pitch = square.width() / layout.size() as f32;
    let inks = |pen| {
        Some(if pen == Pen::Thin {
            palette.cell_line
        } else {
            palette.box_line
        })
    };
    sketch_small(painter, square, layout, inks, palette);
    let clashing = game.clues().cells_in_conflict();
    for (cell, (digit, ink)) in layout
        .cells()
        .filter_map(|cell| Some((cell, game.at(cell).shown()?)))
    {
        let (font, colour) = match ink {
            Ink::Clue if clashing.contains(cell) => (theme::bold(pitch * 0.7), palette.danger),
            Ink::Clue => (theme::bold(pitch * 0.7), palette.text),
            _ => (theme::regular(pitch * 0.7), palette.accent),
        };
        let centre = square.min + pitch * vec2(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            Text::from(digit),
            font,
            colour,
        );
    }
}
