//! Correcting a puzzle beside the picture that it was read from.
//!
//! A new picture's review uses this on a document of its own, and one that is reopened on the open one.

mod wording;

use super::checking::flag_doubts;
use super::command::{
    BoardCommand, Command, DrawCommand, DrawTool, EntryKind, InputCommand, Kind, KindCommand,
    ReviewCommand,
};
use super::document::{ClueStatus, Document, Target};
use super::drawing::{Canvas, Drawing, ToolState};
use super::input::InputState;
use super::kinds;
use super::view::{Notice, ReviewView, Scene};
use crate::grid::{Cell, CellSet, Game};
use crate::scan::{Doubt, Reading};

pub(crate) struct Proofreader {
    input: InputState,
    drawing: Option<Drawing>,
}

/// What came of a command.
pub(crate) enum Outcome {
    /// It may carry the reason why the command changed nothing.
    Handled(Option<Notice>),
    NotHandled,
}

impl Proofreader {
    /// It starts `at` a cell, or else at the first doubt. If there is a warning about the whole
    /// picture, it selects no cell, so that the card shows that warning.
    pub fn start(document: &mut Document, at: Option<Cell>) -> Self {
        let mut reader = Self {
            input: InputState::for_correcting(document.game()),
            drawing: None,
        };
        let has_news = document
            .original()
            .is_some_and(|it| it.draft().warning.is_some() || it.draft().is_copied);
        match at.filter(|&cell| document.game().layout().shape().cells().contains(cell)) {
            Some(cell) => reader.go_to(cell, document),
            None if has_news => {}
            None => reader.step(1, document),
        }
        reader
    }

    pub fn input(&self) -> &InputState {
        &self.input
    }

    pub fn selected(&self) -> Option<Cell> {
        let selection = self.input.selection();
        (!selection.is_empty()).then(|| selection.cursor())
    }

    /// What Escape does, if it has something of its own to end.
    pub fn escape(&self) -> Option<Command> {
        self.drawing.as_ref().map(|_| DrawCommand::Close.into())
    }

    pub fn handle(&mut self, command: &Command, document: &mut Document) -> Outcome {
        if let Some(outcome) = self.draw(command, document) {
            return outcome;
        }
        let mut refusal = None;
        match *command {
            Command::Input(command) => refusal = self.handle_input(command, document),
            Command::Review(ReviewCommand::Step(direction)) => self.step(direction, document),
            Command::Review(ReviewCommand::Reopen(at)) => *self = Self::start(document, at),
            Command::Review(ReviewCommand::Switch) => self.rewrite(Reading::switched, document),
            Command::Review(ReviewCommand::Confirm) => self.rewrite(|reading| reading, document),
            Command::Review(ReviewCommand::SwitchAll) => {
                self.rewrite_all(
                    *document.game().layout().shape().cells(),
                    Reading::switched,
                    document,
                );
            }
            Command::Review(ReviewCommand::EmptyDoubts) => {
                let cells = doubtful_digits(document);
                document.confirm(
                    cells
                        .into_iter()
                        .filter(|&cell| document.game().at(cell).entered().is_none())
                        .collect(),
                );
                self.rewrite_all(cells, |_| Reading::Empty, document);
            }
            Command::Board(
                ref command @ (BoardCommand::Undo | BoardCommand::Redo | BoardCommand::SetTitle(_)),
            ) => {
                self.input.apply_to_board(command, document);
            }
            Command::Draw(DrawCommand::Open(tool)) => self.open(Some(tool), document),
            Command::Kind(KindCommand::Switch(kind, is_on)) if kind != Kind::Samurai => {
                refusal = self.switch_kind(kind, is_on, document);
            }
            _ => return Outcome::NotHandled,
        }
        self.drawing
            .take_if(|drawing| !drawing.fits(document.game()));
        Outcome::Handled(refusal)
    }

