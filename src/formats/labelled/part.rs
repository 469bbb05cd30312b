//! What a block is to its puzzle. In a Sudoku no two neighbours are equal, and among labels most are.

use super::block::Block;
use crate::formats::alphabet::Symbol;
use crate::formats::rule_parts;
use crate::grid::{Cell, Grid};
use crate::rules::Rules;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// Clues, or a solution.
    Digits,
    Regions,
    Cages,
    Totals,
}

impl Part {
    pub fn of(block: &Block) -> Option<Self> {
        let (size, all) = (block.size, block.cells.len());
        let pairs = equal_neighbours(block);
        if pairs * 6 >= all && !is_striped(&block.cells, size) {
            let groups = group_sizes(block);
            let whole = groups.iter().filter(|&&cells| cells == size).count();
            if pairs * 4 >= 3 * (size - 1).pow(2) && whole * 2 >= size && groups.len() <= size + 1 {
                return Some(Self::Regions);
            } else if groups.len() >= 3 {
                return Some(Self::Cages);
            }
        }
        if may_be_totals(block) {
            return Some(Self::Totals);
        }
        // A slip or two is allowed, so that it is reported.
        let is_foreign = |cell: &&&str| !Symbol::of(cell).fits(size) && **cell != "?";
        (block.cells.iter().filter(is_foreign).count() <= 2).then_some(Self::Digits)
    }
}

/// How many pairs of neighbours are equal, and not empty.
pub(super) fn equal_neighbours(block: &Block) -> usize {
    let (cells, size) = (&block.cells, block.size);
    let is_written =
        |cell: &str| cell.starts_with(char::is_alphanumeric) && !Symbol::of(cell).is_empty();
    let filled = (0..cells.len()).filter(|&index| is_written(cells[index]));
    let pairs_at = |index: usize| {
        usize::from(!index.is_multiple_of(size) && cells[index] == cells[index - 1])
            + usize::from(index >= size && cells[index] == cells[index - size])
    };
    filled.map(pairs_at).sum()
}

/// How many cells have each label.
pub(super) fn group_sizes(block: &Block) -> Vec<usize> {
    let mut labels = block.cells.clone();
    labels.retain(|label| is_label(label));
    labels.sort_unstable();
    labels.chunk_by(PartialEq::eq).map(<[_]>::len).collect()
}

pub(super) fn is_label(cell: &str) -> bool {
    Symbol::of(cell) != Symbol::Blank
}

/// Whether it is numbers and blanks, with some too large for digits and hardly any for totals.
pub(super) fn may_be_totals(block: &Block) -> bool {
    let highest = block.size * (block.size + 1) / 2;
    let (mut large, mut foreign) = (0, 0);
    for symbol in block.cells.iter().map(|cell| Symbol::of(cell)) {
        match symbol {
            Symbol::Number(number) if usize::from(number) <= highest => {
                large += usize::from(usize::from(number) > block.size);
            }
            _ => foreign += usize::from(!symbol.is_empty()),
        }
    }
    large >= 2 && foreign <= 2 && foreign < large
}

/// Rows or columns of one digit each are a common example of a wrong grid, and no regions.
fn is_striped<T: PartialEq>(cells: &[T], size: usize) -> bool {
    let mut rows = cells.chunks(size);
    rows.clone().all(|row| row == &cells[..size])
        || rows.all(|row| row.iter().all(|cell| *cell == row[0]))
}

/// A quick test of whether `line` may hold labels, which spares a list of puzzles the full one.
pub(in crate::formats) fn has_runs(line: &str) -> bool {
    let is_run =
        |(&one, &next): (&u8, &u8)| one == next && one > b'0' && one != b'_' && one != b'x';
    let bytes = line.as_bytes();
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    pairs.filter(|&pair| is_run(pair)).count() >= 4
}

/// The rules of a jigsaw, if the digits of `map` are really the labels of its regions.
pub(in crate::formats) fn regions_in(map: &Grid) -> Option<Rules> {
    // Labels that count from 0 leave one region empty.
    let size = map.size();
    map.empty_cells().nth(size).is_none().then_some(())?;
    let is_joined = |&cell: &Cell| {
        let mut neighbours = cell
            .neighbours()
            .filter(|other| other.row().max(other.column()) < size);
        neighbours.any(|other| map.get(other) == map.get(cell))
    };
    map.layout()
        .cells()
        .filter(|cell| !is_joined(cell))
        .nth(size / 4)
        .is_none()
        .then_some(())?;
    (!is_striped(&map.digits().collect::<Vec<_>>(), size)).then_some(())?;
    rule_parts::with_regions(map.layout().shape().clone(), |cell| map.get(cell), |_| "").ok()
}
