//! The one table of actions, from which menus, buttons, shortcuts and the help sheet are made.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};

use super::action::Item::{self, Action as Do};
use super::action::{Action, Menu};
use super::request::{Request, Sheet};
use crate::editor::{
    BoardCommand, CheckAction, Command, DigitPrompt, DrawCommand, DrawTool, Editor, EntryKind,
    FileCommand, FormKind, InputCommand, Kind, KindCommand, LessonCommand, ListCommand,
    MyPuzzlesCommand, Offer, ReplayCommand, ReviewCommand, Setting, Shading, Start, Tab, Theme,
    WatchCommand,
};
use crate::grid::{Colour, DigitStyle, Game};
use crate::text::{Text, text};

pub(super) const CLUES: Action = Action::new(
    || text!(menu_clues),
    |_| InputCommand::SetEntry(EntryKind::Clues).into(),
)
.keys(&[ctrl(Key::Num1)])
.chosen(|e| e.input().entry() == EntryKind::Clues);
pub(super) const ANSWERS: Action = Action::new(
    || text!(menu_answers),
    |_| InputCommand::SetEntry(EntryKind::Answers).into(),
)
.keys(&[ctrl(Key::Num2)])
.chosen(|e| e.input().entry() == EntryKind::Answers);
pub(super) const NOTES: Action = Action::new(
    || text!(menu_notes),
    |_| InputCommand::SetEntry(EntryKind::Notes).into(),
)
.keys(&[ctrl(Key::Num3)])
.chosen(|e| e.input().entry() == EntryKind::Notes);
pub(super) const CORNER_NOTES: Action = Action::new(
    || text!(menu_corner_notes),
    |_| InputCommand::SetEntry(EntryKind::CornerNotes).into(),
)
.keys(&[ctrl(Key::Num4)])
.chosen(|e| e.input().entry() == EntryKind::CornerNotes);
pub(super) const COLOUR_NOTES: Action = Action::new(
    || text!(menu_colour_notes),
    |e| InputCommand::SetEntry(EntryKind::NoteColour(e.input().colour())).into(),
)
.keys(&[ctrl(Key::Num5)])
.chosen(|e| matches!(e.input().entry(), EntryKind::NoteColour(_)));
pub(super) const ERASE: Action = Action::new(|| text!(menu_erase), |_| InputCommand::Erase.into())
    .keys(&[plain(Key::Delete)])
    .yielding_to_text();
pub(super) const UNDO: Action = Action::new(
    || text!(menu_undo),
    |e| e.undo().unwrap_or(BoardCommand::Undo.into()).into(),
)
.keys(&[ctrl(Key::Z)])
.when(|e| e.undo().is_some());
pub(super) const REDO: Action = Action::new(|| text!(menu_redo), |_| BoardCommand::Redo.into())
    .keys(&[ctrl_shift(Key::Z), ctrl(Key::Y)])
    .when(|e| e.document().can_redo());
pub(super) const SOLVE: Action = Action::new(|| text!(menu_solve), |_| Command::Solve.into())
    .keys(&[ctrl(Key::Enter), plain(Key::F5)]);
const HIDE_SOLUTION: Action = Action::new(
    || text!(menu_hide_solution),
    |_| BoardCommand::HideSolution.into(),
)
.keys(&[ctrl_shift(Key::Enter)])
.when(|e| e.game().shows_solution());
pub(super) const CLEAR: Action = Action::new(|| text!(menu_clear), |_| BoardCommand::Clear.into())
    .keys(&[ctrl(Key::L)])
    .when(|e| !e.game().is_blank() || !e.game().title().is_empty());
pub(super) const CHECK: Action = Action::new(|| text!(menu_check), |_| CheckAction::Check.into())
    .keys(&[ctrl(Key::E), plain(Key::F7)])
    .when(|e| !e.game().is_blank());
