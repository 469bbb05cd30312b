//! What the card says of a check.

mod answers;
mod clues;
mod picture;

pub(crate) use self::answers::live;
use super::findings::Findings;
use super::scope::CheckScope;
use crate::check::{Merits, Repair};
use crate::editor::command::{CheckAction, Disclosure, FindingsView};
use crate::editor::document::Document;
use crate::editor::input::InputState;
use crate::editor::view::{Notice, Offer, RepairRow, RepairsView};
use crate::grid::{Contents, Game};
use crate::text::{Text, text};

/// `document` has the board as it is now.
pub(crate) fn findings(findings: &Findings, document: &Document, input: &InputState) -> Notice {
    let game = document.game();
    let mut notice = match (findings.view(), findings.report().ambiguity()) {
        (FindingsView::Marking(step), _) => answers::marking(findings, step, game),
        (FindingsView::Ambiguity { solution }, Some(ambiguity)) => {
            clues::ambiguity(findings, ambiguity, solution)
        }
        (FindingsView::Repairs { .. }, _) => clues::repairs(findings),
        (FindingsView::Contradiction | FindingsView::Ambiguity { .. }, _) => {
            clues::contradiction(findings, input.entry())
        }
    };
    if findings.report().repairs().is_empty() {
        notice = notice.adding(match input.disputes(game)[..] {
            [] => Text::EMPTY,
            [(cell, _)] => text!(found_dispute, cell),
            ref all => text!(found_disputes, count = all.len()),
        });
    }
    notice = picture::with_picture(notice, findings, document)
        .cut_short_if(findings.report().is_cut_short());
    if matches!(findings.view(), FindingsView::Repairs { .. }) {
        return notice;
    }
    notice.closing_with(Offer::CloseCheck)
}

/// The repairs to choose from, while they are on show.
pub(crate) fn repair_list(findings: &Findings) -> Option<RepairsView> {
    let FindingsView::Repairs { previewed } = findings.view() else {
        return None;
    };
    let row = |(index, repair): (usize, &Repair)| RepairRow {
        index,
        action: repair.miscopy.label(),
        merits: repair.merits.map(Merits::label).unwrap_or_default(),
        is_likely: repair.is_contender,
    };
    // Each repair stands under the likeliest of the cells that it changes.
    let mut left: Vec<_> = findings.report().repairs().iter().enumerate().collect();
    let mut groups = Vec::new();
    for cell in findings.report().suspects() {
        let changes_it = |(_, repair): &mut (usize, &Repair)| repair.miscopy.involves(cell);
        let rows: Vec<RepairRow> = left.extract_if(.., changes_it).map(row).collect();
        if let Some(first) = rows.first() {
            let heading = if first.is_likely {
                text!(repairs_compare, cell)
            } else {
                text!(repairs_unlikely, cell)
            };
            groups.push((heading, rows));
        }
    }
    Some(RepairsView { groups, previewed })
}

/// Why `action` has nothing to work on.
pub(crate) fn refusal(action: CheckAction, scope: &CheckScope, game: &Game) -> Option<Notice> {
    let any = |test: fn(Contents) -> bool| {
        let mut cells = game.layout().cells();
        cells.any(|cell| scope.covers(cell) && test(game.at(cell)))
    };
    let (headline, advice) = match action {
        _ if game.is_blank() => (text!(found_blank), text!(found_blank_detail)),
        CheckAction::CheckSelected if !any(Contents::has_own_work) => (
            text!(found_nothing_selected),
            text!(found_nothing_selected_detail),
        ),
        CheckAction::Reveal if !any(|contents| contents.clue.is_none()) => (
            text!(found_nothing_to_reveal),
            text!(found_nothing_to_reveal_detail),
        ),
        _ => return None,
    };
    Some(Notice::refusal(headline, advice))
}

/// What is said when the last cell that `findings` marked has been changed.
pub(crate) fn all_marks_changed(findings: &Findings, game: &Game) -> Option<Notice> {
    let had_marks = matches!(
        findings.view(),
        FindingsView::Marking(Disclosure::Cells | Disclosure::Digits)
    ) && findings.found_faults();
    let is_at_work = findings.checked().clues() == game.clues() && !game.is_solved();
    let notice = Notice::plain(text!(found_worked_through), text!(found_outdated));
    (had_marks && is_at_work).then(|| notice.offering(Offer::CheckAgain))
}

pub(crate) fn interrupted() -> Notice {
    Notice::plain(text!(found_stopped), text!(found_stopped_detail))
}
