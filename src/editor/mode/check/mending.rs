//! The edits that follow from a check. Each is one step of undo, and says what it did.

use crate::check::Miscopy;
use crate::editor::checking::Findings;
use crate::editor::document::{Document, Target};
use crate::editor::input::InputState;
use crate::editor::view::{Notice, Offer, Tone};
use crate::grid::{Cell, Contents, DigitSet, Game, Placement};
use crate::text::{Text, text};

pub(super) fn repair(miscopy: Miscopy, input: &InputState, document: &mut Document) -> Notice {
    let disputes = input.disputes(document.game());
    document.edit(Target::Board, |game| {
        miscopy.undo(game);
        // A digit that a stray clue kept out of its cell is an answer after all.
        for (cell, typed) in disputes {
            if game.at(cell).clue.is_none() {
                game.set_answer(cell, Some(typed));
            }
        }
    });
    let (headline, outcome) = if document.game().is_solved() {
        (
            text!(mend_repaired_and_solved),
            text!(card_all_answers_right),
        )
    } else {
        (text!(mend_repaired), text!(mend_now_unique))
    };
    let detail = Text::sentences([text!(mend_chosen, repair = miscopy), outcome]);
    Notice::new(Tone::Success, headline, detail).offering(Offer::Undo)
}

pub(super) fn reveal(findings: &Findings, document: &mut Document) -> Option<Notice> {
    let marking = findings.report().marking()?;
    let solution = &marking.solution;
    document.edit(Target::Board, |game| {
        // Digits revealed before may be those of another solution.
        for (cell, digit) in solution.filled() {
            if findings.scope().covers(cell) || game.at(cell).solver.is_some() {
                game.set_solver_digit(cell, Some(digit));
            }
        }
    });
    let cells = solution.layout().cells();
    let is_revealed =
        |&cell: &_| findings.scope().covers(cell) && document.game().at(cell).solver.is_some();
    let revealed = cells.filter(is_revealed).count();
    if revealed == 0 {
        return None;
    }
    let headline = text!(mend_revealed, count = revealed);
    let caveat = if findings.doubts_clues() {
        text!(mend_revealed_in_doubt)
    } else if findings.report().ambiguity().is_some() {
        text!(mend_revealed_of_several)
    } else {
        return Some(Notice::plain(headline, Text::EMPTY).offering(Offer::Undo));
    };
    let notice = Notice::new(Tone::Warning, headline, caveat).cut_short_if(marking.is_cut_short);
    Some(notice.offering(Offer::Diagnose).offering(Offer::Undo))
}

pub(super) fn remove_mistakes(findings: &Findings, document: &mut Document) -> Option<Notice> {
    let mistakes = findings.found_mistakes();
    let has_removed = document.edit(Target::Board, |game| {
        for &cell in &mistakes {
            game.set_answer(cell, None);
        }
    });
    let headline = text!(mend_removed, count = mistakes.len());
    let notice = if findings.lost_notes(findings.checked()).is_empty() {
        Notice::plain(headline, Text::EMPTY)
    } else {
        Notice::plain(headline, text!(mend_notes_still_lost)).offering(Offer::RefillNotes)
    };
    has_removed.then(|| notice.offering(Offer::Undo))
}

pub(super) fn rewind(findings: &Findings, document: &mut Document) -> Option<Notice> {
    let (now, marking) = (findings.checked(), findings.report().marking()?);
    let first = *findings.found_mistakes().first()?;
    if !findings.knows_order {
        let notice = Notice::new(
            Tone::Warning,
            text!(mend_no_order),
            text!(mend_no_order_detail),
        );
        return Some(notice.offering(Offer::RemoveMistakes));
    }
    let before = document
        .open_copy()
        .past()
        .find(|past| past.at(first).answer != now.at(first).answer);
    let mut position = match before.filter(|before| before.clues() == now.clues()) {
        Some(before) => before,
        None => reconstructed(now, first),
    };
    // Mistakes that have been corrected since must not come back.
    position.keep_answers_in(&marking.solution);
    position.set_title(document.game().title());
    let detail = match position.answer_order().len() {
        0 => text!(mend_rewound_to_start),
        count => text!(mend_rewound_detail, count),
    };
    position.hide_solution();
    position.set_seconds(document.game().seconds());
    document.edit(Target::Board, |game| *game = position);
    Some(Notice::plain(text!(mend_rewound), detail).offering(Offer::Undo))
}

/// The position before `cell` was answered, from the order of the answers alone. A file keeps no
/// history of notes, so each note that the later answers could have removed comes back.
fn reconstructed(now: &Game, cell: Cell) -> Game {
    let answers = now.answers().into_iter();
    let undone: Vec<Placement> = answers.skip_while(|answer| answer.0 != cell).collect();
    let mut game = now.clone();
    for &(cell, _) in &undone {
        game.set_answer(cell, None);
    }
    let board = game.grid(Contents::entered);
    let is_open = |contents: Contents| contents.entered().is_none();
    let is_all_noted =
        now.count(is_open) > 0 && now.count(|c| is_open(c) && c.notes.is_empty()) == 0;
    for (cell, digit) in undone {
        if is_all_noted {
            game.set_notes(cell, board.candidates(cell));
        }
        for &peer in board.layout().peers(cell) {
            let notes = game.at(peer).shown_notes();
            if !notes.is_empty() {
                let returning = DigitSet::only(digit) & board.candidates(peer);
                game.set_notes(peer, notes | returning);
            }
        }
    }
    game
}

/// Notes every candidate in the cells that have lost their true digit. Adding only that digit would
/// give it away.
pub(super) fn refill_notes(findings: &Findings, document: &mut Document) -> Option<Notice> {
    let board = findings.report().marking()?.right_board(findings.checked());
    let cells = findings.lost_notes(findings.checked());
    let has_refilled = document.edit(Target::Board, |game| {
        for &cell in &cells {
            game.set_notes(cell, board.candidates(cell));
        }
    });
    let headline = text!(mend_refilled, count = cells.len());
    let notice = Notice::plain(headline, text!(mend_refilled_detail));
    has_refilled.then(|| notice.offering(Offer::Undo))
}
