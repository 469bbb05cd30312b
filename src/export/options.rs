//! How a file is to be written.

use std::io;

use super::format::{Format, Part};
use crate::formats::link;
use crate::grid::{DigitStyle, Game};
use crate::print::{PageSetup, Paper, PerPage};
use crate::text::text;

/// The most puzzles in a PDF, which is made whole in memory.
pub(super) const MOST_PRINTED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub format: Format,
    pub part: Part,
    /// For a PDF.
    pub pages: PageSetup,
    /// Whether a PDF has the solutions at the back.
    pub solutions: bool,
    /// For a drawing of a large board.
    pub digits: DigitStyle,
    /// Only the digits are wanted, so a format may leave a variant's rules out.
    pub may_drop_rules: bool,
}

impl Options {
    pub fn new(format: Format, part: Part) -> Self {
        let pages = PageSetup {
            paper: Paper::local(),
            per_page: PerPage::One,
        };
        Self {
            format,
            part,
            pages,
            solutions: false,
            digits: DigitStyle::default(),
            may_drop_rules: false,
        }
    }

    /// Refuses a puzzle that the format has no room for.
    pub fn check_puzzle(self, game: &Game) -> io::Result<()> {
        let (format, layout) = (self.format.label(), game.layout());
        let cause = match self.format {
            _ if self.format.holds(game) => return Ok(()),
            _ if layout.is_classic() => text!(export_wrong_size, format, size = layout),
            Format::Line | Format::Grid | Format::Csv | Format::Array if self.may_drop_rules => {
                return Ok(());
            }
            Format::Link if let Some(kind) = link::unsupported_rule(layout.rules()) => {
                text!(export_no_room_for_rules, format, kind)
            }
            _ => text!(
                export_no_room_for_rules,
                format,
                kind = layout.rules().kind()
            ),
        };
        Err(io::Error::other(cause))
    }

    /// Refuses more puzzles than the format takes.
    pub fn check_count(self, count: usize) -> io::Result<()> {
        let cause = match self.format {
            format if count > 1 && !format.holds_several() => {
                text!(export_picture_holds_one)
            }
            Format::Pdf if count > MOST_PRINTED => {
                text!(export_pdf_too_long, most = MOST_PRINTED)
            }
            _ => return Ok(()),
        };
        Err(io::Error::other(cause))
    }
}