pub(super) const HINT: Action = Action::new(|| text!(menu_hint), |_| LessonCommand::Hint.into())
    .keys(&[ctrl(Key::I), plain(Key::F6)])
    .when(|e| !e.game().is_blank());
const FILL_CANDIDATES: Action = Action::new(
    || text!(menu_fill_candidates),
    |_| BoardCommand::FillCandidates.into(),
)
.keys(&[ctrl(Key::K)]);
const REMOVE_MISTAKES: Action = Action::new(
    || text!(menu_remove_mistakes),
    |_| CheckAction::RemoveMistakes.into(),
)
.when(has_answers);
const REWIND: Action =
    Action::new(|| text!(menu_rewind), |_| CheckAction::Rewind.into()).when(has_answers);
pub(super) const COPY: Action = Action::new(
    || text!(menu_copy),
    |e| Command::copy(e.game().layout()).into(),
)
.keys(&[ctrl(Key::C)])
.yielding_to_text();
const SAVE_AS: Action =
    Action::new(|| text!(menu_save_as), |_| FileCommand::SaveAs.into()).keys(&[ctrl_shift(Key::S)]);

#[rustfmt::skip]
const FILE: Menu = Menu { title: || text!(menu_file), items: &[
    Do(Action::new(|| text!(menu_new_puzzle), |_| FormKind::NewPuzzle.into()).keys(&[ctrl(Key::G)])),
    Do(Action::new(|| text!(menu_new_empty_board), |e| FileCommand::New(e.game().layout().clone()).into()).keys(&[ctrl(Key::N)])),
    Item::Sizes,
    Item::Separator,
    Do(Action::new(|| text!(menu_open), |_| FileCommand::ChooseToOpen.into()).keys(&[ctrl(Key::O)])),
    Item::RecentFiles,
    Item::Examples,
    Item::Separator,
    Do(Action::new(|| text!(menu_save), |_| FileCommand::Save.into()).keys(&[ctrl(Key::S)])),
    Do(SAVE_AS),
    Item::Separator,
    Do(Action::new(|| text!(menu_export), |_| FormKind::Export.into())),
    Do(Action::new(|| text!(menu_print), |_| FormKind::Print.into()).keys(&[ctrl(Key::P)])),
    Do(Action::new(|| text!(menu_print_new_puzzles), |_| FormKind::Booklet.into())),
    Item::Separator,
    Do(Action::new(|| text!(menu_quit), |_| FileCommand::Quit.into()).keys(&[ctrl(Key::Q), ctrl(Key::W)])),
]};

#[rustfmt::skip]
const MY_PUZZLES: Menu = Menu { title: || text!(mine_title), items: &[
    Do(Action::new(|| text!(menu_show_the_list), |e| MyPuzzlesCommand::Show(!e.shows_my_puzzles()).into()).keys(&[ctrl_shift(Key::O)])
        .switch(Editor::shows_my_puzzles)),
    Item::Daily,
    Do(Action::new(|| text!(menu_statistics), |_| MyPuzzlesCommand::ShowStatistics(true).into())),
    Do(Action::new(|| text!(mine_undo_delete), |_| MyPuzzlesCommand::UndoDelete.into()).when(Editor::can_undo_delete)),
    Item::Separator,
    Do(Action::new(|| text!(menu_replay), |_| ReplayCommand::Open.into()).keys(&[ctrl_shift(Key::P)])
        .when(|e| e.document().targets().next().is_some())),
    Do(Action::new(|| text!(menu_revert), |_| FileCommand::Revert.into())
        .when(|e| e.document().is_ahead_of_its_file())),
    Item::Separator,
    Do(Action::new(|| text!(menu_export_store), |_| FileCommand::ExportStore.into())),
    Do(Action::new(|| text!(menu_import_store), |_| FileCommand::ImportStore.into())),
    Do(Action::new(|| text!(menu_empty_store), |_| FormKind::EmptyStore.into())),
]};

