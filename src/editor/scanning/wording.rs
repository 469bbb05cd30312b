//! What the card says during a review.

use super::framing::{Framing, Trouble};
use super::proof::Proof;
use crate::editor::notice::{Notice, Tone};
use crate::grid::Cell;
use crate::scan::{Miss, Reading};
use crate::words::{capitalised, counted};

pub(super) fn reading() -> Notice {
    Notice::progress("Reading the picture…", "")
}

pub(super) fn refusal(is_framing: bool) -> Notice {
    let detail = if is_framing {
        "Read the grid first, or press Escape."
    } else {
        "Accept what was read first, or discard it."
    };
    Notice::refusal("A picture is under review", detail)
}

pub(super) fn framing(framing: &Framing) -> Notice {
    let warning = |headline, detail| Notice::new(Tone::Warning, headline, detail);
    let advice = "Drag the four dots to the grid's corners, then press Read the grid.";
    match framing.trouble() {
        Some(Trouble::InPicture(miss)) => {
            let headline = match miss {
                Miss::NoGrid => "No Sudoku grid was found",
                Miss::Blank => "The grid is empty",
                Miss::Illegible => "No Sudoku's digits could be read",
            };
            let detail = "If the picture shows a 9×9 puzzle, drag the four dots to its corners. \
                          Then press Read the grid.";
            warning(headline, detail)
        }
        Some(Trouble::WithinCorners(Miss::NoGrid)) => warning("The dots make no square", advice),
        Some(Trouble::WithinCorners(_)) => warning("No digits were found there", advice),
        None if framing.others().is_empty() => Notice::plain("Move the corners", advice),
        None => Notice::plain("Move the corners", advice).adding("Or click another outlined grid."),
    }
}

pub(super) fn proof(proof: &Proof) -> Notice {
    let marked = proof.marked();
    let Some(cell) = proof.selected() else {
        return summary(proof, &marked);
    };
    let reading = proof.reading(cell);
    if let Some(doubt) = proof.doubt(cell) {
        let place = marked.partition_point(|&other| other <= cell);
        let kind = doubt.kind();
        let headline = format!("{cell} is {kind} ({place} of {})", marked.len());
        let detail = format!("{}.", capitalised(doubt.explained(reading)));
        let keys = "Type the digit, or press Tab.";
        return Notice::new(Tone::Warning, headline, detail).adding(keys);
    }
    let detail = if proof.is_corrected(cell) {
        format!("It was read as {}.", proof.first_reading(cell))
    } else {
        let percent = (100.0 * proof.confidence(cell)).floor().min(99.0);
        format!("Read with {percent}% confidence.")
    };
    let headline = match reading {
        Reading::Empty => format!("{cell} is empty"),
        reading => format!("{cell} is {reading}"),
    };
    Notice::plain(headline, detail).adding(next_step(proof, &marked))
}

fn summary(proof: &Proof, marked: &[Cell]) -> Notice {
    let game = proof.document().game();
    let clues = counted(game.clues().filled().count(), "clue");
    let headline = match game.answer_order().len() {
        0 => format!("{clues} read"),
        answers => format!("{clues} and {} read", counted(answers, "answer")),
    };
    let tone = if marked.is_empty() && !proof.is_broken() {
        Tone::Success
    } else {
        Tone::Warning
    };
    let has_others = !proof.grids().1.is_empty();
    let others = if has_others {
        "For another grid in the picture, press Corners."
    } else {
        ""
    };
    Notice::new(tone, headline, next_step(proof, marked)).adding(others)
}

fn next_step(proof: &Proof, marked: &[Cell]) -> String {
    match marked.len() {
        0 if proof.is_broken() => {
            "The clues have no single solution, so compare them with the picture.".into()
        }
        0 => "No cell is in doubt.".into(),
        count => format!("{} still marked.", counted(count, "cell")),
    }
}
