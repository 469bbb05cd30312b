//! A square of clues, labels or totals: as rows, or all on one line.

use crate::formats::alphabet::symbols;
use crate::formats::error::Fault;
use crate::formats::slices::split_line;
use crate::formats::table_rows::{self, Row};
use crate::formats::{cells, names, rule_parts};
use crate::rules::Shape;
use crate::text::text;

/// This is enough for the 625 numbers of a 25×25 on one line.
pub(in crate::formats) const LONGEST_LINE: usize = 4096;

pub(in crate::formats) struct Block<'a> {
    pub at: &'a str,
    pub size: usize,
    /// In reading order. There are always as many as fill the square.
    pub cells: Vec<&'a str>,
    /// What was wrong with it, if cells had to be dropped or added to fill the square.
    flaw: Option<Fault<'a>>,
}

impl<'a> Block<'a> {
    /// The block that `text` starts with, and the text after it.
    pub fn read(text: &'a str, size: Option<usize>) -> Option<(Self, &'a str)> {
        let (line, rest) = split_line(text);
        (line.len() <= LONGEST_LINE).then_some(())?;
        let rows = Self::read_rows(text, size);
        if rows.as_ref().is_some_and(|(block, _)| block.is_whole()) {
            return rows;
        }
        let mut words = words(line).filter_map(|word| Self::of_line(word, symbols(word), size));
        let block = match (words.next(), words.next()) {
            (Some(only), None) => Some(only),
            (Some(_), Some(_)) => None,
            (None, _) => Some(table_rows::split(line))
                .filter(|cells| are_bare(line, cells))
                .and_then(|cells| Self::of_line(line, cells, size))
                .filter(Self::is_whole),
        };
        block.map(|block| (block, rest)).or(rows)
    }

    /// The words of `line` that are blocks. Two may be run together.
    pub fn all_in(line: &'a str) -> Vec<Self> {
        let words = words(line).take(16).flat_map(|word| {
            // One sign, which could be a blank, may stand between them.
            let length = word.len() / 2;
            match rule_parts::variant_size_with_cells(length).filter(|_| word.is_ascii()) {
                Some(_) => vec![&word[..length], &word[word.len() - length..]],
                None => vec![word],
            }
        });
        let blocks = words.filter_map(|word| Self::of_line(word, symbols(word), None));
        blocks.collect()
    }

    pub fn is_whole(&self) -> bool {
        self.flaw.is_none()
    }

    /// Fails if it was cut or padded. The fault is moved out, so a second call succeeds.
    pub fn check(&mut self) -> Result<(), Fault<'a>> {
        self.flaw.take().map_or(Ok(()), Err)
    }

    fn of_line(
        at: &'a str,
        cells: impl IntoIterator<Item = &'a str>,
        size: Option<usize>,
    ) -> Option<Self> {
        let mut cells: Vec<&str> = cells.into_iter().take(LONGEST_LINE).collect();
        let is_near = |&near: &usize| {
            cells.len().abs_diff(near * near) <= near / 3 && size.is_none_or(|size| size == near)
        };
        let size = Shape::DIGIT_COUNTS.into_iter().find(is_near)?;
        let (found, wanted) = (cells.len(), size * size);
        let flaw = (found != wanted)
            .then(|| Fault::new(at, text!(read_code_cell_count, cells = found, wanted)));
        cells.resize(wanted, &at[..0]);
        Some(Self {
            at,
            size,
            cells,
            flaw,
        })
    }

    fn read_rows(text: &'a str, size: Option<usize>) -> Option<(Self, &'a str)> {
        let size = size.or_else(|| width_of(text))?;
        let (mut rows, mut rest, mut band) = (Vec::<Row>::new(), text, None);
        while rows.len() < size
            && let Some(row) = table_rows::next(rest, &[size])
            && row.cells.len().abs_diff(size) <= 1 + size / 8
            && !is_prose(&row)
        {
            // Blank lines may part even bands. Any other ends the block, so that it borrows no row.
            if row.is_after_blank_line && !rows.is_empty() {
                let band = *band.get_or_insert(rows.len());
                if !size.is_multiple_of(band) || !rows.len().is_multiple_of(band) {
                    break;
                }
            }
            rest = row.rest;
            rows.push(row);
        }
        let at = rows.first().filter(|_| rows.len() + 1 >= size)?.line;
        let mut flaw =
            (rows.len() < size).then(|| Fault::new(at, cells::wrong_row_count(rows.len(), size)));
        let mut cells = Vec::with_capacity(size * size);
        for (index, row) in rows.into_iter().enumerate() {
            if row.cells.len() != size {
                let cause = cells::wrong_row_length(index, row.cells.len(), size);
                flaw.get_or_insert(Fault::new(row.line, cause));
            }
            cells.extend(row.cells);
            cells.resize((index + 1) * size, &at[..0]);
        }
        cells.resize(size * size, &at[..0]);
        Some((
            Self {
                at,
                size,
                cells,
                flaw,
            },
            rest,
        ))
    }
}

/// The width on which two of the first three rows agree, if a grid may have it.
fn width_of(text: &str) -> Option<usize> {
    let next = |text| table_rows::next(text, &Shape::DIGIT_COUNTS).filter(|row| !is_prose(row));
    let rows = std::iter::successors(next(text), |row| next(row.rest));
    let rows: Vec<Row> = rows.take(3).collect();
    let width = cells::median(rows.iter().map(|row| row.cells.len()));
    // Each row may end in a delimiter.
    let is_padded = rows.iter().all(|row| row.cells.last() == Some(&""));
    let widths = [width, width - usize::from(is_padded && width > 0)];
    widths
        .into_iter()
        .find(|width| Shape::DIGIT_COUNTS.contains(width))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| !c.is_alphanumeric() && !"._-*?…·".contains(c));
    words.filter(|word| word.len() >= 15)
}

/// Whether `cells` are short, and stand in no code or markup.
fn are_bare(line: &str, cells: &[&str]) -> bool {
    !line.contains(['(', '[', '{', ':', '#', '/', '='])
        && cells.iter().all(|cell| cell.chars().count() <= 4)
}

/// Labels may be letters, so a title or a caption could pass for a row of them.
fn is_prose(row: &Row) -> bool {
    let line = row.line;
    if !are_bare(line, &row.cells) {
        return true;
    }
    let is_capitalised = |word: &str| {
        let letters = word.as_bytes();
        matches!(letters, [first, rest @ ..] if first.is_ascii_uppercase()
            && rest.len() >= 2
            && rest.iter().all(u8::is_ascii_lowercase))
            && letters
                .array_windows()
                .filter(|[one, next]| one == next)
                .count()
                <= 1
    };
    let lengths = || table_rows::words(line).map(str::len);
    let is_uneven = lengths().count() <= 3 && lengths().min() != lengths().max();
    line.contains(char::is_alphabetic)
        && (is_uneven || names_a_part(line) || table_rows::words(line).any(is_capitalised))
}

pub(super) fn names_a_part(line: &str) -> bool {
    #[rustfmt::skip]
    const WORDS: [&str; 17] = [
        "regions", "region", "areas", "shapes", "layout", "map", "labels", "cages", "cage",
        "totals", "total", "sums", "sum", "givens", "clues", "solution", "answer",
    ];
    names::has_word(line, &WORDS)
}
