//! One frame: take in finished work, read the keys, show the views, carry out what was asked.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    self, CentralPanel, ColorImage, Context, Frame, Margin, Panel, Ui, ViewportCommand,
};

use super::announcer::Announcer;
use super::figures::Figures;
use super::file_dialog::{Dialogs, ShowDialog};
use super::form::FormWindow;
use super::frame_log::FrameLog;
use super::pacing::Pacing;
use super::palette::Palette;
use super::placement::Placement;
use super::questions::Questions;
use super::request::{Request, Sheet};
use super::viewer::{OpenFile, Viewer};
use super::{collection, help, keyboard, menu_bar, statistics, theme, workspace};
use crate::editor::{
    Command, Editor, Effect, FileCommand, Folders, ListCommand, Pixels, Reply, Setting,
    SharedRuntime,
};
use crate::text::{Language, text, write_digits_as};

/// How often progress is painted.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What the window needs of the desktop. Tests bring their own.
pub(super) struct Desktop {
    pub language: Language,
    pub show_dialog: ShowDialog,
    pub open_file: OpenFile,
}

pub(super) struct App {
    pub editor: Editor,
    system_language: Language,
    dialogs: Dialogs,
    questions: Questions,
    viewer: Viewer,
    form: Option<FormWindow>,
    sheet: Option<Sheet>,
    sheet_last_shown: Option<Sheet>,
    menu_to_open: Option<usize>,
    /// The window was asked to close, and that may yet raise a question.
    is_closing: bool,
    window_title: String,
    placement: Placement,
    figures: Figures,
    announcer: Announcer,
    frame_log: Option<FrameLog>,
}

impl App {
    pub fn new(
        ctx: &Context,
        folders: &Folders,
        file: Option<&Path>,
        runtime: SharedRuntime,
        desktop: Desktop,
    ) -> Self {
        let editor = Editor::start(folders, file, Arc::clone(&runtime));
        theme::install(ctx);
        theme::follow(ctx, editor.settings());
        ctx.add_plugin(Pacing::default());
        // The table of actions has these keys.
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        Self {
            placement: Placement::new(editor.settings()),
            editor,
            system_language: desktop.language,
            dialogs: Dialogs::new(desktop.show_dialog),
            questions: Questions::default(),
            viewer: Viewer::new(desktop.open_file, runtime),
            form: None,
            sheet: None,
            sheet_last_shown: None,
            menu_to_open: None,
            is_closing: false,
            window_title: String::new(),
            figures: Figures::default(),
            announcer: Announcer::default(),
            frame_log: FrameLog::if_asked_for(),
        }
    }

    fn language(&self) -> Language {
        self.editor
            .settings()
            .language()
            .unwrap_or(self.system_language)
    }

