//! What was read from a picture, as the person corrects it.
//!
//! It has a document of its own, which takes keys and keeps its history just as the open one does.

use std::borrow::Cow;

use crate::editor::command::{BoardCommand, EntryKind, InputCommand};
use crate::editor::document::{
    ClueStatus, Document, Origin, Snapshot, StoreLink, Target, WorkingCopy,
};
use crate::editor::files::ScannedGrid;
use crate::editor::input::InputState;
use crate::editor::storage::ReviewState;
use crate::editor::view::{Flag, Notice, ReviewView, Scene};
use crate::grid::{Cell, CellSet};
use crate::scan::{Corners, Doubt, Reading, Scan};

pub(super) struct Transcript {
    /// It is "saved" as it was read, so its unsaved work is the person's corrections.
    document: Document,
    input: InputState,
    pub status: ClueStatus,
    /// The first reading, and one for each edit of the whole board in the document's history.
    readings: Vec<ScannedGrid>,
    /// The one that the document has now, after any Undo.
    current: usize,
    /// The cells whose reading the person has typed again.
    confirmed: CellSet,
}

impl Transcript {
    /// `link` ties it to the picture's row in My puzzles.
    pub fn new(grid: ScannedGrid, origin: &Origin, link: &StoreLink) -> Self {
        let mut copy = WorkingCopy::new(grid.scan.draft.game.clone());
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
        let mut transcript = Self {
            input: InputState::for_correcting(&copy.current),
            document: Document::new(Snapshot::of_copy(copy, origin.clone(), None)),
            status: ClueStatus::default(),
            readings,
            current: 0,
            confirmed: confirmed
                .iter()
                .filter_map(|&(row, column)| layout.cell(row, column))
                .collect(),
        };
        transcript.current = transcript.rereadings();
        match cursor {
            Some(cursor) => transcript.input.go_to(cursor.cell),
            None => transcript.go_to_first_doubt(),
        }
        transcript
    }