#[rustfmt::skip]
const EDIT: Menu = Menu { title: || text!(menu_edit), items: &[
    Do(UNDO),
    Do(REDO),
    Item::Separator,
    Do(COPY),
    Item::CopyAs,
    Do(Action::new(|| text!(menu_paste_a_puzzle), |_| Request::Paste).keys(&[ctrl(Key::V)]).yielding_to_text()),
    Item::Separator,
    Do(ERASE),
    Do(Action::new(|| text!(menu_select_all), |_| InputCommand::SelectAll.into()).keys(&[ctrl(Key::A)]).yielding_to_text()),
    Do(Action::new(|| text!(menu_select_none), |_| InputCommand::SelectNone.into()).keys(&[ctrl_shift(Key::A)])),
    Item::Separator,
    Item::Submenu(|| text!(menu_kind_of_entry), &[
        Do(CLUES), Do(ANSWERS), Do(NOTES), Do(CORNER_NOTES), Do(COLOUR_NOTES),
        Item::Separator,
        Do(Action::new(|| text!(menu_move_on), |e| Setting::MoveAfterAnswer(!e.settings().move_after_answer).into())
            .switch(|e| e.settings().move_after_answer)),
    ]),
    Do(Action::new(|| text!(menu_turn_into_clues), |_| InputCommand::Convert(EntryKind::Clues).into()).keys(&[ctrl_shift_digit(Key::Num1)])),
    Do(Action::new(|| text!(menu_turn_into_answers), |_| InputCommand::Convert(EntryKind::Answers).into()).keys(&[ctrl_shift_digit(Key::Num2)])),
    Do(Action::new(|| text!(menu_turn_into_notes), |_| InputCommand::Convert(EntryKind::Notes).into()).keys(&[ctrl_shift_digit(Key::Num3)])),
]};

#[rustfmt::skip]
const PUZZLE: Menu = Menu { title: || text!(menu_puzzle), items: &[
    Item::Submenu(|| text!(menu_kind), &[
        Do(Action::new(|| text!(menu_kind_classic), |_| KindCommand::MakeClassic.into())
            .chosen(|e| e.game().layout().is_classic())),
        Do(kind::<0>()),
        Do(kind::<1>()),
        Do(kind::<2>()),
        Do(kind::<3>()),
        Do(kind::<4>()),
        Item::Separator,
        Do(Action::new(|| text!(menu_draw_cages), |_| DrawCommand::Open(DrawTool::Cages).into()).keys(&[ctrl(Key::Num6)])),
        Do(Action::new(|| text!(menu_draw_regions), |_| DrawCommand::Open(DrawTool::Regions).into()).keys(&[ctrl(Key::Num7)])),
        Do(Action::new(|| text!(menu_draw_rules), |_| DrawCommand::Open(DrawTool::Rules).into()).keys(&[ctrl(Key::Num8)])),
        Do(Action::new(|| text!(menu_setter_tools), |e| Command::UseSetterTools(!e.uses_setter_tools()).into()).keys(&[ctrl(Key::Num9)])
            .switch(Editor::uses_setter_tools)),
        Do(Action::new(|| text!(menu_rules_of_notes), |_| KindCommand::MakeRulesOfNotes.into())
            .when(|e| e.game().has_notes())),
    ]),
    Item::Separator,
    Do(SOLVE),
    Do(Action::new(|| text!(menu_reveal_selected_cells), |_| CheckAction::Reveal.into()).keys(&[ctrl_shift(Key::R)])
        .when(|e| !e.game().is_blank())),
    Do(HIDE_SOLUTION),
    Item::Separator,
    Do(CHECK),
    Do(Action::new(|| text!(menu_check_selected_cells), |_| CheckAction::CheckSelected.into()).keys(&[ctrl_shift(Key::E)])
        .when(|e| e.game().has_work())),
    Do(Action::new(|| text!(menu_check_as_you_type), |e| Setting::CheckAsYouType(!e.settings().check_as_you_type).into())
        .switch(|e| e.settings().check_as_you_type)),
    Item::Submenu(|| text!(menu_mistakes), &[
        Do(Action::new(|| text!(menu_show_more), |e| show_more(e).map_or(CheckAction::Check.into(), Request::from)).keys(&[ctrl(Key::M)])
            .when(|e| show_more(e).is_some())),
        Do(REMOVE_MISTAKES),
        Do(REWIND),
        Do(Action::new(|| text!(menu_review), |_| ReviewCommand::Reopen(None).into()).when(Editor::has_picture)),
    ]),
    Item::Separator,
    Do(Action::new(|| text!(menu_copy_answers), |e| InputCommand::CopyAnswers(!e.input().copies_answers()).into()).keys(&[plain(Key::F3)])
        .switch(|e| e.input().copies_answers())),
    Item::Separator,
    Do(Action::new(|| text!(menu_restart), |_| BoardCommand::Restart.into()).keys(&[ctrl(Key::R)])
        .when(|e| e.game().has_work())),
    Do(CLEAR),
    Item::Separator,
    Do(Action::new(|| text!(menu_edit_title), |_| Request::EditTitle).keys(&[plain(Key::F2)])),
]};

