//! What the forms are made of.

use eframe::egui::{RichText, Ui};

use crate::editor::{Editor, FileCommand, Paper, PerPage, Setting};
use crate::ui::buttons;
use crate::ui::request::Request;

/// What one form asks.
pub(super) trait Fields {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>);

    fn outcome(&self, editor: &Editor) -> Outcome;
}

/// What the choices come to.
pub(super) struct Outcome {
    /// `None` if they cannot be carried out.
    pub command: Option<FileCommand>,
    /// Why not, or what will be lost. It may be empty.
    pub caveat: String,
}

pub(super) fn caption(ui: &mut Ui, title: &str) {
    ui.label(RichText::new(title).size(13.0).weak());
}

/// A row of buttons under `title`. Returns the one that was clicked.
pub(super) fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    chosen: T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    caption(ui, title);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let clicked = choices
            .into_iter()
            .filter(|(choice, label)| buttons::choice(ui, label, *choice == chosen).clicked());
        clicked.fold(None, |_, (choice, _)| Some(choice))
    };
    // Two rows may have a label in common.
    ui.push_id(title, |ui| ui.horizontal_wrapped(row).inner)
        .inner
}

pub(super) fn choose_pages(ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
    let setup = editor.settings().page_setup();
    let papers = [
        (Paper::A4, "A4".to_owned()),
        (Paper::Letter, "Letter".to_owned()),
    ];
    let counts = PerPage::ALL.map(|count| (count, count.name().to_owned()));
    let paper = choose(ui, "Paper", setup.paper, papers).map(Setting::Paper);
    let per_page = choose(ui, "To a page", setup.per_page, counts).map(Setting::PerPage);
    requests.extend(paper.or(per_page).map(Request::from));
}

pub(super) fn choose_solutions(ui: &mut Ui, has_solutions: &mut bool) {
    buttons::checkbox(ui, has_solutions, "Put the solutions at the back");
}
