//! Follows a Linux desktop's choice of light or dark, which winit reports only on other systems.

use eframe::egui::{Context, Theme};
use mundy::{ColorScheme, Interest, Preferences};

/// Asks the desktop portal in the background, for as long as the result is kept.
pub(super) fn follow(ctx: &Context) -> impl Sized + use<> {
    let ctx = ctx.clone();
    Preferences::subscribe(Interest::ColorScheme, move |preferences| {
        let theme = match preferences.color_scheme {
            ColorScheme::Dark => Theme::Dark,
            ColorScheme::Light | ColorScheme::NoPreference => Theme::Light,
        };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    })
}
