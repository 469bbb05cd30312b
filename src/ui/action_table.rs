//! The one table of actions, from which menus, buttons, shortcuts and the help sheet are made.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

use super::action::Item::{self, Action as Do};
use super::action::{Action, Menu};
use super::request::{FormKind, Request, Sheet};
use crate::editor::{
    BoardCommand as Board, Command, Editor, Entry, Errand, FileCommand as File, Format,
    ListCommand as List, Offer, Part, PenCommand as Pen, Setting, Tab, TeachCommand as Teach,
    Theme, View, WatchCommand as Watch,
};

pub(super) const CLUES: Action = Action::new("Clues", |_| Pen::SetEntry(Entry::Clues).into())
    .keys(&[ctrl(Key::Num1)])
    .chosen(|e| e.pen().entry() == Entry::Clues);
pub(super) const ANSWERS: Action = Action::new("Answers", |_| Pen::SetEntry(Entry::Answers).into())
    .keys(&[ctrl(Key::Num2)])
    .chosen(|e| e.pen().entry() == Entry::Answers);
pub(super) const NOTES: Action = Action::new("Notes", |_| Pen::SetEntry(Entry::Notes).into())
    .keys(&[ctrl(Key::Num3)])
    .chosen(|e| e.pen().entry() == Entry::Notes);
pub(super) const ERASE: Action = Action::new("Erase", |_| Pen::Erase.into())
    .keys(&[plain(Key::Delete)])
    .yielding_to_text();
pub(super) const UNDO: Action = Action::new("Undo", |_| Board::Undo.into())
    .keys(&[ctrl(Key::Z)])
    .when(|e| e.document().can_undo());
pub(super) const REDO: Action = Action::new("Redo", |_| Board::Redo.into())
    .keys(&[ctrl_shift(Key::Z), ctrl(Key::Y)])
    .when(|e| e.document().can_redo());
pub(super) const SOLVE: Action =
    Action::new("Solve", |_| Command::Solve.into()).keys(&[ctrl(Key::Enter), plain(Key::F5)]);
pub(super) const HIDE_SOLUTION: Action =
    Action::new("Hide solution", |_| Board::HideSolution.into())
        .keys(&[ctrl_shift(Key::Enter)])
        .when(|e| e.game().shows_solution());
pub(super) const CLEAR: Action = Action::new("Clear", |_| Board::Clear.into())
    .keys(&[ctrl(Key::L)])
    .when(|e| !e.game().is_blank());
pub(super) const CHECK: Action = Action::new("Check", |_| Errand::Check.into())
    .keys(&[ctrl(Key::E), plain(Key::F7)])
    .when(|e| !e.game().is_blank());
pub(super) const HINT: Action = Action::new("Hint", |_| Teach::Hint.into())
    .keys(&[ctrl(Key::I), plain(Key::F6)])
    .when(|e| !e.game().is_blank());
pub(super) const FILL_CANDIDATES: Action =
    Action::new("Fill in all candidates", |_| Board::FillCandidates.into()).keys(&[ctrl(Key::K)]);
pub(super) const REMOVE_MISTAKES: Action =
    Action::new("Remove mistakes", |_| Errand::RemoveMistakes.into()).when(has_answers);
pub(super) const REWIND: Action = Action::new("Go back to before the first mistake", |_| {
    Errand::Rewind.into()
})
.when(has_answers);
pub(super) const COPY: Action =
    Action::new("Copy", |_| Command::Copy(Format::Line, Part::Clues).into())
        .keys(&[ctrl(Key::C)])
        .yielding_to_text();
pub(super) const SAVE_AS: Action =
    Action::new("Save as…", |_| File::SaveAs.into()).keys(&[ctrl_shift(Key::S)]);

