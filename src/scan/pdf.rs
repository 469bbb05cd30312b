//! A PDF's pages as pictures, within limits.

use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use flate2::bufread::ZlibDecoder;
use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};
use hayro::hayro_syntax::object::{Array, Dict, Object, Stream, String as PdfString};
use hayro::hayro_syntax::{DecryptionError, LoadPdfError};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use super::decode::{MOST_FILE_MEBIBYTES, read_within_limit};
use super::picture::Picture;
use crate::text::{Text, text};

/// Each page takes a good part of a second to read.
const MOST_PAGES: usize = 2000;
/// A picture in a PDF is unpacked whole, and then copied. A4 at 1,000 dots to the inch has 97.
const MOST_MEGAPIXELS: u64 = 100;
/// The pixels along a page's longer side: about 200 to the inch on A4.
const LONG_SIDE: f32 = 2400.0;

/// Why a PDF gave no pages.
#[derive(Debug)]
pub(crate) enum PdfError {
    FileTooLong,
    TooLargeUnpacked,
    TooManyPages(usize),
    PictureTooLarge,
    Locked,
    CutShort,
    Damaged,
    /// With its number, from 1.
    DamagedPage(usize),
    /// With the number of its pages.
    NoPuzzle(usize),
    Unreadable(io::Error),
}

impl From<PdfError> for Text {
    fn from(error: PdfError) -> Self {
        match error {
            PdfError::FileTooLong => text!(pdf_file_too_long, mebibytes = MOST_FILE_MEBIBYTES),
            PdfError::TooLargeUnpacked => {
                text!(pdf_too_large_unpacked, mebibytes = MOST_FILE_MEBIBYTES)
            }
            PdfError::TooManyPages(pages) => text!(pdf_too_many_pages, pages, limit = MOST_PAGES),
            PdfError::PictureTooLarge => text!(pdf_picture_too_large, megapixels = MOST_MEGAPIXELS),
            PdfError::Locked => text!(pdf_locked),
            PdfError::CutShort => text!(pdf_cut_short),
            PdfError::Damaged => text!(pdf_damaged),
            PdfError::DamagedPage(page) => text!(pdf_damaged_page, page),
            PdfError::NoPuzzle(pages) => text!(pdf_no_puzzle, pages),
            PdfError::Unreadable(error) => (&error).into(),
        }
    }
}

pub(super) struct DrawnPage {
    pub picture: Picture,
    /// Some of what it shows could not be drawn.
    pub is_damaged: bool,
}

pub(crate) struct Pdf(hayro::hayro_syntax::Pdf);

impl Pdf {
    pub fn open(file: impl Read) -> Result<Self, PdfError> {
        let bytes = read_within_limit(file)
            .map_err(PdfError::Unreadable)?
            .ok_or(PdfError::FileTooLong)?;
        // The parser accepts a file that is cut short, whose last pages would go missing unnoticed.
        let end = bytes.iter().rposition(u8::is_ascii_graphic).unwrap_or(0);
        if !bytes[end.saturating_sub(1024)..]
            .windows(5)
            .any(|word| word == b"%%EOF")
        {
            return Err(PdfError::CutShort);
        }
        if unpacks_too_large(&bytes) {
            return Err(PdfError::TooLargeUnpacked);
        }
        match catching_panics(|| hayro::hayro_syntax::Pdf::new(bytes)) {
            Some(Ok(pdf)) if !pdf.pages().is_empty() => Ok(Self(pdf)),
            Some(Err(LoadPdfError::Decryption(
                DecryptionError::PasswordProtected | DecryptionError::UnsupportedAlgorithm,
            ))) => Err(PdfError::Locked),
            _ => Err(PdfError::Damaged),
        }
    }

    pub fn page_count(&self) -> usize {
        self.0.pages().len()
    }

