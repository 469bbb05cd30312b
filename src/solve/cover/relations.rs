//! Runs a variant's relations on a trail, and tells afterwards what each finding rested on.
//!
//! A finding keeps only the candidates that its relation saw. Few are ever asked about, so the
//! reason is worked out then, by handing candidates back for as long as the finding stands.

use super::fact::{Choice, Fact};
use super::table::Cover;
use super::trail::{Cause, FindingId, Level, Trail};
use crate::grid::{Cell, CellMap, CellSet, Digit, DigitSet, Layout};
use crate::rules::Relation;

pub(crate) struct Relations<'a> {
    layout: &'a Layout,
    all: &'a [Relation],
    cells: CellMap<CellState>,
    /// For each cell, a row like `due` of the relations that it is in.
    affected_by: Vec<u64>,
    /// A bit for each relation that has not run since one of its cells changed.
    due: Vec<u64>,
    /// How many facts of the trail `cells` reflect.
    seen: usize,
    findings: Vec<Finding>,
    /// The candidates that each finding's relation saw, one finding after another.
    candidates: Vec<DigitSet>,
    /// Two buffers that are reused, to save allocations.
    narrowed: Vec<DigitSet>,
    widest: Vec<DigitSet>,
}

#[derive(Clone, Copy, Default)]
struct CellState {
    candidates: DigitSet,
    /// What it has with no guess in force.
    unguessed: DigitSet,
    /// The digits that it has choices for. Those are numbered upwards from `first_choice`.
    choice_digits: DigitSet,
    first_choice: Choice,
}

struct Finding {
    relation: usize,
    /// Where the candidates that its relation saw start in `Relations::candidates`.
    start: usize,
    /// How many facts the trail had.
    facts: usize,
}

impl<'a> Relations<'a> {
    /// `None` if the layout has none.
    pub fn new(cover: &Cover<'a>) -> Option<Self> {
        let layout = cover.layout();
        let all = Some(layout.relations()).filter(|all| !all.is_empty())?;
        let mut cells = CellMap::from_fn(layout.size(), |_| CellState::default());
        for choice in cover.choices().rev() {
            let (cell, digit) = cover.placement(choice);
            cells[cell].choice_digits.insert(digit);
            cells[cell].first_choice = choice;
        }
        for cell in layout.cells() {
            let digits = cover
                .clues
                .get(cell)
                .map_or(cells[cell].choice_digits, DigitSet::only);
            (cells[cell].candidates, cells[cell].unguessed) = (digits, digits);
        }
        let mut due = vec![0; all.len().div_ceil(64)];
        let mut affected_by = vec![0; due.len() * layout.size().pow(2)];
        for (index, relation) in all.iter().enumerate() {
            let (word, bit) = (index / 64, 1 << (index % 64));
            due[word] |= bit;
            for cell in relation.cells() {
                affected_by[cell.index(layout.size()) * due.len() + word] |= bit;
            }
        }

        Some(Self {
            layout,
            all,
            cells,
            affected_by,
            due,
            seen: 0,
            findings: Vec::new(),
            candidates: Vec::new(),
            narrowed: Vec::new(),
            widest: Vec::new(),
        })
    }

    /// Runs the relations that are due until one rules something out, and returns whether one did.
    ///
    /// Singles must have been taken. The error is a dead end.
    pub fn draw_conclusions(&mut self, trail: &mut Trail) -> Result<bool, FindingId> {
        self.catch_up(trail);
        while let Some(word) = self.due.iter().position(|&bits| bits != 0) {
            let index = 64 * word + self.due[word].trailing_zeros() as usize;
            self.due[word] &= self.due[word] - 1;
            let (known, finding) = (trail.facts().len(), self.findings.len() as FindingId);
            let is_possible = self
                .run(&self.all[index], Cause::Relation(finding), trail)
                .is_some();
            if !is_possible || trail.facts().len() > known {
                self.findings.push(Finding {
                    relation: index,
                    start: self.candidates.len(),
                    facts: known,
                });
                self.candidates.extend(
                    self.all[index]
                        .cells()
                        .iter()
                        .map(|&cell| self.cells[cell].candidates),
                );
                return is_possible.then_some(true).ok_or(finding);
            }
        }
        Ok(false)
    }

    /// To be called just before the trail retreats to `level`.
    pub fn retreat(&mut self, level: Level, trail: &Trail) {
        let kept = trail.length_at(level);
        if kept == trail.facts().len() {
            return;
        }
        for fact in &trail.facts()[kept.min(self.seen)..self.seen] {
            let (cell, digit) = trail.cover.placement(fact.choice());
            self.cells[cell].candidates.insert(digit);
        }
        self.seen = self.seen.min(kept);
        self.due.fill(0);
        while let Some(finding) = self.findings.pop_if(|finding| finding.facts >= kept) {
            self.candidates.truncate(finding.start);
        }
    }

