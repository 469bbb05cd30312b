//! A lesson together with the board that it is drawn on.

use std::borrow::Cow;

use crate::editor::scene::Scene;
use crate::grid::{DigitSet, Game};
use crate::logic::{Lesson, Mark, Position, Step};
use crate::words::capitalised;

/// More would be a tangle, so a long argument shows only its latest.
const MOST_LINKS: usize = 12;

pub(crate) struct Exhibit {
    pub headline: String,
    /// What there is to know before the first line.
    pub preface: String,
    pub lesson: Lesson,
    /// The picture stops at this line.
    pub focus: Option<usize>,
    board: Game,
}

impl Exhibit {
    pub(super) fn plain(
        headline: impl Into<String>,
        preface: impl Into<String>,
        board: Game,
    ) -> Self {
        Self {
            headline: headline.into(),
            preface: preface.into(),
            lesson: Lesson::default(),
            focus: None,
            board,
        }
    }

    pub(super) fn of_step(step: &Step, position: &Position, board: Game) -> Self {
        let plain = Self::plain(
            capitalised(step.technique.title),
            step.technique.idea,
            board,
        );
        plain.teaching(step.lesson(position), position)
    }

    /// Candidates take the place of the notes, where the lesson needs them.
    pub(super) fn teaching(mut self, lesson: Lesson, position: &Position) -> Self {
        self.lesson = lesson;
        if self.shows_candidates() {
            let layout = position.layout();
            let digits = self
                .lesson
                .only_digit()
                .map_or(layout.digits(), DigitSet::only);
            for cell in layout.cells() {
                self.board
                    .set_notes(cell, position.candidates(cell) & digits);
            }
        }
        self
    }

    /// What the small digits on the board are, if they are not the person's notes.
    pub(super) fn key(&self) -> Option<String> {
        self.shows_candidates()
            .then(|| match self.lesson.only_digit() {
                Some(digit) => format!("The small {digit}s show where it can still go."),
                None => "The small digits are those that can still go in each cell.".to_owned(),
            })
    }

    /// How to read the lesson, if there is one.
    pub fn footnote(&self) -> Option<String> {
        let cell = self.lesson.marks().find_map(Mark::cell)?;
        let names_a_box = self
            .lesson
            .lines
            .iter()
            .any(|line| line.text.to_lowercase().contains("box "));
        let has_links = self
            .lesson
            .marks()
            .any(|mark| matches!(mark, Mark::Link(..)));
        let sentences = [
            Some(format!("{cell} means row {}, column {}.", cell.row() + 1, cell.column() + 1)),
            names_a_box.then(|| "Boxes count from the top left, in reading order.".to_owned()),
            self.key(),
            has_links.then(|| "A solid line leads to a digit that goes in, and a dashed one to a digit that cannot.".to_owned()),
        ];
        Some(
            sentences
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    fn shows_candidates(&self) -> bool {
        !self.lesson.digits_at_stake().is_empty()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let lines = self
            .lesson
            .lines
            .iter()
            .take(self.focus.map_or(usize::MAX, |last| last + 1));
        let mut marks: Vec<_> = lines.flat_map(|line| line.marks.iter().copied()).collect();
        let is_link = |mark: &Mark| matches!(mark, Mark::Link(..));
        let mut later_links = marks.iter().filter(|mark| is_link(mark)).count();
        marks.retain(|mark| {
            later_links -= usize::from(is_link(mark));
            !is_link(mark) || later_links < MOST_LINKS
        });
        self.scene_with(marks)
    }

    pub(super) fn scene_with(&self, marks: Vec<Mark>) -> Scene<'_> {
        Scene {
            lesson: Some(marks),
            is_diagram: true,
            ..Scene::plain(Cow::Borrowed(&self.board), Cow::Borrowed(&[]))
        }
    }
}