#[rustfmt::skip]
const MARKS: Menu = Menu { title: || text!(menu_marks), items: &[
    Do(FILL_CANDIDATES),
    Do(Action::new(|| text!(menu_remove_a_note), |_| InputCommand::Ask(Some(DigitPrompt::RemoveNote)).into()).keys(&[ctrl(Key::D)])
        .when(has_notes)),
    Do(Action::new(|| text!(menu_clear_all_notes), |_| BoardCommand::ClearNotes.into()).keys(&[ctrl_shift(Key::K)])
        .when(has_notes)),
    Item::Separator,
    Do(Action::new(|| text!(menu_mark_tools), |e| Setting::ShowsMarkTools(!e.settings().shows_mark_tools).into())
        .switch(|e| e.settings().shows_mark_tools)),
    Item::Submenu(|| text!(menu_colour), &[
        Do(colour::<0>().keys(&[alt(Key::Num1)])),
        Do(colour::<1>().keys(&[alt(Key::Num2)])),
        Do(colour::<2>().keys(&[alt(Key::Num3)])),
        Do(colour::<3>().keys(&[alt(Key::Num4)])),
        Do(colour::<4>().keys(&[alt(Key::Num5)])),
        Do(colour::<5>().keys(&[alt(Key::Num6)])),
        Item::Separator,
        Do(Action::new(|| text!(menu_clear_all_colours), |_| BoardCommand::ClearColours.into()).keys(&[alt(Key::Num0)])
            .when(|e| e.game().has_colours())),
    ]),
    Item::Separator,
    Do(Action::new(|| text!(menu_shade_digit), |_| InputCommand::Ask(Some(DigitPrompt::Shade)).into()).keys(&[ctrl(Key::U)])),
    Do(Action::new(|| text!(menu_shade_pairs), |e| InputCommand::Shade((!shades_pairs(e)).then_some(Shading::TwoCandidates)).into()).keys(&[ctrl(Key::B)])
        .switch(shades_pairs)),
    Item::Separator,
    Do(Action::new(|| text!(menu_set_checkpoint), |_| BoardCommand::SetCheckpoint.into()).keys(&[ctrl(Key::J)])
        .when(|e| e.game().checkpoint_count() < Game::MOST_CHECKPOINTS)),
    Do(Action::new(|| text!(menu_return_to_checkpoint), |_| BoardCommand::ReturnToCheckpoint.into()).keys(&[ctrl_shift(Key::J)])
        .when(|e| e.game().checkpoint_count() > 0)),
    Do(Action::new(|| text!(menu_drop_checkpoint), |_| BoardCommand::DropCheckpoint.into()).keys(&[ctrl_shift(Key::D)])
        .when(|e| e.game().checkpoint_count() > 0)),
]};