    fn carry_out(&mut self, ctx: &Context, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Editor(Command::Set(Setting::ZoomPercent(percent))) => {
                    let percent = percent.min(theme::most_zoom_percent(ctx));
                    self.editor
                        .apply(Command::Set(Setting::ZoomPercent(percent)));
                }
                Request::Editor(command) => self.editor.apply(command),
                Request::EditTitle => ctx.memory_mut(|m| m.request_focus(menu_bar::title_id())),
                Request::OpenMenu(index) => self.menu_to_open = Some(index),
                Request::ShowSheet(sheet) => self.sheet = sheet,
                // `Figures` has made entries of them.
                Request::Figure { .. } => {}
                Request::Find => {
                    if !self.editor.shows_my_puzzles() {
                        self.editor.apply(Command::List(ListCommand::Show(true)));
                    }
                    ctx.memory_mut(|memory| memory.request_focus(collection::filter_id()));
                }
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::Escape if self.sheet.is_some() => self.sheet = None,
                Request::Escape => self.editor.apply(self.editor.escape()),
            }
            ctx.request_repaint();
        }
    }

    fn perform_effects(&mut self, ctx: &Context, frame: &eframe::Frame) {
        for effect in self.editor.take_effects() {
            match effect {
                Effect::ChooseFile(request) => self.dialogs.open(&request, ctx, frame),
                Effect::ShowForm(kind) => self.form = Some(FormWindow::new(kind)),
                Effect::CopyText(text) => ctx.copy_text(text),
                Effect::CopyPicture(Pixels { size, bytes }) => {
                    ctx.copy_image(ColorImage::from_rgba_premultiplied(size, &bytes));
                }
                Effect::View(path) => self.viewer.show(path),

                Effect::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    fn guard_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.editor.is_quitting() {
            // It closes by itself, once all is stored.
            self.editor.apply(Command::File(FileCommand::Quit));
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.is_closing = true;
        }
        if self.is_closing && self.editor.question().is_some() {
            self.is_closing = false;
            // The question must be seen, also when the window was closed from the task bar.
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    fn update_window_title(&mut self, ctx: &Context) {
        let name = self.editor.document().name();
        let title = String::from(if self.editor.needs_saving() {
            text!(window_title_unsaved, name)
        } else {
            text!(window_title, name)
        });
        if title != self.window_title {
            self.window_title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    fn show_views(&mut self, ui: &mut Ui) -> Vec<Request> {
        let mut requests = Vec::new();
        let (editor, menu_to_open) = (&self.editor, self.menu_to_open.take());
        write_digits_as(editor.digit_style());
        let frame = Frame::new().fill(Palette::of(ui).window);
        let bar = Panel::top("menu").frame(frame.inner_margin(Margin::symmetric(8, 4)));
        bar.show_separator_line(false).show(ui, |ui| {
            menu_bar::show(ui, editor, menu_to_open, &mut requests);
        });
        let centre = CentralPanel::no_frame().frame(frame);
        centre.show(ui, |ui| workspace::show(ui, editor, &mut requests));
        let is_new = std::mem::replace(&mut self.sheet_last_shown, self.sheet) != self.sheet;
        if let Some(sheet) = self.sheet {
            help::show(ui, sheet, is_new, &mut requests);
        }
        if let Some(levels) = editor.statistics() {
            statistics::show(ui, levels, &mut requests);
        }
        self.form
            .take_if(|form| editor.question().is_some() || !form.show(ui, editor, &mut requests));
        let reply = self.questions.show(ui, editor.question().as_ref());
        requests.extend(reply.map(Request::from));
        self.announcer.show(ui, editor, &self.window_title);
        requests
    }

    /// Takes in finished work, and does what the editor asks for.
    fn catch_up(&mut self, ctx: &Context, frame: &eframe::Frame) {
        let no_viewer = self.viewer.take_failure().map(Reply::NoViewer);
        for reply in [self.dialogs.poll(), no_viewer].into_iter().flatten() {
            self.editor.apply(Command::File(FileCommand::Reply(reply)));
        }
        self.editor
            .set_in_view(ctx.input(|input| input.viewport().minimized != Some(true)));
        self.editor.poll();
        self.guard_closing(ctx);
        self.perform_effects(ctx, frame);
        self.update_window_title(ctx);
        if self.editor.is_working() {
            ctx.request_repaint_after(PROGRESS_INTERVAL);
        }
        if let Some(wait) = self.editor.until_next_second() {
            ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        let is_modal = self.editor.question().is_some()
            || self.form.is_some()
            || self.editor.shows_statistics();
        if !is_modal {
            let keys = keyboard::take_requests(ui, &self.editor);
            let keys = self
                .figures
                .join(ui, keys, self.editor.game().layout().digit_count());
            self.carry_out(ui, keys);
        }
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        let mut requests = self.show_views(ui);
        requests.extend(dropped.map(|path| FileCommand::Open(path).into()));
        self.carry_out(ui, requests);
        theme::follow(ui, self.editor.settings());
        self.placement.follow(ui);
    }
}

impl eframe::App for App {
    /// Runs while the window is hidden too.
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.language().speak(|| self.catch_up(ctx, frame));
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.language().speak(|| self.show(ui));
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        for setting in self.placement.take_settings() {
            self.editor.apply(Command::Set(setting));
        }
    }

    fn raw_input_hook(&mut self, _ctx: &Context, _input: &mut egui::RawInput) {
        if let Some(log) = &mut self.frame_log {
            log.begin_frame();
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut egui::FullOutput) {
        if let Some(log) = &self.frame_log {
            let rows = self.editor.list_view().map_or(0, |list| list.rows);
            log.end_frame(ctx, output, rows);
        }
    }
}
