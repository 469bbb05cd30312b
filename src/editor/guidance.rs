//! What the card says when there is no news: what is wrong now, or else what to do next.

use super::document::{Cause, Document};
use super::entry::Entry;
use super::notice::{Notice, Offer, Tone};
use super::pen::{Held, Pen};
use crate::grid::{Conflict, Game};
use crate::words::counted;

pub(super) fn guidance(document: &Document, pen: &Pen) -> Notice {
    let game = document.game();
    if let Some(notice) = conflict(document.conflicts(), pen) {
        return notice;
    }
    let is_full = game.is_full();
    // Digits that were revealed along the way do not keep a board from being finished.
    let was_typed = matches!(document.cause(), Cause::Cell(_));
    let is_uncorrected = || game.count(|contents| contents.corrected().is_some()) == 0;
    if is_full && (game.is_solved() || (was_typed && is_uncorrected())) {
        return finished(game);
    }
    match pen.held() {
        Some(Held::Digit(digit)) => {
            let detail = format!("Click {digit} on the pad again to stop.");
            return Notice::plain(format!("Click cells to put {digit} in them"), detail);
        }
        Some(Held::Eraser) => {
            return Notice::plain("Click cells to erase them", "Click Erase again to stop.");
        }
        None => {}
    }
    if is_full {
        let notice = Notice::plain("Solution shown", "The slanted digits are the solver's.");
        return notice.offering(Offer::HideSolution);
    }
    let notice = match pen.entry() {
        Entry::Clues if game.is_blank() => Notice::plain(
            "Copy a puzzle",
            "Type its clues row by row, with Space for an empty cell. \
             Or click a cell, then a digit. Or drop in a photo of it.",
        ),
        Entry::Clues => Notice::plain(
            "Entering clues",
            "Space skips a cell, and Backspace goes back. \
             Then press Solve, or choose Answers to work it out.",
        ),
        Entry::Answers => Notice::plain(
            "Entering answers",
            "Click a cell, then a digit. To copy from paper, type whole rows, clues and all.",
        ),
        Entry::Notes => Notice::plain(
            "Making notes",
            "A digit adds its note, or removes it. Drag to select several cells.",
        ),
    };
    if game.is_blank() {
        return notice.offering(Offer::OpenExample);
    }
    notice
}

/// Acknowledges a full board with no conflict, which needs no solver to be known as right.
pub(super) fn finished(game: &Game) -> Notice {
    if game.is_bare_solution() {
        let detail = "Every row, column and box holds each digit once.";
        return Notice::new(Tone::Success, "A valid Sudoku", detail);
    }
    let notice = Notice::new(Tone::Success, "You solved it", "Every answer is right.");
    match game.count(|contents| contents.solver.is_some()) {
        0 => notice,
        shown => notice.adding(format!("The solver gave {}.", counted(shown, "digit"))),
    }
}

/// Explains the conflict at the cursor, or else the first.
fn conflict(conflicts: &[Conflict], pen: &Pen) -> Option<Notice> {
    let cursor = pen.selection().cursor();
    let at_cursor = conflicts.iter().find(|c| c.cells().contains(&cursor));
    let conflict = at_cursor.or(conflicts.first())?;
    // Two cells that share both a line and a box are one conflict to a person.
    let mut groups: Vec<_> = conflicts.iter().map(Conflict::cells).collect();
    groups.sort_unstable();
    groups.dedup();
    let headline = counted(groups.len(), "conflict");
    Some(Notice::new(Tone::Error, headline, format!("{conflict}.")))
}

/// Warns of clues that may be answers or notes, if the open puzzle has any.
pub(super) fn doubtful_clues(document: &Document) -> Option<Notice> {
    document
        .collection()
        .has_doubtful_clues(document.index())
        .then(|| {
            let detail = "Among pencil marks, a clue, an answer and a lone note look alike. \
                      To change one, select it and use Edit → Turn into answers or notes.";
            Notice::new(Tone::Warning, "Lone digits opened as clues", detail)
        })
}
