//! The trait that every constraint implements.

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

/// A mark that other rules look for. For example, a negative rule skips the edges that have a dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Dot,
    Letter,
    Maximum,
    Minimum,
}

/// A rule as people know it. The solvers see only its houses and its primitives, so those must
/// express all of it.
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

    /// Fails if it makes no sense on `shape`. The caller has checked that its cells are on the
    /// board. The error is a clause.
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
