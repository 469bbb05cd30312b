//! A 9×9 killer in 81 characters. Each is a cage's total, or points at a neighbour in its cage.

use crate::formats::alphabet::symbols;
use crate::formats::entry::{Entry, EntryResult};
use crate::formats::error::{Fault, excerpt};
use crate::formats::rule_parts;
use crate::grid::{Cell, CellSet, Grid, Layout};
use crate::text::text;

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;

pub(super) fn find(line: &str) -> Option<(&str, EntryResult<'_>)> {
    let words = line.split(|c: char| c.is_whitespace() || "\";:=|()[]".contains(c));
    // A comma or a quote may be a pointer, or stand beside the string.
    let candidates = words
        .filter(|word| word.len() > CELLS / 2)
        .flat_map(|word| {
            let bare = word.trim_matches(['`', '\'', ',', '.']);
            [word, bare].into_iter().chain(word.split(','))
        });
    let (code, cells) = candidates
        .filter(|code| code.len().abs_diff(CELLS) <= 9)
        .map(|code| (code, symbols(code).collect::<Vec<_>>()))
        .filter(|(_, cells)| look_like_a_killer(cells))
        .min_by_key(|(_, cells)| cells.len() != CELLS)?;
    Some((code, read(&cells, code)))
}

/// Whether enough of `cells` point across, and enough up or down, for it to be nothing else.
pub(in crate::formats) fn look_like_a_killer(cells: &[&str]) -> bool {
    let count = |signs: [&str; 2]| cells.iter().filter(|cell| signs.contains(cell)).count();
    let (across, down) = (count(["<", ">"]), count(["^", "v"]));
    let totals = cells.iter().filter_map(|cell| total_of(cell)).count();
    across >= 3 && down >= 3 && across + down >= 16 && totals >= 3
}

pub(in crate::formats) fn read<'a>(cells: &[&'a str], at: &'a str) -> EntryResult<'a> {
    if cells.len() != CELLS {
        let cause = text!(read_code_cell_count, cells = cells.len(), wanted = CELLS);
        return Err(Fault::new(at, cause));
    }
    let classic = Layout::default();
    let symbol = |cell: Cell| cells[cell.index(SIZE)];
    let mut pairs = Vec::new();
    for cell in classic
        .cells()
        .filter(|&cell| total_of(symbol(cell)).is_none())
    {
        let at = symbol(cell);
        let (down, right) = step_of(at)
            .ok_or_else(|| Fault::new(at, text!(read_not_a_pointer, text = excerpt(at))))?;
        let target = cell
            .moved(down, right)
            .filter(|&target| classic.shape().cells().contains(target))
            .ok_or_else(|| Fault::new(at, text!(read_pointer_off_board, cell)))?;
        pairs.push([cell, target]);
    }
    let cages = rule_parts::joined(classic.shape(), pairs);
    let has_total = |cell| total_of(symbol(cell)).is_some();
    let ring = cages.iter().find(|cage| !cage.into_iter().any(has_total));
    if let Some(cell) = ring.and_then(CellSet::first) {
        return Err(Fault::new(symbol(cell), text!(read_pointer_ring, cell)));
    }
    let mut rules = classic.rules().clone();
    rule_parts::add_cages(&mut rules, cages, |cell| {
        Ok((total_of(symbol(cell)).unwrap_or(0), symbol(cell)))
    })?;
    Ok(Entry::line(&Grid::empty(&Layout::new(rules))))
}

fn total_of(symbol: &str) -> Option<u16> {
    match *symbol.as_bytes() {
        [digit @ b'0'..=b'9'] => Some((digit - b'0').into()),
        [letter @ b'A'..=b'Z'] => Some((letter - b'A' + 10).into()),
        [letter @ b'a'..=b'j'] => Some((letter - b'a' + 36).into()),
        _ => None,
    }
}

/// How many rows down and columns to the right it points.
fn step_of(symbol: &str) -> Option<(isize, isize)> {
    Some(match symbol {
        "<" => (0, -1),
        ">" => (0, 1),
        "^" => (-1, 0),
        "v" => (1, 0),
        "`" => (-1, -1),
        "'" => (-1, 1),
        "," => (1, -1),
        "." => (1, 1),
        _ => return None,
    })
}
