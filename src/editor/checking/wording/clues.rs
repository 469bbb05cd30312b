//! What is said of broken or doubted clues.

use crate::check::Ambiguity;
use crate::editor::checking::findings::Findings;
use crate::editor::command::{DrawTool, EntryKind};
use crate::editor::guidance;
use crate::editor::view::{Notice, Offer, Tone};
use crate::text::{Text, text};

pub(super) fn repairs(findings: &Findings) -> Notice {
    let suspects = findings.report().suspects();
    let first = suspects
        .first()
        .map(|cell| text!(found_compare_first, cell));
    let advice = Text::sentences(first.into_iter().chain([text!(found_repairs_advice)]));
    if findings.report().marking().is_some() {
        let headline = if findings.checked().layout().is_classic() {
            text!(found_miscopy)
        } else {
            text!(found_miscopy_in_variant)
        };
        let notice = Notice::new(Tone::Warning, headline, advice);
        return notice.offering(Offer::TrustClues);
    }
    let notice = no_solution(findings).adding(advice);
    let has_fallback = !findings.report().contradiction().is_empty();
    notice.offering_if(has_fallback, Offer::ShowContradiction)
}

pub(super) fn contradiction(findings: &Findings, entry: EntryKind) -> Notice {
    let has_repairs = !findings.report().repairs().is_empty();
    if findings.checked().clues().is_full() {
        let detail = no_solution(findings).detail;
        let notice = Notice::new(Tone::Error, text!(found_invalid), detail);
        return notice.offering_if(has_repairs, Offer::ShowCorrections);
    }
    let count = findings.report().contradiction().len();
    let lead = if has_repairs {
        text!(found_several_miscopies)
    } else {
        text!(found_no_repair)
    };
    let layout = findings.checked().layout();
    let has_digits = findings.checked().clues().filled().next().is_some();
    let notice = no_solution(findings)
        .adding(lead)
        .adding(if layout.is_classic() {
            text!(found_contradiction, count)
        } else {
            text!(found_contradiction_in_variant)
        })
        .offering_if(has_digits && entry != EntryKind::Clues, Offer::EditClues);
    guidance::with_drawing_tools(notice, findings.checked())
}

fn no_solution(findings: &Findings) -> Notice {
    let rules = findings.checked().layout().rules();
    match findings.checked().clues().violations().first() {
        Some(conflict) => Notice::new(
            Tone::Error,
            text!(found_clues_conflict),
            text!(card_conflict_detail, conflict),
        ),
        None => Notice::new(
            Tone::Error,
            text!(found_no_solution),
            rules.totals_off().unwrap_or_default(),
        ),
    }
}

pub(super) fn ambiguity(
    findings: &Findings,
    ambiguity: &Ambiguity,
    shown: Option<usize>,
) -> Notice {
    let game = findings.checked();
    let differing = match ambiguity.cells.len() {
        0 => Text::EMPTY,
        count => text!(found_differing, count),
    };
    if let Some(index) = shown {
        let (number, count) = (index + 1, ambiguity.solutions.len());
        let headline = if ambiguity.is_counted {
            text!(found_solution_of_all, number, count)
        } else {
            text!(found_solution_of_some, number, count)
        };
        return Notice::plain(headline, differing)
            .offering(Offer::PreviousSolution((index + count - 1) % count))
            .offering(Offer::NextSolution(number % count));
    }
    let rules = game.layout().rules();
    let uncaged = Some(rules.uncaged_cells().len())
        .filter(|&count| count > 0 && rules.cages().next().is_some());
    let is_unpainted = rules.has_unfinished_regions();
    let cause = uncaged
        .map(|count| text!(found_uncaged, count))
        .or_else(|| is_unpainted.then(|| text!(found_unpainted)))
        .or_else(|| ambiguity.missing_clue())
        .unwrap_or_else(|| text!(found_missing_or_miscopied));
    let mut notice = Notice::new(Tone::Warning, ambiguity.headline(), cause).adding(differing);
    if game.is_solved() {
        notice = notice.adding(text!(found_one_of_them));
    } else if !game.answer_order().is_empty() && findings.found_mistakes().is_empty() {
        notice = notice.adding(text!(found_answers_fit));
    }
    let hole = ambiguity.missing.first();
    notice
        .offers
        .extend(hole.map(|&cell| Offer::GoTo(cell, EntryKind::Clues)));
    notice
        .offering_if(uncaged.is_some(), Offer::Draw(DrawTool::Cages))
        .offering_if(is_unpainted, Offer::Draw(DrawTool::Regions))
        .offering(Offer::FirstSolution)
}
