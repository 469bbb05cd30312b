//! The questions that must be answered, which are the only modal part of the window.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Context, Frame, Id, Key, Modal, RichText, ScrollArea, TextEdit, Ui};

use super::buttons::{self, Look};
use super::readings;
use crate::editor::{Clash, FileRequest, Purpose, Question, Reply};
use crate::grid::Game;

use crate::text::{Text, text};

#[derive(Default)]
pub(super) struct Questions {
    asked: Option<Question>,
    typed_path: String,
    /// What the path was typed for. Asked the same again, the person gets their typo back to mend.
    typed_for: Option<FileRequest>,
}

impl Questions {
    pub fn show(&mut self, ctx: &Context, question: Option<&Question>) -> Option<Reply> {
        let is_new = self.asked.as_ref() != question;
        self.asked = question.cloned();
        let question = question?;
        let frame = Frame::window(&ctx.global_style());
        let modal = Modal::new(Id::unique("question")).frame(frame);
        let modal = modal.show(ctx, |ui| {
            ui.set_width((ctx.content_rect().width() - 60.0).clamp(100.0, 420.0));
            match question {
                Question::SaveFirst { name } => save_first(ui, name, is_new),
                Question::DiscardCorrections => discard_corrections(ui, is_new),
                Question::FileChanged { name } => file_changed(ui, name, is_new),
                Question::Spoil => spoil(ui, is_new),
                Question::WhichReading { cause, readings } => {
                    which_reading(ui, cause, readings, is_new)
                }
                Question::Replace { name, clash } => replace(ui, name, *clash, is_new),
                Question::TypePath(request) => self.type_path(ui, request, is_new),
            }
        });
        let is_escaped = ctx.input(|input| input.key_pressed(Key::Escape));
        modal.inner.or(is_escaped.then_some(Reply::Cancel))
    }

    fn type_path(&mut self, ui: &mut Ui, request: &FileRequest, is_new: bool) -> Option<Reply> {
        let verb = match request.purpose {
            Purpose::Open => text!(question_open),
            Purpose::Import => text!(question_import),
            Purpose::Save => text!(question_save),
            Purpose::Export(_) => text!(question_export),
        };
        introduce(ui, request.purpose.title(), text!(question_type_path));
        if self.typed_for.as_ref() != Some(request) {
            self.typed_for = Some(request.clone());
            let folder = request
                .folder
                .clone()
                .or_else(|| std::env::current_dir().ok());
            let path = folder.unwrap_or_default().join(&request.name);
            self.typed_path = path.to_string_lossy().into_owned();
        }
        let field = TextEdit::singleline(&mut self.typed_path).margin(6);
        let mut field = field.desired_width(f32::INFINITY).show(ui);
        let response = field
            .response
            .response
            .clone()
            .accessible_name(text!(question_path));
        if is_new {
            // Selected, so that typing replaces the suggestion.
            let end = CCursor::new(self.typed_path.chars().count());
            let all = CCursorRange::two(CCursor::new(0), end);
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui, response.id);
            response.request_focus();
        }
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let typed = Reply::Typed(self.typed_path.clone());
        let choices = [(verb, typed.clone()), (text!(button_cancel), Reply::Cancel)];
        let reply = choose(ui, choices, false).or(is_entered.then_some(typed));
        if matches!(reply, Some(Reply::Typed(_))) && self.typed_path.trim().is_empty() {
            response.request_focus();
            return None;
        }
        reply
    }
}

fn save_first(ui: &mut Ui, name: &Text, is_new: bool) -> Option<Reply> {
    let detail = text!(question_save_detail, name);
    introduce(ui, text!(question_save_first), detail);
    let choices = [
        (text!(question_save), Reply::Save),
        (text!(question_do_not_save), Reply::Discard),
        (text!(button_cancel), Reply::Cancel),
    ];
    choose(ui, choices, is_new)
}

fn discard_corrections(ui: &mut Ui, is_new: bool) -> Option<Reply> {
    let detail = text!(question_discard_detail);
    introduce(ui, text!(question_discard), detail);
    let choices = [
        (text!(question_keep_reviewing), Reply::Cancel),
        (text!(question_discard_them), Reply::Discard),
    ];
    choose(ui, choices, is_new)
}

fn file_changed(ui: &mut Ui, name: &Text, is_new: bool) -> Option<Reply> {
    introduce(
        ui,
        text!(question_file_changed),
        text!(question_file_changed_detail, name),
    );
    let choices = [
        (text!(question_my_work), Reply::MyWork),
        (text!(question_file_version), Reply::FileVersion),
        (text!(button_cancel), Reply::Cancel),
    ];
    choose(ui, choices, is_new)
}

fn which_reading(
    ui: &mut Ui,
    cause: &Text,
    readings: &[(Text, Game)],
    is_new: bool,
) -> Option<Reply> {
    // In a low window, Cancel must stay in sight.
    let room = ScrollArea::vertical().max_height(ui.content_rect().height() - 120.0);
    let picked = room.show(ui, |ui| {
        introduce(ui, text!(question_which_reading), text!(card_cause, cause));
        readings::show(ui, readings, is_new)
    });
    ui.add_space(8.0);
    let is_cancelled = buttons::fitted(ui, &text!(button_cancel), Look::filled_if(false)).clicked();
    picked
        .inner
        .map(Reply::Reading)
        .or(is_cancelled.then_some(Reply::Cancel))
}

fn spoil(ui: &mut Ui, is_new: bool) -> Option<Reply> {
    introduce(ui, text!(question_spoil), text!(question_spoil_detail));
    let choices = [
        (text!(question_keep_playing), Reply::Cancel),
        (text!(question_show_solution), Reply::Solve),
    ];
    choose(ui, choices, is_new)
}

fn replace(ui: &mut Ui, name: &Text, clash: Clash, is_new: bool) -> Option<Reply> {
    let detail = match clash {
        Clash::Exists => text!(question_exists, name),
        Clash::OtherPuzzle => text!(question_other_puzzle, name),
        Clash::ChangedElsewhere => text!(question_changed, name),
    };
    introduce(ui, text!(question_replace_file), detail);
    let choices = [
        (text!(question_other_name), Reply::SaveElsewhere),
        (text!(question_replace), Reply::Replace),
        (text!(button_cancel), Reply::Cancel),
    ];
    choose(ui, choices, is_new)
}

fn introduce(ui: &mut Ui, heading: Text, detail: Text) {
    ui.heading(heading);
    ui.label(RichText::new(detail).weak());
    ui.add_space(4.0);
}

/// A row of buttons. The first is the safe one, and takes Enter if `take_focus`.
fn choose<const N: usize>(
    ui: &mut Ui,
    choices: [(Text, Reply); N],
    take_focus: bool,
) -> Option<Reply> {
    let mut chosen = None;
    ui.add_space(8.0);
    ui.horizontal_wrapped(|ui| {
        for (index, (label, reply)) in choices.into_iter().enumerate() {
            let response = buttons::fitted(ui, &label, Look::filled_if(index == 0));
            if index == 0 && take_focus {
                response.request_focus();
            }
            if response.clicked() {
                chosen = Some(reply);
            }
        }
    });
    chosen
}