    /// The attached file of this name, unless someone has written on the pages since.
    pub fn attachment(&self, name: &str) -> Option<Vec<u8>> {
        let has_annotations = |page: &Dict| {
            page.get::<Array>("Annots")
                .is_some_and(|all| all.raw_iter().next().is_some())
        };
        let contents = |object: Object| {
            let entry = object.into_dict().filter(|entry| {
                entry
                    .get::<PdfString>("F")
                    .is_some_and(|own| own.as_bytes() == name.as_bytes())
            })?;
            Some(
                entry
                    .get::<Dict>("EF")?
                    .get::<Stream>("F")?
                    .decoded()
                    .ok()?
                    .into_owned(),
            )
        };
        let is_untouched = !self
            .0
            .pages()
            .iter()
            .any(|page| has_annotations(page.raw()));
        catching_panics(|| {
            self.0
                .objects()
                .into_iter()
                .filter(|_| is_untouched)
                .find_map(contents)
        })?
    }

    /// Each page is drawn only when it is asked for.
    pub(super) fn pages(&self) -> Result<impl Iterator<Item = Option<DrawnPage>>, PdfError> {
        if self.page_count() > MOST_PAGES {
            return Err(PdfError::TooManyPages(self.page_count()));
        }
        let pixels = |stream: Stream| {
            ["Width", "Height"]
                .map(|side| u64::from(stream.dict().get::<u32>(side).unwrap_or(0)))
                .iter()
                .product::<u64>()
        };
        let largest = catching_panics(|| {
            self.0
                .objects()
                .into_iter()
                .filter_map(Object::into_stream)
                .map(pixels)
                .max()
        });
        if largest.ok_or(PdfError::Damaged)? > Some(MOST_MEGAPIXELS * 1_000_000) {
            return Err(PdfError::PictureTooLarge);
        }
        Ok((0..self.page_count()).map(|index| catching_panics(|| self.draw(index)).flatten()))
    }

    fn draw(&self, index: usize) -> Option<DrawnPage> {
        let page = self.0.pages().get(index)?;
        let (width, height) = page.render_dimensions();
        let scale = LONG_SIDE / width.max(height);
        let has_failed = Arc::new(AtomicBool::new(
            page.raw().contains_key("Contents") && page.page_stream().is_none(),
        ));
        let failure = Arc::clone(&has_failed);
        let warning_sink = Arc::new(move |warning| {
            failure.fetch_or(
                matches!(warning, InterpreterWarning::ImageDecodeFailure),
                Ordering::Relaxed,
            );
        });
        let settings = InterpreterSettings {
            warning_sink,
            ..InterpreterSettings::default()
        };
        let target = PixmapSettings {
            x_scale: scale,
            y_scale: scale,
            bg_color: WHITE,
        };
        let pixels = hayro::render(
            page,
            &RenderCache::new(),
            &settings,
            &RenderSettings::default(),
            &target,
        );
        let picture = Picture::from_opaque(
            pixels.width().into(),
            pixels.height().into(),
            pixels.data_as_u8_slice(),
        );
        Some(DrawnPage {
            picture: picture?,
            is_damaged: has_failed.load(Ordering::Relaxed),
        })
    }
}

/// Whether some part of the file unpacks to more than a whole file may hold. The parser sets no limit.
fn unpacks_too_large(file: &[u8]) -> bool {
    let (most, mut rest) = (MOST_FILE_MEBIBYTES << 20, file);
    while let Some(at) = rest.windows(6).position(|word| word == b"stream") {
        let mut packed = ZlibDecoder::new(rest[at + 6..].trim_ascii_start());
        // A stream that is not packed with zlib fails at once, with no output.
        drop(io::copy(
            &mut packed.by_ref().take(most + 1),
            &mut io::sink(),
        ));
        if packed.total_out() > most {
            return true;
        }
        rest = packed.into_inner();
    }
    false
}

/// A PDF may hold anything, and a fault in the crate that reads it must not cost anyone's work.
fn catching_panics<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
