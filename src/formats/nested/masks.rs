//! Masks, which say which digits of a board are its clues.

use super::tree::Node;
use super::{board, places};
use crate::formats::alphabet::Symbol;
use crate::formats::cells;
use crate::formats::entry::Entry;
use crate::formats::error::{Fault, excerpt};
use crate::formats::layers::Layer;
use crate::formats::names::{self, Flag, Owner, Role};
use crate::grid::{Cell, Game, Grid};
use crate::text::text;

/// The cells that a mask marks.
pub(super) enum Mask {
    /// One for each cell, in reading order.
    Flags(Vec<bool>),
    Places(Vec<(usize, usize)>),
}

impl Mask {
    pub fn of(name: &str, node: &Node) -> Option<Self> {
        let is_named = || Flag::of(name).is_some();
        let cells = board::cells_of(node);
        let as_bit =
            |symbol| matches!(symbol, Symbol::Number(0 | 1)).then(|| symbol == Symbol::Number(1));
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
            return Some(Self::Flags(flags));
        }
        let places: Vec<_> = cells
            .iter()
            .map(|cell| places::place_of(cell))
            .collect::<Option<_>>()?;
        (places.len() >= 4 && is_named() && places::of(node).is_none())
            .then_some(Self::Places(places))
    }

    pub fn marks(&self, cell: Cell, size: usize) -> bool {
        match self {
            Self::Flags(flags) => flags.get(cell.index(size)) == Some(&true),
            Self::Places(places) => {
                let first =
                    usize::from(places.iter().any(|&(row, column)| row.max(column) == size));
                places.contains(&(cell.row() + first, cell.column() + first))
            }
        }
    }

    /// Makes `board` the game that this mask, which has `name` and stands `at`, says that it is.
    pub fn apply<'a>(&self, name: &str, at: &'a str, board: &mut Layer) -> Result<(), Fault<'a>> {
        let digits = board.digits();
        let size = digits.size();
        if matches!(self, Self::Flags(flags) if flags.len() != size * size) {
            return Ok(());
        }
        let game = |flag: Flag| {
            let owner = |cell| flag.owner(self.marks(cell, size));
            let mut game = cells::split_board(&digits, |cell| owner(cell) == Owner::Setter);
            if board.role == Role::Solution || [flag.set, flag.unset].contains(&Owner::Nobody) {
                game.restart();
            }
            game
        };
        let mut games = match Flag::of(name) {
            Some(flag) => vec![(true, game(flag))],
            None => self
                .likely_flags(&digits)
                .into_iter()
                .map(|flag| (flag.set == Owner::Setter, game(flag)))
                .collect(),
        };
        // With no clue marked, the puzzle was still being entered.
        games.retain(|(_, game)| game.has_clues() && game.clues() != digits);
        let is_called_a_mask =
            name.is_empty() || Flag::of(name).is_some() || names::has_word(name, &["mask"]);
        if games.len() > usize::from(is_called_a_mask) {
            let name = excerpt(name);
            let mut readings: Vec<_> = games
                .into_iter()
                .map(|(are_marked, game)| (text!(reading_mask, are_marked, name = &name), game))
                .collect();
            readings.extend(
                (!digits.is_full()).then(|| (text!(reading_all_clues), Game::from_clues(&digits))),
            );
            return Err(Fault::ambiguous(
                at,
                text!(read_ambiguous_mask, name),
                readings,
            ));
        }
        if let Some((_, mut game)) = games.pop() {
            game.set_title(board.entry.game.title());
            (board.entry, board.role) = (Entry::record(game), Role::Start);
        }
        Ok(())
    }

    /// What a mask with no telling name may mean for `digits`.
    fn likely_flags(&self, digits: &Grid) -> Vec<Flag> {
        let size = digits.size();
        let fits = |&are_marked: &bool| {
            let clues: Vec<Cell> = digits
                .layout()
                .cells()
                .filter(|&cell| self.marks(cell, size) == are_marked)
                .collect();
            // Hardly any puzzle has clues in much more than half of its cells.
            (size..=size * size * 53 / 100).contains(&clues.len())
                && clues.iter().all(|&cell| digits.get(cell).is_some())
        };
        // A full board under such a mask is a solution, and not yet the player's.
        let other = if digits.is_full() {
            Owner::Nobody
        } else {
            Owner::Player
        };
        let flag = |are_marked| {
            if are_marked {
                Flag {
                    set: Owner::Setter,
                    unset: other,
                }
            } else {
                Flag {
                    set: other,
                    unset: Owner::Setter,
                }
            }
        };
        [true, false].into_iter().filter(fits).map(flag).collect()
    }
}
