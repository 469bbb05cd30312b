//! The ways in which a tree may hold a mask.

use std::collections::HashSet;

use super::tree::Node;
use super::{board, places};
use crate::formats::alphabet::Symbol;
use crate::formats::cells;
use crate::formats::masks::MarkedCells;
use crate::formats::names::Flag;

/// The cells that `node` marks, if it is a mask.
pub(super) fn marked_by(name: &str, node: &Node) -> Option<MarkedCells> {
    let is_named = || Flag::of(name).is_some();
    let cells = Some(board::cells_of(node)).filter(|cells| cells.len() <= 625)?;
    let as_bit = |symbol| match symbol {
        // The letters are T and F.
        Symbol::Number(1) | Symbol::Letter(20) => Some(true),
        Symbol::Number(0) | Symbol::Letter(6) => Some(false),
        _ => None,
    };
    let as_bits = || {
        let rows = board::rows(node).unwrap_or_else(|| vec![node]);
        let bits: Vec<bool> = rows
            .into_iter()
            .flat_map(board::flat_symbols)
            .map(as_bit)
            .collect::<Option<_>>()?;
        // A puzzle may have no clues but a few 1s.
        let ones = bits.iter().filter(|&&bit| bit).count();
        (ones > bits.len().isqrt() || (name != "clues" && is_named())).then_some(bits)
    };
    let booleans: Option<Vec<bool>> = cells.iter().map(|cell| cell.boolean()).collect();
    let flags = booleans.filter(|flags| !flags.is_empty()).or_else(as_bits);
    if let Some(flags) = flags.filter(|flags| cells::size_with_cells(flags.len()).is_some()) {
        return Some(MarkedCells::Flags(flags));
    }
    (cells.len() >= 4 && is_named() && places::of(node).is_none()).then_some(())?;
    let place = |cell: &&Node| places::place_of(cell).or_else(|| places::place_named(cell.word()));
    if let Some(places) = cells.iter().map(place).collect() {
        return Some(MarkedCells::Places(places));
    }
    // Unlike digits, indexes never repeat. Unlike rows of digits, they are short.
    let indexes: HashSet<usize> = cells
        .iter()
        .filter(|cell| cell.word().len() <= 3)
        .filter_map(|cell| cell.number())
        .collect();
    (indexes.len() == cells.len()).then(|| MarkedCells::Indexes(indexes.into_iter().collect()))
}
