//! What the rules about two cells at a time have in common.

use super::primitive::{Pairing, Primitive};
use super::rule::{Board, Sign};
use super::shape::Shape;
use super::violation::{DigitAt, Violation};
use crate::basics::{Cell, CellSet};
use crate::text::{Text, text};

/// Pairs of cells, and the test that the values of each must pass.
pub(super) struct Pairs<F> {
    pub cells: Vec<[Cell; 2]>,
    pub allows: F,
}

impl<F: Fn(usize, usize) -> bool> Pairs<F> {
    pub fn new(cells: Vec<[Cell; 2]>, allows: F) -> Self {
        Self { cells, allows }
    }

    pub fn primitives(&self, shape: &Shape) -> Vec<Primitive> {
        let pairing = Pairing::new(shape.digits(), &self.allows);
        self.cells
            .iter()
            .map(|pair| Primitive::Chain(pair.into(), pairing.clone()))
            .collect()
    }

    /// `clause` is given the two digits, each as "5 in r1c1".
    pub fn violations(
        &self,
        digit_at: DigitAt,
        clause: impl Fn(Text, Text) -> Text,
    ) -> Vec<Violation> {
        let violation = |pair: &[Cell; 2]| {
            let (one, other) = digit_at(pair[0]).zip(digit_at(pair[1]))?;
            let placed = |digit, cell| text!(rules_digit_in, digit, cell);
            (!(self.allows)(one.value(), other.value())).then(|| {
                Violation::of_all(
                    pair[..].into(),
                    clause(placed(one, pair[0]), placed(other, pair[1])),
                )
            })
        };
        self.cells.iter().filter_map(violation).collect()
    }
}

/// A rule that two cells must differ if they are one of these (down, right) steps apart.
pub(super) struct DifferentApart(pub &'static [(isize, isize)]);

impl DifferentApart {
    pub fn primitives(&self, shape: &Shape) -> Vec<Primitive> {
        shape
            .pairs_apart(self.0)
            .into_iter()
            .map(Primitive::Differ)
            .collect()
    }

    pub fn pairs(&self, shape: &Shape) -> Pairs<impl Fn(usize, usize) -> bool> {
        Pairs::new(shape.pairs_apart(self.0), |one, other| one != other)
    }
}

/// The neighbours that do not have `sign` on the edge between them.
pub(super) fn without(sign: Sign, board: &dyn Board) -> Vec<[Cell; 2]> {
    let mut pairs = board.shape().edges();
    let mut signed: Vec<_> = board.signed(sign).into_iter().map(of_edge).collect();
    signed.sort_unstable();
    pairs.retain(|pair| signed.binary_search(pair).is_err());
    pairs
}

/// The two cells of an edge, in reading order.
pub(super) fn of_edge(cells: CellSet) -> [Cell; 2] {
    let mut cells = cells.into_iter();
    [(); 2].map(|()| cells.next().unwrap_or_default())
}

pub(super) fn check_edge(cells: CellSet) -> Result<(), Text> {
    let [one, other] = of_edge(cells);
    let is_edge = cells.len() == 2 && one.neighbours().any(|cell| cell == other);
    is_edge
        .then_some(())
        .ok_or_else(|| text!(rules_not_an_edge))
}

/// Whether `number` can be a difference or a ratio of two digits.
pub(super) fn check_number(number: u16, least: usize, most: usize) -> Result<(), Text> {
    let fits = (least..=most).contains(&number.into());
    fits.then_some(())
        .ok_or_else(|| text!(rules_bad_number, number, least, most))
}
