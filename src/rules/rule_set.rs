//! All the rules of one puzzle.

use super::constraints::{Cage, Constraint};
use super::regions::Regions;
use super::rule::{Board, Sign};
use super::shape::Shape;
use super::violation::{DigitAt, Violation};
use crate::basics::{Cell, CellSet, Digit};
use crate::text::{Language, Text, text};

/// A shape with its regions and constraints. Every part fits the shape, but the rules may be half
/// drawn, or have no solution.
///
/// Two that hold the same constraints are equal, in whatever order those were added.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    shape: Shape,
    regions: Regions,
    /// By kind, and then by first cell.
    constraints: Vec<Constraint>,
}

impl Rules {
    /// The solver numbers its needs with 16 bits. This limit and the next keep it within that.
    pub const MOST_CONSTRAINTS: usize = 1000;
    const MOST_EXTRA_HOUSES: usize = 200;
    /// No board has more cells.
    const LONGEST_LINE: usize = Digit::HIGHEST * Digit::HIGHEST;

    /// Rows, columns and the usual regions.
    pub fn plain(shape: Shape) -> Self {
        Self {
            regions: Regions::usual(&shape),
            shape,
            constraints: Vec::new(),
        }
    }

    /// Fails if the regions do not fit the shape. Every error of this type is worded as a clause,
    /// to stand inside a sentence.
    pub fn new(shape: Shape, regions: Regions) -> Result<Self, Text> {
        regions.check(&shape)?;
        Ok(Self {
            shape,
            regions,
            constraints: Vec::new(),
        })
    }

