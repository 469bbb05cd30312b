//! A list of steps with one on show: the path to the solution, or all that could come next.

use super::explanation::Explanation;
use super::own_position::own_position;
use crate::editor::command::{LessonCommand, Setting, Start};
use crate::editor::storage::Settings;
use crate::editor::view::{Choice, LessonControls, LessonView, Offer, StepList, StepRow};
use crate::grid::{Game, Grid};
use crate::logic::{self, Position, Step};
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum ListKind {
    /// The steps to the solution. It carries where they start, if the person can choose between the
    /// clues and their own position.
    Path(Option<Start>),
    Available,
}

pub(super) struct Steps {
    kind: ListKind,
    /// The board and its candidates before any of the steps.
    board: Game,
    start: Position,
    all: Vec<Step>,
    skips_singles: bool,
    /// The place in `all` of each row. One past the last step of a path is the finished board.
    listed: Vec<usize>,
    rows: Vec<StepRow>,
    shown: usize,
    pub explanation: Explanation,
}

impl Steps {
    /// Wrong answers are left out. A full board is explained from its clues.
    pub fn path(
        game: &Game,
        start: Start,
        solution: &Grid,
        monitor: &Monitor,
    ) -> Result<Self, Interrupted> {
        let mut own = game.clone();
        own.keep_answers_in(solution);
        let bare = Game::from_clues(&game.clues());
        let choice = Some(start).filter(|_| !game.has_same_cells(&bare) && !own.is_full());
        let board = if choice == Some(Start::OwnPosition) {
            own
        } else {
            bare
        };
        let has_left_out = choice == Some(Start::OwnPosition) && board.answers() != game.answers();
        let position = own_position(&board, solution);
        let mut steps = Self::new(
            ListKind::Path(choice),
            logic::path(&position, monitor)?,
            board,
            position,
        );
        if has_left_out {
            let preface = &mut steps.explanation.preface;
            *preface = Text::sentences([text!(hint_wrong_answers_left_off), preface.clone()]);
        }
        Ok(steps)
    }

    /// `game` has no fault. `None` if it is finished.
    pub fn available(
        game: &Game,
        solution: &Grid,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Interrupted> {
        let position = own_position(game, solution);
        let all = Some(logic::available(&position, monitor)?).filter(|all| !all.is_empty());
        Ok(all.map(|all| Self::new(ListKind::Available, all, game.clone(), position)))
    }

    fn new(kind: ListKind, all: Vec<Step>, board: Game, start: Position) -> Self {
        let explanation = Explanation::new(Text::EMPTY, Text::EMPTY, board.clone());
        let mut steps = Self {
            kind,
            board,
            start,
            all,
            skips_singles: false,
            listed: Vec::new(),
            rows: Vec::new(),
            shown: 0,
            explanation,
        };
        steps.list();
        steps
    }

    pub fn skip_singles(&mut self, skips: bool) {
        if std::mem::replace(&mut self.skips_singles, skips) != skips {
            self.list();
        }
    }

    /// Makes the rows, and shows the step that was shown, or else the next that is listed.
    fn list(&mut self) {
        let was_shown = self.listed.get(self.shown).copied().unwrap_or(0);
        let is_listed =
            |&place: &usize| !(self.skips_singles && logic::is_a_single(&self.all[place]));
        self.listed = (0..self.all.len()).filter(is_listed).collect();
        if self.is_a_path() || self.listed.is_empty() {
            self.listed.push(self.all.len());
        }
        self.rows = self.listed.iter().map(|&place| self.row(place)).collect();
        self.show(self.listed.partition_point(|&place| place < was_shown));
    }

    fn row(&self, place: usize) -> StepRow {
        let Some(step) = self.all.get(place) else {
            return StepRow {
                figure: Text::EMPTY,
                text: self.ending().0,
            };
        };
        StepRow {
            figure: if self.kind == ListKind::Available {
                step.score.into()
            } else {
                Text::verbatim(place + 1)
            },
            text: text!(
                hint_path_step,
                technique = step.technique.heading(),
                outcome = step.outcome()
            ),
        }
    }

    /// The headline and the detail of the row that is no step.
    fn ending(&self) -> (Text, Text) {
        match self.kind {
            ListKind::Path(_) => (text!(hint_path_end), text!(hint_path_end_detail)),
            ListKind::Available => (text!(hint_only_singles), text!(hint_only_singles_detail)),
        }
    }

    pub fn show(&mut self, row: usize) {
        self.shown = row.min(self.listed.len() - 1);
        let (mut position, mut board) = (self.start.clone(), self.board.clone());
        if self.is_a_path() {
            self.all[..self.listed[self.shown]]
                .iter()
                .for_each(|step| step.apply(&mut position));
            board.clear_notes();
            board.show_solution(position.board());
        }
        self.explanation = if let Some(step) = self.step() {
            Explanation::of_step(step, &position, board)
        } else {
            let (headline, detail) = self.ending();
            Explanation::new(headline, detail, board)
        };
    }

    pub fn is_a_path(&self) -> bool {
        self.kind != ListKind::Available
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn step(&self) -> Option<&Step> {
        self.all.get(self.listed[self.shown])
    }

    /// The step on show, if it could come next on the person's board.
    pub fn step_to_apply(&self) -> Option<&Step> {
        self.step().filter(|_| self.kind == ListKind::Available)
    }

    pub fn view(&self, settings: &Settings) -> LessonView<'_> {
        let mut switches = vec![Choice {
            label: text!(hint_skip_singles),
            is_chosen: self.skips_singles,
            pick: Setting::SkipsSingles(!self.skips_singles).into(),
        }];
        if let ListKind::Path(Some(start)) = self.kind {
            let is_chosen = start == Start::Clues;
            let other = if is_chosen {
                Start::OwnPosition
            } else {
                Start::Clues
            };
            switches.push(Choice {
                label: text!(hint_from_the_clues),
                is_chosen,
                pick: LessonCommand::Explain(other).into(),
            });
        }
        let list = StepList {
            rows: &self.rows,
            shown: self.shown,
            is_a_path: self.is_a_path(),
            switches,
        };
        self.explanation.view(
            LessonControls::List(list),
            self.step_to_apply().map(|_| Offer::ApplyShown),
            settings,
        )
    }
}
