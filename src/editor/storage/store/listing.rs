//! What the list and the statistics know of a puzzle, without reading its game or its history.

use rusqlite::Row;

use super::database::Database;
use super::fault::Fault;
use super::record::Record;
use crate::editor::command::PuzzleId;
use crate::editor::document::Solved;
use crate::formats::ron::read_layout;
use crate::grid::{Cell, CellMap, Digit, Game, Grid, Ink, Layout};
use crate::logic::Level;

const INKS: [(Ink, u8); 3] = [(Ink::Clue, b'c'), (Ink::Answer, b'a'), (Ink::Solver, b's')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Reviewing,
    Started,
    Solved,
    /// The solver has filled it.
    Shown,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Reviewing, Self::Started, Self::Solved, Self::Shown];

    pub(super) fn of(record: &Record) -> Self {
        let game = &record.copy.current;
        match record.copy.solved {
            _ if record.review.is_some() => Self::Reviewing,
            _ if game.is_solved() => Self::Solved,
            _ if !(game.is_full() && game.shows_solution()) => Self::Started,
            Some(_) => Self::Solved,
            None => Self::Shown,
        }
    }

    /// In the store, and in the messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Reviewing => "reviewing",
            Self::Started => "started",
            Self::Solved => "solved",
            Self::Shown => "shown",
        }
    }

    pub fn is_finished(self) -> bool {
        matches!(self, Self::Solved | Self::Shown)
    }
}

#[derive(Clone)]
pub(crate) struct Listing {
    pub id: PuzzleId,
    pub title: String,
    pub file: Option<String>,
    pub place: Option<usize>,
    pub layout: Layout,
    pub standing: Standing,
    pub seconds: u32,
    pub played: i64,
    pub is_rated: bool,
    /// `None` also for clues that have no single solution.
    pub level: Option<Level>,
    pub solved: Option<Solved>,
    clues: String,
    rules: String,
    inks: String,
}

impl Listing {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let name = |index| row.get_ref(index).ok()?.as_str().ok();
        let (standing, level, seconds) = (name(6), name(9), row.get(11)?);
        Ok(Self {
            id: PuzzleId(row.get(0)?),
            title: row.get(1)?,
            file: row.get(2)?,
            place: row.get(3)?,
            layout: match name(14).unwrap_or_default() {
                "" => Layout::with_boxes(row.get(4)?, row.get(5)?).unwrap_or_default(),
                rules => read_layout(rules).unwrap_or_default(),
            },
            standing: (Standing::ALL.into_iter())
                .find(|one| Some(one.name()) == standing)
                .unwrap_or(Standing::Started),
            seconds: row.get(7)?,
            played: row.get(8)?,
            is_rated: level.is_some(),
            level: Level::ALL.into_iter().find(|one| Some(one.name()) == level),
            solved: row
                .get::<_, Option<i64>>(10)?
                .map(|at| Solved { at, seconds }),
            clues: row.get(12)?,
            inks: row.get(13)?,
            rules: row.get(14)?,
        })
    }

    pub fn clues(&self) -> Grid {
        let symbol = |cell: Cell| {
            self.clues
                .as_bytes()
                .get(cell.index(self.layout.size()))
                .copied()
        };
        let is_on_board = |&digit: &Digit| self.layout.digits().contains(digit);
        Grid::from_fn(&self.layout, |cell| {
            Digit::from_symbol(symbol(cell)?.into()).filter(is_on_board)
        })
    }

    /// Who put the digit that shows in each cell.
    pub fn inks(&self) -> CellMap<Option<Ink>> {
        let mut letters = self.inks.bytes();
        CellMap::from_fn(self.layout.size(), |cell| {
            self.layout.cell(cell.row(), cell.column())?;
            let letter = letters.next()?;
            Some(INKS.into_iter().find(|&(_, its)| its == letter)?.0)
        })
    }
}

pub(super) fn ink_letters(game: &Game) -> String {
    let letter = |cell| {
        let (_, ink) = game.at(cell).shown()?;
        Some(char::from(INKS.into_iter().find(|&(its, _)| its == ink)?.1))
    };
    game.layout()
        .cells()
        .map(|cell| letter(cell).unwrap_or('.'))
        .collect()
}

impl Database {
    /// Every puzzle that is not deleted, oldest first.
    pub fn listings(&self) -> Result<Vec<Listing>, Fault> {
        self.read(|connection| {
            let mut query = connection.prepare(
                "SELECT id, title, file, place, box_rows, box_columns, standing, seconds, played, \
                 level, solved, solved_seconds, clues, inks, rules FROM puzzles WHERE deleted IS NULL ORDER BY id",
            )?;
            Ok(query.query_map([], Listing::read)?.collect::<Result<_, _>>()?)
        })
    }

    /// Stores the level of each, unless its clues have changed since it was listed.
    pub fn set_levels(&self, rated: &[Listing]) -> Result<(), Fault> {
        self.write(|connection| {
            let mut update = connection
                .prepare("UPDATE puzzles SET level = ? WHERE id = ? AND clues = ? AND rules = ?")?;
            for Listing {
                id,
                level,
                clues,
                rules,
                ..
            } in rated
            {
                update.execute((level.map_or("", Level::name), id.0, clues, rules))?;
            }
            Ok(())
        })
    }
}
