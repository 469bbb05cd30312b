//! The statistics, in a box over the window: a row for each level.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Align2, Context, Frame, Id, Modal, Pos2, Rect, RichText, Role, ScrollArea, Sense, Stroke, Ui,
    WidgetInfo, pos2, vec2,
};

use super::buttons::{self, Look};
use super::palette::Palette;
use super::request::Request;
use super::theme;
use crate::editor::{LevelStatistics, MyPuzzlesCommand, Times};
use crate::text::{Text, text};

const ROW_HEIGHT: f32 = 46.0;

/// Where the count, the best time and the median end, as shares of a row. The plot has the rest.
const COLUMNS: [f32; 3] = [0.32, 0.46, 0.61];

pub(super) fn show(
    ctx: &Context,
    levels: Result<Vec<LevelStatistics>, Text>,
    requests: &mut Vec<Request>,
) {
    let (window, frame) = (ctx.content_rect(), Frame::window(&ctx.global_style()));
    let modal = Modal::new(Id::unique("statistics"))
        .frame(frame)
        .show(ctx, |ui| {
            ui.set_width((window.width() - 60.0).clamp(100.0, 560.0));
            ui.heading(text!(menu_statistics));
            let height = (window.height() - 150.0).max(ROW_HEIGHT);
            ui.spacing_mut().scroll = ScrollStyle::solid();
            let scroll = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height);
            scroll.show(ui, |ui| match levels {
                Ok(levels) => table(ui, &levels),
                Err(trouble) => _ = ui.label(trouble),
            });
            ui.add_space(6.0);
            let close = buttons::fitted(ui, &text!(button_close), Look::Filled);
            if ui.memory(|memory| memory.focused().is_none()) {
                close.request_focus();
            }
            close.clicked()
        });
    if modal.inner || modal.should_close() {
        requests.push(MyPuzzlesCommand::ShowStatistics(false).into());
    }
}

fn table(ui: &mut Ui, levels: &[LevelStatistics]) {
    let palette = Palette::of(ui);
    let figures = |ui: &Ui, row: Rect, texts: [Text; 3], size, ink| {
        for (text, share) in texts.into_iter().zip(COLUMNS) {
            let end = row.left_center() + vec2(row.width() * share, 0.0);
            ui.painter()
                .text(end, Align2::RIGHT_CENTER, text, theme::regular(size), ink);
        }
    };
    let (_, head) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    let headings = [
        text!(statistics_solved),
        text!(statistics_best),
        text!(statistics_median),
    ];
    figures(ui, head, headings, 12.5, palette.quiet);
    ui.spacing_mut().item_spacing.y = 0.0;
    for level in levels {
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken(level)));
        let painter = ui.painter();
        painter.hline(row.x_range(), row.top(), Stroke::new(1.0, palette.outline));
        painter.text(
            row.left_center(),
            Align2::LEFT_CENTER,
            &level.name,
            theme::bold(14.0),
            palette.text,
        );
        let time = |figure: fn(&Times) -> u32| {
            (level.times.as_ref()).map_or_else(
                || text!(statistics_no_time),
                |times| Text::clock(figure(times)),
            )
        };
        let texts = [
            level.solved.into(),
            time(|times| times.best),
            time(|times| times.median),
        ];
        figures(
            ui,
            row,
            texts,
            14.0,
            if level.solved > 0 {
                palette.text
            } else {
                palette.quiet
            },
        );
        if let Some(times) = &level.times {
            let area = row.with_min_x(row.left() + row.width() * COLUMNS[2] + 24.0);
            plot(ui, area.shrink2(vec2(4.0, 9.0)), times);
            let [first, last] = &times.days;
            response.on_hover_text(text!(statistics_plot_tip, first, last));
        }
    }
    ui.add_space(8.0);
    ui.label(RichText::new(text!(statistics_note)).size(12.5).weak());
}

fn spoken(
    LevelStatistics {
        name,
        solved,
        times,
    }: &LevelStatistics,
) -> Text {
    let Some(times) = times else {
        return text!(statistics_row, name, solved = *solved);
    };
    let latest = times.latest.last().copied().unwrap_or_default();
    let [best, median, latest] = [times.best, times.median, latest].map(Text::clock);
    text!(
        statistics_timed_row,
        name,
        solved = *solved,
        best,
        median,
        latest
    )
}

/// The latest times, over a faint line at the median.
fn plot(ui: &Ui, area: Rect, times: &Times) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let all = || times.latest.iter().copied().chain([times.median]);
    let (least, most) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    // One solve, or several of one time, stand in the middle.
    let share = |part: usize, whole: usize| {
        if whole == 0 {
            0.5
        } else {
            part as f32 / whole as f32
        }
    };
    let y = |seconds: u32| {
        area.bottom() - area.height() * share((seconds - least) as usize, (most - least) as usize)
    };
    let point = |(index, &seconds)| {
        pos2(
            area.left() + area.width() * share(index, times.latest.len() - 1),
            y(seconds),
        )
    };
    let points: Vec<Pos2> = times.latest.iter().enumerate().map(point).collect();
    painter.hline(
        area.x_range(),
        y(times.median),
        Stroke::new(1.0, palette.cell_line),
    );
    let radius = if points.len() > 20 { 1.4 } else { 2.5 };
    for &point in &points {
        painter.circle_filled(point, radius, palette.accent);
    }
    painter.line(points, Stroke::new(1.2, palette.accent));
}