    /// `None` if no tool is in use, or if that has no use for `command`.
    fn draw(&mut self, command: &Command, document: &mut Document) -> Option<Outcome> {
        let cursor = self.input.selection().cursor();
        let is_enter = *command == InputCommand::EndRow.into();
        let was_doubtful = document.open_copy().doubt(cursor).is_some();
        let mut canvas = Canvas::new(&mut self.input, document);
        let state = self.drawing.as_mut()?.handle(command, &mut canvas)?;
        let refusal = canvas.refusal;
        if is_enter && was_doubtful {
            document.confirm(cursor.into());
        }
        if state == ToolState::Done || (is_enter && was_doubtful) {
            self.drawing = None;
            self.input.go_to(cursor);
            if is_enter {
                self.step(1, document);
            }
        }
        Some(Outcome::Handled(refusal))
    }

    fn open(&mut self, tool: Option<DrawTool>, document: &mut Document) {
        self.drawing =
            tool.map(|tool| Drawing::start(tool, Canvas::new(&mut self.input, document)));
    }

    fn switch_kind(&mut self, kind: Kind, is_on: bool, document: &mut Document) -> Option<Notice> {
        let rules = match kinds::switched(kind, is_on, document) {
            Ok(rules) => rules,
            Err(cause) => return Some(kinds::refusal(cause)),
        };
        document.edit(Target::Cell(self.input.selection().cursor()), |game| {
            game.set_rules(rules);
        });
        self.open(
            kinds::tool_for(KindCommand::Switch(kind, is_on), document.game()),
            document,
        );
        None
    }

    /// A doubt about a cage or a region brings its tool.
    fn go_to(&mut self, cell: Cell, document: &mut Document) {
        self.input.go_to(cell);
        let tool = match document.open_copy().doubt(cell) {
            Some(Doubt::Cage) => Some(DrawTool::Cages),
            Some(Doubt::Region) => Some(DrawTool::Regions),
            _ => None,
        };
        self.open(tool, document);
    }

    /// Goes round the marked cells.
    fn step(&mut self, direction: isize, document: &mut Document) {
        let mut marked = Vec::from_iter(document.open_copy().doubtful());
        let selected = self.selected();
        if direction < 0 {
            marked.reverse();
        }
        let is_ahead = |&&cell: &&Cell| {
            selected.is_none_or(|at| if direction < 0 { cell < at } else { cell > at })
        };
        if let Some(&cell) = marked.iter().find(is_ahead).or(marked.first()) {
            self.go_to(cell, document);
        }
    }

    /// Keys act as in play, but on one cell at a time.
    fn handle_input(&mut self, command: InputCommand, document: &mut Document) -> Option<Notice> {
        use InputCommand as C;
        let game = document.game();
        let selection = match command {
            C::Click(cell) | C::RightClick(cell) | C::Toggle(cell) | C::DragOver(cell) => {
                C::Click(cell)
            }
            C::Move(motion) | C::Extend(motion) => C::Move(motion),
            C::SelectNone => command,
            // The input state refuses a digit that the board lacks, and says why.
            C::Type(digit) | C::Pad(digit) if !game.layout().digits().contains(digit) => command,
            _ => {
                let has_answers = !game.answer_order().is_empty();
                let change = |reading: Reading| corrected(reading, command, has_answers);
                if change(Reading::of(game.at(self.input.selection().cursor()))).is_some() {
                    self.rewrite(|reading| change(reading).unwrap_or(reading), document);
                }
                return None;
            }
        };
        let refusal = self.input.apply(selection, document, false);
        if let Some(cell) = self.selected() {
            self.go_to(cell, document);
        }
        refusal
    }

    /// Applies `change` to the cursor's cell. If that changes nothing, it confirms the reading.
    /// Either way a doubt there is settled, and the cursor goes on to the next.
    fn rewrite(&mut self, change: impl Fn(Reading) -> Reading, document: &mut Document) {
        let cell = self.input.selection().cursor();
        let was_doubtful = document.open_copy().doubt(cell).is_some();
        if !document.edit(Target::Cell(cell), |game| rewrite(game, cell, &change)) {
            document.confirm(cell.into());
        }
        self.go_to(cell, document);
        if was_doubtful {
            self.step(1, document);
        }
    }

