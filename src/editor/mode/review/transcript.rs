//! What was read from a new picture, as the person corrects it.
//!
//! It has a document of its own, which takes keys and keeps its history just as the open one does.

use crate::editor::command::Command;
use crate::editor::document::{
    ClueStatus, Document, Origin, Snapshot, StoreLink, Target, WorkingCopy,
};
use crate::editor::files::ScannedGrid;
use crate::editor::proofreading::{Outcome, Proofreader};
use crate::editor::storage::ReviewState;
use crate::scan::{Corners, Reading};

pub(super) struct Transcript {
    /// It is "saved" as it was read, so its unsaved work is the person's corrections.
    document: Document,
    proofreader: Proofreader,
    pub status: ClueStatus,
    /// The first reading, and one for each edit of the whole board in the document's history.
    readings: Vec<ScannedGrid>,
    /// The place in `readings` of the one that the document has now, after any Undo.
    current: usize,
}

impl Transcript {
    /// `link` ties it to the picture's row in My puzzles.
    pub fn new(grid: ScannedGrid, origin: &Origin, link: &StoreLink) -> Self {
        let mut copy = WorkingCopy::read_from(grid.original.clone());
        (copy.is_kept, copy.link) = (true, link.clone());
        Self::resume(vec![grid], copy, origin, &[])
    }

    /// There is at least one of the `readings`. Cells that were `confirmed` come as row and column.
    pub fn resume(
        readings: Vec<ScannedGrid>,
        mut copy: WorkingCopy,
        origin: &Origin,
        confirmed: &[(usize, usize)],
    ) -> Self {
        let (cursor, layout) = (copy.cursor.take(), copy.current.layout().clone());
        let mut document = Document::new(Snapshot::of_copy(copy, origin.clone(), None));
        let current = rereadings(&document, &readings);
        document.set_original(readings[current].original.clone());
        document.confirm(
            confirmed
                .iter()
                .filter_map(|&(row, column)| layout.cell(row, column))
                .collect(),
        );
        Self {
            proofreader: Proofreader::start(&mut document, cursor.map(|cursor| cursor.cell)),
            document,
            status: ClueStatus::default(),
            readings,
            current,
        }
    }

    /// What My puzzles is to keep of it.
    pub fn kept(&self) -> (WorkingCopy, ReviewState) {
        let mut copy = self.document.open_copy().clone();
        copy.cursor = self
            .proofreader
            .selected()
            .map(|_| self.proofreader.input().cursor());
        let confirmed = copy.original.iter().flat_map(|original| original.confirmed);
        let state = ReviewState {
            readings: self
                .readings
                .iter()
                .map(|grid| grid.within.map(Corners::points))
                .collect(),
            confirmed: confirmed.map(|cell| (cell.row(), cell.column())).collect(),
            framing: None,
        };
        (copy, state)
    }

    /// Whether it has corrections that are worth keeping beside a reading of `grid`.
    pub fn has_corrections_for(&self, grid: &ScannedGrid) -> bool {
        let [ours, theirs] =
            [self.document.game(), &grid.original.draft().game].map(|game| game.layout().shape());
        self.document.has_unsaved_work() && ours == theirs
    }

    /// Corrections stay where the grid is the same one. Otherwise they are one Undo away.
    pub fn replace_reading(&mut self, grid: ScannedGrid) {
        let (old, now) = (&self.readings[self.current], self.document.game());
        let mut game = grid.original.draft().game.clone();
        game.set_title(now.title());
        if grid.corners.is_near(&old.corners) {
            for cell in now
                .layout()
                .cells()
                .filter(|&cell| Reading::of(now.at(cell)) != old.original.reading(cell))
            {
                Reading::of(now.at(cell)).write(&mut game, cell);
            }
            if now.layout() != old.original.draft().game.layout() {
                game.set_rules(now.layout().rules().clone());
            }
        }
        self.document.set_original(grid.original.clone());
        if self.document.edit(Target::Board, |old| *old = game) {
            self.current += 1;
            self.readings.truncate(self.current);
            self.readings.push(grid);
        } else {
            self.readings[self.current] = grid;
        }
        self.proofreader = Proofreader::start(&mut self.document, None);
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn proofreader(&self) -> &Proofreader {
        &self.proofreader
    }

    /// The grid that was read, and the picture's others.
    pub fn grids(&self) -> (Corners, &[Corners]) {
        let grid = &self.readings[self.current];
        (grid.corners, &grid.others)
    }

    /// Undo and Redo also bring back the reading that the board had then.
    pub fn handle(&mut self, command: &Command) -> Outcome {
        let outcome = self.proofreader.handle(command, &mut self.document);
        let current = rereadings(&self.document, &self.readings);
        if std::mem::replace(&mut self.current, current) != current {
            self.document
                .set_original(self.readings[current].original.clone());
        }
        outcome
    }
}

/// The place in `readings` of the one that `document` has. Each new reading is one edit of the
/// whole board.
fn rereadings(document: &Document, readings: &[ScannedGrid]) -> usize {
    let whole = document.targets().filter(|&target| target == Target::Board);
    whole.count().min(readings.len() - 1)
}
