//! What the board shows of a check.

use std::borrow::Cow;

use super::findings::Findings;
use crate::check::{Ambiguity, Report};
use crate::editor::command::{Disclosure, FindingsView};
use crate::editor::document::Document;
use crate::editor::input::InputState;
use crate::editor::view::{Flag, Scene};
use crate::grid::{Cell, Contents};
use crate::rules::Violation;
use crate::scan::Doubt;

/// Marks the cells that may be misread, where nothing else is said of them.
pub(crate) fn flag_doubts(scene: &mut Scene, document: &Document) {
    for cell in document.open_copy().doubtful() {
        let is_settled = matches!(document.open_copy().doubt(cell), Some(Doubt::Settled(_)));
        scene.flags[cell].get_or_insert(if is_settled {
            Flag::Settled
        } else {
            Flag::Doubtful
        });
    }
}

impl<'a> Scene<'a> {
    /// The person's own board.
    pub(in crate::editor) fn of_document(
        document: &'a Document,
        findings: Option<&Findings>,
        input: &'a InputState,
    ) -> Self {
        let mut scene = Self {
            selection: Some(input.selection()),
            is_diagram: findings
                .is_some_and(|findings| !matches!(findings.view(), FindingsView::Marking(_))),
            ..Self::plain(Cow::Borrowed(document.game()), document.conflicts().into())
        };
        // A conflict that may come of a misreading is not the person's. The doubt shows in its place.
        let doubtful = document.open_copy().doubtful();
        let rests_on_a_doubt = |conflict: &Violation| conflict.cells.intersects(&doubtful);
        let has_unsure_conflict = scene.conflicts.iter().any(rests_on_a_doubt);
        if has_unsure_conflict {
            scene
                .conflicts
                .to_mut()
                .retain(|conflict| !rests_on_a_doubt(conflict));
        }
        if let Some(findings) = findings {
            scene.show(findings);
        }
        if findings.is_some() || has_unsure_conflict {
            flag_doubts(&mut scene, document);
        }
        for (cell, typed) in input.disputes(document.game()) {
            if matches!(scene.flags[cell], None | Some(Flag::Suspect)) {
                scene.flags[cell] = Some(Flag::Disputed(typed));
            }
        }
        if let Cow::Owned(preview) = &scene.game {
            scene.conflicts = preview.grid(Contents::digit).violations().into();
        }
        scene
    }

    fn show(&mut self, findings: &Findings) {
        let report = findings.report();
        match findings.view() {
            FindingsView::Marking(step) => self.show_marking(findings, step),
            FindingsView::Contradiction => self.flag(report.contradiction(), Flag::Suspect),
            FindingsView::Repairs { previewed } => self.show_repairs(report, previewed),
            FindingsView::Ambiguity { solution } => {
                if let Some(ambiguity) = report.ambiguity() {
                    self.show_ambiguity(ambiguity, solution);
                }
            }
        }
    }

    fn show_marking(&mut self, findings: &Findings, step: Disclosure) {
        if let Some(repair) = findings.likely_miscopy() {
            return self.flag_suspects(repair.miscopy.cells().into_iter());
        }
        if step == Disclosure::Boxes {
            self.faulty_boxes = findings.faulty_boxes().cloned().collect();
        }
        if step >= Disclosure::Cells {
            self.flag(&findings.mistakes(&self.game), Flag::Mistake);
            self.flag(&findings.lost_notes(&self.game), Flag::LostNote);
        }
        if let Some(marking) = findings
            .report()
            .marking()
            .filter(|_| step == Disclosure::Digits)
        {
            for cell in findings.faults(&self.game) {
                let right = marking.solution.get(cell);
                self.game.to_mut().set_solver_digit(cell, right);
            }
        }
    }

    fn show_repairs(&mut self, report: &Report, previewed: Option<usize>) {
        let repairs = report.repairs();
        if let Some(repair) = previewed.and_then(|index| repairs.get(index)) {
            for cell in repair.miscopy.cells() {
                self.flags[cell] = Some(Flag::Redrawn);
            }
            for (cell, _) in repair.miscopy.changes() {
                self.flags[cell] = Some(Flag::Repaired(self.game.at(cell).clue));
            }
            return repair.miscopy.undo(self.game.to_mut());
        }
        // Only the likeliest suspects are marked, since nearly every clue is in some repair.
        let is_contender = |&cell: &Cell| {
            repairs
                .iter()
                .any(|repair| repair.is_contender && repair.miscopy.involves(cell))
        };
        self.flag_suspects(report.suspects().into_iter().take(3).filter(is_contender));
    }

    fn flag_suspects(&mut self, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            // On a classic board, an empty cell has nothing to compare.
            let has_more = self.game.at(cell).clue.is_some() || !self.game.layout().is_classic();
            self.flags[cell] = has_more.then_some(Flag::Suspect);
        }
    }

    fn show_ambiguity(&mut self, ambiguity: &Ambiguity, solution: Option<usize>) {
        self.flag(&ambiguity.cells, Flag::Ambiguous);
        let Some(solution) = solution.and_then(|index| ambiguity.solutions.get(index)) else {
            return self.flag(&ambiguity.missing, Flag::Missing);
        };
        // An answer that belongs to another solution is no mistake, so it is not crossed out.
        let preview = self.game.to_mut();
        preview.keep_answers_in(solution);
        preview.show_solution(solution);
    }

    fn flag(&mut self, cells: &[Cell], flag: Flag) {
        for &cell in cells {
            self.flags[cell] = Some(flag);
        }
    }
}
