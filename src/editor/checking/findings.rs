//! What a check has found, and how much of it the person has asked to see.

use std::sync::Arc;

use super::scope::CheckScope;
use crate::check::{Marking, Repair, Report};
use crate::editor::command::{CheckAction, Disclosure, FindingsView};
use crate::grid::{Cell, Game, Grid, House, HouseKind};

#[derive(Clone)]
pub(crate) struct Findings {
    /// The board as it was checked.
    checked: Arc<Game>,
    report: Arc<Report>,
    scope: CheckScope,
    view: FindingsView,
    trusts_clues: bool,
    /// It is known which answers came after the first mistake.
    pub knows_order: bool,
}

impl Findings {
    /// `trusted` are clues that the person has compared with the original.
    pub fn new(
        checked: Arc<Game>,
        report: Report,
        scope: CheckScope,
        trusted: Option<&Grid>,
    ) -> Self {
        let findings = Self {
            trusts_clues: trusted == Some(&checked.clues()),
            knows_order: true,
            checked,
            report: Arc::new(report),
            scope,
            view: FindingsView::Marking(Disclosure::Count),
        };
        let view = findings.first_view();
        findings.showing(view)
    }

    fn first_view(&self) -> FindingsView {
        let is_whole = self.scope == CheckScope::Board && self.checked.has_clues();
        match &*self.report {
            _ if self.checked.published_solution().is_some()
                && self.scope.lone_cell().is_none() =>
            {
                FindingsView::Marking(Disclosure::Count)
            }
            _ if self.checked.published_solution().is_some() => {
                FindingsView::Marking(Disclosure::Cells)
            }
            // A full board is someone's finished work, and its repairs are the right digits.
            Report::Unsolvable(_) if self.checked.clues().is_full() => FindingsView::Contradiction,
            Report::Unsolvable(breakage) if breakage.repairs.is_empty() => {
                FindingsView::Contradiction
            }
            Report::Unsolvable(_) => FindingsView::Repairs { previewed: None },
            Report::Several(..) if is_whole && !self.found_faults() => {
                FindingsView::Ambiguity { solution: None }
            }
            // To say that one cell is wrong is to say which.
            _ if self.scope.lone_cell().is_some() && !self.doubts_clues() => {
                FindingsView::Marking(Disclosure::Cells)
            }
            _ => FindingsView::Marking(Disclosure::Count),
        }
    }

    pub fn showing(self, view: FindingsView) -> Self {
        Self { view, ..self }
    }

    pub fn trusting(mut self) -> Self {
        self.trusts_clues = true;
        self.view = self.first_view();
        self
    }

    /// The view that led to this one, if another did.
    pub fn back(self) -> Option<Self> {
        let first = self.first_view();
        match (self.view, first) {
            (
                FindingsView::Repairs { .. } | FindingsView::Ambiguity { .. },
                FindingsView::Marking(_),
            )
            | (FindingsView::Ambiguity { solution: Some(_) }, _) => Some(self.showing(first)),
            _ => None,
        }
    }

    pub fn view(&self) -> FindingsView {
        self.view
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn scope(&self) -> &CheckScope {
        &self.scope
    }

    pub fn checked(&self) -> &Game {
        &self.checked
    }

    pub fn is_about(&self, game: &Game) -> bool {
        self.checked.has_same_cells(game)
    }

    /// Whether `action` can use these findings, and so needs no check of its own.
    pub fn is_enough_for(&self, action: CheckAction) -> bool {
        match action {
            CheckAction::Check | CheckAction::CheckSelected | CheckAction::Reveal => false,
            CheckAction::RemoveMistakes => !self.found_mistakes().is_empty(),
            CheckAction::Rewind => self.scope == CheckScope::Board,
            CheckAction::RefillNotes => !self.lost_notes(&self.checked).is_empty(),
        }
    }

    /// Whether it is still of use on `game`, to someone who is working through what it shows.
    pub fn still_applies_to(&self, game: &Game) -> bool {
        match self.view {
            _ if self.is_about(game) => true,
            _ if self.checked.clues() != game.clues() => false,
            FindingsView::Repairs { .. } | FindingsView::Contradiction => {
                self.report.marking().is_none()
            }
            FindingsView::Marking(Disclosure::Count) | FindingsView::Ambiguity { .. } => false,
            // The boxes stay marked after their mistakes are erased. Otherwise, erasing one cell
            // after another would show which was wrong.
            FindingsView::Marking(Disclosure::Boxes) => game.has_work() && !game.is_solved(),
            FindingsView::Marking(Disclosure::Cells | Disclosure::Digits) => {
                !self.faults(game).is_empty()
            }
        }
    }

    /// There are mistakes in scope, but a change of clues would fit the answers better.
    pub fn doubts_clues(&self) -> bool {
        let may_be_miscopied = !self.trusts_clues && !self.report.repairs().is_empty();
        may_be_miscopied && !self.found_mistakes().is_empty()
    }

    /// The repair to suggest, if a miscopy is likely. An unlikely one is not named, because it lies
    /// near the mistake and would give it away.
    pub fn likely_miscopy(&self) -> Option<&Repair> {
        let likely = self.report.marking()?.likely_repair();
        likely.filter(|_| !self.scope.is_partial() && self.doubts_clues())
    }

    /// The mistakes in scope on the board as it was checked, earliest first.
    pub fn found_mistakes(&self) -> Vec<Cell> {
        self.in_scope(|marking| &marking.mistakes)
    }

    /// The mistakes in scope that still stand on `game`, earliest first.
    pub fn mistakes(&self, game: &Game) -> Vec<Cell> {
        let mut cells = self.found_mistakes();
        cells.retain(|&cell| game.at(cell).answer == self.checked.at(cell).answer);
        cells
    }

    /// The cells in scope whose notes lost the true digit, and have gained nothing on `game`.
    pub fn lost_notes(&self, game: &Game) -> Vec<Cell> {
        let mut cells = self.in_scope(|marking| &marking.lost_notes);
        cells.retain(|&cell| {
            let (now, then) = (game.at(cell), self.checked.at(cell));
            let is_no_better = !now.notes.is_empty() && (now.notes - then.notes).is_empty();
            self.scope != CheckScope::Answers && now.answer.is_none() && is_no_better
        });
        cells
    }

    /// The mistakes and the lost notes.
    pub fn faults(&self, game: &Game) -> Vec<Cell> {
        [self.mistakes(game), self.lost_notes(game)].concat()
    }

    /// The board had a mistake or a lost note in scope when it was checked.
    pub fn found_faults(&self) -> bool {
        !self.faults(&self.checked).is_empty()
    }

    /// The notes count as candidates, so they have been judged too.
    pub fn judges_notes(&self) -> bool {
        self.report
            .marking()
            .is_some_and(|marking| marking.judges_notes)
    }

    /// Time ran out while the answers were being judged.
    pub fn is_marking_cut_short(&self) -> bool {
        self.report.marking().is_some_and(|m| m.is_cut_short)
    }

    /// The boxes that held a fault when the board was checked.
    pub fn faulty_boxes(&self) -> impl Iterator<Item = &House> {
        let faults = self.faults(&self.checked);
        self.checked.layout().houses().iter().filter(move |house| {
            house.kind == HouseKind::Box && faults.iter().any(|cell| house.cells.contains(cell))
        })
    }

    fn in_scope(&self, list: fn(&Marking) -> &Vec<Cell>) -> Vec<Cell> {
        let cells = self.report.marking().into_iter().flat_map(list).copied();
        cells.filter(|&cell| self.scope.covers(cell)).collect()
    }
}
