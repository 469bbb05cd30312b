//! What is said of broken or doubted clues.

use crate::check::Ambiguity;
use crate::editor::checking::findings::Findings;
use crate::editor::entry::Entry;
use crate::editor::notice::{Notice, Offer, Tone};
use crate::words::{capitalised, counted, grouped};

pub(super) fn repairs(findings: &Findings) -> Notice {
    let advice = "These repairs come likeliest first: compare them with the original. \
                  Point at one to see it, and click to apply it.";
    if findings.report().marking().is_some() {
        let notice = Notice::new(Tone::Warning, "A clue may be miscopied", advice);
        return notice.offering(Offer::TrustClues);
    }
    let notice = no_solution(findings).adding(advice);
    let has_fallback = !findings.report().contradiction().is_empty();
    notice.offering_if(has_fallback, Offer::ShowContradiction)
}

pub(super) fn contradiction(findings: &Findings, entry: Entry) -> Notice {
    if findings.checked().clues().is_full() {
        let detail = no_solution(findings).detail;
        let notice = Notice::new(Tone::Error, "Not a valid Sudoku", detail);
        let is_near = !findings.report().repairs().is_empty();
        return notice.offering_if(is_near, Offer::ShowCorrections);
    }
    let clues = counted(findings.report().contradiction().len(), "shaded clue");
    let lead = match findings.report().repairs() {
        [] => "No single repair was found.",
        _ => "More than one clue may be miscopied.",
    };
    let detail = format!("{lead} The {clues} cannot all be right: compare them with the original.");
    let notice = no_solution(findings).adding(detail);
    notice.offering_if(entry != Entry::Clues, Offer::EditClues)
}

fn no_solution(findings: &Findings) -> Notice {
    match findings.checked().clues().conflicts().first() {
        Some(conflict) => Notice::new(Tone::Error, "The clues conflict", format!("{conflict}.")),
        None => Notice::new(Tone::Error, "No solution", ""),
    }
}

pub(super) fn ambiguity(
    findings: &Findings,
    ambiguity: &Ambiguity,
    shown: Option<usize>,
) -> Notice {
    let (listed, game) = (ambiguity.solutions.len(), findings.checked());
    let differing = match ambiguity.cells.len() {
        0 => String::new(),
        cells => format!(
            "The solutions differ in the {}.",
            counted(cells, "shaded cell")
        ),
    };
    if let Some(index) = shown {
        let part = if ambiguity.is_counted {
            ""
        } else {
            "the first "
        };
        let headline = format!(
            "Solution {} of {part}{}",
            grouped(index + 1),
            grouped(listed)
        );
        return Notice::plain(headline, differing)
            .offering(Offer::PreviousSolution((index + listed - 1) % listed))
            .offering(Offer::NextSolution((index + 1) % listed));
    }
    let hint = ambiguity.missing_clue().map(capitalised);
    let hint = hint.unwrap_or_else(|| "A clue may be missing or miscopied".to_owned());
    let mut notice =
        Notice::new(Tone::Warning, capitalised(ambiguity), format!("{hint}.")).adding(differing);
    if game.is_solved() {
        notice = notice.adding("Your answers are one of them.");
    } else if !game.answer_order().is_empty() && findings.found_mistakes().is_empty() {
        notice = notice.adding("Your answers are right so far.");
    }
    let hole = ambiguity.missing.first();
    notice
        .offers
        .extend(hole.map(|&cell| Offer::GoTo(cell, Entry::Clues)));
    notice.offering(Offer::FirstSolution)
}
