//! What every constraint can tell of itself.

use super::figure::Figure;
use super::house::House;
use super::primitive::Primitive;
use super::shape::Shape;
use super::violation::Violation;
use crate::basics::{Cell, CellSet, Digit};
use crate::text::Text;

/// A rule as people know it. Its houses and its primitives are its whole meaning.
pub(crate) trait Rule {
    /// The kind of puzzle that it makes, as in "killer".
    fn kind(&self) -> Text;

    /// This one among its kind, as in "the 17 cage at r1c1".
    fn name(&self) -> Text;

    /// What rules of its kind ask, as a sentence.
    fn sentence(&self) -> Text;

    /// The cells that a person gives for it. Its houses need not be among them.
    fn cells(&self) -> CellSet {
        CellSet::EMPTY
    }

    /// Whether it means anything on `shape`, which has its cells. The error is a clause.
    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        Ok(())
    }

    fn houses(&self, _shape: &Shape) -> Vec<House> {
        Vec::new()
    }

    fn primitives(&self, _shape: &Shape) -> Vec<Primitive> {
        Vec::new()
    }

    /// How the digits so far break one of its primitives. On a full board, it misses nothing.
    fn violation(
        &self,
        _shape: &Shape,
        _digit_at: &dyn Fn(Cell) -> Option<Digit>,
    ) -> Option<Violation> {
        None
    }

    fn figures(&self, shape: &Shape) -> Vec<Figure>;
}