#[rustfmt::skip]
const LEARN: Menu = Menu { title: || text!(menu_learn), items: &[
    Do(HINT),
    Do(Action::new(|| text!(menu_why_not), |e| LessonCommand::WhyNot(e.input().selection().cursor()).into()).keys(&[plain(Key::F4)])
        .when(|e| !e.game().is_blank())),
    Do(Action::new(|| text!(menu_all_steps_here), |_| LessonCommand::ListAvailable.into()).keys(&[ctrl(Key::F6)])
        .when(|e| !e.game().is_blank())),
    Do(Action::new(|| text!(menu_explain_the_solution), |_| LessonCommand::Explain(Start::OwnPosition).into()).keys(&[ctrl_shift(Key::I)])
        .when(|e| !e.game().is_blank())),
    Do(Action::new(|| text!(menu_techniques), |_| LessonCommand::Study.into()).keys(&[ctrl_shift(Key::T)])),
    Item::Separator,
    Do(Action::new(|| text!(menu_beginner), |e| Setting::IsBeginner(!e.settings().is_beginner).into())
        .switch(|e| e.settings().is_beginner)),
    Do(Action::new(|| text!(menu_chain_notation), |e| Setting::UsesChainNotation(!e.settings().uses_chain_notation).into())
        .switch(|e| e.settings().uses_chain_notation)),
    Item::Separator,
    Do(Action::new(|| text!(menu_watch_an_algorithm), |_| WatchCommand::Open(Tab::Watch).into()).keys(&[plain(Key::F8)])),
    Do(Action::new(|| text!(menu_compare_algorithms), |_| WatchCommand::Open(Tab::Compare).into()).keys(&[plain(Key::F9)])),
]};

#[rustfmt::skip]
const VIEW: Menu = Menu { title: || text!(menu_view), items: &[
    Do(Action::new(|| text!(menu_show_rules), |e| Command::ShowRules(e.rules_view().is_none()).into()).keys(&[ctrl_shift(Key::L)])
        .switch(|e| e.rules_view().is_some())),
    Item::Submenu(|| text!(menu_list_of_puzzles), &[
        Do(Action::new(|| text!(menu_show_the_list), |e| ListCommand::Show(!e.list().is_shown()).into())
            .switch(|e| e.list().is_shown()).when(|e| e.document().is_collection())),
        Do(Action::new(|| text!(menu_filter_the_list), |_| Request::Find).keys(&[ctrl(Key::F)])
            .when(|e| e.document().is_collection() || e.shows_my_puzzles())),
        Do(Action::new(|| text!(menu_next_puzzle), |_| ListCommand::Next.into()).keys(&[ctrl(Key::PageDown)])
            .when(|e| e.list().next(e.document()).is_some())),
        Do(Action::new(|| text!(menu_previous_puzzle), |_| ListCommand::Previous.into()).keys(&[ctrl(Key::PageUp)])
            .when(|e| e.list().previous(e.document()).is_some())),
    ]),
    Item::Separator,
    Do(Action::new(|| text!(menu_timer), |e| Setting::ShowsTimer(!e.settings().shows_timer).into())
        .switch(|e| e.settings().shows_timer)),
    Do(Action::new(|| text!(menu_pause_the_timer), |_| Command::PauseOrResume.into()).keys(&[ctrl(Key::T)])
        .switch(|e| e.timer().is_paused()).when(|e| e.timer().is_running() || e.timer().is_paused())),
    Item::Separator,
    Do(Action::new(|| text!(menu_conflicts), |e| Setting::ShowsConflicts(!e.settings().shows_conflicts).into())
        .switch(|e| e.settings().shows_conflicts)),
    Do(Action::new(|| text!(menu_details), |e| Setting::ShowsDetails(!e.settings().shows_details).into())
        .switch(|e| e.settings().shows_details)),
    Item::Separator,
    Item::Submenu(|| text!(menu_digit_style), &[
        Do(digit_style::<0>(|| text!(menu_digits_usual))),
        Do(digit_style::<1>(|| text!(menu_digits_numbers))),
        Do(digit_style::<2>(|| text!(menu_digits_from_zero))),
        Do(digit_style::<3>(|| text!(menu_digits_letters))),
    ]),
    Item::Submenu(|| text!(menu_theme), &[
        Do(Action::new(|| text!(menu_system_theme), |_| Setting::Theme(Theme::System).into())
            .chosen(|e| e.settings().theme == Theme::System)),
        Do(Action::new(|| text!(menu_light_theme), |_| Setting::Theme(Theme::Light).into())
            .chosen(|e| e.settings().theme == Theme::Light)),
        Do(Action::new(|| text!(menu_dark_theme), |_| Setting::Theme(Theme::Dark).into())
            .chosen(|e| e.settings().theme == Theme::Dark)),
    ]),
    Item::Submenu(|| text!(menu_zoom), &[
        Do(Action::new(|| text!(menu_zoom_in), |e| zoom_by(e, 10)).keys(&[ctrl(Key::Plus), ctrl_shift(Key::Plus), ctrl(Key::Equals)])),
        Do(Action::new(|| text!(menu_zoom_out), |e| zoom_by(e, -10)).keys(&[ctrl(Key::Minus)])),
        Do(Action::new(|| text!(menu_actual_size), |_| Setting::ZoomPercent(100).into()).keys(&[ctrl(Key::Num0)])),
    ]),
    Item::Languages,
]};

