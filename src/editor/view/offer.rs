//! The buttons that a card can offer: what each says, and what it does.

use crate::editor::command::{
    BoardCommand, CheckAction, CheckCommand, Command, Control, Disclosure, DrawCommand, DrawTool,
    EntryKind, Example, FileCommand, FindingsView, FormKind, InputCommand, KindCommand,
    LessonCommand, MyPuzzlesCommand, PuzzleId, ReplayCommand, Reply, ReviewCommand, Shading,
    WatchCommand,
};
use crate::export::{Format, Part};
use crate::grid::{Cell, Digit};
use crate::logic::Level;
use crate::text::{Text, text};

/// A next step that a notice offers as a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Cancel,
    /// Copies again, with every digit that shows.
    CopyBoard(Format),
    Dismiss,
    EditClues,
    /// Selects a cell, for this kind of entry.
    GoTo(Cell, EntryKind),
    HideSolution,
    OpenExample,
    SaveAs,
    TypePath,
    Undo,

    NewPuzzle,
    Open,
    Play,
    CopyAnswers(bool),
    Another(Level),
    Resume,
    CloseBanner,
    CancelPrompt,
    Continue(PuzzleId),
    MyPuzzles,
    UndoDelete,
    Revert,
    Reopen,
    ReadPictureAgain,
    Review,
    SwitchAll,
    /// It carries the place of an ambiguous entry in the collection.
    ChooseReading(usize),
    Replay,
    /// It carries the position in the replay just after the mistake.
    FirstMistake(usize),
    StopReplay,
    ShadePrevious(Digit),
    ShadeNext(Digit),
    StopShading,
    ReturnToCheckpoint,
    DropCheckpoint,

    Draw(DrawTool),
    MakeRulesOfNotes,
    TypeByRows(bool),
    ShowRules,
    CloseSetterTools,

    ChangeClue(Cell, Digit),
    KeepClues,

    ApplyFirstRepair,
    CheckAgain,
    CloseCheck,
    /// Runs a check, to say more of the clues.
    Diagnose,
    RefillNotes,
    RemoveMistakes,
    Rewind,
    Show(Disclosure),
    HideDigits,
    ShowAmbiguity,
    ShowContradiction,
    ShowCorrections,
    ShowRepairs,
    TrustClues,
    FirstSolution,
    /// These two carry a solution's place in the list.
    PreviousSolution(usize),
    NextSolution(usize),

    /// Goes on to the next stage of a hint.
    Hint(HintButton),
    CloseLesson,
    FillCandidates,
    WhyWrong(Cell),
    NextMistake(Cell),
    ApplyShown,
    PractiseTechnique,
    GiveUp,
    PractiseAgain,

    Practise(bool),
    SearchOn,
    StopWatching,
}

/// What the button that carries a hint on says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintButton {
    Technique,
    Cell,
    Reasoning,
    Why,
    Apply,
    Erase,
    Refill,
    Next,
}

