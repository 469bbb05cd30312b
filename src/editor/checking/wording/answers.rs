//! What is said of answers and notes, one step at a time.

use crate::editor::checking::command::Scope;
use crate::editor::checking::findings::Findings;
use crate::editor::guidance;
use crate::editor::notice::{Disclosure, Notice, Offer, Tone};
use crate::grid::Game;
use crate::words::{capitalised, counted, listed};

pub(super) fn marking(findings: &Findings, step: Disclosure, game: &Game) -> Notice {
    let notice = match step {
        _ if !findings.found_faults() => all_right(findings),
        Disclosure::Count if findings.doubts_clues() => doubt(findings),
        _ => faults(findings, step, game),
    };
    match findings.report().ambiguity() {
        Some(ambiguity) if step == Disclosure::Count && game.has_clues() => notice
            .adding(format!("The clues have {ambiguity}."))
            .adding(
                ambiguity
                    .missing_clue()
                    .map_or_else(String::new, |hint| capitalised(hint) + "."),
            )
            .offering(Offer::ShowAmbiguity),
        _ => notice,
    }
}

/// It speaks only of mistakes, and so leaves the card to other things while there is none.
pub(in crate::editor::checking) fn live(findings: &Findings, game: &Game) -> Option<Notice> {
    if findings.mistakes(game).is_empty() {
        return None;
    }
    let notice = if findings.doubts_clues() {
        doubt(findings)
    } else {
        faults(findings, Disclosure::Cells, game)
    };
    Some(notice.cut_short_if(findings.is_marking_cut_short()))
}

fn all_right(findings: &Findings) -> Notice {
    let game = findings.checked();
    if findings.is_marking_cut_short() {
        return Notice::new(Tone::Warning, "No mistake found", "");
    }
    let cells = game
        .layout()
        .cells()
        .filter(|&c| findings.scope().covers(c));
    let contents: Vec<_> = cells.map(|cell| game.at(cell)).collect();
    let answers = contents.iter().filter(|c| c.answer.is_some()).count();
    let has_notes = (contents.iter()).any(|c| c.entered().is_none() && !c.notes.is_empty());
    let (headline, detail) = match (findings.scope(), findings.scope().lone_cell()) {
        (_, Some(cell)) if answers == 1 => (format!("{cell} is right"), String::new()),
        (_, Some(cell)) => (format!("The notes in {cell} are fine"), String::new()),
        (Scope::Cells(_), None) => ("All is well in these cells".into(), String::new()),
        _ if game.is_solved() => return guidance::finished(game),
        _ if answers == 0 && !has_notes => {
            let detail = match findings.report().ambiguity() {
                None => "The clues have one solution.",
                Some(_) => "",
            };
            ("No answers to check yet".into(), detail.into())
        }
        _ => {
            let left = counted(game.count(|c| c.entered().is_none()), "cell");
            (
                "All right so far".into(),
                format!("No mistakes, and {left} to go."),
            )
        }
    };
    let notice = Notice::new(Tone::Success, headline, detail);
    if has_notes {
        return notice.adding("No note of a true digit is lost.");
    }
    notice
}

fn doubt(findings: &Findings) -> Notice {
    let mistakes = counted(findings.found_mistakes().len(), "mistake");
    let detail = match findings.likely_miscopy().map(|r| (r.slip, r.mistakes)) {
        None => "A small change of clues would fit your answers better.".to_owned(),
        Some((slip, 0)) => format!("If you {slip}, every answer is right."),
        Some((slip, left)) => format!("If you {slip}, you have only {}.", counted(left, "mistake")),
    };
    let mut notice = Notice::new(Tone::Warning, "A clue may be miscopied", detail)
        .adding(format!("If the clues are right, you have {mistakes}."));
    notice = notice.offering_if(findings.likely_miscopy().is_some(), Offer::ApplyFirstRepair);
    notice
        .offering(Offer::ShowRepairs)
        .offering(Offer::TrustClues)
}

fn faults(findings: &Findings, step: Disclosure, game: &Game) -> Notice {
    // Until the cells are marked, a count that followed the edits would give them away.
    let counted_on = if step < Disclosure::Cells {
        findings.checked()
    } else {
        game
    };
    let mistakes = findings.mistakes(counted_on).len();
    let lost_notes = findings.lost_notes(counted_on).len();
    let about_notes = format!(
        "notes in {} have lost the true digit.",
        counted(lost_notes, "cell")
    );
    let mut notice = match (mistakes, lost_notes) {
        (0, _) => Notice::new(
            Tone::Warning,
            "No mistakes, but check your notes",
            format!("The {about_notes}"),
        ),
        (_, 0) => Notice::new(Tone::Error, counted(mistakes, "mistake"), ""),
        _ => Notice::new(
            Tone::Error,
            counted(mistakes, "mistake"),
            format!("Also, the {about_notes}"),
        ),
    };
    notice = notice.adding(whereabouts(findings, step, mistakes, lost_notes));

    let is_partial = findings.scope().is_partial();
    let is_outdated = !findings.is_about(game) && *findings.scope() != Scope::Answers;
    // The last step has a button too, or one click too many would land on Remove mistakes.
    notice = notice.offering(match step {
        Disclosure::Count => Offer::Show(Disclosure::Boxes),
        Disclosure::Boxes => Offer::Show(Disclosure::Cells),
        Disclosure::Cells => Offer::Show(Disclosure::Digits),
        Disclosure::Digits => Offer::HideDigits,
    });
    if let Some(&first) = findings
        .mistakes(game)
        .first()
        .filter(|_| step >= Disclosure::Cells)
    {
        notice = notice.offering(Offer::WhyWrong(first));
    }
    if is_outdated {
        notice = notice.offering_if(!is_partial, Offer::CheckAgain);
        return notice.adding("Your changes are not checked yet.");
    }
    notice.offers.extend(match mistakes {
        0 => &[Offer::RefillNotes][..],
        _ if is_partial => &[Offer::RemoveMistakes],
        _ => &[Offer::RemoveMistakes, Offer::Rewind],
    });
    notice
}

fn whereabouts(
    findings: &Findings,
    step: Disclosure,
    mistakes: usize,
    lost_notes: usize,
) -> String {
    let text = match (step, mistakes, lost_notes) {
        (Disclosure::Count, ..) if findings.scope().is_partial() => {
            "Only the selected cells were checked."
        }
        (Disclosure::Count, ..) => "",
        (Disclosure::Boxes, ..) => {
            let numbers: Vec<usize> = findings.faulty_boxes().map(|house| house.number).collect();
            let noun = if numbers.len() == 1 { "box" } else { "boxes" };
            return format!("Look in the outlined {noun} ({}).", listed(numbers));
        }
        (Disclosure::Cells, 0, _) => "They have a dashed frame.",
        (Disclosure::Cells, 1, 0) => "It is circled.",
        (Disclosure::Cells, _, 0) => "They are circled.",
        (Disclosure::Cells, ..) => "They have a dashed frame. Mistakes are circled.",
        (Disclosure::Digits, 1, 0) | (Disclosure::Digits, 0, 1) => "The right digit is slanted.",
        (Disclosure::Digits, ..) => "The right digits are slanted.",
    };
    text.to_owned()
}
