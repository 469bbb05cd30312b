//! What was read from a picture, as the person corrects it.

use std::borrow::Cow;
use std::sync::Arc;

use crate::editor::board::BoardCommand;
use crate::editor::document::{Cause, Document};
use crate::editor::entry::Entry;
use crate::editor::job::Waker;
use crate::editor::notice::Notice;
use crate::editor::pen::PenCommand;
use crate::editor::refusals::no_such_digit;
use crate::editor::scene::{Flag, Scene};
use crate::editor::selection::Selection;
use crate::editor::snapshot::{Origin, Snapshot};
use crate::editor::status::Status;
use crate::grid::{Cell, CellSet, Digit, Layout};
use crate::scan::{Corners, Doubt, Picture, Reading, Scan};

/// The side of the straightened picture, in pixels.
const STRAIGHT: u32 = 950;

pub(super) struct Found {
    pub scan: Scan,
    straight: Arc<Picture>,
}

impl Found {
    pub fn of(scan: Scan, picture: &Picture) -> Self {
        let straight = Arc::new(scan.straightened(picture, STRAIGHT));
        Self { scan, straight }
    }
}

pub(crate) struct Proof {
    found: Found,
    /// The readings that Undo and Redo return to, each with the nearest last.
    earlier: Vec<Found>,
    undone: Vec<Found>,
    /// It is "saved" as it was read, so its unsaved work is the person's corrections.
    document: Document,
    selection: Selection,
    /// The cells whose reading the person has typed again.
    confirmed: CellSet,
    status: Status,
}

impl Proof {
    /// The paper that the straightened picture shows round the grid, in cells.
    pub const BORDER: f32 = Scan::BORDER;

    pub(super) fn new(found: Found, origin: &Origin) -> Self {
        let snapshot = Snapshot::unedited(found.scan.draft.game.clone(), origin.clone());
        let mut proof = Self {
            found,
            earlier: Vec::new(),
            undone: Vec::new(),
            document: Document::new(snapshot),
            selection: Selection::default(),
            confirmed: CellSet::EMPTY,
            status: Status::default(),
        };
        proof.go_to_first_doubt();
        proof
    }

    /// Corrections stay where the grid is the same one. Otherwise they are one Undo away.
    pub(super) fn replace_reading(&mut self, found: Found) {
        let mut game = found.scan.draft.game.clone();
        game.set_title(self.document.game().title());
        if found.scan.corners().is_near(&self.found.scan.corners()) {
            for cell in self.cells().filter(|&cell| self.is_corrected(cell)) {
                self.reading(cell).write(&mut game, cell);
            }
        }
        let replaced = self.turn_to(found);
        if self.document.edit(Cause::Board, |old| *old = game) {
            self.earlier.push(replaced);
            self.undone.clear();
        }
        self.go_to_first_doubt();
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.document.game().layout().cells()
    }