    fn rewrite_all(
        &mut self,
        cells: CellSet,
        change: impl Fn(Reading) -> Reading,
        document: &mut Document,
    ) {
        let target = Target::Cell(self.input.selection().cursor());
        document.edit(target, |game| {
            cells
                .into_iter()
                .for_each(|cell| rewrite(game, cell, &change));
        });
        *self = Self {
            input: InputState::for_correcting(document.game()),
            drawing: None,
        };
    }

    /// `None` unless `document` was read from a picture. `is_new` says that it has not been accepted.
    pub fn view<'a>(&self, document: &'a Document, is_new: bool) -> Option<ReviewView<'a>> {
        let (game, selected) = (document.game(), self.selected());
        let tools = [
            (Kind::Killer, DrawTool::Cages),
            (Kind::Jigsaw, DrawTool::Regions),
        ]
        .into_iter();
        Some(ReviewView {
            straight: document.original()?.view(),
            selected,
            marked: Vec::from_iter(document.open_copy().doubtful()),
            can_switch: selected.is_some_and(|cell| game.at(cell).entered().is_some()),
            has_answers: !game.answer_order().is_empty(),
            is_new,
            can_empty: !doubtful_digits(document).is_empty(),
            tools: tools
                .filter(|(kind, _)| kind.is_on(game.layout().rules()))
                .map(|(_, tool)| tool)
                .collect(),
            drawing: self.drawing.as_ref().map(|drawing| drawing.view(game)),
        })
    }

    pub fn scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        let mut scene = match &self.drawing {
            Some(drawing) => drawing.scene(document, &self.input),
            None => Scene::of_document(document, None, &self.input),
        };
        // Here a conflict is a help, since it points to a misreading.
        scene.conflicts = document.conflicts().into();
        flag_doubts(&mut scene, document);
        scene.is_diagram = true;
        scene
    }

    pub fn card(&self, document: &Document, status: &ClueStatus) -> Option<Notice> {
        let is_at_doubt = self
            .selected()
            .is_some_and(|cell| document.open_copy().doubt(cell).is_some());
        match &self.drawing {
            Some(drawing) if !is_at_doubt => Some(drawing.card(document, &self.input)),
            _ => wording::card(document, status, self.selected()),
        }
    }
}

/// What `key` changes `reading` to, or `None` if it is not a key that corrects. A clue stays a
/// clue, and an answer an answer. A digit that was missed becomes an answer if the picture has any.
fn corrected(reading: Reading, key: InputCommand, has_answers: bool) -> Option<Reading> {
    use InputCommand as C;
    Some(match (key, reading) {
        (C::Type(digit) | C::Pad(digit), Reading::Answer(_)) => Reading::Answer(digit),
        (C::Type(digit) | C::Pad(digit), Reading::Empty) if has_answers => Reading::Answer(digit),
        (C::Type(digit) | C::Pad(digit), _) => Reading::Clue(digit),
        (C::TypeBlank | C::Backspace | C::Erase, _) => Reading::Empty,
        (C::Convert(EntryKind::Clues) | C::SetEntry(EntryKind::Clues), _) => {
            Reading::Clue(reading.digit()?)
        }
        (C::Convert(EntryKind::Answers) | C::SetEntry(EntryKind::Answers), _) => {
            Reading::Answer(reading.digit()?)
        }
        _ => return None,
    })
}

/// Notes that were read in a cell were a misreading too, if it turns out to hold a digit.
fn rewrite(game: &mut Game, cell: Cell, change: impl Fn(Reading) -> Reading) {
    let before = Reading::of(game.at(cell));
    let after = change(before);
    if after != before {
        after.write(game, cell);
        game.remove_notes(cell, game.layout().digits());
    }
}

fn doubtful_digits(document: &Document) -> CellSet {
    let copy = document.open_copy();
    copy.doubtful()
        .into_iter()
        .filter(|&cell| !matches!(copy.doubt(cell), Some(Doubt::Cage | Doubt::Region)))
        .collect()
}
