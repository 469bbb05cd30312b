//! What is said of answers and notes, one step at a time.

use crate::check::Report;
use crate::editor::checking::findings::Findings;
use crate::editor::checking::scope::CheckScope;
use crate::editor::command::Disclosure;
use crate::editor::guidance;
use crate::editor::view::{Notice, Offer, Tone};
use crate::grid::Game;
use crate::text::{Text, text};

pub(super) fn marking(findings: &Findings, step: Disclosure, game: &Game) -> Notice {
    let notice = match step {
        _ if !findings.found_faults() => all_right(findings),
        Disclosure::Count if findings.doubts_clues() => suspected_miscopy(findings),
        _ => faults(findings, step, game),
    };
    match findings.report().ambiguity() {
        Some(ambiguity)
            if step == Disclosure::Count
                && game.has_clues()
                && game.published_solution().is_none() =>
        {
            notice
                .adding(ambiguity.sentence())
                .adding(ambiguity.missing_clue().unwrap_or_default())
                .offering(Offer::ShowAmbiguity)
        }
        _ => notice,
    }
}

/// The card for "Check as you type". `None` while there is no mistake, so that the card can show
/// other things.
pub(crate) fn live(findings: &Findings, game: &Game) -> Option<Notice> {
    if findings.mistakes(game).is_empty() {
        return None;
    }
    let notice = if findings.doubts_clues() {
        suspected_miscopy(findings)
    } else {
        faults(findings, Disclosure::Cells, game)
    };
    Some(notice.cut_short_if(findings.is_marking_cut_short()))
}

fn all_right(findings: &Findings) -> Notice {
    let game = findings.checked();
    if findings.is_marking_cut_short() {
        return Notice::new(Tone::Warning, text!(found_none_in_time), Text::EMPTY);
    }
    let cells = game
        .layout()
        .cells()
        .filter(|&c| findings.scope().covers(c));
    let contents: Vec<_> = cells.map(|cell| game.at(cell)).collect();
    let answers = contents.iter().filter(|c| c.answer.is_some()).count();
    let has_notes = (contents.iter()).any(|c| c.entered().is_none() && !c.notes.is_empty());
    let (headline, detail) = match (findings.scope(), findings.scope().lone_cell()) {
        (CheckScope::Cells(_), _) if answers == 0 && !findings.judges_notes() => {
            (text!(found_no_answers), Text::EMPTY)
        }
        (_, Some(cell)) if answers == 1 => (text!(found_cell_right, cell), Text::EMPTY),
        (_, Some(cell)) => (text!(found_notes_fine, cell), Text::EMPTY),
        (CheckScope::Cells(_), None) => (text!(found_cells_fine), Text::EMPTY),
        _ if game.is_solved() => return guidance::finished(game),
        _ if answers == 0 && !findings.judges_notes() => {
            let detail = match findings.report() {
                Report::Unique(_) => text!(found_one_solution),
                _ => Text::EMPTY,
            };
            (text!(found_no_answers), detail)
        }
        _ => {
            let count = game.count(|c| c.entered().is_none());
            (
                text!(found_right_so_far),
                text!(found_right_so_far_detail, count),
            )
        }
    };
    let notice = Notice::new(Tone::Success, headline, detail);
    match (has_notes, findings.judges_notes()) {
        (false, _) => notice,
        (true, true) => notice.adding(text!(found_notes_kept)),
        (true, false) => notice.adding(text!(found_notes_unjudged)),
    }
}

fn suspected_miscopy(findings: &Findings) -> Notice {
    let detail = match findings.likely_miscopy().map(|r| (r.miscopy, r.mistakes)) {
        None => text!(found_better_clues),
        Some((repair, 0)) => text!(found_repair_fits, repair),
        Some((repair, count)) => text!(found_repair_helps, repair, count),
    };
    let count = findings.found_mistakes().len();
    Notice::new(Tone::Warning, text!(found_miscopy), detail)
        .adding(text!(found_if_clues_right, count))
        .offering_if(findings.likely_miscopy().is_some(), Offer::ApplyFirstRepair)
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
    let mut notice = if mistakes == 0 {
        Notice::new(
            Tone::Warning,
            text!(found_only_notes),
            text!(found_lost_notes, count = lost_notes),
        )
    } else {
        let headline = text!(found_mistakes, count = mistakes);
        let also = text!(found_also_lost_notes, count = lost_notes);
        Notice::new(Tone::Error, headline, Text::EMPTY).adding_if(lost_notes > 0, also)
    };
    notice = notice.adding(whereabouts(findings, step, mistakes, lost_notes));

    let is_partial = findings.scope().is_partial();
    let is_outdated = !findings.is_about(game) && *findings.scope() != CheckScope::Answers;
    // Every step has a button here, even the last. Otherwise Remove mistakes would move into its
    // place, and one click too many would press that.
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
        return notice.adding(text!(found_outdated));
    }
    notice.offers.extend(match mistakes {
        0 => &[Offer::RefillNotes][..],
        _ if is_partial || !findings.knows_order => &[Offer::RemoveMistakes],
        _ => &[Offer::RemoveMistakes, Offer::Rewind],
    });
    notice
}

fn whereabouts(findings: &Findings, step: Disclosure, mistakes: usize, lost_notes: usize) -> Text {
    match (step, mistakes, lost_notes) {
        (Disclosure::Count, ..) if findings.scope().is_partial() => text!(found_only_selected),
        (Disclosure::Count, ..) => Text::EMPTY,
        (Disclosure::Boxes, ..) => {
            let numbers: Vec<usize> = findings.faulty_boxes().map(|house| house.number).collect();
            text!(
                found_boxes,
                count = numbers.len(),
                numbers = Text::all_of(numbers)
            )
        }
        (Disclosure::Cells, 0, _) => text!(found_notes_framed),
        (Disclosure::Cells, count, 0) => text!(found_circled, count),
        (Disclosure::Cells, ..) => text!(found_framed_and_circled),
        (Disclosure::Digits, ..) => text!(found_slanted, count = mistakes + lost_notes),
    }
}
