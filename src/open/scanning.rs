//! An input that is read by looking at it: a picture, or a PDF.

use std::collections::VecDeque;
use std::io::Read;

use image::ImageFormat;

use super::error::OpenError;
use crate::scan::{self, Grids, Pdf, Picture, Scan};
use crate::solve::Monitor;
use crate::text::Text;

/// A picture that has not been decoded yet, or a PDF whose pages have not been scanned.
pub(super) enum Unscanned {
    Picture(ImageFormat, Box<dyn Read>),
    Pdf(Pdf),
}

/// What the scanner can look for puzzles in.
pub(crate) enum Scannable {
    Picture(Picture),
    Pdf(Pdf),
}

/// The puzzles that were found, as they are handed out.
#[derive(Default)]
pub(crate) struct Scans {
    waiting: VecDeque<Scan>,
    /// The one that was handed out last, with its number from 1 if there are several.
    pub latest: Option<(Scan, Option<usize>)>,
    count: usize,
    /// Only the main one was looked for.
    pub is_partial: bool,
    /// A clause about what could not be read, until it has been told.
    pub unread: Option<Text>,
}

impl Unscanned {
    pub fn decode(self, name: &Text) -> Result<Scannable, OpenError> {
        match self {
            Self::Pdf(pdf) => Ok(Scannable::Pdf(pdf)),
            Self::Picture(format, file) => scan::decode(format, file)
                .map(Scannable::Picture)
                .map_err(|error| OpenError::BadPicture {
                    name: name.clone(),
                    error,
                }),
        }
    }
}

impl Scans {
    /// A PDF gives all its puzzles, whichever are `wanted` of a picture.
    pub(super) fn of(source: &Scannable, wanted: Grids, name: &Text) -> Result<Self, OpenError> {
        let monitor = Monitor::default();
        let (scans, unread, is_partial) = match source {
            Scannable::Picture(picture) => {
                let page = scan::scan(picture, wanted, &monitor);
                let page = page.map_err(|error| OpenError::NotInPicture {
                    name: name.clone(),
                    error,
                })?;
                (page.scans, None, wanted == Grids::Main)
            }
            Scannable::Pdf(pdf) => {
                let booklet = scan::scan_pdf(pdf, &monitor, |scan, _| scan, |_, _| {});
                let booklet = booklet.map_err(|error| OpenError::of_pdf(name, error))?;
                (booklet.puzzles, booklet.unread, false)
            }
        };
        Ok(Self {
            count: scans.len(),
            waiting: scans.into(),
            latest: None,
            is_partial,
            unread,
        })
    }

    pub(super) fn advance(&mut self) -> Option<&Scan> {
        let scan = self.waiting.pop_front();
        let number = (self.count > 1).then_some(self.count - self.waiting.len());
        self.latest = scan.map(|scan| (scan, number));
        self.latest.as_ref().map(|(scan, _)| scan)
    }
}
