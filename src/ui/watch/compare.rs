//! The table of Compare: a row for each algorithm, and under each figure a bar on a log scale.

use std::time::Duration;

use eframe::egui::{Align2, Color32, Rect, RichText, Shape, Stroke, Ui, vec2};

use crate::editor::{Algorithm, Comparison, Halt, Trial, WatchCommand};
use crate::ui::buttons::{self, Look};
use crate::ui::palette::Palette;
use crate::ui::places::columns;
use crate::ui::request::Request;
use crate::ui::theme;
use crate::words::{abridged, duration};

const PADDING: f32 = 10.0;

struct Column {
    title: &'static str,
    amount: fn(&Trial) -> u64,
    text: fn(u64) -> String,
}

const COLUMNS: [Column; 3] = [
    Column {
        title: "Placements",
        amount: |trial| trial.tally.placements(),
        text: abridged,
    },
    Column {
        title: "Backtracks",
        amount: |trial| trial.tally.backtracks,
        text: abridged,
    },
    Column {
        title: "Time",
        // In tenths of a microsecond, where the quickest run still has a bar.
        amount: |trial| trial.time.as_nanos().div_ceil(100) as u64,
        text: |tenths| duration(Duration::from_nanos(tenths * 100)),
    },
];

pub(super) fn show(ui: &mut Ui, comparison: &Comparison, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let height = ((ui.available_height() - 110.0) / 6.0)
        .clamp(38.0, 76.0)
        .round();
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    for (column, rect) in COLUMNS.iter().zip(cells(heading)) {
        let (font, ink) = (theme::bold(12.0), Palette::of(ui).quiet);
        (ui.painter()).text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            column.title,
            font,
            ink,
        );
    }
    for algorithm in Algorithm::ALL {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let row = Row {
            rect,
            algorithm,
            trial: comparison
                .trials()
                .iter()
                .find(|trial| trial.algorithm == algorithm),
            is_running: comparison.current() == Some(algorithm),
        };
        if row.show(ui, comparison.trials()) {
            requests.push(WatchCommand::Pick(algorithm).into());
        }
    }
    ui.add_space(2.0);
    let note = format!(
        "Each runs to its first solution, for {} seconds at most. The bars are on a log scale: \
         each notch is ten times the one before. Click a row to watch it.",
        Comparison::TIME_CAP.as_secs()
    );
    ui.label(RichText::new(note).size(12.0).weak());
}

/// The places of the [`COLUMNS`], after the name.
fn cells(row: Rect) -> impl Iterator<Item = Rect> {
    let left = row.left() + (row.width() * 0.3).max(130.0);
    let figures = row.with_min_x(left).with_max_x(row.right() - PADDING);
    columns(figures, COLUMNS.len(), PADDING)
}

struct Row<'a> {
    rect: Rect,
    algorithm: Algorithm,
    trial: Option<&'a Trial>,
    is_running: bool,
}

impl Row<'_> {
    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, all: &[Trial]) -> bool {
        let (painter, palette, name) = (ui.painter(), Palette::of(ui), self.algorithm.label());
        let (outcome, ink) = match self.trial.map(|trial| trial.halt) {
            Some(Some(Halt::Solved)) => ("solved", palette.success),
            Some(Some(Halt::Exhausted)) => ("no solution", palette.danger),
            Some(None) => ("unfinished", palette.warning),
            None if self.is_running => ("running…", palette.accent),
            None => ("waiting", palette.quiet),
        };
        let mut label = vec![name.to_owned(), outcome.to_owned()];
        if let Some(trial) = self.trial {
            label.extend(COLUMNS.map(|c| format!("{} {}", c.title, c.figure(trial))));
        }
        let button = buttons::blank(ui, self.rect, name, Look::Outlined);
        let button = buttons::labelled(button, &label.join(", "));

        let start = self.rect.left_center() + vec2(PADDING, 0.0);
        painter.text(
            start,
            Align2::LEFT_BOTTOM,
            name,
            theme::bold(12.5),
            palette.text,
        );
        painter.text(start, Align2::LEFT_TOP, outcome, theme::regular(12.0), ink);
        if let Some(trial) = self.trial {
            for (column, rect) in COLUMNS.iter().zip(cells(self.rect)) {
                column.paint(ui, rect, trial, all);
            }
        }
        button.clicked()
    }
}

impl Column {
    /// What an unfinished run came to is only a lower bound.
    fn figure(&self, trial: &Trial) -> String {
        let more = if trial.halt.is_none() { "+" } else { "" };
        (self.text)((self.amount)(trial)) + more
    }

    fn paint(&self, ui: &Ui, rect: Rect, trial: &Trial, all: &[Trial]) {
        let (painter, palette) = (ui.painter(), Palette::of(ui));
        let font = theme::regular(if rect.width() < 70.0 { 11.5 } else { 13.0 });
        let (start, figure) = (rect.left_center(), self.figure(trial));
        painter.text(start, Align2::LEFT_BOTTOM, figure, font, palette.text);

        let decades = |trial| ((self.amount)(trial) as f32 + 1.0).log10();
        let most = all.iter().map(decades).fold(1.0, f32::max).ceil();
        let track = Rect::from_min_size(start + vec2(0.0, 4.0), vec2(rect.width(), 8.0));
        let x = |decades: f32| track.left() + track.width() * decades / most;
        let ink = match trial.halt {
            Some(_) => palette.accent,
            None => palette.warning,
        };
        painter.rect_filled(track, 2, palette.outline);
        painter.rect_filled(track.with_max_x(x(decades(trial))), 2, ink);
        let notches = (1_u8..).map(f32::from).take_while(|&decade| decade < most);
        painter.extend(notches.map(|decade| notch(x(decade), track, palette.surface)));
    }
}

fn notch(x: f32, track: Rect, ink: Color32) -> Shape {
    Shape::vline(x, track.y_range(), Stroke::new(1.0, ink))
}