#[rustfmt::skip]
const HELP: Menu = Menu { title: || text!(menu_help), items: &[
    Do(Action::new(|| text!(menu_mouse_and_keys), |_| Request::ShowSheet(Some(Sheet::Shortcuts))).keys(&[plain(Key::F1)])),
    Do(Action::new(|| text!(menu_about_ninefold), |_| Request::ShowSheet(Some(Sheet::About)))),
]};

pub(super) const MENUS: [Menu; 8] = [FILE, EDIT, PUZZLE, MARKS, LEARN, MY_PUZZLES, VIEW, HELP];

/// An action's functions capture nothing, so these three take their place in the list as a constant.
const fn kind<const INDEX: usize>() -> Action {
    fn is_on<const INDEX: usize>(editor: &Editor) -> bool {
        Kind::ALL[INDEX].is_on(editor.game().layout().rules())
    }
    Action::new(
        || Kind::ALL[INDEX].label(),
        |e| KindCommand::Switch(Kind::ALL[INDEX], !is_on::<INDEX>(e)).into(),
    )
    .switch(is_on::<INDEX>)
}

const fn colour<const INDEX: usize>() -> Action {
    Action::new(
        || text!(menu_one_colour, colour = Colour::ALL[INDEX]),
        |_| InputCommand::Colour(Colour::ALL[INDEX]).into(),
    )
}

const fn digit_style<const INDEX: usize>(label: fn() -> Text) -> Action {
    Action::new(label, |_| {
        Setting::DigitStyle(DigitStyle::ALL[INDEX]).into()
    })
    .chosen(|e| e.settings().digit_style == DigitStyle::ALL[INDEX])
}

const fn alt(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::ALT, key)
}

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
fn show_more(editor: &Editor) -> Option<Command> {
    let shows_more = |offer: &Offer| {
        matches!(
            offer,
            Offer::Show(_) | Offer::FirstSolution | Offer::NextSolution(_)
        )
    };
    let offers = editor.notice().offers;
    offers.into_iter().find(shows_more).map(Offer::command)
}

fn has_notes(editor: &Editor) -> bool {
    editor.game().has_notes() || editor.game().has_corner_notes()
}

fn shades_pairs(editor: &Editor) -> bool {
    editor.input().shading() == Some(Shading::TwoCandidates)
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
    fn no_menu_has_over_twelve_items() {
        for menu in &MENUS {
            let items = menu
                .items
                .iter()
                .filter(|item| !matches!(item, Item::Separator));
            assert!(items.count() <= 12, "{}", (menu.title)());
        }
    }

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
