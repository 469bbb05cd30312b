//! Prints one text for each puzzle, framed as its format needs.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;

use super::delivery::Sink;
use crate::export::{Format, Frame};
use crate::grid::Placement;
use crate::text::text;

/// It can stand for every entry of a stream, so it is put into words once.
static UNREADABLE: LazyLock<String> = LazyLock::new(|| text!(command_unreadable).to_string());

/// How JSON names a digit in a cell: `r2c3=4`.
pub(super) fn assignment((cell, digit): Placement) -> String {
    format!("{cell}={digit}")
}

pub(super) struct Printer<W> {
    out: W,
    frame: Frame,
    is_json: bool,
    is_numbered: bool,
    printed: usize,
    /// Bad entries are held back until a good one, so that hopeless input prints nothing.
    unreadable: Vec<String>,
}

impl<W: Write> Printer<W> {
    pub fn new(out: W, format: Format, is_collection: bool) -> Self {
        Self {
            out,
            frame: format.frame(is_collection),
            is_json: format == Format::Json,
            is_numbered: false,
            printed: 0,
            unreadable: Vec::new(),
        }
    }

    /// Prints each report as JSON or as prose. In a collection, prose gets the puzzle's number as a
    /// heading.
    pub fn of_reports(out: W, as_json: bool, is_collection: bool) -> Self {
        if as_json {
            return Self::new(out, Format::Json, is_collection);
        }
        Self {
            frame: Frame::PARAGRAPHS,
            is_numbered: is_collection,
            ..Self::new(out, Format::Line, is_collection)
        }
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
        let ending = self.frame.ending;
        self.printed += 1;
        if self.is_numbered {
            let heading = text!(command_puzzle_heading, number = self.printed);
            return write!(self.out, "{lead}{heading}\n{text}{ending}");
        }
        write!(self.out, "{lead}{text}{ending}")
    }
}

impl<W: Write> Sink for Printer<W> {
    type Item = String;

    fn result(&mut self, text: String) -> io::Result<()> {
        self.print_unreadable()?;
        self.print(&text)
    }

    fn unreadable(&mut self, error: impl Display) -> io::Result<()> {
        self.unreadable.push(if self.is_json {
            json_error(error)
        } else {
            UNREADABLE.clone()
        });
        if self.printed > 0 {
            self.print_unreadable()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn finish(mut self) -> io::Result<()> {
        if self.printed > 0 {
            self.out.write_all(self.frame.after.as_bytes())?;
        }
        self.out.flush()
    }
}

pub(super) fn json_error(error: impl Display) -> String {
    serde_json::json!({ "error": error.to_string() }).to_string()
}
