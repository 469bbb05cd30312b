//! Every puzzle on every page of a PDF.

use super::error::ScanError;
use super::page::{Grids, Scan, scan};
use super::pdf::{Pdf, PdfError};
use super::picture::Picture;
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

pub(crate) struct Booklet<T> {
    /// There is at least one. Solutions are among them only if all are.
    pub puzzles: Vec<T>,
    /// A clause that names the pages on which a puzzle may have been lost.
    pub unread: Option<Text>,
}

/// `keep` takes what is wanted of each puzzle, while its page is at hand. After each page,
/// `on_progress` is told the number of puzzles so far, and a percentage.
pub(crate) fn scan_pdf<T>(
    pdf: &Pdf,
    monitor: &Monitor,
    mut keep: impl FnMut(Scan, &Picture) -> T,
    on_progress: impl Fn(usize, usize),
) -> Result<Booklet<T>, PdfError> {
    let (mut puzzles, mut solutions, mut unread, mut damaged) =
        (Vec::new(), Vec::new(), Vec::new(), None);
    for (number, drawn) in (1..).zip(pdf.pages()?) {
        let found = drawn
            .as_ref()
            .map(|drawn| (scan(&drawn.picture, Grids::Every, monitor), drawn));
        match found {
            Some((Err(ScanError::Interrupted), _)) => {
                return Err(PdfError::Unreadable(Interrupted.into()));
            }
            Some((Ok(page), drawn)) => {
                unread.extend(page.has_unread.then_some(number));
                for scan in page.scans {
                    let list = if scan.is_solution {
                        &mut solutions
                    } else {
                        &mut puzzles
                    };
                    list.push(keep(scan, &drawn.picture));
                }
            }
            Some((Err(error), drawn)) if !drawn.is_damaged => {
                unread.extend(
                    (!matches!(error, ScanError::NoGrid | ScanError::Blank)).then_some(number),
                );
            }
            _ => {
                unread.push(number);
                damaged.get_or_insert(number);
            }
        }
        on_progress(puzzles.len(), 100 * number / pdf.page_count());
    }
    let puzzles = if puzzles.is_empty() {
        solutions
    } else {
        puzzles
    };
    if puzzles.is_empty() {
        return Err(damaged.map_or(PdfError::NoPuzzle(pdf.page_count()), PdfError::DamagedPage));
    }
    let clause = text!(
        pdf_unread_pages,
        count = unread.len(),
        pages = Text::all_of(unread.clone())
    );
    Ok(Booklet {
        puzzles,
        unread: (!unread.is_empty()).then_some(clause),
    })
}
