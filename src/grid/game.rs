//! A puzzle together with the progress made on it.

use super::about::{About, Published};
use super::contents::Contents;
use super::digit_grid::Grid;
use super::entries::{CellEntries, Entries};
use super::progress::Progress;
use super::puzzle::Puzzle;
use super::tally::Tally;
use crate::basics::{Cell, CellSet, Digit, Placement};
use crate::rules::{Layout, Rules};

/// Everything that is saved in a file. Its methods keep the two parts in step with each other.
///
/// Those for notes and colours are in `notes`, and those for checkpoints in `checkpoints`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(super) puzzle: Puzzle,
    pub(super) progress: Progress,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        let progress = Progress::new(puzzle.clues().size());
        Self { puzzle, progress }
    }

    pub fn empty(layout: &Layout) -> Self {
        Self::new(Puzzle::new(Grid::empty(layout)))
    }

    pub fn from_clues(clues: &Grid) -> Self {
        Self::new(Puzzle::new(clues.clone()))
    }

    /// Its title, digits and notes on a board of another shape, as far as that has cells for them.
    pub fn moved_to(&self, layout: &Layout) -> Self {
        let mut moved = Self::from_clues(&self.puzzle.clues().on(layout));
        let shared = *self.layout().shape().cells() & *layout.shape().cells();
        moved.set_title(self.title());
        moved.set_about(self.about().clone());
        moved.set_seconds(self.seconds());
        for (cell, digit) in self
            .answers()
            .into_iter()
            .filter(|&(cell, _)| shared.contains(cell))
        {
            moved.set_answer(cell, Some(digit));
        }
        let (from, to) = (&self.progress.entries, &mut moved.progress.entries);
        for cell in shared {
            to.cells[cell].notes = from.cells[cell].notes;
            to.change_markup(cell, |markup| *markup = from.markup(cell));
        }
        moved
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    pub fn title(&self) -> &str {
        self.puzzle.title()
    }

    pub fn about(&self) -> &About {
        &self.puzzle.about
    }

    /// What its setter's file said of it, unless a clue or a rule has changed since.
    pub fn published(&self) -> Option<&Published> {
        self.about().published(self.puzzle.clues())
    }

    /// Answers are judged by this, where there is one, since the rules that were read may not be all.
    pub fn published_solution(&self) -> Option<&Grid> {
        self.published()?.solution.as_ref()
    }

    pub fn layout(&self) -> &Layout {
        self.puzzle.clues().layout()
    }

    /// The time spent on it.
    pub fn seconds(&self) -> u32 {
        self.progress.seconds
    }

    pub fn tally(&self) -> &Tally {
        &self.progress.tally
    }

    pub fn tally_mut(&mut self) -> &mut Tally {
        &mut self.progress.tally
    }

    pub fn at(&self, cell: Cell) -> Contents {
        contents(
            self.puzzle.clues().get(cell),
            self.progress.entries.cells[cell],
        )
    }

    /// Each cell with an answer, once, earliest first.
    pub fn answer_order(&self) -> &[Cell] {
        &self.progress.entries.answer_order
    }

    /// The answers, earliest first.
    pub fn answers(&self) -> Vec<Placement> {
        let cells = self.answer_order().iter();
        cells
            .filter_map(|&c| Some((c, self.at(c).answer?)))
            .collect()
    }

    /// One layer of the board as plain digits.
    pub fn grid(&self, layer: impl Fn(Contents) -> Option<Digit>) -> Grid {
        Grid::from_fn(self.layout(), |cell| layer(self.at(cell)))
    }

    pub fn clues(&self) -> Grid {
        self.puzzle.clues().clone()
    }

    /// The number of cells whose contents pass `test`.
    pub fn count(&self, test: impl Fn(Contents) -> bool) -> usize {
        // This reads the tables directly, since a list of millions of puzzles calls it. The tables
        // have an empty entry for each hole, so those are subtracted.
        let pairs = self
            .puzzle
            .clues()
            .digits()
            .zip(self.progress.entries.cells.values());
        let holes = if test(Contents::default()) {
            self.layout().shape().hole_count()
        } else {
            0
        };
        pairs
            .filter(|&(clue, &entries)| test(contents(clue, entries)))
            .count()
            - holes
    }

    /// How many more times `digit` shows on a full board.
    pub fn places_left(&self, digit: Digit) -> usize {
        let shown = self.count(|contents| contents.digit() == Some(digit));
        let shape = self.layout().shape();
        (shape.cells().len() / shape.digit_count()).saturating_sub(shown)
    }

    pub fn is_blank(&self) -> bool {
        !self.has_clues()
            && *self.layout() == self.layout().cleared()
            && self.progress.entries.is_empty()
            && self.progress.checkpoints.is_empty()
    }

    /// Whether the puzzle gives anything. A rule such as a cage's total counts as a clue.
    pub fn has_clues(&self) -> bool {
        self.puzzle.clues().gives_anything()
    }

    /// Whether a digit shows in every cell.
    pub fn is_full(&self) -> bool {
        self.count(|contents| contents.digit().is_none()) == 0
    }

    /// Whether there is anything besides clues.
    pub fn has_work(&self) -> bool {
        self.progress.has_begun()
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

    /// Whether the rules, the clues and the progress are the same. Titles and other words may
    /// differ.
    pub fn has_same_cells(&self, other: &Self) -> bool {
        self.puzzle.clues() == other.puzzle.clues() && self.progress == other.progress
    }

    /// Whether the person's own digits fill the board by the rules.
    pub fn is_solved(&self) -> bool {
        let board = self.grid(Contents::entered);
        match self.published_solution() {
            Some(solution) => board == *solution,
            None => board.is_full() && board.breaks_no_rule(),
        }
    }

    /// Whether this is a finished grid that does not tell clues from answers: all are of one kind.
    pub fn is_bare_solution(&self) -> bool {
        (self.answer_order().is_empty() || !self.has_clues()) && self.is_solved()
    }

    pub fn set_title(&mut self, title: &str) {
        self.puzzle.set_title(title);
    }

    pub fn set_about(&mut self, about: About) {
        self.puzzle.about = about;
    }

    pub fn set_setter_words(&mut self, name: &str, text: &str) {
        self.puzzle.about.set_words(name, text);
    }

    pub fn set_seconds(&mut self, seconds: u32) {
        self.progress.seconds = seconds;
    }

    /// Changes the rules, unless the new ones are for another shape of board. What the solver and
    /// the hints made of the old ones goes, and all else stays.
    pub fn set_rules(&mut self, rules: Rules) {
        if rules.shape() == self.layout().shape() && rules != *self.layout().rules() {
            self.puzzle.set_layout(&Layout::new(rules));
            self.progress
                .all_entries()
                .for_each(Entries::forget_deductions);
        }
    }

    /// Sets or removes a clue. What the solver and the hints made of the old clues goes.
    pub fn set_clue(&mut self, cell: Cell, clue: Option<Digit>) {
        if self.at(cell).clue != clue {
            self.restore_notes_removed_by(cell);
            for entries in self.progress.all_entries() {
                entries.make_way_for_clue(cell);
            }
            self.puzzle.set_clue(cell, clue);
        }
    }

    /// Sets or removes an answer, in place of the solver's digit. A clue's cell takes none.
    ///
    /// The notes that the old answer removed come back.
    pub fn set_answer(&mut self, cell: Cell, answer: Option<Digit>) {
        self.progress.entries.cells[cell].solver = None;
        let contents = self.at(cell);
        if contents.clue.is_none() && contents.answer != answer {
            let rivals = contents.answer.map(|_| self.later_rivals(cell));
            self.restore_notes_removed_by(cell);
            self.progress.entries.set_answer(cell, answer);
            for rival in rivals.into_iter().flatten() {
                self.prune_notes_around(rival);
            }
        }
    }

    pub fn remove_answers(&mut self, cells: CellSet) {
        for cell in cells {
            self.set_answer(cell, None);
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
        let contents = self.at(cell);
        let is_needed = contents.clue.is_none() && contents.answer != digit;
        self.progress.entries.cells[cell].solver = digit.filter(|_| is_needed);
    }

    /// Lays `solution` over the empty cells and the answers that differ from it.
    pub fn show_solution(&mut self, solution: &Grid) {
        for cell in self.layout().cells() {
            self.set_solver_digit(cell, solution.get(cell));
        }
    }

    /// Makes answers of the solver's digits.
    pub fn adopt_solution(&mut self) {
        for cell in self.layout().cells() {
            if let Some(digit) = self.at(cell).solver {
                self.set_answer(cell, Some(digit));
            }
        }
    }

    pub fn hide_solution(&mut self) {
        for entries in self.progress.entries.cells.values_mut() {
            entries.solver = None;
        }
    }

    /// Drops all progress, and keeps the puzzle.
    pub fn restart(&mut self) {
        self.progress = Progress::new(self.layout().size());
    }
}

fn contents(clue: Option<Digit>, entries: CellEntries) -> Contents {
    Contents {
        clue,
        answer: entries.answer,
        solver: entries.solver,
        notes: entries.notes,
        ruled_out: entries.ruled_out,
    }
}
