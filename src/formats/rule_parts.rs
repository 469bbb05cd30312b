//! Makes rules of what the formats of variants have in common: labels, walls and totals.

use std::collections::BTreeSet;

use super::alphabet::{Symbol, plain_text};
use super::cells;
use super::error::{Fault, excerpt};
use crate::grid::{Cell, CellSet, Grid, Layout};
use crate::rules::{AllBlackDots, BlackDot, Cage, Constraint, Diagonal, Regions, Rules, Shape};
use crate::text::text;

/// Like [`cells::size_with_cells`], but it also knows the sizes that only a jigsaw can have.
pub(super) fn variant_size_with_cells(cells: usize) -> Option<usize> {
    let mut sizes = Shape::DIGIT_COUNTS.into_iter();
    sizes.find(|size| size * size == cells)
}

pub(super) fn square(size: usize, at: &str) -> Result<Shape, Fault<'_>> {
    Shape::square(size).map_err(|cause| Fault::new(at, cause))
}

/// The rules of a classic board, for others to be added to.
pub(super) fn with_boxes(size: usize, at: &str) -> Result<Rules, Fault<'_>> {
    let layout = Layout::of_size(size).next();
    let layout = layout.ok_or_else(|| Fault::new(at, text!(read_no_boxes, size)))?;
    Ok(layout.rules().clone())
}

/// Cells with equal labels form a region. `place` gives the text for a fault at a cell to point at.
///
/// Regions that are the usual boxes make no jigsaw.
pub(super) fn with_regions<'a, T: PartialEq>(
    shape: Shape,
    label: impl Fn(Cell) -> T,
    place: impl Fn(Cell) -> &'a str,
) -> Result<Rules, Fault<'a>> {
    let labels = shape.cells().into_iter().map(|cell| (cell, label(cell)));
    let drawn = Regions::from_labels(labels);
    let first = shape.cells().first().unwrap_or_default();
    if let Some(region) = drawn.first_of_wrong_size(&shape) {
        let (cell, count) = (region.cells.first().unwrap_or(first), region.cells.len());
        let cause = text!(read_region_size, cell, count, wanted = shape.digit_count());
        return Err(Fault::new(place(cell), cause));
    }
    let boxes = Layout::of_size(shape.digit_count())
        .map(|classic| classic.rules().regions().clone())
        .find(|boxes| boxes.cells(&shape) == drawn.drawn());
    Rules::new(shape, boxes.unwrap_or(drawn)).map_err(|cause| Fault::new(place(first), cause))
}

/// [`with_regions`], for one grid with a label for each cell, in reading order.
pub(super) fn with_labelled_regions<'a>(
    labels: &[&'a str],
    at: &'a str,
) -> Result<Rules, Fault<'a>> {
    let size = variant_size_with_cells(labels.len())
        .ok_or_else(|| Fault::new(at, cells::wrong_cell_count(labels.len())))?;
    let label = |cell: Cell| labels[cell.index(size)];
    with_regions(square(size, at)?, label, label)
}

/// Adds a rule. If it does not fit the board, the fault points `at` this text.
pub(super) fn add<'a>(
    rules: &mut Rules,
    rule: impl Into<Constraint>,
    at: &'a str,
) -> Result<(), Fault<'a>> {
    rules.add(rule).map_err(|cause| Fault::new(at, cause))
}

pub(super) fn add_diagonals<'a>(rules: &mut Rules, at: &'a str) -> Result<(), Fault<'a>> {
    let mut both = Diagonal::BOTH.into_iter();
    both.try_for_each(|diagonal| add(rules, diagonal, at))
}

/// Makes a cage of each group. `written` gives the total in a cell, or 0, and the text of that.
///
/// Any cell of a cage may bear its total, and all may.
pub(super) fn add_cages<'a>(
    rules: &mut Rules,
    groups: impl IntoIterator<Item = CellSet>,
    written: impl Fn(Cell) -> Result<(u16, &'a str), Fault<'a>>,
) -> Result<(), Fault<'a>> {
    for cells in groups {
        let cell = cells.first().unwrap_or_default();
        let (mut total, at) = written(cell)?;
        for other in cells {
            match written(other)? {
                (0, _) => {}
                (second, at) if total != 0 && second != total => {
                    let cause = text!(read_two_totals, cell, first = total, second);
                    return Err(Fault::new(at, cause));
                }
                (only, _) => total = only,
            }
        }
        // One cell with no total asks for nothing.
        if total > 0 || cells.len() > 1 {
            add(rules, Cage::new(cells, total), at)?;
        }
    }
    Ok(())
}

/// A blank is 0, which stands for no total.
pub(super) fn read_total(text: &str) -> Result<u16, Fault<'_>> {
    match Symbol::of(text) {
        Symbol::Number(total) => Ok(total.into()),
        symbol if symbol.is_empty() => Ok(0),
        _ => plain_text(text)
            .parse()
            .map_err(|_| Fault::new(text, text!(read_not_a_total, text = excerpt(text)))),
    }
}

/// The groups into which the cells of one grid fall, when each of these pairs is joined.
pub(super) fn joined(shape: &Shape, pairs: impl IntoIterator<Item = [Cell; 2]>) -> Vec<CellSet> {
    let size = shape.size();
    let mut parents: Vec<usize> = (0..size * size).collect();
    let root = |parents: &[usize], cell: Cell| {
        let mut index = cell.index(size);
        while parents[index] != index {
            index = parents[index];
        }
        index
    };
    for pair in pairs {
        let [one, other] = pair.map(|cell| root(&parents, cell));
        parents[one.max(other)] = one.min(other);
    }
    let cells = shape.cells().into_iter();
    CellSet::grouped(cells.map(|cell| (cell, root(&parents, cell))))
}

/// Reads a text for each cell of one grid, in reading order, as the clues under `rules`.
pub(super) fn read_clues<'a>(
    rules: Rules,
    texts: &[&'a str],
    at: &'a str,
) -> Result<Grid, Fault<'a>> {
    let layout = Layout::new(rules);
    if Layout::SIZES.contains(&layout.size()) {
        return Ok(cells::read_grid(texts, at)?.on(&layout));
    }
    let mut clues = Grid::empty(&layout);
    for (cell, text) in layout.cells().zip(texts) {
        clues.set(cell, cells::read_digit(text, layout.digit_count())?);
    }
    Ok(clues)
}

/// The box of `cell`, where boxes are as near to square as can be, and wide. A prime size has rows.
pub(super) fn usual_box(cell: Cell, size: usize) -> usize {
    let rows = (1..=size.isqrt())
        .rev()
        .find(|&rows| size.is_multiple_of(rows))
        .unwrap_or(1);
    cell.row() / rows * rows + cell.column() / (size / rows)
}

/// A Latin square's rules. Every board has regions, so its rows serve as those and add nothing.
pub(super) fn without_regions(shape: Shape, at: &str) -> Result<Rules, Fault<'_>> {
    with_regions(shape, Cell::row, |_| at)
}

/// What f-puzzles means by its negative rule for ratios: those of the black dots, or else 2.
pub(super) fn negative_ratios(rules: &Rules) -> Vec<Constraint> {
    let ratio = |rule: &Constraint| match rule {
        Constraint::BlackDot(dot) => Some(dot.number),
        _ => None,
    };
    let mut ratios: BTreeSet<_> = rules.constraints().iter().filter_map(ratio).collect();
    ratios.extend(ratios.is_empty().then_some(BlackDot::USUAL));
    ratios
        .into_iter()
        .map(|number| AllBlackDots { number }.into())
        .collect()
}
