//! A board and its candidates, indexed in the three ways that techniques look at them.

use crate::grid::{
    Cell, CellMap, CellSet, Digit, DigitSet, Game, Grid, HouseIndex, Layout, LayoutSets, Placement,
    SlotSet,
};
use crate::solve::cover::Cover;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    board: Grid,
    /// The board's only solution, if it has just one and the candidates allow it.
    solution: Option<Grid>,
    candidates: CellMap<DigitSet>,
    /// For each digit, the cells that have it as a candidate.
    holders: Vec<CellSet>,
    /// For each house and then each digit, the slots that have it as a candidate.
    places: Vec<SlotSet>,
    /// For each house, the slots with no digit yet.
    vacancies: Vec<SlotSet>,
}

impl Position {
    /// Every digit that `board` allows is a candidate. `solution` is given only if the board has
    /// exactly one.
    pub fn new(board: &Grid, solution: Option<&Grid>) -> Self {
        let layout = board.layout();
        let digit_count = layout.digit_count();
        let mut position = Self {
            board: board.clone(),
            solution: solution.cloned(),
            candidates: CellMap::from_fn(board.size(), |_| DigitSet::EMPTY),
            holders: vec![CellSet::EMPTY; digit_count],
            places: vec![SlotSet::default(); layout.houses().len() * digit_count],
            vacancies: vec![SlotSet::default(); layout.houses().len()],
        };
        for cell in board.empty_cells() {
            let candidates = board.candidates(cell);
            position.candidates[cell] = candidates;
            for digit in candidates.iter() {
                position.holders[digit.index()].insert(cell);
            }
            for &(house, slot) in layout.sets().slots(cell) {
                position.vacancies[house] = position.vacancies[house] | slot;
                for digit in candidates.iter() {
                    let places = &mut position.places[house * digit_count + digit.index()];
                    *places = *places | slot;
                }
            }
        }
        position
    }

    /// Removes the candidates that hints have ruled out. The solution's digits stay, since a saved
    /// file can be edited to say anything.
    pub fn recall_hints(&mut self, game: &Game) {
        for cell in game.layout().cells() {
            for digit in game.at(cell).ruled_out.iter() {
                if !self.is_true((cell, digit)) {
                    self.strike(cell, digit);
                }
            }
        }
    }

    /// Keeps only the notes as candidates, in each cell that has any.
    pub fn narrow_to_notes(&mut self, game: &Game) {
        for cell in game
            .layout()
            .cells()
            .filter(|&cell| !game.at(cell).notes.is_empty())
        {
            for digit in (self.candidates(cell) - game.at(cell).notes).iter() {
                self.remove((cell, digit));
            }
        }
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    pub fn layout(&self) -> &Layout {
        self.board.layout()
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// Removing a digit of the solution also forgets that solution, as placing a wrong digit does.
    pub fn remove(&mut self, (cell, digit): Placement) {
        if self.is_true((cell, digit)) && self.candidates[cell].contains(digit) {
            self.solution = None;
        }
        self.strike(cell, digit);
    }

    pub fn place(&mut self, (cell, digit): Placement) {
        if !self.is_true((cell, digit)) {
            self.solution = None;
        }
        self.board.set(cell, Some(digit));
        for &(house, slot) in self.board.layout().sets().slots(cell) {
            self.vacancies[house] = self.vacancies[house] - slot;
        }
        for candidate in self.candidates[cell].iter() {
            self.strike(cell, candidate);
        }
        for peer in self.holders(digit) & self.layout().peer_sets()[cell] {
            self.strike(peer, digit);
        }
    }

    /// Takes a candidate out of all three indices.
    fn strike(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell].remove(digit);
        self.holders[digit.index()].remove(cell);
        for &(house, slot) in self.board.layout().sets().slots(cell) {
            let places = &mut self.places[house * self.holders.len() + digit.index()];
            *places = *places - slot;
        }
    }
}

/// The queries that techniques make.
impl Position {
    pub(super) fn sets(&self) -> &LayoutSets {
        self.layout().sets()
    }

    pub(super) fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// Whether the solution is known to hold this. A technique may use that to skip work, but never
    /// as a reason.
    pub(super) fn is_true(&self, placement: Placement) -> bool {
        self.solution().is_some_and(|grid| grid.holds(placement))
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        self.layout().digits().iter()
    }

    pub(super) fn houses(&self) -> std::ops::Range<HouseIndex> {
        0..self.vacancies.len()
    }

    pub(super) fn holders(&self, digit: Digit) -> CellSet {
        self.holders[digit.index()]
    }

    pub(super) fn places(&self, house: HouseIndex, digit: Digit) -> SlotSet {
        self.places[house * self.holders.len() + digit.index()]
    }

    pub(super) fn vacancies(&self, house: HouseIndex) -> SlotSet {
        self.vacancies[house]
    }

    pub(super) fn cells_at(
        &self,
        house: HouseIndex,
        slots: SlotSet,
    ) -> impl Iterator<Item = Cell> + Clone {
        let cells = &self.layout()[house].cells;
        slots.iter().map(|slot| cells[slot])
    }

    pub(super) fn holders_in(&self, house: HouseIndex, digit: Digit) -> CellSet {
        self.holders(digit) & *self.sets().cells(house)
    }

    /// The empty cells of `house`, each with its candidates.
    pub(super) fn open_cells(&self, house: HouseIndex) -> impl Iterator<Item = (Cell, DigitSet)> {
        let cells = self.cells_at(house, self.vacancies(house));
        cells.map(|cell| (cell, self.candidates(cell)))
    }

    /// The digit of a filled cell, and the candidates of an empty one.
    pub(super) fn possible(&self, cell: Cell) -> DigitSet {
        self.board
            .get(cell)
            .map_or(self.candidates(cell), DigitSet::only)
    }

    /// Every digit that one of `cells` holds or could take.
    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells
            .into_iter()
            .fold(DigitSet::EMPTY, |all, cell| all | self.possible(cell))
    }

    /// `None` if the board has a conflict.
    pub(super) fn cover(&self) -> Option<Cover<'_>> {
        Cover::within(&self.board, |cell| self.candidates(cell))
    }

    /// The cells that have exactly `count` candidates.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        let cells = self.layout().cells();
        cells
            .filter(|&cell| self.candidates(cell).len() == count)
            .collect()
    }

    /// The houses with just two places for `digit`, and those places.
    pub(super) fn conjugate_pairs(
        &self,
        digit: Digit,
    ) -> impl Iterator<Item = (HouseIndex, [Cell; 2])> {
        self.houses().filter_map(move |house| {
            let places = Some(self.places(house, digit)).filter(|places| places.len() == 2)?;
            let mut cells = self.cells_at(house, places);
            Some((house, [cells.next()?, cells.next()?]))
        })
    }

    /// The holders of `digit` that share a house with each of `cells`.
    pub(super) fn seeing(&self, digit: Digit, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        let layout_sets = self.sets();
        (cells.into_iter()).fold(self.holders(digit), |set, cell| {
            set & *layout_sets.peers(cell)
        })
    }

    /// Those of `digits` that are candidates in `cells`.
    pub(super) fn candidates_in(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        digits: impl Into<DigitSet>,
    ) -> impl Iterator<Item = Placement> {
        let digits = digits.into();
        cells.into_iter().flat_map(move |cell| {
            let present = self.candidates(cell) & digits;
            present.iter().map(move |digit| (cell, digit))
        })
    }
}