#[rustfmt::skip]
const FILE: Menu = Menu { title: "File", key: Key::F, items: &[
    Do(Action::new("New puzzle…", |_| Request::ShowForm(FormKind::NewPuzzle)).keys(&[ctrl(Key::G)])),
    Do(Action::new("New empty board", |e| File::New(e.game().layout().clone()).into()).keys(&[ctrl(Key::N)])),
    Item::Sizes,
    Item::Separator,
    Do(Action::new("Open…", |_| File::ChooseToOpen.into()).keys(&[ctrl(Key::O)])),
    Item::RecentFiles,
    Item::Examples,
    Item::Separator,
    Do(Action::new("Save", |_| File::Save.into()).keys(&[ctrl(Key::S)])),
    Do(SAVE_AS),
    Item::Separator,
    Do(Action::new("Export…", |_| Request::ShowForm(FormKind::Export))),
    Do(Action::new("Print…", |_| Request::ShowForm(FormKind::Print)).keys(&[ctrl(Key::P)])),
    Do(Action::new("Print new puzzles…", |_| Request::ShowForm(FormKind::Booklet))),
    Item::Separator,
    Do(Action::new("Quit", |_| File::Quit.into()).keys(&[ctrl(Key::Q), ctrl(Key::W)])),
]};

#[rustfmt::skip]
const EDIT: Menu = Menu { title: "Edit", key: Key::E, items: &[
    Do(UNDO),
    Do(REDO),
    Item::Separator,
    Do(COPY),
    Item::CopyAs,
    Do(Action::new("Paste a puzzle", |_| Request::Paste).keys(&[ctrl(Key::V)]).yielding_to_text()),
    Item::Separator,
    Do(ERASE),
    Do(Action::new("Select all", |_| Pen::SelectAll.into()).keys(&[ctrl(Key::A)]).yielding_to_text()),
    Do(Action::new("Select none", |_| Pen::SelectNone.into()).keys(&[ctrl_shift(Key::A)])),
    Item::Separator,
    Do(CLUES),
    Do(ANSWERS),
    Do(NOTES),
    Do(Action::new("Move on after each answer", |e| Setting::MoveAfterAnswer(!e.settings().move_after_answer).into())
        .switch(|e| e.settings().move_after_answer)),
    Item::Separator,
    Do(Action::new("Turn into clues", |_| Pen::Convert(Entry::Clues).into()).keys(&[ctrl_shift_digit(Key::Num1)])),
    Do(Action::new("Turn into answers", |_| Pen::Convert(Entry::Answers).into()).keys(&[ctrl_shift_digit(Key::Num2)])),
    Do(Action::new("Turn into notes", |_| Pen::Convert(Entry::Notes).into()).keys(&[ctrl_shift_digit(Key::Num3)])),
]};

#[rustfmt::skip]
const PUZZLE: Menu = Menu { title: "Puzzle", key: Key::P, items: &[
    Do(SOLVE),
    Do(Action::new("Reveal selected cells", |_| Errand::Reveal.into()).keys(&[ctrl_shift(Key::R)])
        .when(|e| !e.game().is_blank())),
    Do(HIDE_SOLUTION),
    Item::Separator,
    Do(HINT),
    Do(Action::new("Why not this digit?", |e| Teach::WhyNot(e.pen().selection().cursor()).into()).keys(&[plain(Key::F4)])
        .when(|e| !e.game().is_blank())),
    Do(Action::new("Explain the solution", |_| Teach::Explain.into()).keys(&[ctrl_shift(Key::I)])
        .when(|e| !e.game().is_blank())),
    Item::Separator,
    Do(CHECK),
    Do(Action::new("Show more", |e| next_view(e).map_or(Errand::Check.into(), Request::from)).keys(&[ctrl(Key::M)])
        .when(|e| next_view(e).is_some())),
    Do(Action::new("Check selected cells", |_| Errand::CheckSelected.into()).keys(&[ctrl_shift(Key::E)])
        .when(|e| e.game().has_work())),
    Do(REMOVE_MISTAKES),
    Do(REWIND),
    Do(Action::new("Check as you type", |e| Setting::CheckAsYouType(!e.settings().check_as_you_type).into())
        .switch(|e| e.settings().check_as_you_type)),
    Item::Separator,
    Do(FILL_CANDIDATES),
    Do(Action::new("Clear all notes", |_| Board::ClearNotes.into()).keys(&[ctrl_shift(Key::K)])
        .when(|e| e.game().has_notes())),
    Item::Separator,
    Do(Action::new("Watch an algorithm", |_| Watch::Open(Tab::Watch).into()).keys(&[plain(Key::F8)])),
    Do(Action::new("Compare algorithms", |_| Watch::Open(Tab::Compare).into()).keys(&[plain(Key::F9)])),
    Item::Separator,
    Do(Action::new("Restart", |_| Board::Restart.into()).keys(&[ctrl(Key::R)])
        .when(|e| e.game().has_work())),
    Do(CLEAR),
    Item::Separator,
    Do(Action::new("Edit title", |_| Request::EditTitle).keys(&[plain(Key::F2)])),
]};

