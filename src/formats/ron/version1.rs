//! Reads version 1 of Ninefold's own file, as docs/formats.md describes it.
//!
//! Files of this version must open for good. A later version gets a module of its own.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::source::Source;
use crate::formats::cells;
use crate::formats::error::{ReadError, quoted};
use crate::grid::{Cell, CellMap, Digit, DigitSet, Grid, Layout, Puzzle};

pub(super) const VERSION: u64 = 1;

/// The fields stay raw, so that what is wrong inside one can be reported with its place.
#[derive(Deserialize)]
#[serde(rename = "Ninefold", deny_unknown_fields)]
struct File<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
    #[serde(borrow, default, deserialize_with = "present")]
    title: Option<&'a RawValue>,
    #[serde(borrow)]
    layout: &'a RawValue,
    #[serde(borrow)]
    clues: &'a RawValue,
    #[serde(borrow, default, deserialize_with = "present")]
    answers: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "present")]
    notes: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "present")]
    solver: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "present")]
    answer_order: Option<&'a RawValue>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) enum FileLayout {
    Classic { box_rows: usize, box_columns: usize },
}

/// Lets an optional field be written without `Some(…)`.
fn present<'de, D: serde::Deserializer<'de>>(field: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(field).map(Some)
}

pub(super) fn read(source: Source) -> Result<Puzzle, ReadError> {
    let file: File = source.parse()?;
    let version = source.value(file.version);
    if version.parse::<u64>()? != VERSION {
        return Err(version.error("format versions start at 1"));
    }
    let layout = read_layout(source.value(file.layout))?;
    let optional = |field: Option<_>| field.map(|raw| source.value(raw));

    let clues = read_digits(Some(source.value(file.clues)), &layout, None)?;
    let answers = read_digits(optional(file.answers), &layout, Some(&clues))?;
    let notes = read_cells(optional(file.notes), &layout, |_, text| {
        read_notes(text, layout.size())
    })?;
    let solver = read_digits(optional(file.solver), &layout, Some(&clues))?;
    let order = read_order(optional(file.answer_order), &layout)?;

    let mut puzzle = Puzzle::from_clues(&clues);
    if let Some(title) = optional(file.title) {
        puzzle.set_title(&read_title(title)?);
    }
    // Answers that were added by hand, and so are not in the order, count as the latest.
    for cell in order.into_iter().chain(layout.cells()) {
        puzzle.set_answer(cell, answers.get(cell));
    }
    for cell in layout.cells() {
        puzzle.set_notes(cell, notes[cell]);
    }
    puzzle.show_solution(&solver);
    Ok(puzzle)
}

fn read_title(source: Source) -> Result<String, ReadError> {
    let title: String = source.parse()?;
    let limit = Puzzle::TITLE_LIMIT;
    if title.chars().count() > limit {
        return Err(source.error(format!("the title is longer than {limit} characters")));
    }
    Ok(title)
}

fn read_layout(source: Source) -> Result<Layout, ReadError> {
    let FileLayout::Classic {
        box_rows,
        box_columns,
    } = source.parse()?;
    Layout::with_boxes(box_rows, box_columns).ok_or_else(|| {
        source.error(format!(
            "Ninefold has no board with {box_rows}×{box_columns} boxes. \
             It has 2×2, 2×3, 2×4, 3×3, 3×4, 4×4 and 5×5, lying either way"
        ))
    })
}

/// Reads a layer of digits, which may repeat `clues` but not contradict them.
fn read_digits(
    rows: Option<Source>,
    layout: &Layout,
    clues: Option<&Grid>,
) -> Result<Grid, ReadError> {
    let digits = read_cells(rows, layout, |cell, text| {
        let digit = read_digit(text, layout.size())?;
        match (digit, clues.and_then(|clues| clues.get(cell))) {
            (Some(digit), Some(clue)) if digit != clue => Err(format!(
                "{cell} has the clue {clue}, so it cannot also hold {digit}"
            )),
            _ => Ok(digit),
        }
    })?;
    Ok(Grid::from_fn(layout, |cell| digits[cell]))
}

fn read_digit(text: &str, size: usize) -> Result<Option<Digit>, String> {
    let symbol = text.parse().map_err(|_| cells::not_a_digit(text, size))?;
    cells::read_symbol(symbol, size)
}

fn read_notes(text: &str, size: usize) -> Result<DigitSet, String> {
    let digits = text.chars().map(|symbol| cells::read_symbol(symbol, size));
    digits.filter_map(Result::transpose).collect()
}

/// Reads a list of rows. An absent or empty list leaves every cell empty.
fn read_cells<T: Default>(
    rows: Option<Source>,
    layout: &Layout,
    read_cell: impl Fn(Cell, &str) -> Result<T, String>,
) -> Result<CellMap<T>, ReadError> {
    let size = layout.size();
    let mut values = CellMap::from_fn(size, |_| T::default());
    let Some(list) = rows else {
        return Ok(values);
    };
    let rows = strings(list)?;
    if !rows.is_empty() && rows.len() != size {
        return Err(list.error(cells::wrong_row_count(rows.len(), size)));
    }
    for (row, source) in rows.into_iter().enumerate() {
        let texts = split_row(source.text);
        if texts.len() != size {
            return Err(source.error(cells::wrong_row_length(row, texts.len(), size)));
        }
        for (column, text) in texts.into_iter().enumerate() {
            let cell = Cell::new(row, column);
            values[cell] = read_cell(cell, text).map_err(|e| source.part(text).error(e))?;
        }
    }
    Ok(values)
}

/// A row's cells stand between spaces. In a row with no spaces, each symbol is a cell.
fn split_row(row: &str) -> Vec<&str> {
    let words: Vec<&str> = row.split_whitespace().collect();
    match words.as_slice() {
        [unbroken] => unbroken.matches(|_| true).collect(),
        _ => words,
    }
}

fn read_order(list: Option<Source>, layout: &Layout) -> Result<Vec<Cell>, ReadError> {
    let lines = list.map(strings).transpose()?.unwrap_or_default();
    let mut order = Vec::new();
    for line in lines {
        for name in line.text.split_whitespace() {
            let Some(cell) = cell_named(name, layout) else {
                let cause = format!("{} is not a cell of this board, as r1c2 is", quoted(name));
                return Err(line.part(name).error(cause));
            };
            order.push(cell);
        }
    }
    Ok(order)
}

fn cell_named(name: &str, layout: &Layout) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    layout.cell(from_zero(row)?, from_zero(column)?)
}

/// The text between the quotes of each string in a list.
fn strings(list: Source<'_>) -> Result<Vec<Source<'_>>, ReadError> {
    let items = list.values(list.parse::<Vec<&RawValue>>()?);
    let inside_quotes = items.into_iter().map(|item| match item.parse() {
        Ok(text) => Ok(item.part(text)),
        Err(_) => Err(item.error("expected a row in quotes, as in \"5 3 . .\"")),
    });
    inside_quotes.collect()
}
