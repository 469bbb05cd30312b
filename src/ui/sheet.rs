//! A sheet over the board: help, or the choices of an export or a printout. None is modal.

use eframe::egui::{Align2, Area, Context, Frame, Id, Vec2};

use super::export_sheet::Form;
use super::help;
use super::request::{Request, Sheet};
use crate::editor::Editor;

#[derive(Default)]
pub(super) struct Sheets {
    pub shown: Option<Sheet>,
    last_shown: Option<Sheet>,
    form: Form,
}

impl Sheets {
    pub fn show(&mut self, ctx: &Context, editor: &Editor, requests: &mut Vec<Request>) {
        // A sheet that is new takes the focus, so that keys leave the board alone.
        let is_new = std::mem::replace(&mut self.last_shown, self.shown) != self.shown;
        let Some(sheet) = self.shown else {
            return;
        };
        let room = (ctx.content_rect().size() - Vec2::new(60.0, 160.0)).max(Vec2::splat(60.0));
        let area = Area::new(Id::unique(sheet)).anchor(Align2::CENTER_CENTER, Vec2::ZERO);
        area.show(ctx, |ui| {
            Frame::window(ui.style()).show(ui, |ui| {
                ui.set_width(
                    room.x
                        .min(if sheet == Sheet::Print { 320.0 } else { 480.0 }),
                );
                match sheet {
                    Sheet::Shortcuts | Sheet::About => {
                        help::show(ui, sheet, room.y, is_new, requests);
                    }
                    Sheet::Export | Sheet::Print => {
                        self.form
                            .show(ui, sheet == Sheet::Print, room.y, is_new, editor, requests);
                    }
                }
            });
        });
    }
}
