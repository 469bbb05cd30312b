//! Puts two keys together into one digit, on a board that is numbered 1–16.

use std::time::Duration;

use eframe::egui::Context;

use super::request::Request;
use crate::editor::{Command, InputCommand};
use crate::grid::Digit;

/// How long a 1 waits to become 12, in seconds.
const PATIENCE: f64 = 0.8;

#[derive(Clone, Copy)]
struct FirstFigure {
    value: usize,
    is_note: bool,
    typed_at: f64,
}

#[derive(Default)]
pub(super) struct Figures(Option<FirstFigure>);

impl Figures {
    /// Turns the figures among `keys` into entries, for a board with digits up to `size`.
    pub fn join(&mut self, ctx: &Context, keys: Vec<Request>, size: usize) -> Vec<Request> {
        let (now, mut requests) = (ctx.time(), Vec::new());
        for key in keys {
            let first = self.0.take();
            match (first, key) {
                (Some(first), Request::Figure { value, .. })
                    if 10 * first.value + value <= size =>
                {
                    requests.push(entry(10 * first.value + value, first.is_note));
                }
                // Space says that the figure is whole.
                (Some(first), Request::Editor(Command::Input(InputCommand::Space))) => {
                    requests.push(first.alone());
                }
                (_, Request::Figure { value, is_note }) => {
                    requests.extend(first.map(FirstFigure::alone));
                    if (1..=size / 10).contains(&value) {
                        self.0 = Some(FirstFigure {
                            value,
                            is_note,
                            typed_at: now,
                        });
                    } else {
                        requests.push(entry(value, is_note));
                    }
                }
                (_, other) => {
                    requests.extend(first.map(FirstFigure::alone).into_iter().chain([other]));
                }
            }
        }
        let is_clicking = ctx.input(|input| input.pointer.any_pressed());
        let overdue = self
            .0
            .take_if(|first| is_clicking || now - first.typed_at >= PATIENCE);
        requests.extend(overdue.map(FirstFigure::alone));
        if self.0.is_some() {
            ctx.request_repaint_after(Duration::from_secs_f64(PATIENCE / 4.0));
        }
        requests
    }
}

impl FirstFigure {
    fn alone(self) -> Request {
        entry(self.value, self.is_note)
    }
}

fn entry(value: usize, is_note: bool) -> Request {
    Request::from(match Digit::new(value) {
        Some(digit) if is_note => InputCommand::TypeNote(digit),
        Some(digit) => InputCommand::Type(digit),
        None => InputCommand::TypeBlank,
    })
}