impl Offer {
    pub fn label(self) -> Text {
        match self {
            Self::Cancel | Self::CancelPrompt => text!(button_cancel),
            Self::CopyBoard(_) => text!(offer_copy_board),
            Self::Dismiss => text!(offer_dismiss),
            Self::EditClues => text!(offer_edit_clues),
            Self::GoTo(cell, _) => text!(offer_go_to, cell),
            Self::HideSolution => text!(menu_hide_solution),
            Self::OpenExample => text!(offer_example),
            Self::SaveAs => text!(menu_save_as),
            Self::TypePath => text!(offer_type_path),
            Self::Undo => text!(menu_undo),
            Self::NewPuzzle => text!(menu_new_puzzle),
            Self::Open => text!(offer_open),
            Self::Play => text!(offer_play),
            Self::CopyAnswers(true) => text!(menu_copy_answers),
            Self::CopyAnswers(false) => text!(offer_stop_copying),
            Self::Another(level) => text!(offer_another, level),
            Self::Resume => text!(timer_resume),
            Self::Continue(_) => text!(offer_continue),
            Self::MyPuzzles => text!(mine_title),
            Self::UndoDelete => text!(mine_undo_delete),
            Self::Revert => text!(menu_revert),
            Self::Reopen => text!(offer_reopen),
            Self::ChooseReading(_) => text!(offer_choose_reading),
            Self::ReadPictureAgain => text!(offer_read_again),
            Self::Review => text!(menu_review),
            Self::SwitchAll => text!(offer_switch_all),
            Self::Replay => text!(offer_replay),
            Self::FirstMistake(_) => text!(offer_first_mistake),
            Self::StopReplay => text!(offer_stop_replay),
            Self::ShadePrevious(digit) | Self::ShadeNext(digit) => text!(offer_shade, digit),
            Self::ReturnToCheckpoint => text!(menu_return_to_checkpoint),
            Self::DropCheckpoint => text!(offer_drop_checkpoint),
            Self::ChangeClue(_, digit) => text!(offer_change_clue, digit),
            Self::KeepClues => text!(offer_keep_clues),
            Self::Draw(DrawTool::Cages) => text!(menu_draw_cages),
            Self::Draw(DrawTool::Regions) => text!(menu_draw_regions),
            Self::Draw(DrawTool::Rules) => text!(menu_draw_rules),
            Self::ShowRules => text!(menu_show_rules),
            Self::CloseSetterTools => text!(button_close),
            Self::MakeRulesOfNotes => text!(menu_rules_of_notes),
            Self::TypeByRows(by_rows) => text!(offer_typing_order, by_rows),

            Self::ApplyFirstRepair => text!(offer_first_repair),
            Self::CheckAgain => text!(offer_check_again),
            Self::CloseCheck | Self::CloseLesson | Self::CloseBanner | Self::StopShading => {
                text!(button_close)
            }
            Self::Diagnose => text!(offer_diagnose),
            Self::RefillNotes => text!(offer_refill_notes),
            Self::RemoveMistakes => text!(menu_remove_mistakes),
            Self::Rewind => text!(menu_rewind),
            Self::Show(Disclosure::Count) => text!(offer_show_count),
            Self::Show(Disclosure::Boxes) => text!(offer_show_boxes),
            Self::Show(Disclosure::Cells) => text!(offer_show_cells),
            Self::Show(Disclosure::Digits) => text!(offer_show_digits),
            Self::HideDigits => text!(offer_hide_digits),
            Self::ShowAmbiguity => text!(offer_show_solutions),
            Self::ShowContradiction => text!(offer_no_repair_fits),
            Self::ShowCorrections => text!(offer_show_corrections),
            Self::ShowRepairs => text!(offer_show_repairs),
            Self::TrustClues => text!(offer_trust_clues),
            Self::FirstSolution => text!(offer_first_solution),
            Self::PreviousSolution(_) => text!(offer_previous_solution),
            Self::NextSolution(_) => text!(offer_next_solution),

            Self::Hint(HintButton::Technique) => text!(offer_hint_technique),
            Self::Hint(HintButton::Cell) => text!(offer_hint_cell),
            Self::Hint(HintButton::Reasoning) => text!(offer_hint_reasoning),
            Self::Hint(HintButton::Why) | Self::WhyWrong(_) => text!(offer_show_why),
            Self::Hint(HintButton::Apply) | Self::ApplyShown => text!(offer_hint_apply),
            Self::Hint(HintButton::Erase) => text!(offer_hint_erase),
            Self::Hint(HintButton::Refill) => text!(offer_hint_refill),
            Self::Hint(HintButton::Next) => text!(offer_hint_next),
            Self::FillCandidates => text!(menu_fill_candidates),
            Self::NextMistake(_) => text!(offer_next_mistake),
            Self::PractiseTechnique => text!(practice_start),
            Self::GiveUp => text!(practice_give_up),
            Self::PractiseAgain => text!(practice_again),

            Self::Practise(true) => text!(offer_practise),
            Self::Practise(false) => text!(offer_own_puzzle),
            Self::SearchOn => text!(offer_search_on),
            Self::StopWatching => text!(offer_stop_watching),
        }
    }

