//! Fonts, spacing, and egui's own widgets in our colours.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin,
    Shadow, Stroke, Style, TextStyle, ThemePreference, Ui, vec2,
};

use super::palette::Palette;
use crate::editor::{Settings, Theme};
use crate::fonts;

pub(super) const RADIUS: CornerRadius = CornerRadius::same(8);

const TEXT_SIZE: f32 = 14.0;
const BOLD: &str = "Inter Bold";
const ITALIC: &str = "Inter Italic";

pub(super) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub(super) fn italic(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ITALIC.into()))
}

/// Scales the text in `ui` by this factor, where it goes by [`scaled`].
pub(super) fn scale_text(ui: &mut Ui, factor: f32) {
    ui.style_mut()
        .text_styles
        .insert(TextStyle::Button, regular(TEXT_SIZE * factor));
}

/// What `size` comes to in `ui`. Half points keep the sizes of fonts few while a window is resized.
pub(super) fn scaled(ui: &Ui, size: f32) -> f32 {
    let factor = TextStyle::Button.resolve(ui.style()).size / TEXT_SIZE;
    (2.0 * size * factor).round() / 2.0
}

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(egui::Theme::Light, |s| restyle(s, &Palette::LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |s| restyle(s, &Palette::DARK));
    // Where the system names no theme: a puzzle on paper is light.
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
}

pub(super) fn follow(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    let zoom = settings.zoom_percent.min(most_zoom_percent(ctx));
    ctx.set_zoom_factor(f32::from(zoom) / 100.0);
}

/// Zoom ends where the buttons and the card would no longer fit in the window.
pub(super) fn most_zoom_percent(ctx: &Context) -> u16 {
    let window = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
    let room = (window / vec2(600.0, 480.0)).min_elem() * 100.0;
    let mut steps = Settings::ZOOM_PERCENT.step_by(10);
    steps
        .rfind(|&step| f32::from(step) <= room)
        .unwrap_or(0)
        .max(100)
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut add = |name: &str, family, bytes: &'static [u8]| {
        let data = Arc::new(FontData::from_static(bytes));
        fonts.font_data.insert(name.to_owned(), data);
        fonts.families.insert(family, vec![name.to_owned()]);
    };
    add("Inter", FontFamily::Proportional, fonts::REGULAR);
    add("Inter", FontFamily::Monospace, fonts::REGULAR);
    add(BOLD, FontFamily::Name(BOLD.into()), fonts::BOLD);
    add(ITALIC, FontFamily::Name(ITALIC.into()), fonts::ITALIC);
    fonts
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(TEXT_SIZE)),
        (TextStyle::Button, regular(TEXT_SIZE)),
        (TextStyle::Heading, bold(17.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(12.0, 6.0);
    style.spacing.window_margin = Margin::same(18);
    style.spacing.extra_text_line_spacing = 2.0;

    let visuals = &mut style.visuals;
    let outline = Stroke::new(1.0, palette.outline);
    let shadow = Shadow {
        offset: [0, 4],
        blur: 16,
        spread: 0,
        color: Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 36 }),
    };
    visuals.panel_fill = palette.window;
    visuals.window_fill = palette.surface;
    visuals.window_stroke = outline;
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (RADIUS, RADIUS);
    visuals.extreme_bg_color = palette.window;
    visuals.weak_text_color = Some(palette.quiet);
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.text_cursor.stroke.color = palette.accent;
    // A blinking cursor would keep an idle window painting.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let focus_ring = Stroke::new(2.0, palette.accent);
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, palette.surface, outline),
        (&mut widgets.inactive, palette.surface, outline),
        (&mut widgets.hovered, palette.hover, outline),
        (&mut widgets.open, palette.hover, outline),
        (&mut widgets.active, palette.selected, focus_ring),
    ] {
        widget.weak_bg_fill = fill;
        widget.bg_fill = palette.outline;
        widget.bg_stroke = stroke;
        widget.fg_stroke.color = palette.text;
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}
