//! A lesson together with the board that it is drawn on.

use std::borrow::Cow;

use crate::editor::view::{LessonControls, LessonView, Offer, Scene};
use crate::grid::{DigitSet, Game, HouseKind, Mark};
use crate::logic::{Lesson, Position, Step};
use crate::text::{Text, text};

/// More would be a tangle, so a long argument shows only its latest.
const MOST_LINKS: usize = 12;

pub(super) struct Explanation {
    pub headline: Text,
    /// What there is to know before the first line.
    pub preface: Text,
    pub lesson: Lesson,
    /// The picture stops at this line.
    pub focus: Option<usize>,
    board: Game,
}

impl Explanation {
    pub fn plain(headline: Text, preface: Text, mut board: Game) -> Self {
        // A lesson has colours of its own.
        board.clear_colours();
        Self {
            headline,
            preface,
            lesson: Lesson::default(),
            focus: None,
            board,
        }
    }

    pub fn of_step(step: &Step, position: &Position, board: Game) -> Self {
        let plain = Self::plain(step.technique.heading(), step.technique.idea(), board);
        plain.teaching(step.lesson(position), position)
    }

    /// Candidates take the place of the notes, where the lesson needs them.
    pub fn teaching(mut self, lesson: Lesson, position: &Position) -> Self {
        self.lesson = lesson;
        if self.shows_candidates() {
            self.board.clear_notes();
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
    pub fn key(&self) -> Text {
        match self.lesson.only_digit() {
            _ if !self.shows_candidates() => Text::EMPTY,
            Some(digit) => text!(hint_key_of_digit, digit),
            None => text!(hint_key),
        }
    }

    /// How to read the lesson, if there is one.
    fn footnote(&self) -> Option<Text> {
        let cell = self.lesson.marks().find_map(Mark::cell)?;
        let has_links = self
            .lesson
            .marks()
            .any(|mark| matches!(mark, Mark::Link(..)));
        let (layout, rules) = (self.board.layout(), self.board.layout().rules());
        let has_other_houses =
            rules.is_jigsaw() || !layout.houses_of_kind(HouseKind::Extra).is_empty();
        let sentences = [
            Some(text!(
                hint_cell_names,
                cell,
                row = cell.row() + 1,
                column = cell.column() + 1
            )),
            (self.lesson.names_a_box() && !rules.is_jigsaw()).then(|| text!(hint_box_names)),
            has_other_houses.then(|| text!(hint_other_houses)),
            (!rules.shape().is_one_grid()).then(|| text!(hint_grid_names)),
            Some(self.key()),
            has_links.then(|| text!(hint_lines)),
        ];
        Some(Text::sentences(sentences.into_iter().flatten()))
    }

    pub fn view<'a>(
        &'a self,
        controls: LessonControls<'a>,
        offer: Option<Offer>,
    ) -> LessonView<'a> {
        LessonView {
            controls,
            headline: &self.headline,
            preface: &self.preface,
            sentences: self.lesson.lines.iter().map(|line| &line.text).collect(),
            focus: self.focus,
            footnote: self.footnote().unwrap_or_default(),
            offer,
        }
    }

    fn shows_candidates(&self) -> bool {
        !self.lesson.digits_at_stake().is_empty()
    }

    pub fn scene(&self) -> Scene<'_> {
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

    pub fn scene_with(&self, marks: Vec<Mark>) -> Scene<'_> {
        Scene {
            lesson: Some(marks),
            is_diagram: true,
            ..Scene::plain(Cow::Borrowed(&self.board), Cow::Borrowed(&[]))
        }
    }
}