    pub fn command(self) -> Command {
        let solution = |solution| FindingsView::Ambiguity { solution }.into();
        match self {
            Self::Cancel | Self::CloseBanner => Command::Cancel,
            Self::CopyBoard(format) => Command::Copy(format, Part::Board),
            Self::Dismiss => Command::DismissNotice,
            Self::EditClues => InputCommand::SetEntry(EntryKind::Clues).into(),
            Self::GoTo(cell, entry) => InputCommand::GoTo(cell, entry).into(),
            Self::HideSolution => BoardCommand::HideSolution.into(),
            Self::OpenExample => FileCommand::OpenExample(Example::ALL[0]).into(),
            Self::SaveAs => FileCommand::SaveAs.into(),
            Self::TypePath => Reply::NoDialog.into(),
            Self::Undo => BoardCommand::Undo.into(),
            Self::NewPuzzle => FormKind::NewPuzzle.into(),
            Self::Open => FileCommand::ChooseToOpen.into(),
            Self::Play => InputCommand::SetEntry(EntryKind::Answers).into(),
            Self::CopyAnswers(is_on) => InputCommand::CopyAnswers(is_on).into(),
            Self::Another(level) => FileCommand::MakeAnother(level).into(),
            Self::Resume => Command::PauseOrResume,
            Self::Continue(id) => FileCommand::Resume(id).into(),
            Self::MyPuzzles => MyPuzzlesCommand::Show(true).into(),
            Self::UndoDelete => MyPuzzlesCommand::UndoDelete.into(),
            Self::Revert => FileCommand::Revert.into(),
            Self::Reopen => FileCommand::Reopen.into(),
            Self::ChooseReading(place) => FileCommand::ChooseReading(place).into(),
            Self::ReadPictureAgain => FileCommand::ReadPictureAgain.into(),
            Self::Review => ReviewCommand::Reopen(None).into(),
            Self::SwitchAll => ReviewCommand::SwitchAll.into(),
            Self::Replay => ReplayCommand::Open.into(),
            Self::FirstMistake(position) => ReplayCommand::GoTo(position).into(),
            Self::StopReplay => ReplayCommand::Close.into(),
            Self::CancelPrompt => InputCommand::Ask(None).into(),
            Self::ShadePrevious(digit) | Self::ShadeNext(digit) => {
                InputCommand::Shade(Some(Shading::Digit(digit))).into()
            }
            Self::StopShading => InputCommand::Shade(None).into(),
            Self::ReturnToCheckpoint => BoardCommand::ReturnToCheckpoint.into(),
            Self::DropCheckpoint => BoardCommand::DropCheckpoint.into(),
            Self::ChangeClue(cell, digit) => InputCommand::ChangeClue(cell, digit).into(),
            Self::KeepClues => InputCommand::KeepClues.into(),
            Self::Draw(tool) => DrawCommand::Open(tool).into(),
            Self::ShowRules => Command::ShowRules(true),
            Self::CloseSetterTools => Command::UseSetterTools(false),
            Self::MakeRulesOfNotes => KindCommand::MakeRulesOfNotes.into(),
            Self::TypeByRows(by_rows) => InputCommand::TypeByRows(by_rows).into(),

            Self::ApplyFirstRepair => CheckCommand::Repair(0).into(),
            Self::CheckAgain | Self::Diagnose => CheckAction::Check.into(),
            Self::CloseCheck => CheckCommand::Close.into(),
            Self::RefillNotes => CheckAction::RefillNotes.into(),
            Self::RemoveMistakes => CheckAction::RemoveMistakes.into(),
            Self::Rewind => CheckAction::Rewind.into(),
            Self::Show(step) => FindingsView::Marking(step).into(),
            Self::HideDigits => FindingsView::Marking(Disclosure::Cells).into(),
            Self::ShowAmbiguity => solution(None),
            Self::ShowContradiction => FindingsView::Contradiction.into(),
            Self::ShowCorrections | Self::ShowRepairs => {
                FindingsView::Repairs { previewed: None }.into()
            }
            Self::TrustClues => CheckCommand::TrustClues.into(),
            Self::FirstSolution => solution(Some(0)),
            Self::PreviousSolution(index) | Self::NextSolution(index) => solution(Some(index)),

            Self::Hint(_) => LessonCommand::Hint.into(),
            Self::CloseLesson => LessonCommand::Close.into(),
            Self::ApplyShown => LessonCommand::ApplyShown.into(),
            Self::PractiseTechnique | Self::PractiseAgain => LessonCommand::Practise.into(),
            Self::GiveUp => LessonCommand::GiveUp.into(),
            Self::FillCandidates => BoardCommand::FillCandidates.into(),
            Self::WhyWrong(cell) | Self::NextMistake(cell) => LessonCommand::WhyNot(cell).into(),

            Self::Practise(is_on) => WatchCommand::Practise(is_on).into(),
            Self::SearchOn => Control::NextSolution.into(),
            Self::StopWatching => WatchCommand::Close.into(),
        }
    }
}
