//! What the card says of a check.

mod answers;
mod clues;

pub(super) use self::answers::live;
use super::command::{Errand, Scope, View};
use super::findings::Findings;
use crate::editor::notice::{Disclosure, Notice, Offer};
use crate::editor::pen::Pen;
use crate::grid::{Contents, Game};

/// `puzzle` is the board as it is now.
pub(super) fn findings(findings: &Findings, game: &Game, pen: &Pen) -> Notice {
    let mut notice = match (findings.view(), findings.report().ambiguity()) {
        (View::Marking(step), _) => answers::marking(findings, step, game),
        (View::Ambiguity { solution }, Some(ambiguity)) => {
            clues::ambiguity(findings, ambiguity, solution)
        }
        (View::Repairs { .. }, _) => clues::repairs(findings),
        (View::Contradiction | View::Ambiguity { .. }, _) => {
            clues::contradiction(findings, pen.entry())
        }
    };
    if findings.report().repairs().is_empty() {
        notice = notice.adding(match pen.disputes(game)[..] {
            [] => String::new(),
            [(cell, _)] => format!("The digit that you typed at {cell} disagrees with its clue."),
            ref all => format!("{} digits that you typed disagree with clues.", all.len()),
        });
    }
    notice = notice.cut_short_if(findings.report().is_cut_short());
    if matches!(findings.view(), View::Repairs { .. }) {
        return notice;
    }
    notice.closing_with(Offer::CloseCheck)
}

/// Why `errand` has nothing to work on.
pub(super) fn refusal(errand: Errand, scope: &Scope, game: &Game) -> Option<Notice> {
    let any = |test: fn(Contents) -> bool| {
        let mut cells = game.layout().cells();
        cells.any(|cell| scope.covers(cell) && test(game.at(cell)))
    };
    let (headline, advice) = match errand {
        _ if game.is_blank() => ("Nothing to check", "Copy a puzzle first, or open one."),
        Errand::CheckSelected if !any(Contents::has_own_work) => (
            "Nothing to check there",
            "Select cells that hold answers or notes.",
        ),
        Errand::Reveal if !any(|contents| contents.clue.is_none()) => (
            "Nothing to reveal there",
            "Select cells that are not clues.",
        ),
        _ => return None,
    };
    Some(Notice::refusal(headline, advice))
}

/// What is said when the last cell that `findings` marked has been changed.
pub(super) fn worked_through(findings: &Findings, game: &Game) -> Option<Notice> {
    let had_marks = matches!(
        findings.view(),
        View::Marking(Disclosure::Cells | Disclosure::Digits)
    ) && findings.found_faults();
    let is_at_work = findings.checked().clues() == game.clues() && !game.is_solved();
    let notice = Notice::plain(
        "No marked cell is left",
        "Your changes are not checked yet.",
    );
    (had_marks && is_at_work).then(|| notice.offering(Offer::CheckAgain))
}

pub(super) fn interrupted() -> Notice {
    Notice::plain("Checking stopped", "It had no verdict yet.")
}
