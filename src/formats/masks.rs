//! Masks, which say which digits of a board are its clues.

use super::cells;
use super::entry::Entry;
use super::error::{Fault, excerpt};
use super::layers::Layer;
use super::names::{self, Flag, Owner, Role};
use crate::grid::{Cell, Game, Grid};
use crate::text::text;

pub(super) struct Mask<'n, 'a> {
    pub name: &'n str,
    pub at: &'a str,
    pub marks: MarkedCells,
}

/// The cells that a mask marks. Those that are listed may count from 0 or from 1.
pub(super) enum MarkedCells {
    /// One for each cell, in reading order.
    Flags(Vec<bool>),
    Indexes(Vec<usize>),
    /// Rows and columns.
    Places(Vec<(usize, usize)>),
}

impl MarkedCells {
    /// The 1s of `grid`, if it has no other digit and too many of them for a puzzle.
    pub fn of_ones(grid: &Grid) -> Option<Self> {
        let is_mask = grid.digits().flatten().all(|digit| digit.value() == 1)
            && grid.filled().count() > grid.size();
        is_mask.then(|| Self::Flags(grid.digits().map(|digit| digit.is_some()).collect()))
    }

    /// The marked cells of `board`. `None` if they are for another size.
    pub fn on(&self, board: &Grid) -> Option<Vec<Cell>> {
        let layout = board.layout();
        let counting_from = |first: usize| -> Option<Vec<Cell>> {
            let from_zero = |number: &usize| number.checked_sub(first);
            match self {
                Self::Flags(flags) => (flags.len() == layout.cells().count()).then(|| {
                    layout
                        .cells()
                        .filter(|cell| flags[cell.index(board.size())])
                        .collect()
                }),
                Self::Indexes(indexes) => indexes
                    .iter()
                    .map(|index| cells::cell_at(layout, from_zero(index)?))
                    .collect(),
                Self::Places(places) => places
                    .iter()
                    .map(|(row, column)| layout.cell(from_zero(row)?, from_zero(column)?))
                    .collect(),
            }
        };
        let empty = |cells: &Vec<Cell>| {
            cells
                .iter()
                .filter(|&&cell| board.get(cell).is_none())
                .count()
        };
        // A mask marks only filled cells or only empty ones. A mix shows a count from the wrong start.
        let misfits = |cells: &Vec<Cell>| empty(cells).min(cells.len() - empty(cells));
        [0, 1]
            .into_iter()
            .filter_map(counting_from)
            .min_by_key(misfits)
    }
}

impl<'a> Mask<'_, 'a> {
    /// Splits the fullest board that is not full, or else the first, into clues and answers.
    pub fn apply(&self, layers: &mut [Layer]) -> Result<(), Fault<'a>> {
        let fullness = |layer: &&mut Layer| {
            layer.digits().filled().count() * usize::from(!layer.digits().is_full())
        };
        if let Some(board) = layers.iter_mut().rev().max_by_key(fullness)
            && let Some(mut game) = self.split(board.digits())?
        {
            if board.role == Role::Solution {
                game.restart();
            }
            game.set_title(board.entry.game.title());
            (board.entry, board.role) = (Entry::record(game), Role::Start);
        }
        Ok(())
    }

    /// The game that this mask makes of `board`. `None` if it leaves every digit a clue.
    pub fn split(&self, board: &Grid) -> Result<Option<Game>, Fault<'a>> {
        let Some(marked) = self.marks.on(board) else {
            return Ok(None);
        };
        let game = |flag: Flag| {
            let mut game = cells::split_board(board, |cell| {
                flag.owner(marked.contains(&cell)) == Owner::Setter
            });
            if [flag.set, flag.unset].contains(&Owner::Nobody) {
                game.restart();
            }
            (flag.set == Owner::Setter, game)
        };
        let named = Flag::of(self.name);
        let flags = named.map_or_else(|| likely_flags(&marked, board), |flag| vec![flag]);
        let mut games: Vec<(bool, Game)> = flags.into_iter().map(game).collect();
        // With no clue marked, the puzzle was still being entered.
        games.retain(|(_, game)| game.has_clues() && game.clues() != *board);
        let is_called_a_mask =
            self.name.is_empty() || named.is_some() || names::has_word(self.name, &["mask"]);
        if games.len() <= usize::from(is_called_a_mask) {
            return Ok(games.pop().map(|(_, game)| game));
        }
        let name = excerpt(self.name);
        let reading = |(are_marked, game)| (text!(reading_mask, are_marked, name = &name), game);
        let mut readings: Vec<_> = games.into_iter().map(reading).collect();
        readings.extend(
            (!board.is_full()).then(|| (text!(reading_all_clues), Game::from_clues(board))),
        );
        Err(Fault::ambiguous(
            self.at,
            text!(read_ambiguous_mask, name),
            readings,
        ))
    }
}

/// What a mask with no telling name may mean for `board`.
fn likely_flags(marked: &[Cell], board: &Grid) -> Vec<Flag> {
    let size = board.size();
    // A full board under such a mask is a solution, and not yet the player's.
    let other = if board.is_full() {
        Owner::Nobody
    } else {
        Owner::Player
    };
    let fits = |flag: &Flag| {
        let clues = || {
            board
                .layout()
                .cells()
                .filter(|cell| flag.owner(marked.contains(cell)) == Owner::Setter)
        };
        // Hardly any puzzle has clues in much more than half of its cells.
        (size..=size * size * 53 / 100).contains(&clues().count())
            && clues().all(|cell| board.get(cell).is_some())
    };
    let flags = [(Owner::Setter, other), (other, Owner::Setter)];
    flags
        .into_iter()
        .map(|(set, unset)| Flag { set, unset })
        .filter(fits)
        .collect()
}
