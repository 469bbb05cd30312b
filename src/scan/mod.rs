//! Pixels to a draft of a puzzle, with a confidence for each cell. See docs/pictures.md.
//!
//! `find` traces the grids, `classify` shows their cells to the networks, `variant` reads their
//! rules, and `transcribe` turns it all into a draft. `page` leads through those steps.
//!
//! A *chance* is a probability. *Odds* are always given as their logarithm, so 0 is an even chance.

#![allow(
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "coordinates are small, and a cast from a float stops at 0"
)]

// From a file to pixels.
mod decode;
mod jpeg;
mod pdf;
mod picture;
mod plane;

// From pixels to cells.
mod corners;
mod find;
mod mesh;
mod parallel;
mod patch;
mod pose;
mod sizes;
mod upright;

// From cells to chances.
mod alphabet;
mod appearance;
mod chances;
mod classify;
mod handwriting;
mod models;
mod network;
mod print_or_pen;
mod screen;
mod statistics;
mod symmetry;

// From chances to a draft.
mod answer_split;
mod attribution;
mod booklet;
mod draft;
mod error;
mod page;
mod read;
mod settle;
mod solving;
mod styles;
mod tint;
mod transcribe;
mod trials;
mod typed;
mod variant;

#[cfg(test)]
mod tests;

pub(crate) use self::booklet::scan_pdf;
pub(crate) use self::corners::Corners;
pub(crate) use self::decode::{PictureError, decode};
pub(crate) use self::draft::{Doubt, Draft, Reading, Warning};
pub(crate) use self::error::ScanError;
pub(crate) use self::page::{Grids, Page, Scan, scan, scan_within};
pub(crate) use self::pdf::{Pdf, PdfError};
pub(crate) use self::picture::Picture;