    pub(super) fn classic(rows: usize, columns: usize) -> Self {
        let shape = Shape::unchecked(rows * columns, Cell::default().into());
        Self {
            shape,
            regions: Regions::Boxes(rows, columns),
            constraints: Vec::new(),
        }
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    pub fn set_regions(&mut self, regions: Regions) -> Result<(), Text> {
        regions.check(&self.shape)?;
        self.regions = regions;
        Ok(())
    }

    /// Moves `cells` into the drawn region at `index`, or out of every region.
    pub fn paint(&mut self, cells: CellSet, index: Option<usize>) {
        self.regions.paint(cells & *self.shape.cells(), index);
    }

    /// Adds `constraint` in its sorted place, unless it is there already. Fails if it does not fit.
    pub fn add(&mut self, constraint: impl Into<Constraint>) -> Result<(), Text> {
        let constraint: Constraint = constraint.into();
        if constraint.line().len() > Self::LONGEST_LINE {
            return Err(text!(rules_line_too_long, limit = Self::LONGEST_LINE));
        }
        if let Some(cell) = (constraint.cells(&self.shape) - *self.shape.cells()).first() {
            return Err(text!(rules_cell_off_board, cell));
        }
        constraint.check(&self.shape)?;
        let order =
            |constraint: &Constraint| (constraint.rank(), constraint.cells(&self.shape).first());
        let own = order(&constraint);
        let compare =
            |other: &Constraint| order(other).cmp(&own).then_with(|| other.cmp(&constraint));
        if let Err(place) = self.constraints.binary_search_by(compare) {
            self.check_room_for(&constraint)?;
            self.constraints.insert(place, constraint);
        }
        Ok(())
    }

    /// Adds each in turn, and stops at the first that is refused.
    pub fn add_all(
        &mut self,
        constraints: impl IntoIterator<Item = impl Into<Constraint>>,
    ) -> Result<(), Text> {
        constraints
            .into_iter()
            .try_for_each(|constraint| self.add(constraint))
    }

    fn check_room_for(&self, constraint: &Constraint) -> Result<(), Text> {
        if self.constraints.len() >= Self::MOST_CONSTRAINTS {
            return Err(text!(rules_too_many, limit = Self::MOST_CONSTRAINTS));
        }
        let houses = |constraint: &Constraint| constraint.houses(self).len();
        let (added, limit) = (houses(constraint), Self::MOST_EXTRA_HOUSES);
        if added > 0 && added + self.constraints.iter().map(houses).sum::<usize>() > limit {
            return Err(text!(rules_too_many_houses, limit));
        }
        Ok(())
    }

    pub fn retain(&mut self, is_kept: impl FnMut(&Constraint) -> bool) {
        self.constraints.retain(is_kept);
    }

    /// Whether it has a constraint of the kind with this [`Constraint::rank`].
    pub fn has_kind(&self, rank: usize) -> bool {
        self.constraints
            .binary_search_by_key(&rank, Constraint::rank)
            .is_ok()
    }

    pub fn cages(&self) -> impl Iterator<Item = &Cage> + Clone {
        self.constraints
            .iter()
            .filter_map(|constraint| match constraint {
                Constraint::Cage(cage) => Some(cage),
                _ => None,
            })
    }

    pub fn cage_at(&self, cell: Cell) -> Option<&Cage> {
        self.cages().find(|cage| cage.cells.contains(cell))
    }

    pub fn uncaged_cells(&self) -> CellSet {
        self.cages()
            .fold(*self.shape.cells(), |left, cage| left - cage.cells)
    }

    /// Puts `new` cages in place of `old` ones. One with no cell is left out.
    pub fn replace_cages(&mut self, old: &[Cage], new: &[Cage]) -> Result<(), Text> {
        self.retain(
            |constraint| !matches!(constraint, Constraint::Cage(cage) if old.contains(cage)),
        );
        self.add_all(new.iter().copied().filter(|cage| !cage.cells.is_empty()))
    }

    /// What all the digits of a full board sum to, if its regions settle that.
    pub fn board_total(&self) -> Option<usize> {
        let (cells, size) = (self.shape.cells().len(), self.shape.digit_count());
        cells
            .is_multiple_of(size)
            .then(|| cells / size * self.shape.house_total())
    }

    /// The sum of the cages' totals, and what it should be. `None` unless every cell is in exactly
    /// one cage, and every cage has a total.
    pub fn sum_of_totals(&self) -> Option<(usize, usize)> {
        let caged: usize = self.cages().map(|cage| cage.cells.len()).sum();
        let sum = self
            .cages()
            .map(|cage| cage.total.map(usize::from))
            .sum::<Option<usize>>();
        sum.zip(self.board_total())
            .filter(|_| caged == self.shape.cells().len() && self.uncaged_cells().is_empty())
    }

    /// A message, if the cages' totals do not sum to that of the board.
    pub fn totals_off(&self) -> Option<Text> {
        let (sum, wanted) = self.sum_of_totals().filter(|(sum, wanted)| sum != wanted)?;
        Some(text!(totals_off, sum, wanted))
    }

    pub fn is_jigsaw(&self) -> bool {
        matches!(self.regions, Regions::Drawn(_))
    }

    /// Whether a drawn region has too few cells, or too many.
    pub fn has_unfinished_regions(&self) -> bool {
        self.regions.first_of_wrong_size(&self.shape).is_some()
    }

    pub fn is_classic(&self) -> bool {
        self.constraints.is_empty() && !self.is_jigsaw() && self.shape.is_one_grid()
    }

    /// The same board before anything was drawn on it.
    pub fn cleared(&self) -> Self {
        let regions = if self.is_jigsaw() {
            Regions::usual(&self.shape)
        } else {
            self.regions.clone()
        };
        Self {
            shape: self.shape.clone(),
            regions,
            constraints: Vec::new(),
        }
    }

    /// As much of it as fits on another `shape`.
    pub fn moved_to(&self, shape: Shape) -> Self {
        let mut moved = Self::plain(shape);
        if self.is_jigsaw() && self.shape.digit_count() == moved.shape.digit_count() {
            moved.regions = Regions::undrawn(&moved.shape);
            for (index, &cells) in self.regions.drawn().iter().enumerate() {
                moved.paint(cells, Some(index));
            }
        }
        for constraint in &self.constraints {
            // One that does not fit the new shape is refused, and so is left out.
            _ = moved.add(constraint.clone());
        }
        moved
    }

    /// The broken rules, other than repeats in a house.
    pub fn violations(&self, digit_at: DigitAt) -> Vec<Violation> {
        let mut violations = self.regions.violations(&self.shape, digit_at);
        violations.extend(
            self.constraints
                .iter()
                .flat_map(|constraint| constraint.violations(self, digit_at)),
        );
        violations
    }

    /// Whether the digit in `cell` breaks a constraint. It asks only those that may be about that cell.
    pub fn blames(&self, cell: Cell, digit_at: DigitAt) -> bool {
        let near: CellSet = cell.neighbours().chain([cell]).collect();
        let own = self.constraints.iter().filter(|constraint| {
            let cells = constraint.cells(&self.shape);
            cells.is_empty() || cells.intersects(&near)
        });
        own.flat_map(|constraint| constraint.violations(self, digit_at))
            .any(|violation| violation.cells.contains(cell))
    }

    /// "killer", or "jigsaw and diagonal". It is empty for a classic puzzle.
    pub fn kind(&self) -> Text {
        Text::all_of(self.kinds())
    }

    pub(super) fn kinds(&self) -> Vec<Text> {
        let shape = match self.shape.is_one_grid() {
            true => Text::EMPTY,
            false if self.shape == Shape::samurai() => text!(kind_samurai),
            false => text!(kind_overlapping),
        };
        self.describe([shape, text!(kind_jigsaw)], |constraint| constraint.kind())
    }

    /// What it asks beyond a classic puzzle, in sentences.
    pub fn sentences(&self) -> Vec<Text> {
        let shape = if self.shape.is_one_grid() {
            Text::EMPTY
        } else {
            text!(overlapping_sentence)
        };
        self.describe([shape, text!(jigsaw_sentence)], |constraint| {
            constraint.sentence(&self.shape)
        })
    }

    /// All of its sentences, a line to each, for another program to show. They are in English, so that
    /// a reader in any language can tell them from a setter's own words.
    pub fn in_words(&self) -> String {
        Language::ENGLISH.speak(|| Text::joined("\n", self.all_sentences()).to_string())
    }

    /// Its sentences, after that of the classic rule.
    pub fn all_sentences(&self) -> Vec<Text> {
        let first = if self.is_jigsaw() {
            text!(lines_sentence)
        } else {
            text!(classic_sentence)
        };
        [vec![first], self.sentences()].concat()
    }

    /// The short names of the rules that nothing on the board shows.
    pub fn invisible_rule_names(&self) -> Vec<Text> {
        let switches =
            Constraint::tools().filter(|(rank, tool)| tool.is_a_switch() && self.has_kind(*rank));
        switches.map(|(_, tool)| tool.name).collect()
    }

    fn describe(
        &self,
        [shape, jigsaw]: [Text; 2],
        words: impl Fn(&Constraint) -> Text,
    ) -> Vec<Text> {
        let mut parts = Vec::from_iter([
            shape,
            if self.is_jigsaw() {
                jigsaw
            } else {
                Text::EMPTY
            },
        ]);
        for part in self.constraints.iter().map(words) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts.retain(|part| !part.is_empty());
        parts
    }
}

impl Board for Rules {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn regions(&self) -> &Regions {
        &self.regions
    }

    fn signed(&self, sign: Sign) -> Vec<CellSet> {
        let signed = self
            .constraints
            .iter()
            .filter(|constraint| constraint.sign() == Some(sign));
        signed
            .map(|constraint| constraint.cells(&self.shape))
            .collect()
    }
}
