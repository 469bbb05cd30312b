//! A puzzle together with the work done on it.

use std::ops::Index;

use super::cell::{Cell, CellMap};
use super::digit::{Digit, DigitSet};
use super::digit_grid::{Grid, Placement};
use super::layout::Layout;

/// Who put a digit on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Clue,
    Answer,
    Solver,
}

/// All that one cell holds.
///
/// A clue has no other digit beside it. The solver's digit lies over a wrong answer, and any digit
/// lies over the notes, so that taking a layer off brings back what was under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contents {
    pub clue: Option<Digit>,
    pub answer: Option<Digit>,
    pub solver: Option<Digit>,
    pub notes: DigitSet,
    /// What hints have shown cannot go here. It is kept for someone who makes no notes.
    pub ruled_out: DigitSet,
}

impl Contents {
    /// The digit on top.
    pub fn shown(self) -> Option<(Digit, Ink)> {
        let inked = |digit: Option<Digit>, ink| digit.map(|digit| (digit, ink));
        inked(self.clue, Ink::Clue)
            .or(inked(self.solver, Ink::Solver))
            .or(inked(self.answer, Ink::Answer))
    }

    pub fn digit(self) -> Option<Digit> {
        self.shown().map(|(digit, _)| digit)
    }

    /// The person's own digit: a clue or an answer.
    pub fn entered(self) -> Option<Digit> {
        self.clue.or(self.answer)
    }

    /// An answer, or notes that no clue covers.
    pub fn has_own_work(self) -> bool {
        self.clue.is_none() && (self.answer.is_some() || !self.notes.is_empty())
    }

    /// The answer that the solver's digit replaces.
    pub fn corrected(self) -> Option<Digit> {
        self.solver.and(self.answer)
    }

    /// The notes, unless a digit covers them.
    pub fn shown_notes(self) -> DigitSet {
        match self.shown() {
            Some(_) => DigitSet::EMPTY,
            None => self.notes,
        }
    }
}

/// Everything that is saved in a file, and that undo brings back.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Puzzle {
    title: String,
    layout: Layout,
    contents: CellMap<Contents>,
    /// Each cell with an answer, once, earliest first.
    answer_order: Vec<Cell>,
    /// The time spent on it.
    pub seconds: u32,
}

/// Time that passes is no edit, so it makes no difference.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title && self.has_same_cells(other)
    }
}

impl Puzzle {
    /// The longest title, in characters.
    pub const TITLE_LIMIT: usize = 500;

    pub fn empty(layout: &Layout) -> Self {
        Self::from_clues(&Grid::empty(layout))
    }

