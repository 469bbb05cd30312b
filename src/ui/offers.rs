//! The label and the request of each button that a card can offer.

use super::action::Action;
use super::action_table::{FILL_CANDIDATES, HIDE_SOLUTION, REMOVE_MISTAKES, REWIND, SAVE_AS, UNDO};
use super::request::Request;
use crate::editor::{
    CheckCommand, Command, Control, Disclosure, Editor, Entry, Errand, Example, FileCommand, Offer,
    Part, PenCommand, Reply, TeachCommand, View, WatchCommand,
};

pub(super) fn describe(offer: Offer, editor: &Editor) -> (String, Request) {
    let action = |action: Action| button(action.label, (action.request)(editor));
    let solution = |solution| View::Ambiguity { solution };
    match offer {
        Offer::Cancel => button("Cancel", Command::Cancel),
        Offer::CopyBoard(format) => button("Copy with answers", Command::Copy(format, Part::Board)),
        Offer::Dismiss => button("Dismiss", Command::DismissNotice),
        Offer::EditClues => button("Switch to Clues", PenCommand::SetEntry(Entry::Clues)),
        Offer::GoTo(cell, entry) => button(format!("Go to {cell}"), PenCommand::GoTo(cell, entry)),
        Offer::HideSolution => action(HIDE_SOLUTION),
        Offer::OpenExample => button("Try an example", FileCommand::OpenExample(Example::ALL[0])),
        Offer::SaveAs => action(SAVE_AS),
        Offer::TypePath => button("Type a path instead", Reply::NoDialog),
        Offer::Undo => action(UNDO),

        Offer::ChangeClue(cell, digit) => button(
            format!("Make it {digit}"),
            PenCommand::ChangeClue(cell, digit),
        ),
        Offer::KeepClues => button("I mistyped", PenCommand::KeepClues),

        Offer::ApplyFirstRepair => button("Change it", CheckCommand::Repair(0)),
        Offer::CheckAgain => button("Check again", Errand::Check),
        Offer::CloseCheck => button("Close", CheckCommand::Close),
        Offer::Diagnose => button("Find out more", Errand::Check),
        Offer::RefillNotes => button("Refill those notes", Errand::RefillNotes),
        Offer::RemoveMistakes => action(REMOVE_MISTAKES),
        Offer::Rewind => action(REWIND),
        Offer::Show(step) => button(step_label(step), View::Marking(step)),
        Offer::HideDigits => button("Hide digits", View::Marking(Disclosure::Cells)),
        Offer::ShowContradiction => button("None of these", View::Contradiction),
        Offer::ShowAmbiguity => button("See the solutions", solution(None)),
        Offer::ShowCorrections => button("Show what mends it", View::Repairs { previewed: None }),
        Offer::ShowRepairs => button("Compare clues", View::Repairs { previewed: None }),
        Offer::TrustClues => button("The clues are right", CheckCommand::TrustClues),
        Offer::FirstSolution => button("Step through them", solution(Some(0))),
        Offer::PreviousSolution(index) => button("Previous", solution(Some(index))),
        Offer::NextSolution(index) => button("Next", solution(Some(index))),

        Offer::Hint(label) => button(label, TeachCommand::Hint),
        Offer::CloseLesson => button("Close", TeachCommand::Close),
        Offer::FillCandidates => action(FILL_CANDIDATES),
        Offer::WhyWrong(cell) => button("Show why", TeachCommand::WhyNot(cell)),
        Offer::NextMistake(cell) => button("Next mistake", TeachCommand::WhyNot(cell)),

        Offer::Practise(true) => button("Try one it can finish", WatchCommand::Practise(true)),
        Offer::Practise(false) => button("Back to my puzzle", WatchCommand::Practise(false)),
        Offer::SearchOn => button("Find the next solution", Control::NextSolution),
        Offer::StopWatching => button("Stop watching", WatchCommand::Close),
    }
}

/// The name of the button, where that outlasts its label, so that it keeps the keyboard's focus.
pub(super) fn lasting_name(offer: Offer) -> Option<&'static str> {
    match offer {
        Offer::Show(_) | Offer::HideDigits => Some("next step"),
        Offer::FirstSolution | Offer::NextSolution(_) => Some("next solution"),
        Offer::Hint(_) => Some("next hint"),
        _ => None,
    }
}

fn button(label: impl Into<String>, request: impl Into<Request>) -> (String, Request) {
    (label.into(), request.into())
}

fn step_label(step: Disclosure) -> &'static str {
    match step {
        Disclosure::Count => "Show how many",
        Disclosure::Boxes => "Show boxes",
        Disclosure::Cells => "Show cells",
        Disclosure::Digits => "Show digits",
    }
}
