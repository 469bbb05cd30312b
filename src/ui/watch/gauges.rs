//! How a run has gone so far: its counters, its depth over time, and the switch for the heat map.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::{
    Align2, Mesh, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use crate::editor::{WatchCommand, WatchView};
use crate::text::{Text, text};
use crate::ui::buttons;
use crate::ui::palette::Palette;
use crate::ui::places::write_fitted;
use crate::ui::request::Request;
use crate::ui::theme::{self, RADIUS};

pub(super) fn show(ui: &mut Ui, watch: &WatchView, requests: &mut Vec<Request>) {
    counters(ui, watch);
    let height = (ui.available_height() - 40.0).clamp(52.0, 220.0);
    plot(ui, watch, height);
    let mut shows_heat = watch.shows_heat;
    let row = ui.horizontal(|ui| {
        ui.set_min_width(ui.available_width());
        buttons::checkbox(ui, &mut shows_heat, &text!(watch_heat_map));
    });
    if shows_heat {
        heat_key(ui, row.response.rect);
    }
    if shows_heat != watch.shows_heat {
        requests.push(WatchCommand::ShowHeat(shows_heat).into());
    }
}

fn counters(ui: &mut Ui, watch: &WatchView) {
    const ACROSS: usize = 3;
    let palette = Palette::of(ui);
    let size = vec2(ui.available_width() / ACROSS as f32, 36.0);
    let (_, table) = ui.allocate_space(size * vec2(ACROSS as f32, 2.0));
    for (index, (name, count)) in watch.counters.iter().cloned().enumerate() {
        let corner = table.min + size * vec2((index % ACROSS) as f32, (index / ACROSS) as f32);
        let rect = Rect::from_min_size(corner, size);
        describe(ui, rect, index, || {
            text!(watch_counter, name = &name, count)
        });
        let (painter, anchor) = (ui.painter(), Align2::LEFT_TOP);
        let room = Rect::from_min_size(corner, vec2(size.x - 3.0, 14.0));
        write_fitted(
            painter,
            &name,
            theme::regular(11.5),
            palette.quiet,
            anchor,
            room,
        );
        // At a pause the figure is exact, as long as a font that can be read has room for it.
        let fitting = |text: &str| {
            (size.x / (0.68 * text.chars().count() as f32))
                .floor()
                .min(14.0)
        };
        let exact = Some(Text::from(count).to_string())
            .filter(|text| !watch.is_playing && fitting(text) >= 9.0);
        let figure = exact.unwrap_or_else(|| Text::abridged(count).to_string());
        let font = theme::bold(fitting(&figure));
        painter.text(corner + vec2(0.0, 14.0), anchor, figure, font, palette.text);
    }
}

/// The heat map's shades, to the right of its switch.
fn heat_key(ui: &Ui, row: Rect) {
    const SHADES: u8 = 5;
    let (painter, palette, font) = (ui.painter(), Palette::of(ui), theme::regular(11.5));
    let text = painter.text(
        row.right_center(),
        Align2::RIGHT_CENTER,
        text!(watch_busy),
        font,
        palette.quiet,
    );
    for shade in 1..=SHADES {
        let centre = text.left_center() - vec2(f32::from(SHADES - shade + 1) * 12.0, 0.0);
        let colour = palette.heated(f32::from(shade) / f32::from(SHADES));
        painter.rect_filled(Rect::from_center_size(centre, vec2(11.0, 14.0)), 2, colour);
    }
}

fn plot(ui: &mut Ui, watch: &WatchView, height: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let deepest = watch.depths.iter().map(|span| span.1).max().unwrap_or(0);
    let figures = text!(watch_depths, depth = watch.depth, deepest);
    describe(ui, rect, watch.counters.len(), || {
        text!(watch_plot_described, figures = &figures)
    });

    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let outline = Stroke::new(1.0, palette.outline);
    painter.rect(rect, RADIUS, palette.surface, outline, StrokeKind::Inside);
    let (inner, font) = (rect.shrink2(vec2(10.0, 7.0)), theme::regular(11.5));
    let title = text!(watch_plot);
    painter.text(
        inner.left_top(),
        Align2::LEFT_TOP,
        title,
        font.clone(),
        palette.quiet,
    );
    painter.text(
        inner.right_top(),
        Align2::RIGHT_TOP,
        figures,
        font,
        palette.quiet,
    );
    let area = inner.with_min_y(inner.top() + 20.0);
    painter.hline(area.x_range(), area.bottom(), outline);
    painter.add(curve(watch.depths, deepest, area, palette));
}

/// Each span is a bar from its least depth to its greatest, over a tint down to the axis.
fn curve(spans: &[(u16, u16)], deepest: u16, area: Rect, palette: &Palette) -> Mesh {
    // The first steps would otherwise each fill the plot.
    let width = area.width() / spans.len().max(64) as f32;
    let scale = area.height() / f32::from(deepest.max(4));
    let y = |depth: u16| area.bottom() - f32::from(depth) * scale;
    let (mut mesh, mut previous) = (Mesh::default(), (0, 0));
    for (index, &(least, greatest)) in spans.iter().enumerate() {
        let left = area.left() + width * index as f32;
        let bar = |top, bottom| Rect::from_min_max(pos2(left, top), pos2(left + width, bottom));
        mesh.add_colored_rect(bar(y(least), area.bottom()), palette.same_digit);
        mesh.add_colored_rect(bar(y(greatest) - 0.75, y(least) + 0.75), palette.accent);
        let riser = bar(y(greatest.max(previous.0)), y(least.min(previous.1)));
        mesh.add_colored_rect(riser.with_max_x(left + width.min(1.5)), palette.accent);
        previous = (least, greatest);
    }
    mesh
}

/// Tells a screen reader of text that is only painted.
pub(super) fn describe(ui: &Ui, rect: Rect, name: impl Hash + Debug, text: impl Fn() -> Text) {
    let response = ui.interact(rect, ui.scope_id().with(("gauge", name)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
}
