//! The buttons of the side panel, the card and the questions.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    pos2, vec2,
};

use super::palette::Palette;
use super::places::{columns, slot, write_fitted};
use super::theme::{self, RADIUS};
use crate::text::{Text, text};

const TEXT_SIZE: f32 = 14.0;
const LEAST_PADDING: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// In the accent colour: the main action, or the choice that is on.
    Filled,
    Outlined,
    /// Tinted: the one that is picked, of many.
    Chosen,
    /// No frame until it is pointed at.
    Flat,
}

impl Look {
    pub fn filled_if(stands_out: bool) -> Self {
        if stands_out {
            Self::Filled
        } else {
            Self::Outlined
        }
    }

    fn ink(self, palette: &Palette) -> Color32 {
        match self {
            Self::Filled => palette.on_accent,
            Self::Outlined | Self::Chosen | Self::Flat => palette.text,
        }
    }

    fn font(self, ui: &Ui) -> FontId {
        let size = theme::scaled(ui, TEXT_SIZE);
        match self {
            Self::Filled => theme::bold(size),
            Self::Outlined | Self::Chosen | Self::Flat => theme::regular(size),
        }
    }
}

/// A button with nothing painted on it yet. `name` tells it from the others in `ui`.
pub(super) fn blank(ui: &Ui, rect: Rect, name: impl Hash + Debug, look: Look) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let palette = Palette::of(ui);
    let fill = match (look, response.hovered()) {
        (Look::Filled, true) => palette.accent.lerp_to_gamma(palette.text, 0.2),
        (Look::Filled, false) => palette.accent,
        (Look::Chosen, _) => palette.same_digit,
        _ if response.is_pointer_button_down_on() => palette.selected,
        (_, true) => palette.hover,
        (Look::Outlined, false) => palette.button,
        (Look::Flat, false) => Color32::TRANSPARENT,
    };
    let stroke = match look {
        Look::Outlined => Stroke::new(1.0, palette.button_outline),
        Look::Chosen => Stroke::new(1.5, palette.accent),
        Look::Filled | Look::Flat => Stroke::NONE,
    };
    let painter = ui.painter();
    painter.rect(rect, RADIUS, fill, stroke, StrokeKind::Inside);
    if response.has_focus() {
        let ring = Stroke::new(2.0, palette.accent);
        painter.rect_stroke(rect.expand(1.0), RADIUS + 1, ring, StrokeKind::Outside);
    }
    response
}

/// A [`blank`] button that a screen reader knows by `label`.
pub(super) fn named(ui: &Ui, rect: Rect, label: &Text, look: Look) -> Response {
    labelled(blank(ui, rect, label, look), label)
}

pub(super) fn labelled(button: Response, label: &Text) -> Response {
    button.widget_info(|| WidgetInfo::labeled(Role::Button, button.enabled(), label));
    button
}

/// Whether it was clicked, but not by the rest of a double click that put it under the pointer.
pub(super) fn is_clicked_afresh(button: &Response) -> bool {
    button.clicked() && !button.double_clicked() && !button.triple_clicked()
}

/// A button that fills `rect`.
pub(super) fn at(ui: &Ui, rect: Rect, label: &Text, look: Look) -> Response {
    relabelled(ui, rect, label, label, look)
}

/// As [`at`], with a `name` that outlasts its label, so that it keeps the keyboard's focus.
pub(super) fn relabelled(
    ui: &Ui,
    rect: Rect,
    name: impl Hash + Debug,
    label: &Text,
    look: Look,
) -> Response {
    let response = labelled(blank(ui, rect, name, look), label);
    let (font, ink) = (look.font(ui), look.ink(Palette::of(ui)));
    let room = rect.shrink2(vec2(LEAST_PADDING, 0.0));
    write_fitted(ui.painter(), label, font, ink, Align2::CENTER_CENTER, room);
    response
}

/// The least width of a button that shows `label` at its full size, in any look.
pub(super) fn width(ui: &Ui, label: &Text) -> f32 {
    let text =
        ui.painter()
            .layout_no_wrap(label.into(), Look::Filled.font(ui), Color32::PLACEHOLDER);
    text.size().x + 2.0 * LEAST_PADDING
}

/// Cuts `row` into a part for each label. The parts are equal, unless a label needs more.
pub(super) fn places(ui: &Ui, row: Rect, labels: &[Text], gap: f32) -> Vec<Rect> {
    let needs: Vec<f32> = labels.iter().map(|label| width(ui, label)).collect();
    let equal: Vec<Rect> = columns(row, labels.len(), gap).collect();
    if needs
        .iter()
        .zip(&equal)
        .all(|(&need, part)| need <= part.width())
    {
        return equal;
    }
    let room = row.width() - gap * (labels.len() - 1) as f32;
    let (scale, mut left) = (room / needs.iter().sum::<f32>(), row.left());
    let part = |need: f32| {
        let part = Rect::from_x_y_ranges(left..=left + need * scale, row.y_range());
        left = part.right() + gap;
        part
    };
    needs.into_iter().map(part).collect()
}

