//! What is said of broken or doubted clues.

use crate::check::Ambiguity;
use crate::editor::checking::review::Review;
use crate::editor::entry::Entry;
use crate::editor::notice::{Notice, Offer, Tone};
use crate::words::{capitalised, counted, grouped};

pub(super) fn repairs(review: &Review) -> Notice {
    let advice = "These repairs come likeliest first: compare them with the original. \
                  Point at one to see it, and click to apply it.";
    if review.report().marking().is_some() {
        let notice = Notice::new(Tone::Warning, "A clue may be miscopied", advice);
        return notice.offering(Offer::TrustClues);
    }
    let notice = no_solution(review).adding(advice);
    let has_fallback = !review.report().contradiction().is_empty();
    notice.offering_if(has_fallback, Offer::ShowContradiction)
}

pub(super) fn contradiction(review: &Review, entry: Entry) -> Notice {
    if review.checked().clues().is_full() {
        let detail = no_solution(review).detail;
        let notice = Notice::new(Tone::Error, "Not a valid Sudoku", detail);
        let is_near = !review.report().repairs().is_empty();
        return notice.offering_if(is_near, Offer::ShowCorrections);
    }
    let clues = counted(review.report().contradiction().len(), "shaded clue");
    let lead = match review.report().repairs() {
        [] => "No single repair was found.",
        _ => "More than one clue may be miscopied.",
    };
    let detail = format!("{lead} The {clues} cannot all be right: compare them with the original.");
    let notice = no_solution(review).adding(detail);
    notice.offering_if(entry != Entry::Clues, Offer::EditClues)
}

fn no_solution(review: &Review) -> Notice {
    match review.checked().clues().conflicts().first() {
        Some(conflict) => Notice::new(Tone::Error, "The clues conflict", format!("{conflict}.")),
        None => Notice::new(Tone::Error, "No solution", ""),
    }
}

pub(super) fn ambiguity(review: &Review, ambiguity: &Ambiguity, shown: Option<usize>) -> Notice {
    let (listed, puzzle) = (ambiguity.solutions.len(), review.checked());
    let differing = counted(ambiguity.cells.len(), "shaded cell");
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
        return Notice::plain(headline, format!("They differ in the {differing}."))
            .offering(Offer::PreviousSolution((index + listed - 1) % listed))
            .offering(Offer::NextSolution((index + 1) % listed));
    }
    let hint = ambiguity.missing_clue().map(capitalised);
    let hint = hint.unwrap_or_else(|| "A clue may be missing or miscopied".to_owned());
    let detail = format!("{hint}. The solutions differ in the {differing}.");
    let mut notice = Notice::new(Tone::Warning, capitalised(ambiguity), detail);
    if puzzle.is_solved() {
        notice = notice.adding("Your answers are one of them.");
    } else if !puzzle.answer_order().is_empty() && review.found_mistakes().is_empty() {
        notice = notice.adding("Your answers are right so far.");
    }
    let hole = ambiguity.missing.first();
    notice
        .offers
        .extend(hole.map(|&cell| Offer::GoTo(cell, Entry::Clues)));
    notice.offering(Offer::FirstSolution)
}
