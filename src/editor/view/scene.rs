//! The board as it is to be painted: the puzzle or a stand-in for it, and what stands out.

use std::borrow::Cow;

use super::notice::Notice;
use super::selection::Selection;
use crate::grid::{Cell, CellMap, CellSet, Digit, DigitSet, Game, House, Mark};
use crate::rules::Violation;

/// Why a cell is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    Mistake,
    LostNote,
    /// Its clue may be miscopied.
    Suspect,
    /// This digit was typed over its clue.
    Disputed(Digit),
    /// The repair on preview changes it from this clue, or from none.
    Repaired(Option<Digit>),
    /// The repair on preview changes its total, its cage or its region.
    Redrawn,
    /// It differs between solutions.
    Ambiguous,
    /// It may lack a clue.
    Missing,
    /// It may have been misread from a picture.
    Doubtful,
    /// It was unclear in a picture, and the rules decided.
    Settled,
    /// Its clue could go, and leave the solutions as they are.
    Spare,
    Trace(Trace),
}

/// What the latest step of a search did at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trace {
    Tried(Digit),
    Rejected(Digit),
    /// Its digit is the reason for a rejection.
    Blocker,
    /// It has no candidate.
    Stuck,
    Placed,
    TakenBack(Digit),
}

#[expect(
    clippy::struct_excessive_bools,
    reason = "each changes the painting apart"
)]
pub(crate) struct Scene<'a> {
    pub game: Cow<'a, Game>,
    pub conflicts: Cow<'a, [Violation]>,
    /// Only the person's own board has one.
    pub selection: Option<&'a Selection>,
    pub flags: CellMap<Option<Flag>>,
    /// The digits that are ruled out of each cell by one that is placed, if their notes are to be marked.
    pub blocked: Option<CellMap<DigitSet>>,
    /// The cells that the person has asked to have shaded.
    pub shaded: CellSet,
    pub since_checkpoint: CellSet,
    /// The cells that have no cage or no region yet, while those are drawn.
    pub undrawn: CellSet,
    /// The cage at the cursor, or the region that is being painted.
    pub lit_cells: CellSet,
    /// Each cell shows the number of its region.
    pub numbers_regions: bool,
    /// A notice that is drawn over the board.
    pub banner: Option<Notice>,
    /// The boxes that hold a mistake or a lost note.
    pub faulty_boxes: Vec<House>,
    /// The house that is being spoken of.
    pub lit_house: Option<House>,
    /// What a lesson points at.
    pub lesson: Option<Vec<Mark>>,
    /// The rest of a long lesson, which is drawn faintly.
    pub faint_marks: Vec<Mark>,
    /// Where a search's work went, from 0 to 1.
    pub heat: Option<CellMap<f32>>,
    /// The board's shading is part of what it shows, so the cells round the cursor are not shaded
    /// too.
    pub is_diagram: bool,
    /// It is an algorithm's board, whose digits are guesses and deductions.
    pub is_search: bool,
    /// It is an earlier state of the person's board, in a replay.
    pub is_replay: bool,
    /// It is another puzzle's board, to learn a technique on.
    pub is_example: bool,
}

impl<'a> Scene<'a> {
    pub fn plain(game: Cow<'a, Game>, conflicts: Cow<'a, [Violation]>) -> Self {
        Self {
            flags: CellMap::from_fn(game.layout().size(), |_| None),
            game,
            conflicts,
            selection: None,
            blocked: None,
            shaded: CellSet::EMPTY,
            since_checkpoint: CellSet::EMPTY,
            undrawn: CellSet::EMPTY,
            lit_cells: CellSet::EMPTY,
            numbers_regions: false,
            banner: None,
            faulty_boxes: Vec::new(),
            lit_house: None,
            lesson: None,
            heat: None,
            is_diagram: false,
            is_search: false,
            is_replay: false,
            is_example: false,
            faint_marks: Vec::new(),
        }
    }

    /// Whether it is the person's own board, as it is now.
    pub fn is_own_board(&self) -> bool {
        !self.is_search && !self.is_replay && !self.is_example
    }

    /// The conflict that the card explains: the one at the cursor, or else the first.
    pub fn main_conflict(&self) -> Option<&Violation> {
        let cursor = self.selection.map(Selection::cursor);
        let is_at_cursor =
            |conflict: &&Violation| cursor.is_some_and(|cell| conflict.cells.contains(cell));
        self.conflicts
            .iter()
            .find(is_at_cursor)
            .or(self.conflicts.first())
    }

    /// In reading order.
    pub fn cells_flagged(&self, flag: Flag) -> Vec<Cell> {
        let cells = self.game.layout().cells();
        cells
            .filter(|&cell| self.flags[cell] == Some(flag))
            .collect()
    }
}