    pub fn from_clues(clues: &Grid) -> Self {
        Self {
            title: String::new(),
            layout: clues.layout().clone(),
            contents: CellMap::from_fn(clues.size(), |cell| Contents {
                clue: clues.get(cell),
                ..Contents::default()
            }),
            answer_order: Vec::new(),
            seconds: 0,
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn answer_order(&self) -> &[Cell] {
        &self.answer_order
    }

    /// The answers, earliest first.
    pub fn answers(&self) -> Vec<Placement> {
        let cells = self.answer_order.iter();
        cells.filter_map(|&c| Some((c, self[c].answer?))).collect()
    }

    /// One layer of the puzzle as plain digits.
    pub fn grid(&self, layer: impl Fn(Contents) -> Option<Digit>) -> Grid {
        Grid::from_fn(&self.layout, |cell| layer(self[cell]))
    }

    pub fn clues(&self) -> Grid {
        self.grid(|contents| contents.clue)
    }

    /// The number of cells whose contents pass `test`.
    pub fn count(&self, test: impl Fn(Contents) -> bool) -> usize {
        self.contents.values().filter(|&&c| test(c)).count()
    }

    /// How many more times `digit` shows on a full board.
    pub fn places_left(&self, digit: Digit) -> usize {
        let shown = self.count(|contents| contents.digit() == Some(digit));
        self.layout.size().saturating_sub(shown)
    }

    pub fn is_blank(&self) -> bool {
        self.count(|contents| contents != Contents::default()) == 0
    }

    pub fn has_clues(&self) -> bool {
        self.count(|contents| contents.clue.is_some()) > 0
    }

    pub fn has_notes(&self) -> bool {
        self.count(|contents| !contents.notes.is_empty()) > 0
    }

    /// Whether a digit shows in every cell.
    pub fn is_full(&self) -> bool {
        self.contents
            .values()
            .all(|contents| contents.digit().is_some())
    }

    /// Whether there is anything besides clues.
    pub fn has_work(&self) -> bool {
        let is_marked = |c: Contents| !(c.notes | c.ruled_out).is_empty();
        self.seconds > 0 || self.count(|c| c.answer.or(c.solver).is_some() || is_marked(c)) > 0
    }

    /// Whether this is `earlier` worked on or corrected, and not another puzzle.
    pub fn keeps_most_clues_of(&self, earlier: &Self) -> bool {
        let (clues, now) = (earlier.clues(), self.grid(Contents::entered));
        let stands =
            |&(cell, clue): &Placement| now.digit_at(cell.row(), cell.column()) == Some(clue);
        2 * clues.filled().filter(stands).count() >= clues.filled().count()
    }

    pub fn shows_solution(&self) -> bool {
        self.count(|contents| contents.solver.is_some()) > 0
    }

    /// Whether at most the titles differ.
    pub fn has_same_cells(&self, other: &Self) -> bool {
        self.layout == other.layout
            && self.contents == other.contents
            && self.answer_order == other.answer_order
    }

    /// Whether the person's own digits fill the board by the rules.
    pub fn is_solved(&self) -> bool {
        let board = self.grid(Contents::entered);
        board.is_full() && board.first_conflict().is_none()
    }

    /// Whether this is a finished grid that does not tell clues from answers: all are of one kind.
    pub fn is_bare_solution(&self) -> bool {
        (self.answer_order.is_empty() || !self.has_clues()) && self.is_solved()
    }

    /// Sets the title, cut to [`Self::TITLE_LIMIT`].
    pub fn set_title(&mut self, title: &str) {
        self.title = title.chars().take(Self::TITLE_LIMIT).collect();
    }

    /// Sets or removes a clue. What the solver and the hints made of the old clues goes.
    pub fn set_clue(&mut self, cell: Cell, clue: Option<Digit>) {
        if self[cell].clue != clue {
            self.set_answer(cell, None);
            self.forget_deductions();
            self.contents[cell].clue = clue;
        }
    }

    /// Sets or removes an answer, in place of the solver's digit. A clue's cell takes none.
    pub fn set_answer(&mut self, cell: Cell, answer: Option<Digit>) {
        let contents = &mut self.contents[cell];
        contents.solver = None;
        if contents.clue.is_none() && contents.answer != answer {
            contents.answer = answer;
            self.answer_order.retain(|&earlier| earlier != cell);
            self.answer_order.extend(answer.and(Some(cell)));
        }
    }

    /// Removes the answers that `solution` does not hold.
    pub fn keep_answers_in(&mut self, solution: &Grid) {
        for answer in self.answers() {
            if !solution.holds(answer) {
                self.set_answer(answer.0, None);
            }
        }
    }

    /// Sets or removes the solver's digit. A clue's cell takes none, nor does a matching answer's.
    pub fn set_solver_digit(&mut self, cell: Cell, digit: Option<Digit>) {
        let contents = &mut self.contents[cell];
        let is_needed = contents.clue.is_none() && contents.answer != digit;
        contents.solver = digit.filter(|_| is_needed);
    }

    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) {
        self.contents[cell].notes = notes;
    }

    /// Remembers that these digits cannot go in `cell`, and takes them out of its notes.
    pub fn rule_out(&mut self, cell: Cell, digits: DigitSet) {
        let contents = &mut self.contents[cell];
        contents.ruled_out |= digits;
        contents.notes = contents.notes - digits;
    }

    /// Removes the notes that the digit in `cell` rules out, unless it is in conflict.
    pub fn prune_notes_around(&mut self, cell: Cell) {
        let Some(digit) = self[cell].digit() else {
            return;
        };
        let peers = self.layout.peers(cell);
        // A digit in conflict is most likely a slip, and a slip must not cost notes.
        if peers.iter().all(|&peer| self[peer].digit() != Some(digit)) {
            self.contents[cell].notes = DigitSet::EMPTY;
            for &peer in peers {
                self.contents[peer].notes.remove(digit);
            }
        }
    }

    /// Notes, in each cell without a clue or answer, the digits that those and the hints leave.
    pub fn fill_candidates(&mut self) {
        let entered = self.grid(Contents::entered);
        for cell in entered.empty_cells() {
            self.set_notes(cell, entered.candidates(cell) - self[cell].ruled_out);
        }
    }

    /// Notes the candidates but for those `removed`. With none removed, there is nothing to note.
    pub fn note_candidates_without(&mut self, removed: &[Placement]) {
        if !removed.is_empty() {
            self.fill_candidates();
        }
        for &(cell, digit) in removed {
            self.contents[cell].notes.remove(digit);
        }
    }

    pub fn clear_notes(&mut self) {
        for contents in self.contents.values_mut() {
            contents.notes = DigitSet::EMPTY;
        }
    }

    /// Lays `solution` over the empty cells and the answers that differ from it.
    pub fn show_solution(&mut self, solution: &Grid) {
        for cell in self.layout.cells() {
            self.set_solver_digit(cell, solution.get(cell));
        }
    }

    /// Makes answers of the solver's digits.
    pub fn adopt_solution(&mut self) {
        for cell in self.layout.cells() {
            if let Some(digit) = self[cell].solver {
                self.set_answer(cell, Some(digit));
            }
        }
    }

    pub fn hide_solution(&mut self) {
        for contents in self.contents.values_mut() {
            contents.solver = None;
        }
    }

    fn forget_deductions(&mut self) {
        for contents in self.contents.values_mut() {
            (contents.solver, contents.ruled_out) = (None, DigitSet::EMPTY);
        }
    }

    /// Keeps only the clues and the title.
    pub fn restart(&mut self) {
        self.seconds = 0;
        self.forget_deductions();
        self.clear_notes();
        for cell in self.layout.cells() {
            self.set_answer(cell, None);
        }
    }

    /// Empties every cell.
    pub fn clear(&mut self) {
        self.seconds = 0;
        self.answer_order.clear();
        for contents in self.contents.values_mut() {
            *contents = Contents::default();
        }
    }
}

impl Index<Cell> for Puzzle {
    type Output = Contents;

    fn index(&self, cell: Cell) -> &Contents {
        &self.contents[cell]
    }
}
