//! Keeps a burst of input in order.
//!
//! egui gives a frame all that came since the last one, and widgets see it in their own order. On
//! a slow frame, "type, click, type" would put both digits in one cell. So an event that may
//! change where input goes is the last of its frame.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Key, Plugin, Popup, RawInput, Ui};

#[derive(Default)]
pub(super) struct Pacing {
    waiting: VecDeque<Event>,
    /// A redirection takes effect in the frame after its own, and input waits for that.
    is_settling: bool,
}

#[cfg(test)]
impl Pacing {
    pub fn has_input_waiting(ctx: &Context) -> bool {
        let is_busy = |pacing: &mut Self| pacing.is_settling || !pacing.waiting.is_empty();
        ctx.with_plugin(is_busy) == Some(true)
    }
}

impl Plugin for Pacing {
    fn debug_name(&self) -> &'static str {
        "pacing"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        if std::mem::take(&mut self.is_settling) {
            return;
        }
        let is_in_menu = Popup::is_any_open(ctx);
        while let Some(event) = self.waiting.pop_front() {
            self.is_settling = redirects(&event, is_in_menu);
            input.events.push(event);
            if self.is_settling {
                // The text belongs to the same press.
                let text = self
                    .waiting
                    .pop_front_if(|next| matches!(next, Event::Text(_)));
                input.events.extend(text);
                break;
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.is_settling || !self.waiting.is_empty() {
            ui.request_repaint();
        }
    }
}

fn redirects(event: &Event, is_in_menu: bool) -> bool {
    match event {
        Event::PointerButton { .. } | Event::Paste(_) => true,
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } => {
            let moves_focus = matches!(
                key,
                Key::Tab | Key::Enter | Key::Escape | Key::F2 | Key::F10
            );
            modifiers.command || modifiers.alt || moves_focus || is_in_menu
        }
        _ => false,
    }
}
