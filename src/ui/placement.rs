//! The window's size, and whether it is maximised: brought back at the start, and kept at the end.

use std::time::Duration;

use eframe::egui::{Context, ViewportCommand};

use crate::editor::{Setting, Settings};

/// Some window managers drop a request to maximise that comes before the window shows. So it is
/// made again until it works, for this many seconds.
const PATIENCE: f64 = 1.0;

pub(super) struct Placement {
    is_to_be_maximized: bool,
    first_seen: Option<f64>,
    /// As last seen.
    settings: Vec<Setting>,
}

impl Placement {
    pub fn new(settings: &Settings) -> Self {
        Self {
            is_to_be_maximized: settings.maximized,
            first_seen: None,
            settings: Vec::new(),
        }
    }

    /// Call it on every frame.
    pub fn follow(&mut self, ctx: &Context) {
        let is_maximized = ctx.input(|input| input.viewport().maximized == Some(true));
        let age = ctx.time() - *self.first_seen.get_or_insert(ctx.time());
        self.is_to_be_maximized &= !is_maximized && age < PATIENCE;
        if self.is_to_be_maximized {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            ctx.request_repaint_after(Duration::from_millis(50));
            return;
        }
        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        self.settings = vec![Setting::Maximized(is_maximized)];
        if !is_maximized
            && let [Ok(width), Ok(height)] = [size.x, size.y].map(|side| (side as i32).try_into())
        {
            self.settings.push(Setting::WindowSize(width, height));
        }
    }

    pub fn take_settings(&mut self) -> Vec<Setting> {
        std::mem::take(&mut self.settings)
    }
}
