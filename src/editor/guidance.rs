//! What the card says when there is no news: what is wrong now, or else what to do next.

use super::command::EntryKind;
use super::document::{Document, Target};
use super::input::{HeldTool, InputState};
use super::view::{Notice, Offer, Tone};
use crate::grid::{Conflict, Game};
use crate::text::text;

pub fn guidance(document: &Document, input: &InputState) -> Notice {
    let game = document.game();
    if let Some(notice) = conflict(document.conflicts(), input) {
        return notice;
    }
    let is_full = game.is_full();
    // Digits that were revealed along the way do not keep a board from being finished.
    let was_typed = matches!(document.targets().next(), Some(Target::Cell(_)));
    let is_uncorrected = || game.count(|contents| contents.corrected().is_some()) == 0;
    if is_full && (game.is_solved() || (was_typed && is_uncorrected())) {
        return finished(game);
    }
    match input.held() {
        Some(HeldTool::Digit(digit)) => {
            return Notice::plain(
                text!(card_holding_digit, digit),
                text!(card_holding_digit_detail, digit),
            );
        }
        Some(HeldTool::Eraser) => {
            return Notice::plain(
                text!(card_holding_eraser),
                text!(card_holding_eraser_detail),
            );
        }
        None => {}
    }
    if is_full {
        let notice = Notice::plain(
            text!(card_solution_shown),
            text!(card_solution_shown_detail),
        );
        return notice.offering(Offer::HideSolution);
    }
    let notice = match input.entry() {
        EntryKind::Clues if game.is_blank() => {
            Notice::plain(text!(card_blank), text!(card_blank_detail))
        }
        EntryKind::Clues => Notice::plain(
            text!(card_entering_clues),
            text!(card_entering_clues_detail),
        ),
        EntryKind::Answers => Notice::plain(
            text!(card_entering_answers),
            text!(card_entering_answers_detail),
        ),
        EntryKind::Notes => {
            Notice::plain(text!(card_making_notes), text!(card_making_notes_detail))
        }
    };
    if game.is_blank() {
        return notice.offering(Offer::OpenExample);
    }
    notice
}

/// Acknowledges a full board with no conflict, which needs no solver to be known as right.
pub fn finished(game: &Game) -> Notice {
    if game.is_bare_solution() {
        let detail = text!(card_valid_detail);
        return Notice::new(Tone::Success, text!(card_valid), detail);
    }
    let notice = Notice::new(
        Tone::Success,
        text!(card_finished),
        text!(card_all_answers_right),
    );
    match game.count(|contents| contents.solver.is_some()) {
        0 => notice,
        count => notice.adding(text!(card_solver_gave, count)),
    }
}

/// Explains the conflict at the cursor, or else the first.
fn conflict(conflicts: &[Conflict], input: &InputState) -> Option<Notice> {
    let cursor = input.selection().cursor();
    let at_cursor = conflicts.iter().find(|c| c.cells().contains(&cursor));
    let conflict = at_cursor.or(conflicts.first())?;
    // Two cells that share both a line and a box are one conflict to a person.
    let mut groups: Vec<_> = conflicts.iter().map(Conflict::cells).collect();
    groups.sort_unstable();
    groups.dedup();
    let headline = text!(card_conflicts, count = groups.len());
    Some(Notice::new(
        Tone::Error,
        headline,
        text!(card_conflict_detail, conflict),
    ))
}
