//! Practice: a position where a technique is the next step, and the person's tries at it.

use super::explanation::Explanation;
use crate::editor::command::Motion;
use crate::editor::storage::Settings;
use crate::editor::view::{DigitPicker, LessonControls, LessonView, Offer, Scene, Selection, Tone};
use crate::generate::Recipe;
use crate::grid::{Cell, Digit, Game, Grid, Placement};
use crate::logic::{self, Entry, Position, Step};
use crate::solve::{Interrupted, Monitor, Search};
use crate::text::{Text, text};

/// A position of a new puzzle, whose easiest step is of one technique.
pub(super) struct Exercise {
    pub position: Position,
    pub answer: Step,
    solution: Grid,
}

impl Exercise {
    /// The error says why there is none.
    pub fn find(
        entry: Entry,
        seed: u64,
        monitor: &Monitor,
    ) -> Result<Result<Self, Text>, Interrupted> {
        let clues = match Recipe::for_technique(entry).make(seed, 0, monitor)? {
            Ok(game) => game.clues(),
            Err(error) => return Ok(Err(error.sentences())),
        };
        let solution = Search::new(&clues).next(monitor)?.ok_or(Interrupted)?;
        let mut position = Position::new(&clues, Some(&solution));
        // The puzzle was made to have such a step on its path.
        loop {
            let step = logic::easiest(&position, monitor)?.ok_or(Interrupted)?;
            if step.technique == entry.name() {
                return Ok(Ok(Self {
                    position,
                    answer: step,
                    solution,
                }));
            }
            step.apply(&mut position);
        }
    }
}

pub(super) struct Practice {
    pub entry: Entry,
    exercise: Exercise,
    /// Every step of the technique there. Any of them is a right answer.
    answers: Vec<Step>,
    selection: Selection,
    tried: Option<Digit>,
    is_over: bool,
    pub explanation: Explanation,
}

impl Practice {
    pub fn new(entry: Entry, exercise: Exercise, monitor: &Monitor) -> Result<Self, Interrupted> {
        let Exercise {
            position, answer, ..
        } = &exercise;
        let mut explanation =
            Explanation::new(Text::EMPTY, Text::EMPTY, Game::from_clues(position.board()));
        if answer.lesson(position).needs_candidates() {
            explanation.note_candidates(
                position,
                *position.layout().shape().cells(),
                position.layout().digits(),
            );
        }
        let mut answers = vec![answer.clone()];
        answers.extend(entry.steps(position, monitor)?);
        let mut practice = Self {
            entry,
            exercise,
            answers,
            selection: Selection::default(),
            tried: None,
            is_over: false,
            explanation,
        };
        practice.show_task();
        Ok(practice)
    }

    /// Whether the task is to place a digit, and not to rule one out.
    fn places(&self) -> bool {
        self.exercise.answer.placement.is_some()
    }

    fn show_task(&mut self) {
        let name = self.entry.name();
        let task = text!(practice_task, places = self.places());
        self.tell(
            Tone::Plain,
            text!(practice_heading, technique = name.title()),
            Text::sentences([name.idea(), task]),
        );
    }

    fn tell(&mut self, tone: Tone, headline: Text, detail: Text) {
        self.explanation.tone = tone;
        self.explanation.headline = headline;
        self.explanation.preface = detail;
    }

    pub fn select(&mut self, cell: Cell) {
        if !self.is_over
            && self
                .exercise
                .position
                .layout()
                .shape()
                .cells()
                .contains(cell)
        {
            self.selection.select_only(cell);
            self.tried = None;
            self.show_task();
        }
    }

    /// Where an arrow takes the cursor, for as long as the person is trying.
    pub fn cell_after(&self, motion: Motion) -> Option<Cell> {
        let cursor = self.selection.cursor();
        (!self.is_over).then(|| {
            motion
                .target(cursor, self.exercise.position.layout())
                .unwrap_or(cursor)
        })
    }

    /// Judges `digit` in the cell at the cursor.
    pub fn judge(&mut self, digit: Digit) {
        if self.is_over || !self.exercise.position.layout().digits().contains(digit) {
            return;
        }
        let (tried, places) = ((self.selection.cursor(), digit), self.places());
        let gives_it = |step: &&Step| {
            if places {
                step.placement == Some(tried)
            } else {
                step.eliminations.contains(&tried)
            }
        };
        self.tried = Some(digit);
        if let Some(step) = self.answers.iter().find(gives_it).cloned() {
            self.reveal(&step);
            let headline = text!(practice_right, technique = self.entry.name().title());
            return self.tell(Tone::Success, headline, Text::EMPTY);
        }
        let (headline, detail) = self.objection(tried);
        self.tell(
            Tone::Warning,
            headline,
            Text::sentences([detail, text!(practice_task, places)]),
        );
    }

    /// The headline and the reason for a try that no step of the technique gives.
    fn objection(&self, tried @ (cell, digit): Placement) -> (Text, Text) {
        let Exercise {
            position, solution, ..
        } = &self.exercise;
        let places = self.places();
        if position.board().get(cell).is_some() {
            (text!(practice_wrong), text!(practice_filled, cell))
        } else if !position.candidates(cell).contains(digit) {
            (text!(practice_wrong), text!(practice_gone, cell, digit))
        } else if solution.holds(tried) == places {
            let technique = self.entry.name().title();
            (
                text!(practice_other_way),
                text!(practice_other_way_detail, places, cell, digit, technique),
            )
        } else {
            (
                text!(practice_wrong),
                text!(practice_wrong_detail, places, cell, digit),
            )
        }
    }

    pub fn give_up(&mut self) {
        self.reveal(&self.exercise.answer.clone());
    }

    fn reveal(&mut self, step: &Step) {
        let position = &self.exercise.position;
        self.explanation = Explanation::of_step(step, position, Game::from_clues(position.board()));
        self.is_over = true;
    }

    pub fn scene(&self, settings: &Settings) -> Scene<'_> {
        Scene {
            selection: (!self.is_over).then_some(&self.selection),
            ..self.explanation.scene(settings)
        }
    }

    pub fn view(&self, settings: &Settings) -> LessonView<'_> {
        if self.is_over {
            return self.explanation.view(
                LessonControls::None,
                Some(Offer::PractiseAgain),
                settings,
            );
        }
        let digits = LessonControls::Digits(DigitPicker {
            digits: self.exercise.position.layout().digits(),
            picked: self.tried,
            is_enabled: !self.selection.is_empty(),
            label: |digit| text!(practice_try, digit),
        });
        self.explanation.view(digits, Some(Offer::GiveUp), settings)
    }
}
