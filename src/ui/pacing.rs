//! Keeps a burst of input in order.
//!
//! egui gives a frame all that came since the last one, and widgets see it in their own order. On
//! a slow frame, "type, click, type" would put both digits in one cell. So an event that may
//! change where input goes is the last of its frame. If it is a key, no other key goes before it:
//! Undo would still be disabled in the frame that brings the first digit.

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
        let mut has_a_key = false;
        while let Some(event) = self
            .waiting
            .pop_front_if(|event| !(has_a_key && is_key(event) && redirects(event, is_in_menu)))
        {
            has_a_key |= is_key(&event);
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

fn is_key(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::Text(_))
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
            let moves_focus = matches!(key, Key::Tab | Key::Enter | Key::Escape);
            let is_shortcut =
                modifiers.command || modifiers.alt || (Key::F1..=Key::F12).contains(key);
            is_shortcut || moves_focus || is_in_menu
        }
        _ => false,
    }
}
