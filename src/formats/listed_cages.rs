//! Cages that list their cells, which may count from 0 or from 1.

use super::error::Fault;
use super::rule_parts;
use crate::grid::{CellSet, Game, Layout};
use crate::rules::Cage;
use crate::text::text;

pub(super) struct ListedCage<'a> {
    pub at: &'a str,
    pub total: u16,
    /// Each with its text.
    pub cells: Vec<(Position, &'a str)>,
}

/// A cell as a file gives it, which need not be on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Position {
    /// A row and a column that are known to count from 1.
    Named(usize, usize),
    Pair(usize, usize),
    /// Its place in reading order.
    Index(usize),
}

impl Position {
    /// Reads `r1c2`, and `A2` for the same cell.
    pub fn of_name(name: &str) -> Option<Self> {
        if let [row @ b'A'..=b'Z', column @ b'0'..=b'9'] = *name.as_bytes() {
            // Some programs skip I, and call the ninth row J.
            let row = if row == b'J' { b'I' } else { row };
            return Some(Self::Named((row - b'A' + 1).into(), (column - b'0').into()));
        }
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some(Self::Named(row.parse().ok()?, column.parse().ok()?))
    }

    /// Its row and column from 0, if a grid of `size` has it when numbers count from `first`.
    pub fn on(self, size: usize, first: usize) -> Option<(usize, usize)> {
        let (row, column) = match self {
            Self::Named(row, column) => (row.checked_sub(1)?, column.checked_sub(1)?),
            Self::Pair(row, column) => (row.checked_sub(first)?, column.checked_sub(first)?),
            Self::Index(index) => index.checked_sub(first).map(|at| (at / size, at % size))?,
        };
        (row.max(column) < size).then_some((row, column))
    }
}

/// `game` with these cages. With no game, they are on an empty board of the size that they fill.
pub(super) fn put_on<'a>(
    game: Option<Game>,
    cages: &[ListedCage<'a>],
    at: &'a str,
) -> Result<Game, Fault<'a>> {
    let cells = cages.iter().flat_map(|cage| &cage.cells);
    let mut positions: Vec<Position> = cells.map(|&(position, _)| position).collect();
    positions.sort_unstable();
    positions.dedup();
    let fitting = |size, first| {
        let on_board = positions.iter().filter_map(|place| place.on(size, first));
        on_board.count()
    };
    let game = game.unwrap_or_else(|| {
        let is_filled = |layout: &Layout| {
            let size = layout.size();
            let fitting = fitting(size, 0).max(fitting(size, 1));
            size * size - fitting.min(size * size) <= size / 2 && positions.len() - fitting <= 2
        };
        Game::empty(&Layout::all().find(is_filled).unwrap_or_default())
    });
    let size = game.layout().size();
    let is_named = |position: &Position| matches!(position, Position::Named(..));
    if fitting(size, 0) != fitting(size, 1) || positions.iter().all(is_named) {
        return counted_from((fitting(size, 1) > fitting(size, 0)).into(), &game, cages);
    }
    let reading = |first: usize| {
        let game = counted_from(first, &game, cages)?;
        Ok((text!(reading_counted_from, first), game))
    };
    let readings = [reading(0)?, reading(1)?];
    Err(Fault::ambiguous(at, text!(read_ambiguous_cages), readings))
}

/// `game` with these cages, whose rows and columns are known to count from `first`.
pub(super) fn counted_from<'a>(
    first: usize,
    game: &Game,
    cages: &[ListedCage<'a>],
) -> Result<Game, Fault<'a>> {
    let (layout, size) = (game.layout(), game.layout().size());
    let mut rules = layout.rules().clone();
    for cage in cages {
        let mut cells = CellSet::EMPTY;
        for &(position, at) in &cage.cells {
            let cell = position
                .on(size, first)
                .and_then(|(row, column)| layout.cell(row, column))
                .ok_or_else(|| Fault::new(at, text!(read_cage_off_board, size)))?;
            if cells.contains(cell) {
                return Err(Fault::new(at, text!(rules_cell_twice, cell)));
            }
            cells.insert(cell);
        }
        rule_parts::add(&mut rules, Cage::new(cells, cage.total), cage.at)?;
    }
    Ok(game.moved_to(&Layout::new(rules)))
}
