//! Prints one result for each puzzle, framed as its format needs.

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

/// The text that stands before, between and after the results.
struct Frame {
    before: &'static str,
    between: &'static str,
    after: &'static str,
}

pub(super) struct Printer<W> {
    out: W,
    frame: Frame,
    has_printed: bool,
    /// Bad entries are held back until a good one, so that hopeless input prints nothing.
    unreadable: usize,
}

impl<W: Write> Printer<W> {
    pub fn new(out: W, format: Format, is_collection: bool) -> Self {
        let (before, between, after) = match format {
            Format::Ron if is_collection => ("[\n", ",\n", ",\n]\n"),
            Format::Line | Format::Ron => ("", "\n", "\n"),
            Format::Grid => ("", "\n\n", "\n"),
        };
        let frame = Frame {
            before,
            between,
            after,
        };
        Self {
            out,
            frame,
            has_printed: false,
            unreadable: 0,
        }
    }

    pub fn result(&mut self, text: &str) -> io::Result<()> {
        self.print_unreadable()?;
        self.print(text)
    }

    pub fn unreadable(&mut self) {
        self.unreadable += 1;
    }

    pub fn finish(mut self) -> io::Result<()> {
        if self.has_printed {
            self.print_unreadable()?;
            self.out.write_all(self.frame.after.as_bytes())?;
        }
        self.out.flush()
    }

    fn print_unreadable(&mut self) -> io::Result<()> {
        (0..std::mem::take(&mut self.unreadable)).try_for_each(|_| self.print("unreadable"))
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        let lead = if std::mem::replace(&mut self.has_printed, true) {
            self.frame.between
        } else {
            self.frame.before
        };
        write!(self.out, "{lead}{text}")
    }
}
