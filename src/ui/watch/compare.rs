//! The table of Compare: a row for each algorithm, and under each figure a bar on a log scale.

use std::time::Duration;

use eframe::egui::{Align2, Color32, Rect, RichText, Shape, Stroke, Ui, vec2};

use crate::editor::{ComparisonRow, SearchCost, SearchEnd};
use crate::text::{Text, text};
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::places::{columns, write_fitted};
use crate::ui::request::Request;
use crate::ui::theme;

const PADDING: f32 = 10.0;

struct Column {
    title: fn() -> Text,
    amount: fn(&SearchCost) -> u64,
    text: fn(u64) -> Text,
}

const COLUMNS: [Column; 3] = [
    Column {
        title: || text!(watch_guesses),
        amount: |cost| cost.guesses,
        text: Text::abridged,
    },
    Column {
        title: || text!(watch_backtracks),
        amount: |cost| cost.backtracks,
        text: Text::abridged,
    },
    Column {
        title: || text!(compare_time),
        // In tenths of a microsecond, where the quickest run still has a bar.
        amount: |cost| cost.time.as_nanos().div_ceil(100) as u64,
        text: |tenths| Text::duration(Duration::from_nanos(tenths * 100)),
    },
];

pub(super) fn show(ui: &mut Ui, rows: &[ComparisonRow], requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let height = ((ui.available_height() - 110.0) / 6.0)
        .clamp(50.0, 76.0)
        .round();
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    for (column, rect) in COLUMNS.iter().zip(cells(heading)) {
        let (font, ink) = (theme::bold(12.0), Palette::of(ui).quiet);
        let room = rect.with_max_x(rect.right() + PADDING / 2.0);
        write_fitted(
            ui.painter(),
            &(column.title)(),
            font,
            ink,
            Align2::LEFT_CENTER,
            room,
        );
    }
    let costs: Vec<SearchCost> = rows.iter().filter_map(|row| row.cost).collect();
    for row in rows {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        if show_row(ui, rect, row, &costs) {
            requests.push(row.command.clone().into());
        }
    }
    ui.add_space(2.0);
    let note = text!(compare_note, count = SearchCost::TIME_CAP.as_secs());
    ui.label(RichText::new(note).size(12.0).weak());
}

/// The places of the [`COLUMNS`], after the name.
fn cells(row: Rect) -> impl Iterator<Item = Rect> {
    let left = row.left() + (row.width() * 0.3).max(130.0);
    let figures = row.with_min_x(left).with_max_x(row.right() - PADDING);
    columns(figures, COLUMNS.len(), PADDING)
}

/// Returns whether it was clicked.
fn show_row(ui: &Ui, rect: Rect, row: &ComparisonRow, all: &[SearchCost]) -> bool {
    let (painter, palette, name) = (ui.painter(), Palette::of(ui), &row.name);
    let (outcome, ink) = match row.cost.map(|cost| cost.end) {
        Some(Some(SearchEnd::Solved)) => (text!(compare_solved), palette.success),
        Some(Some(SearchEnd::Exhausted)) => (text!(compare_unsolvable), palette.danger),
        Some(None) => (text!(compare_unfinished), palette.warning),
        None if row.is_running => (text!(compare_running), palette.accent),
        None => (text!(compare_waiting), palette.quiet),
    };
    let mut label = vec![name.clone(), outcome.clone()];
    if let Some(cost) = &row.cost {
        label.extend(
            COLUMNS.map(|column| Text::joined(" ", [(column.title)(), column.figure(cost)])),
        );
    }
    let button = buttons::blank(ui, rect, name, Look::Outlined);
    let button = buttons::labelled(button, &Text::joined(", ", label));

    let room = cells(rect)
        .next()
        .map_or(0.0, |first| first.left() - rect.left() - 1.5 * PADDING);
    let lines = painter.layout(name.into(), theme::bold(12.5), palette.text, room);
    let start = rect.left_center() + vec2(PADDING, lines.size().y / 2.0 - 8.0);
    painter.galley(start - vec2(0.0, lines.size().y), lines, palette.text);
    painter.text(start, Align2::LEFT_TOP, outcome, theme::regular(12.0), ink);
    if let Some(cost) = &row.cost {
        for (column, rect) in COLUMNS.iter().zip(cells(rect)) {
            column.paint(ui, rect, cost, all);
        }
    }
    button.clicked()
}

impl Column {
    /// What an unfinished run came to is only a lower bound.
    fn figure(&self, cost: &SearchCost) -> Text {
        let figure = (self.text)((self.amount)(cost));
        if cost.end.is_some() {
            figure
        } else {
            text!(compare_at_least, figure)
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, cost: &SearchCost, all: &[SearchCost]) {
        let (painter, palette) = (ui.painter(), Palette::of(ui));
        let font = theme::regular(if rect.width() < 70.0 { 11.5 } else { 13.0 });
        let (start, figure) = (rect.left_center(), self.figure(cost));
        painter.text(start, Align2::LEFT_BOTTOM, figure, font, palette.text);

        let decades = |cost| ((self.amount)(cost) as f32 + 1.0).log10();
        let most = all.iter().map(decades).fold(1.0, f32::max).ceil();
        let track = Rect::from_min_size(start + vec2(0.0, 4.0), vec2(rect.width(), 8.0));
        let x = |decades: f32| track.left() + track.width() * decades / most;
        let ink = match cost.end {
            Some(_) => palette.accent,
            None => palette.warning,
        };
        painter.rect_filled(track, 2, palette.outline);
        painter.rect_filled(track.with_max_x(x(decades(cost))), 2, ink);
        let notches = (1_u8..).map(f32::from).take_while(|&decade| decade < most);
        painter.extend(notches.map(|decade| notch(x(decade), track, palette.surface)));
    }
}

fn notch(x: f32, track: Rect, ink: Color32) -> Shape {
    Shape::vline(x, track.y_range(), Stroke::new(1.0, ink))
}
