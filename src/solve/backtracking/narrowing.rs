//! Draws every conclusion from a position: singles, locked candidates, and what each relation allows.

use super::tables::{Cells, Houses, MOST_CELLS, MOST_DIGITS, Tables, set_bits};
use crate::grid::{Digit, DigitSet, Layout};
use crate::rules::Relation;

/// The candidates, both by cell and by digit.
#[derive(Clone)]
pub(super) struct Position {
    /// The candidates of each cell. An index that is not a cell of the board has none.
    pub cells: [DigitSet; MOST_CELLS],
    /// For each digit, the cells that have it as a candidate.
    pub holders: [Cells; MOST_DIGITS],
    /// For each digit, the houses in which it has yet to be placed.
    pub lacking: [Houses; MOST_DIGITS],
}

/// The cells of the house or the relation that cannot be satisfied. It is empty if the dead end is
/// a cell with no candidate.
pub(super) struct DeadEnd(pub Cells);

pub(super) struct Narrowing<'a> {
    pub tables: Tables,
    pub position: Position,
    relations: &'a [Relation],
    size: usize,
    /// Cells that are down to one digit, which their peers may still have.
    singles: Cells,
    /// What has not been looked at since one of its cells changed: each digit's houses, and the relations.
    due_houses: [Houses; MOST_DIGITS],
    due_relations: Vec<u64>,
    /// A buffer that is reused, to save allocations.
    narrowed: Vec<DigitSet>,
}

impl<'a> Narrowing<'a> {
    /// Every cell starts with every digit. `None` if the board is too large.
    pub fn new(layout: &'a Layout) -> Option<Self> {
        let (tables, size, relations) = (Tables::of(layout)?, layout.size(), layout.relations());
        let mut position = Position {
            cells: [DigitSet::EMPTY; _],
            holders: [0; _],
            lacking: [0; _],
        };
        layout
            .cells()
            .for_each(|cell| position.cells[cell.index(size)] = layout.digits());
        position.holders[..layout.digit_count()]
            .fill(tables.houses.iter().fold(0, |all, house| all | house));
        position.lacking[..layout.digit_count()]
            .fill(tables.houses_of.iter().fold(0, |all, houses| all | houses));
        let mut due_relations = vec![0; tables.words];
        (0..relations.len()).for_each(|index| due_relations[index / 64] |= 1 << (index % 64));
        Some(Self {
            tables,
            position,
            relations,
            size,
            singles: 0,
            due_houses: [0; _],
            due_relations,
            narrowed: Vec::new(),
        })
    }

    /// Goes back to an earlier position, in which all conclusions had been drawn.
    pub fn restore(&mut self, position: Position) {
        (self.position, self.singles, self.due_houses) = (position, 0, [0; _]);
        self.due_relations.fill(0);
    }

    /// Takes away all other candidates of `cell`.
    pub fn keep(&mut self, cell: usize, digits: DigitSet) -> Result<(), DeadEnd> {
        let lost = self.position.cells[cell] - digits;
        if lost.is_empty() {
            return Ok(());
        }
        for digit in lost.iter() {
            self.position.holders[digit.index()] &= !(1 << cell);
            self.due_houses[digit.index()] |= self.tables.houses_of[cell];
        }
        self.take_from(cell, lost)
    }

    /// Takes `digit` away from each of `cells`.
    fn remove(&mut self, digit: Digit, cells: Cells) -> Result<(), DeadEnd> {
        let cells = cells & self.position.holders[digit.index()];
        self.position.holders[digit.index()] ^= cells;
        set_bits(cells).try_for_each(|cell| {
            self.due_houses[digit.index()] |= self.tables.houses_of[cell];
            self.take_from(cell, digit.into())
        })
    }

    fn take_from(&mut self, cell: usize, lost: DigitSet) -> Result<(), DeadEnd> {
        let left = self.position.cells[cell] - lost;
        self.position.cells[cell] = left;
        self.singles |= Cells::from(left == left.if_single()) << cell;
        self.due_relations
            .iter_mut()
            .zip(self.tables.relations_of(cell))
            .for_each(|(due, affected)| *due |= affected);
        if left.is_empty() {
            Err(DeadEnd(0))
        } else {
            Ok(())
        }
    }

    /// The relations come before the houses, since a variant's dead ends are mostly theirs.
    pub fn draw_conclusions(&mut self) -> Result<(), DeadEnd> {
        loop {
            self.place_singles()?;
            if self.check_relations()? {
                continue;
            }
            if self.due_houses == [0; _] {
                return Ok(());
            }
            for digit in DigitSet::up_to(MOST_DIGITS).iter() {
                self.check_houses(digit)?;
            }
        }
    }

    fn place_singles(&mut self) -> Result<(), DeadEnd> {
        while let Some(cell) = set_bits(self.singles).next() {
            self.singles &= self.singles - 1;
            let digit = self.position.cells[cell].lowest().ok_or(DeadEnd(0))?;
            self.position.lacking[digit.index()] &= !self.tables.houses_of[cell];
            self.remove(digit, self.tables.peers[cell])?;
        }
        Ok(())
    }

    fn check_houses(&mut self, digit: Digit) -> Result<(), DeadEnd> {
        let due = std::mem::take(&mut self.due_houses[digit.index()])
            & self.position.lacking[digit.index()];
        for house in set_bits(due) {
            let house = self.tables.houses[house];
            let places = house & self.position.holders[digit.index()];
            match set_bits(places).next() {
                None => return Err(DeadEnd(house)),
                Some(cell) if places == 1 << cell => self.keep(cell, digit.into())?,
                Some(_) => self.lock(digit, places)?,
            }
        }
        Ok(())
    }

    /// One of `places` holds `digit`, so no cell that sees them all does.
    fn lock(&mut self, digit: Digit, places: Cells) -> Result<(), DeadEnd> {
        let mut seeing = self.position.holders[digit.index()];
        for cell in set_bits(places) {
            seeing &= self.tables.peers[cell];
            if seeing == 0 {
                return Ok(());
            }
        }
        self.remove(digit, seeing)
    }

    /// Runs each relation that is due, once. Returns whether any ran.
    fn check_relations(&mut self) -> Result<bool, DeadEnd> {
        let mut has_run = false;
        for word in 0..self.due_relations.len() {
            for bit in set_bits(self.due_relations[word]) {
                self.due_relations[word] &= !(1 << bit);
                self.check_relation(64 * word + bit)?;
                self.place_singles()?;
                has_run = true;
            }
        }
        Ok(has_run)
    }

    fn check_relation(&mut self, index: usize) -> Result<(), DeadEnd> {
        let (relation, size) = (&self.relations[index], self.size);
        let cells = || relation.cells().iter().map(|cell| cell.index(size));
        let all = || cells().fold(0, |all: Cells, cell| all | 1 << cell);
        self.narrowed.clear();
        self.narrowed
            .extend(cells().map(|cell| self.position.cells[cell]));
        let mut required = relation
            .narrow(&mut self.narrowed)
            .ok_or_else(|| DeadEnd(all()))?;
        for (place, cell) in cells().enumerate() {
            required = required - self.narrowed[place].if_single();
            self.keep(cell, self.narrowed[place])?;
        }
        // It gains little from running again on its own changes, unless those have settled a cell.
        if self.singles == 0 {
            self.due_relations[index / 64] &= !(1 << (index % 64));
        }
        required
            .iter()
            .try_for_each(|digit| self.lock(digit, all() & self.position.holders[digit.index()]))
    }
}
