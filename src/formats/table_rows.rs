//! A line as a row of cells, labels or totals, whatever stands between them.

use super::alphabet::{plain, symbols};
use super::delimited;
use super::slices::split_line;

/// A longer line is no row.
const LONGEST: usize = 512;

/// So many blank lines and separators may stand before a row.
const WIDEST_GAP: usize = 4;

pub(super) struct Row<'a> {
    pub line: &'a str,
    pub cells: Vec<&'a str>,
    pub is_after_blank_line: bool,
    /// The text under it.
    pub rest: &'a str,
}

/// The first row in `text`, past blank lines and separators.
///
/// It is expected to have one of these `widths`.
pub(super) fn next<'a>(mut text: &'a str, widths: &[usize]) -> Option<Row<'a>> {
    let mut is_after_blank_line = false;
    for _ in 0..=WIDEST_GAP {
        let (line, rest) = split_line(text);
        let mut cells = (line.len() <= LONGEST).then(|| split(line))?;
        let widest = widths.iter().copied().max().unwrap_or_default();
        while cells.len() > widest && cells.pop_if(|last| last.is_empty()).is_some() {}
        let is_drawn =
            |signs: fn(char) -> bool| !line.contains(char::is_alphanumeric) && line.contains(signs);
        // Dashes may also be a row of empty cells.
        let is_separator = is_drawn(|c| "+=─━═".contains(c))
            || (is_drawn(|c| c == '-') && !widths.contains(&cells.len()));
        if !is_separator && !cells.is_empty() {
            return Some(Row {
                line,
                cells,
                is_after_blank_line,
                rest,
            });
        }
        is_after_blank_line |= !is_separator;
        text = rest;
    }
    None
}

/// Its fields, or else its words if those are short, or else its characters.
pub(super) fn split(line: &str) -> Vec<&str> {
    let delimiter = delimited::delimiter_of(line).map(char::from);
    if let Some(delimiter) = delimiter.filter(|&delimiter| line.matches(delimiter).count() >= 3) {
        let is_padding = |c: char| c.is_whitespace() || c == '"';
        let fields = line.split(delimiter);
        return fields.map(|field| field.trim_matches(is_padding)).collect();
    }
    let words = words(line);
    let short = words.clone().filter(|word| word.chars().count() <= 2);
    match words.clone().count() {
        count @ 4.. if short.count() * 3 >= count * 2 => words.collect(),
        _ => words.flat_map(symbols).collect(),
    }
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = line.split(|c| matches!(plain(c), ' ' | '|' | '"' | '│' | '┃' | '║'));
    words.filter(|word| !word.is_empty())
}

/// Whether `line` only numbers the grid under it, or gives its size, as `9 9` does.
pub(super) fn is_number_line(line: &str) -> bool {
    let numbers = line.split(|c: char| c.is_whitespace() || ",;x×".contains(c));
    let numbers: Vec<&str> = numbers.filter(|word| !word.is_empty()).take(3).collect();
    let is_number = |word: &str| word.len() <= 3 && word.chars().all(char::is_numeric);
    match numbers[..] {
        [number] => is_number(number) && number.len() == line.trim().len(),
        [rows, columns] => is_number(rows) && rows == columns && line.trim().len() <= 7,
        _ => false,
    }
}

/// Whether `line` is a row of a sheet with nothing in it.
pub(super) fn is_empty(line: &str) -> bool {
    !line.is_empty() && line.chars().all(|c| ",;\t\"".contains(c))
}
