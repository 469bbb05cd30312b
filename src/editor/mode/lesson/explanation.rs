//! A lesson together with the board that it is drawn on.

use std::borrow::Cow;

use crate::editor::command::{LessonCommand, Motion, Setting};
use crate::editor::storage::Settings;
use crate::editor::view::{Choice, LessonControls, LessonView, Offer, Scene, Tone, Walk};
use crate::grid::{CellSet, DigitSet, Game, HouseKind, Link, Mark, Role};
use crate::logic::{Lesson, Picture, Position, Step};
use crate::text::{Text, text};

pub(super) struct Explanation {
    pub headline: Text,
    pub tone: Tone,
    /// What there is to know before the first line.
    pub preface: Text,
    pub lesson: Lesson,
    /// The board shows the marks of the lesson only as far as this line.
    pub focus: Option<usize>,
    /// It is in plain words for a beginner, and so names no cell and needs no footnote.
    pub is_plain: bool,
    board: Game,
}

impl Explanation {
    pub fn new(headline: Text, preface: Text, mut board: Game) -> Self {
        // A lesson has colours of its own.
        board.clear_colours();
        Self {
            headline,
            preface,
            lesson: Lesson::default(),
            focus: None,
            tone: Tone::Plain,
            is_plain: false,
            board,
        }
    }

    pub fn of_step(step: &Step, position: &Position, board: Game) -> Self {
        Self::new(step.technique.heading(), step.technique.idea(), board)
            .teaching(step.lesson(position), position)
    }

    /// `None` if the step cannot be told in plain words.
    pub fn in_plain_words(step: &Step, position: &Position, board: Game) -> Option<Self> {
        let mut lesson = step.lesson_for_child(position)?;
        let question = std::mem::take(&mut lesson.summary);
        Some(Self {
            lesson,
            is_plain: true,
            ..Self::new(question, Text::EMPTY, board)
        })
    }

    /// Candidates take the place of the notes, where the lesson needs them.
    pub fn teaching(mut self, lesson: Lesson, position: &Position) -> Self {
        self.lesson = lesson;
        if self.shows_candidates() {
            let digits = self
                .lesson
                .only_digit()
                .map_or(position.layout().digits(), DigitSet::only);
            let cells = self
                .lesson
                .cells_with_candidates
                .unwrap_or(*position.layout().shape().cells());
            self.note_candidates(position, cells, digits);
        }
        self
    }

    /// Puts the candidates of `cells` among `digits` in the place of all notes.
    pub fn note_candidates(&mut self, position: &Position, cells: CellSet, digits: DigitSet) {
        self.board.clear_notes();
        for cell in cells {
            self.board
                .set_notes(cell, position.candidates(cell) & digits);
        }
    }

    /// What the small digits on the board are, if they are not the person's notes.
    pub fn legend(&self) -> Text {
        match self.lesson.only_digit() {
            _ if !self.shows_candidates() => Text::EMPTY,
            Some(digit) => text!(hint_key_of_digit, digit),
            None => text!(hint_key),
        }
    }

    /// How to read the lesson, if there is one.
    fn footnote(&self) -> Option<Text> {
        let cell = self
            .lesson
            .marks()
            .find_map(Mark::cell)
            .filter(|_| !self.is_plain)?;
        let has_third_shape = self
            .lesson
            .marks()
            .any(|mark| matches!(mark, Mark::Candidate(_, Role::Tertiary)));
        let has = |links: &[Link]| {
            self.lesson
                .marks()
                .any(|mark| matches!(mark, Mark::Link(.., link) if links.contains(&link)))
        };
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
            Some(self.legend()),
            has(&[Link::Forces, Link::Forbids]).then(|| text!(hint_arrows)),
            has(&[Link::Either]).then(|| text!(hint_solid_lines)),
            has(&[Link::NotBoth]).then(|| text!(hint_dashed_lines)),
            has_third_shape.then(|| text!(hint_shapes)),
        ];
        Some(Text::sentences(sentences.into_iter().flatten()))
    }

    pub fn view<'a>(
        &'a self,
        controls: LessonControls<'a>,
        offer: Option<Offer>,
        settings: &Settings,
    ) -> LessonView<'a> {
        let Lesson {
            lines,
            summary,
            notation,
            ..
        } = &self.lesson;
        let uses_notation = self.is_in_notation(settings);
        let (sentences, walk) = if uses_notation {
            (vec![notation], Walk::None)
        } else if self.lesson.is_long() {
            let reached = self.focus.and_then(|line| lines.get(line));
            (
                vec![reached.map_or(summary, |line| &line.text)],
                Walk::ByTurning {
                    reached: self.focus,
                    count: lines.len(),
                },
            )
        } else {
            (
                lines.iter().map(|line| &line.text).collect(),
                Walk::ByPointing(self.focus),
            )
        };
        LessonView {
            controls,
            headline: &self.headline,
            tone: self.tone,
            // The sentence that has been reached needs the room.
            preface: if self.lesson.is_long() && self.focus.is_some() {
                const { &Text::EMPTY }
            } else {
                &self.preface
            },
            sentences,
            walk,
            notation: (!notation.is_empty()).then(|| Choice {
                label: text!(menu_chain_notation),
                is_chosen: uses_notation,
                pick: Setting::UsesChainNotation(!uses_notation).into(),
            }),
            footnote: if uses_notation {
                text!(hint_notation)
            } else {
                self.footnote().unwrap_or_default()
            },
            offer,
        }
    }

    fn is_in_notation(&self, settings: &Settings) -> bool {
        settings.uses_chain_notation && !self.lesson.notation.is_empty()
    }

    pub fn focus_on(&mut self, line: Option<usize>) {
        self.focus = line.filter(|&line| line < self.lesson.lines.len());
    }

    /// Where Left or Right leads in a long lesson. Its summary stands at both ends.
    pub fn focus_after(&self, motion: Motion) -> Option<LessonCommand> {
        let line = match motion {
            Motion::Left => self.focus.and_then(|line| line.checked_sub(1)),
            Motion::Right => Some(self.focus.map_or(0, |line| line + 1)),
            _ => return None,
        };
        self.lesson.is_long().then_some(LessonCommand::Focus(line))
    }

    fn shows_candidates(&self) -> bool {
        self.lesson.needs_candidates()
    }

    pub fn scene(&self, settings: &Settings) -> Scene<'_> {
        if self.is_in_notation(settings) {
            return self.scene_with(self.lesson.marks().collect());
        }
        let Picture { strong, faint } = self.lesson.picture(self.focus);
        Scene {
            faint_marks: faint,
            ..self.scene_with(strong)
        }
    }

    pub fn scene_with(&self, marks: Vec<Mark>) -> Scene<'_> {
        Scene {
            lesson: Some(marks),
            is_diagram: true,
            ..Scene::plain(Cow::Borrowed(&self.board), Cow::Borrowed(&[]))
        }
    }
}
