//! A list of puzzles: a collection's, or My puzzles.

use super::choice::Choice;
use crate::editor::command::{Command, SortOrder};
use crate::grid::{CellMap, Game, Ink, Layout};
use crate::text::Text;

pub(crate) struct ListView<'a> {
    pub is_mine: bool,
    pub filter: &'a str,
    /// How many puzzles there are, and how many of those the filter leaves.
    pub total: usize,
    pub rows: usize,
    pub orders: Vec<Choice<SortOrder>>,
    /// How many are found or selected, or how far a search has come. It may be empty.
    pub tally: Text,
    /// What stands in place of the rows, if there are none.
    pub empty_message: Text,
    /// The row to keep in view.
    pub row_of_interest: usize,
    /// A click selects a puzzle, and does not open it.
    pub is_selecting: bool,
    /// The buttons under the rows. One with no command is greyed out.
    pub actions: Vec<(Text, Option<Command>)>,
}

pub(crate) struct ListRow {
    /// It identifies the puzzle, however the list is sorted or filtered.
    pub key: u64,
    pub name: Text,
    pub detail: Text,
    /// The third line. In a collection it is the rating, which is `None` until it is asked for.
    pub footnote: Option<Text>,
    /// `None` for an entry that is unreadable.
    pub preview: Option<Preview>,
    pub is_open: bool,
    pub is_selected: bool,
    /// What a click does.
    pub open: Command,
}

/// Who put the digit that shows in each cell.
pub(crate) struct Preview {
    pub layout: Layout,
    pub inks: CellMap<Option<Ink>>,
}

impl Preview {
    pub fn of(game: &Game) -> Self {
        let layout = game.layout().clone();
        let inks = CellMap::from_fn(layout.size(), |cell| Some(game.at(cell).shown()?.1));
        Self { layout, inks }
    }
}