/// A button as wide as its label, next in the layout.
pub(super) fn fitted(ui: &mut Ui, label: &Text, look: Look) -> Response {
    let painter = ui.painter();
    let text = painter.layout_no_wrap(label.into(), look.font(ui), Color32::PLACEHOLDER);
    let (_, rect) = ui.allocate_space(vec2(text.size().x + 26.0, (text.size().y + 12.0).max(30.0)));
    at(ui, rect, label, look)
}

/// A [`fitted`] button that is one choice of several.
pub(super) fn choice(ui: &mut Ui, label: &Text, is_chosen: bool) -> Response {
    let response = fitted(
        ui,
        label,
        if is_chosen {
            Look::Chosen
        } else {
            Look::Outlined
        },
    );
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, label));
    response
}

/// A small button for the card, next in the layout. A label that is too long for it wraps.
pub(super) fn compact(ui: &mut Ui, name: impl Hash + Debug, label: &Text) -> Response {
    compact_if(ui, name, label, true)
}

/// A [`compact`] button that is greyed out unless it `is_enabled`.
pub(super) fn compact_if(
    ui: &mut Ui,
    name: impl Hash + Debug,
    label: &Text,
    is_enabled: bool,
) -> Response {
    let (padding, ink) = (
        vec2(9.0, 6.0) * theme::scaled(ui, 10.0) / 10.0,
        Palette::of(ui).text,
    );
    let width = ui.max_rect().width() - 2.0 * padding.x;
    let text = (ui.painter()).layout(
        label.into(),
        theme::regular(theme::scaled(ui, 13.0)),
        ink,
        width,
    );
    let (_, rect) = ui.allocate_space(text.size() + 2.0 * padding);
    let ui = &slot(ui, &name, rect, is_enabled);
    let response = labelled(blank(ui, rect, name, Look::Outlined), label);
    ui.painter().galley(rect.min + padding, text, ink);
    response
}

/// A cross that closes something.
pub(super) fn cross(ui: &Ui, rect: Rect) -> Response {
    let response = named(ui, rect, &text!(button_close), Look::Flat);
    let (centre, stroke) = (rect.center(), Stroke::new(1.5, Palette::of(ui).quiet));
    for arm in [vec2(4.5, 4.5), vec2(4.5, -4.5)] {
        (ui.painter()).line_segment([centre - arm, centre + arm], stroke);
    }
    response
}

/// A panel's heading, next in the layout. Returns whether the cross beside it was clicked.
pub(super) fn heading_with_cross(ui: &mut Ui, heading: &Text) -> bool {
    let row = ui
        .horizontal(|ui| ui.heading(heading.clone()))
        .response
        .rect;
    let centre = pos2(ui.max_rect().right() - 13.0, row.center().y);
    cross(ui, Rect::from_center_size(centre, vec2(26.0, 26.0))).clicked()
}

/// An arrowhead that points right for a `direction` of 1, and left for -1.
pub(super) fn chevron(ui: &Ui, rect: Rect, label: &Text, direction: f32) -> Response {
    let response = named(ui, rect, label, Look::Outlined);
    let points = [(-2.5, -5.0), (2.5, 0.0), (-2.5, 5.0)]
        .map(|(x, y)| rect.center() + vec2(x * direction, y));
    (ui.painter()).line(points.into(), Stroke::new(1.6, Palette::of(ui).text));
    response
}

/// A box to tick, with its label beside it, next in the layout.
pub(super) fn checkbox(ui: &mut Ui, is_on: &mut bool, label: &Text) {
    let palette = Palette::of(ui);
    let text = (ui.painter()).layout_no_wrap(label.into(), Look::Flat.font(ui), palette.text);
    let (_, rect) = ui.allocate_space(vec2(text.size().x + 36.0, 26.0));
    let response = blank(ui, rect, label, Look::Flat);
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *is_on, label));

    let (painter, centre) = (ui.painter(), rect.left_center() + vec2(12.0, 0.0));
    painter.galley(
        centre + vec2(16.0, -text.size().y / 2.0),
        text,
        palette.text,
    );
    tick_box(ui, centre, *is_on);
}

/// Paints a box, with or without its tick.
pub(super) fn tick_box(ui: &Ui, centre: Pos2, is_on: bool) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let square = Rect::from_center_size(centre, vec2(17.0, 17.0));
    if is_on {
        painter.rect_filled(square, 4, palette.accent);
        let tick =
            [vec2(-4.0, 0.0), vec2(-1.0, 3.0), vec2(4.0, -3.0)].map(|offset| centre + offset);
        painter.line(tick.into(), Stroke::new(2.0, palette.on_accent));
    } else {
        painter.rect_stroke(
            square,
            4,
            Stroke::new(1.5, palette.quiet),
            StrokeKind::Inside,
        );
    }
}
