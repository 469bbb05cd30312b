//! What every constraint can tell of itself.

use super::figure::Figure;
use super::house::House;
use super::primitive::Primitive;
use super::regions::Regions;
use super::shape::Shape;
use super::tool::Tool;
use super::violation::{DigitAt, Violation};
use crate::basics::{Cell, CellSet};
use crate::text::Text;

/// What a rule may know of the puzzle that it is in.
pub(crate) trait Board {
    fn shape(&self) -> &Shape;

    fn regions(&self) -> &Regions;

    /// The cells of each rule that has this sign.
    fn signed(&self, sign: Sign) -> Vec<CellSet>;
}

/// A mark that frees its cells from some other rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Dot,
    Letter,
    Maximum,
    Minimum,
}

/// A rule as people know it. Its houses and its primitives are its whole meaning.
pub(crate) trait Rule {
    /// The kind of puzzle that it makes, as in "killer".
    fn kind(&self) -> Text;

    /// This one among its kind, as in "the 17 cage at r1c1".
    fn name(&self) -> Text;

    /// What rules of its kind ask, as a sentence.
    fn sentence(&self, shape: &Shape) -> Text;

    /// Its cells in their order, if it is a line.
    fn line(&self) -> &[Cell] {
        &[]
    }

    /// The cells that a person gives for it. A rule of the whole board has none.
    fn cells(&self, _shape: &Shape) -> CellSet {
        self.line().into()
    }

    fn sign(&self) -> Option<Sign> {
        None
    }

    /// Whether it means anything on `shape`, which has its cells. The error is a clause.
    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        Ok(())
    }

    fn houses(&self, _board: &dyn Board) -> Vec<House> {
        Vec::new()
    }

    fn primitives(&self, _board: &dyn Board) -> Vec<Primitive> {
        Vec::new()
    }

    /// How the digits so far break its primitives. On a full board, it misses nothing.
    fn violations(&self, _board: &dyn Board, _digit_at: DigitAt) -> Vec<Violation> {
        Vec::new()
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        Vec::new()
    }

    /// How a person draws one, unless the editor has a way of its own for that.
    fn tool() -> Option<Tool<Self>>
    where
        Self: Sized,
    {
        None
    }
}