    /// What My puzzles is to keep of it.
    pub fn kept(&self) -> (WorkingCopy, ReviewState) {
        let mut copy = self.document.open_copy().clone();
        copy.cursor = self.selected().map(|_| self.input.cursor());
        let confirmed = self.cells().filter(|&cell| self.confirmed.contains(cell));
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

    /// How many edits of the whole board are done.
    fn rereadings(&self) -> usize {
        let whole = self
            .document
            .targets()
            .filter(|&target| target == Target::Board);
        whole.count().min(self.readings.len() - 1)
    }

    /// Corrections stay where the grid is the same one. Otherwise they are one Undo away.
    pub fn replace_reading(&mut self, grid: ScannedGrid) {
        let mut game = grid.scan.draft.game.clone();
        game.set_title(self.document.game().title());
        if grid.scan.corners().is_near(&self.scan().corners()) {
            for cell in self.cells().filter(|&cell| self.is_corrected(cell)) {
                self.reading(cell).write(&mut game, cell);
            }
        }
        if self.document.edit(Target::Board, |old| *old = game) {
            self.current += 1;
            self.readings.truncate(self.current);
            self.readings.push(grid);
        } else {
            self.readings[self.current] = grid;
        }
        self.confirmed = CellSet::EMPTY;
        self.go_to_first_doubt();
    }

    fn scan(&self) -> &Scan {
        &self.readings[self.current].scan
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.document.game().layout().cells()
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn selected(&self) -> Option<Cell> {
        let selection = self.input.selection();
        (!selection.is_empty()).then(|| selection.cursor())
    }

    pub fn has_answers(&self) -> bool {
        !self.document.game().answer_order().is_empty()
    }

    /// The grid that was read, and the picture's others.
    pub fn grids(&self) -> (Corners, &[Corners]) {
        (self.scan().corners(), &self.scan().others)
    }

    pub fn reading(&self, cell: Cell) -> Reading {
        Reading::of(self.document.game().at(cell))
    }

    pub fn first_reading(&self, cell: Cell) -> Reading {
        Reading::of(self.scan().draft.game.at(cell))
    }

    pub fn confidence(&self, cell: Cell) -> f32 {
        self.scan().draft.confidence[cell]
    }

    pub fn is_corrected(&self, cell: Cell) -> bool {
        self.reading(cell) != self.first_reading(cell)
    }

    pub fn doubt(&self, cell: Cell) -> Option<Doubt> {
        let is_open = !self.is_corrected(cell) && !self.confirmed.contains(cell);
        self.scan().draft.doubts[cell].filter(|_| is_open)
    }

    /// The cells that are still in doubt, in reading order.
    pub fn marked(&self) -> Vec<Cell> {
        self.cells()
            .filter(|&cell| self.doubt(cell).is_some())
            .collect()
    }

    /// Whether the clues are known to have no solution, or several.
    pub fn is_broken(&self) -> bool {
        (self.status.verdict()).is_some_and(|verdict| verdict.only_solution().is_none())
    }

    pub fn view(&self) -> ReviewView<'_> {
        let selected = self.selected();
        ReviewView {
            photo: &self.readings[self.current].photo,
            border: Scan::BORDER,
            selected,
            marked: self.marked(),
            can_switch: selected.is_some_and(|cell| self.reading(cell) != Reading::Empty),
            has_answers: self.has_answers(),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let (game, conflicts) = (self.document.game(), self.document.conflicts());
        let mut scene = Scene::plain(Cow::Borrowed(game), Cow::Borrowed(conflicts));
        for cell in self.cells() {
            scene.flags[cell] = self.doubt(cell).map(|doubt| match doubt {
                Doubt::Settled(_) => Flag::Settled,
                _ => Flag::Doubtful,
            });
        }
        scene.selection = Some(self.input.selection());
        scene.is_diagram = true;
        scene
    }

    fn go_to_first_doubt(&mut self) {
        self.input = InputState::for_correcting(self.document.game());
        self.step(1);
    }

    /// Goes round the marked cells.
    pub fn step(&mut self, direction: isize) {
        let (mut marked, selected) = (self.marked(), self.selected());
        if direction < 0 {
            marked.reverse();
        }
        let is_ahead = |&&cell: &&Cell| {
            selected.is_none_or(|at| if direction < 0 { cell < at } else { cell > at })
        };
        if let Some(&cell) = marked.iter().find(is_ahead).or(marked.first()) {
            self.input.go_to(cell);
        }
    }

    pub fn switch(&mut self) {
        match self.selected().map(|cell| self.reading(cell)) {
            Some(Reading::Clue(_)) => self.convert(EntryKind::Answers),
            Some(Reading::Answer(_)) => self.convert(EntryKind::Clues),
            Some(Reading::Empty) | None => {}
        }
    }

    /// Keys act as in play, but on one cell at a time, and the cursor stays on it.
    pub fn apply_input(&mut self, command: InputCommand) -> Option<Notice> {
        use InputCommand as C;

        let mut select = |command| self.input.apply(command, &mut self.document, false);
        match command {
            C::Click(cell) | C::RightClick(cell) | C::Toggle(cell) | C::DragOver(cell) => {
                select(C::Click(cell))
            }
            C::Move(motion) | C::Extend(motion) => select(C::Move(motion)),
            C::SelectNone => select(command),
            C::Type(digit) | C::Pad(digit) => {
                let kind = self.kind_at_cursor();
                self.correct(|input, document| input.write(kind, digit, document))
            }
            C::TypeBlank | C::Backspace | C::Erase => self.correct(InputState::erase),
            C::Convert(kind) | C::SetEntry(kind) if !kind.is_for_notes() => {
                self.convert(kind);
                None
            }
            _ => None,
        }
    }

    /// A digit keeps its kind. One that was missed is more likely in pen, if there is any pen.
    fn kind_at_cursor(&self) -> EntryKind {
        match self.reading(self.input.selection().cursor()) {
            Reading::Answer(_) => EntryKind::Answers,
            Reading::Empty if self.has_answers() => EntryKind::Answers,
            Reading::Empty | Reading::Clue(_) => EntryKind::Clues,
        }
    }

    fn convert(&mut self, kind: EntryKind) {
        self.correct(|input, document| {
            // The card already says what the cell holds.
            drop(input.convert(kind, document));
            None
        });
    }

    /// An entry that changes nothing confirms the reading. Returns why `edit` was refused.
    fn correct(
        &mut self,
        edit: impl FnOnce(&InputState, &mut Document) -> Option<Notice>,
    ) -> Option<Notice> {
        let (cell, before) = (self.input.selection().cursor(), self.document.revision());
        let refusal = edit(&self.input, &mut self.document);
        if refusal.is_none() {
            self.input.go_to(cell);
            if self.document.revision() == before {
                self.confirmed.insert(cell);
            }
        }
        refusal
    }

    /// Undo and Redo also bring back the reading that the board had then.
    pub fn apply_to_board(&mut self, command: &BoardCommand) {
        self.input.apply_to_board(command, &mut self.document);
        let rereadings = self.rereadings();
        if std::mem::replace(&mut self.current, rereadings) != rereadings {
            self.confirmed = CellSet::EMPTY;
        }
    }
}
