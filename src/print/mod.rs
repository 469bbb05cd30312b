//! Puzzles to pages and pictures.
//!
//! `board` and `pages` decide what goes where, as a [`Drawing`](drawing::Drawing). `pdf`, `svg` and
//! `png` each put a drawing into one kind of file.

mod board;
mod drawing;
mod pages;
mod pdf;
mod png;
mod rules;
mod setup;
mod svg;
mod system_fonts;
#[cfg(test)]
mod tests;
mod typesetter;

use std::io;

pub(crate) use self::pages::CaptionedBoard;
pub(crate) use self::pdf::Booklet;
pub(crate) use self::png::Bitmap;
pub(crate) use self::setup::{PageSetup, Paper, PerPage};
use self::typesetter::Typesetter;
use crate::grid::{DigitStyle, Game};
use crate::text::one_line;

/// The board with all its digits, notes and colours, under its title.
pub(crate) fn svg(game: &Game, digits: DigitStyle) -> io::Result<String> {
    let drawing = pages::picture(game, digits, &mut Typesetter::new()?);
    svg::write(&drawing, &one_line(game.title()))
}

/// [`svg`], in pixels.
pub(crate) fn bitmap(game: &Game, digits: DigitStyle) -> io::Result<Bitmap> {
    let mut typesetter = Typesetter::new()?;
    Bitmap::of(
        &pages::picture(game, digits, &mut typesetter),
        &mut typesetter,
    )
}
