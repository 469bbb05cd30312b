//! The questions with several choices that come before Export, Print and a new puzzle.
//!
//! A [`Form`] remembers what is picked, and the window shows it as a list of [`Field`]s.

mod export;
mod field;
mod my_puzzles;
mod new_puzzle;

pub(crate) use self::field::{Field, FormView, Pick, TextField};
use self::field::{PickValue, Picks};
use super::command::{Command, FormKind, Setting};
use super::document::Document;
use super::session::Session;
use crate::export::{Format, Part};

pub(crate) struct Form {
    kind: FormKind,
    picks: Picks,
}

impl Form {
    pub fn new(kind: FormKind) -> Self {
        let picks = Picks {
            format: if kind == FormKind::Export {
                Format::Grid
            } else {
                Format::Pdf
            },
            scope: None,
            levels: None,
            is_saved: false,
            title: None,
            part: Part::Clues,
            has_solutions: kind == FormKind::Booklet,
            count: new_puzzle::BOOKLET_COUNTS[1],
            seed: String::new(),
            shows_more: false,
        };
        Self { kind, picks }
    }

    pub fn kind(&self) -> FormKind {
        self.kind
    }

    /// Returns a command, where the pick is one that the settings keep.
    pub fn pick(&mut self, Pick(value): Pick) -> Option<Command> {
        match value {
            PickValue::Format(format) => self.picks.format = format,
            PickValue::Scope(scope) => self.picks.scope = Some(scope),
            PickValue::IsSaved(is_saved) => self.picks.is_saved = is_saved,
            PickValue::Levels(levels) => self.picks.levels = Some(levels),
            PickValue::Part(part) => self.picks.part = part,
            PickValue::HasSolutions(is_on) => self.picks.has_solutions = is_on,
            PickValue::Count(count) => self.picks.count = count,
            PickValue::ShowMore => self.picks.shows_more = true,
            PickValue::Setting(setting) => {
                // Going back to the usual size must not fold away the row that was clicked.
                self.picks.shows_more |= matches!(setting, Setting::Size(_));
                return Some(setting.into());
            }
        }
        None
    }

    pub fn set_text(&mut self, field: TextField, text: String) {
        match field {
            TextField::Seed => self.picks.seed = text,
            TextField::Heading | TextField::Title => self.picks.title = Some(text),
        }
    }

    /// `document` is the one that shows, which during a review is not the session's.
    pub(super) fn view(&self, document: &Document, session: &Session) -> FormView {
        let (picks, settings) = (&self.picks, session.settings.get());
        match self.kind {
            FormKind::Export => export::to_file(picks, document, session),
            FormKind::Print => export::to_paper(picks, document, session),
            FormKind::NewPuzzle => new_puzzle::one(picks, settings),
            FormKind::Booklet => new_puzzle::booklet(picks, settings),
            FormKind::Rename => my_puzzles::rename(picks, session),
            FormKind::EmptyStore => my_puzzles::empty(),
        }
    }
}