    /// The place of a finding's relation among those of the layout.
    pub fn relation_of(&self, finding: FindingId) -> usize {
        self.findings[finding as usize].relation
    }

    /// Adds facts that are all false, and of which one would have to hold for `finding` to be wrong.
    ///
    /// `ruled_out` is the choice that is asked about, unless the finding is a dead end.
    pub fn explain(
        &mut self,
        finding: FindingId,
        ruled_out: Option<Choice>,
        trail: &Trail,
        facts: &mut Vec<Fact>,
    ) {
        let Finding {
            relation, start, ..
        } = self.findings[finding as usize];
        let (relation, sight) = (&self.all[relation], self.layout.peer_sets());
        let cells = relation.cells();
        let supposed = ruled_out.map(|choice| trail.cover.placement(choice));
        // Had it been taken, its cell and its peers would have lost these whatever else held.
        let given_that = |cell: Cell, digits: DigitSet| match supposed {
            Some((own, digit)) if own == cell => digit.into(),
            Some((own, digit)) if sight[own].contains(cell) => digits.without(digit),
            _ => digits,
        };
        self.narrowed.clear();
        self.widest.clear();
        for (&cell, &digits) in cells.iter().zip(&self.candidates[start..]) {
            self.narrowed.push(given_that(cell, digits));
            self.widest
                .push(given_that(cell, self.cells[cell].unguessed));
        }
        relation.widen(&mut self.narrowed, &self.widest);

        for (place, &cell) in cells.iter().enumerate() {
            let missing = self.widest[place] - self.narrowed[place];
            let settled = self.candidates[start + place]
                .single()
                .filter(|_| missing.len() > 1 && self.narrowed[place].len() == 1);
            match settled
                .map(|digit| self.choice(cell, digit))
                .filter(|&choice| trail.holds(Fact::taken(choice)))
            {
                Some(choice) => facts.push(Fact::ruled_out(choice)),
                None => facts.extend(
                    missing
                        .iter()
                        .map(|digit| Fact::taken(self.choice(cell, digit))),
                ),
            }
        }
    }

    fn catch_up(&mut self, trail: &Trail) {
        let words = self.due.len();
        for fact in trail.facts()[self.seen..]
            .iter()
            .filter(|fact| !fact.is_taken())
        {
            let (cell, digit) = trail.cover.placement(fact.choice());
            let state = &mut self.cells[cell];
            state.candidates.remove(digit);
            if trail.level() == 0 {
                state.unguessed = state.candidates;
            }
            let affected = &self.affected_by[cell.index(self.layout.size()) * words..];
            self.due
                .iter_mut()
                .zip(affected)
                .for_each(|(due, affected)| *due |= affected);
        }
        self.seen = trail.facts().len();
    }

    /// `None` if nothing fits it.
    fn run(&mut self, relation: &Relation, cause: Cause, trail: &mut Trail) -> Option<()> {
        let cells = relation.cells();
        self.narrowed.clear();
        self.narrowed
            .extend(cells.iter().map(|&cell| self.cells[cell].candidates));
        let mut required = relation.narrow(&mut self.narrowed)?;
        for (&cell, &digits) in cells.iter().zip(&self.narrowed) {
            required = required - digits.if_single();
            for digit in (self.cells[cell].candidates - digits).iter() {
                trail.establish(Fact::ruled_out(self.choice(cell, digit)), cause);
            }
        }
        // A digit that it must hold goes from each cell that sees all its places there.
        let sight = self.layout.peer_sets();
        for digit in required.iter() {
            let holders = cells
                .iter()
                .filter(|&&cell| self.cells[cell].candidates.contains(digit));
            let seeing = holders
                .map(|&cell| sight[cell])
                .reduce(|all, peers| all & peers);
            for cell in seeing.unwrap_or(CellSet::EMPTY) {
                if self.cells[cell].candidates.contains(digit) {
                    trail.establish(Fact::ruled_out(self.choice(cell, digit)), cause);
                }
            }
        }
        Some(())
    }

    fn choice(&self, cell: Cell, digit: Digit) -> Choice {
        let state = &self.cells[cell];
        let lower = state.choice_digits & DigitSet::up_to(digit.index());
        Choice(state.first_choice.0 + lower.len() as u16)
    }
}