#[rustfmt::skip]
const VIEW: Menu = Menu { title: "View", key: Key::V, items: &[
    Do(Action::new("List of puzzles", |e| List::Show(!e.list().is_shown()).into())
        .switch(|e| e.list().is_shown()).when(|e| e.document().is_collection())),
    Do(Action::new("Filter the list", |_| Request::Find).keys(&[ctrl(Key::F)])
        .when(|e| e.document().is_collection())),
    Do(Action::new("Next puzzle", |_| List::Next.into()).keys(&[ctrl(Key::PageDown)])
        .when(|e| e.list().next(e.document()).is_some())),
    Do(Action::new("Previous puzzle", |_| List::Previous.into()).keys(&[ctrl(Key::PageUp)])
        .when(|e| e.list().previous(e.document()).is_some())),
    Item::Separator,
    Do(Action::new("Timer", |e| Setting::ShowsTimer(!e.settings().shows_timer).into())
        .switch(|e| e.settings().shows_timer)),
    Do(Action::new("Pause the timer", |_| Command::PauseOrResume.into()).keys(&[ctrl(Key::T)])
        .switch(|e| e.timer().is_paused()).when(|e| e.timer().is_running() || e.timer().is_paused())),
    Item::Separator,
    Do(Action::new("System theme", |_| Setting::Theme(Theme::System).into())
        .chosen(|e| e.settings().theme == Theme::System)),
    Do(Action::new("Light theme", |_| Setting::Theme(Theme::Light).into())
        .chosen(|e| e.settings().theme == Theme::Light)),
    Do(Action::new("Dark theme", |_| Setting::Theme(Theme::Dark).into())
        .chosen(|e| e.settings().theme == Theme::Dark)),
    Item::Separator,
    Do(Action::new("Zoom in", |e| zoom_by(e, 10)).keys(&[ctrl(Key::Plus), ctrl_shift(Key::Plus), ctrl(Key::Equals)])),
    Do(Action::new("Zoom out", |e| zoom_by(e, -10)).keys(&[ctrl(Key::Minus)])),
    Do(Action::new("Actual size", |_| Setting::ZoomPercent(100).into()).keys(&[ctrl(Key::Num0)])),
]};

#[rustfmt::skip]
const HELP: Menu = Menu { title: "Help", key: Key::H, items: &[
    Do(Action::new("Mouse and keys", |_| Request::ShowSheet(Some(Sheet::Shortcuts))).keys(&[plain(Key::F1)])),
    Do(Action::new("About Ninefold", |_| Request::ShowSheet(Some(Sheet::About)))),
]};

pub(super) const MENUS: [Menu; 5] = [FILE, EDIT, PUZZLE, VIEW, HELP];

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// On macOS it stays Ctrl, since Cmd+Shift+3 takes a screenshot.
const fn ctrl_shift_digit(key: Key) -> KeyboardShortcut {
    if cfg!(target_os = "macos") {
        KeyboardShortcut::new(Modifiers::CTRL.plus(Modifiers::SHIFT), key)
    } else {
        ctrl_shift(key)
    }
}

/// The next step or solution that the card offers.
fn next_view(editor: &Editor) -> Option<View> {
    let solution = |index| {
        Some(View::Ambiguity {
            solution: Some(index),
        })
    };
    (editor.notice().offers.into_iter()).find_map(|offer| match offer {
        Offer::Show(step) => Some(View::Marking(step)),
        Offer::FirstSolution => solution(0),
        Offer::NextSolution(index) => solution(index),
        _ => None,
    })
}

fn has_answers(editor: &Editor) -> bool {
    !editor.game().answer_order().is_empty()
}

fn zoom_by(editor: &Editor, percent: i16) -> Request {
    let zoom = editor.settings().zoom_percent;
    Setting::ZoomPercent(zoom.saturating_add_signed(percent)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_share_a_shortcut() {
        let keys: Vec<_> = MENUS
            .iter()
            .flat_map(Menu::actions)
            .flat_map(|a| a.keys)
            .collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?}");
        }
    }
}
