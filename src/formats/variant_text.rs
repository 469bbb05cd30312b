//! The variants that are plain rows of text, which the other formats would take for classic puzzles.

use std::cmp::Reverse;

use super::entry::Parsed;
use super::slices::split_line;
use super::{labelled, samurai, shaped, sheet, table_rows, variant_line};
use crate::grid::Layout;

/// So many lines above the rows are passed over.
const MOST_LINES_ABOVE: usize = 4;

/// Reads the variant that `text` starts with. Bare digits may also be in an `expected` layout.
///
/// A line that gives the size, a sheet's title or an empty row may come first, since the other
/// formats would take the rows along with those.
pub(super) fn read<'a>(mut text: &'a str, expected: &[Layout]) -> Option<Parsed<'a>> {
    let (mut readings, mut title) = (Vec::new(), String::new());
    for _ in 0..=MOST_LINES_ABOVE {
        let (line, below) = split_line(text);
        if let Some(words) = sheet::title_in(line) {
            title = if title.is_empty() { words } else { title };
        } else if !table_rows::is_number_line(line) {
            let layouts = expected.iter().chain([samurai::layout()]);
            readings.extend(layouts.filter_map(|layout| shaped::read(text, layout)));
            // A piece of a program's string may look like labels.
            readings
                .extend(labelled::read(text).filter(|_| variant_line::find_code(line).is_none()));
            if !table_rows::is_empty(line) {
                break;
            }
        }
        text = below;
    }
    // An empty row is part of the board, unless the board is better without it.
    let is_sound = |parsed: &Parsed| parsed.found.iter().all(Result::is_ok);
    let mut best = readings
        .into_iter()
        .min_by_key(|parsed| (Reverse(is_sound(parsed)), parsed.rest.len()))?;
    for entry in best.found.iter_mut().flatten() {
        entry.suggest_title(&title);
    }
    Some(best)
}