    fn turn_to(&mut self, found: Found) -> Found {
        self.confirmed = CellSet::EMPTY;
        std::mem::replace(&mut self.found, found)
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn straight(&self) -> &Arc<Picture> {
        &self.found.straight
    }

    pub fn selected(&self) -> Option<Cell> {
        (!self.selection.is_empty()).then(|| self.selection.cursor())
    }

    pub fn has_answers(&self) -> bool {
        !self.document.game().answer_order().is_empty()
    }

    pub fn can_switch(&self) -> bool {
        self.selected()
            .is_some_and(|cell| self.reading(cell) != Reading::Empty)
    }

    /// The grid that was read, and the picture's others.
    pub(super) fn grids(&self) -> (Corners, &[Corners]) {
        (self.found.scan.corners(), &self.found.scan.others)
    }

    pub(super) fn reading(&self, cell: Cell) -> Reading {
        Reading::of(self.document.game().at(cell))
    }

    pub(super) fn first_reading(&self, cell: Cell) -> Reading {
        Reading::of(self.found.scan.draft.game.at(cell))
    }

    pub(super) fn confidence(&self, cell: Cell) -> f32 {
        self.found.scan.draft.confidence[cell]
    }

    pub(super) fn is_corrected(&self, cell: Cell) -> bool {
        self.reading(cell) != self.first_reading(cell)
    }

    pub(super) fn doubt(&self, cell: Cell) -> Option<Doubt> {
        let is_open = !self.is_corrected(cell) && !self.confirmed.contains(cell);
        self.found.scan.draft.doubts[cell].filter(|_| is_open)
    }

    /// The cells that are still in doubt, in reading order.
    pub fn marked(&self) -> Vec<Cell> {
        self.cells()
            .filter(|&cell| self.doubt(cell).is_some())
            .collect()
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
        scene.selection = Some(&self.selection);
        scene.is_diagram = true;
        scene
    }

    pub(in crate::editor) fn status_line(&self) -> String {
        self.status.line()
    }

    fn go_to_first_doubt(&mut self) {
        self.selection.rest_at(Cell::default());
        self.step(1);
    }

    /// Goes round the marked cells.
    pub(super) fn step(&mut self, direction: isize) {
        let (mut marked, selected) = (self.marked(), self.selected());
        if direction < 0 {
            marked.reverse();
        }
        let is_ahead = |&&cell: &&Cell| {
            selected.is_none_or(|at| if direction < 0 { cell < at } else { cell > at })
        };
        if let Some(&cell) = marked.iter().find(is_ahead).or(marked.first()) {
            self.selection.select_only(cell);
        }
    }

    pub(super) fn switch(&mut self) {
        if self.can_switch() {
            self.change(Reading::switched);
        }
    }

    pub(super) fn apply_pen(&mut self, command: PenCommand) -> Option<Notice> {
        let (cursor, layout) = (self.selection.cursor(), Layout::default());
        match command {
            PenCommand::Click(cell) | PenCommand::Toggle(cell) | PenCommand::DragOver(cell) => {
                self.selection.select_only(cell);
            }
            PenCommand::Move(motion) | PenCommand::Extend(motion) => {
                self.selection
                    .select_only(motion.target(cursor, &layout).unwrap_or(cursor));
            }
            PenCommand::SelectNone => self.selection.rest_at(cursor),
            PenCommand::Type(digit) | PenCommand::Pad(digit) => return self.enter(digit),
            PenCommand::TypeBlank | PenCommand::Backspace | PenCommand::Erase => {
                self.change(|_| Reading::Empty);
            }
            PenCommand::Convert(Entry::Clues) | PenCommand::SetEntry(Entry::Clues) => {
                self.change(|now| now.digit().map_or(now, Reading::Clue));
            }
            PenCommand::Convert(Entry::Answers) | PenCommand::SetEntry(Entry::Answers) => {
                self.change(|now| now.digit().map_or(now, Reading::Answer));
            }
            _ => {}
        }
        None
    }

    /// A digit keeps its kind. One that was missed is more likely in pen, if there is any pen.
    fn enter(&mut self, digit: Digit) -> Option<Notice> {
        let layout = Layout::default();
        if !layout.digits().contains(digit) {
            return Some(no_such_digit(digit, self.document.game()));
        }
        let has_answers = self.has_answers();
        self.change(|now| match now {
            Reading::Answer(_) => Reading::Answer(digit),
            Reading::Empty if has_answers => Reading::Answer(digit),
            Reading::Empty | Reading::Clue(_) => Reading::Clue(digit),
        });
        None
    }

    fn change(&mut self, change: impl FnOnce(Reading) -> Reading) {
        let cell = self.selection.cursor();
        let reading = change(self.reading(cell));
        self.selection.select_only(cell);
        let write = |game: &mut _| reading.write(game, cell);
        if self.document.edit(Cause::Cell(cell), write) {
            self.undone.clear();
        } else {
            self.confirmed.insert(cell);
        }
    }

    /// Returns whether it is a command that a review takes.
    pub(super) fn apply_to_board(&mut self, command: &BoardCommand) -> bool {
        let cause = match command {
            BoardCommand::Undo => self.document.undo(),
            BoardCommand::Redo => self.document.redo(),
            BoardCommand::SetTitle(title) => {
                self.document
                    .edit(Cause::Title, |game| game.set_title(title));
                None
            }
            _ => return false,
        };
        match (cause, command) {
            (Some(Cause::Cell(cell)), _) => self.selection.select_only(cell),
            (Some(Cause::Board), BoardCommand::Undo) => {
                let left = self.earlier.pop().map(|found| self.turn_to(found));
                self.undone.extend(left);
            }
            (Some(Cause::Board), _) => {
                let left = self.undone.pop().map(|found| self.turn_to(found));
                self.earlier.extend(left);
            }
            _ => {}
        }
        true
    }

    pub(super) fn poll(&mut self, wake: &Waker) {
        self.status.follow(self.document.game().clues(), wake);
        self.status.poll(wake);
    }

    pub(super) fn is_working(&self) -> bool {
        self.status.is_working()
    }

    /// Whether the clues are known to have no solution, or several.
    pub(super) fn is_broken(&self) -> bool {
        (self.status.verdict()).is_some_and(|verdict| verdict.only_solution().is_none())
    }
}
