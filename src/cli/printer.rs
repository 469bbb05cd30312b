//! Prints one result for each puzzle, framed as its format needs.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use super::arguments::Format;
use crate::formats::{ron, text_grid};
use crate::grid::{Grid, Puzzle};

/// A result in `format`. RON takes the whole `puzzle`, and the others take `digits`.
pub(super) fn render(format: Format, puzzle: &Puzzle, digits: &Grid) -> io::Result<String> {
    Ok(match format {
        Format::Line => digits.to_string(),
        Format::Grid => text_grid::write(digits).trim_end().to_owned(),
        Format::Ron => ron::write(puzzle)?,
    })
}

/// How results stand beside each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    Lines,
    Paragraphs,
    /// In a collection, each under its number.
    Sections,
    JsonLines,
    RonList,
}

impl From<Format> for Framing {
    fn from(format: Format) -> Self {
        match format {
            Format::Line => Self::Lines,
            Format::Grid => Self::Paragraphs,
            Format::Ron => Self::RonList,
        }
    }
}

/// The text that stands before, between and after the results.
struct Frame {
    before: &'static str,
    between: &'static str,
    after: &'static str,
}

pub(super) struct Printer<W> {
    out: W,
    framing: Framing,
    frame: Frame,
    is_numbered: bool,
    printed: usize,
    /// Bad entries are held back until a good one, so that hopeless input prints nothing.
    unreadable: Vec<Cow<'static, str>>,
}

impl<W: Write> Printer<W> {
    pub fn new(out: W, framing: Framing, is_collection: bool) -> Self {
        let (before, between, after) = match framing {
            Framing::RonList if is_collection => ("[\n", ",\n", ",\n]\n"),
            Framing::Lines | Framing::JsonLines | Framing::RonList => ("", "\n", "\n"),
            Framing::Paragraphs | Framing::Sections => ("", "\n\n", "\n"),
        };
        let frame = Frame {
            before,
            between,
            after,
        };
        Self {
            out,
            framing,
            frame,
            is_numbered: is_collection && framing == Framing::Sections,
            printed: 0,
            unreadable: Vec::new(),
        }
    }

    pub fn result(&mut self, text: &str) -> io::Result<()> {
        self.print_unreadable()?;
        self.print(text)
    }

    pub fn unreadable(&mut self, error: impl Display) {
        self.unreadable.push(if self.framing == Framing::JsonLines {
            let object = serde_json::json!({ "error": error.to_string() });
            object.to_string().into()
        } else {
            "unreadable".into()
        });
    }

    pub fn finish(mut self) -> io::Result<()> {
        if self.printed > 0 {
            self.print_unreadable()?;
            self.out.write_all(self.frame.after.as_bytes())?;
        }
        self.out.flush()
    }

    fn print_unreadable(&mut self) -> io::Result<()> {
        let held = std::mem::take(&mut self.unreadable);
        held.iter().try_for_each(|text| self.print(text))
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        let lead = if self.printed > 0 {
            self.frame.between
        } else {
            self.frame.before
        };
        self.printed += 1;
        if self.is_numbered {
            return write!(self.out, "{lead}Puzzle {}\n{text}", self.printed);
        }
        write!(self.out, "{lead}{text}")
    }
}
