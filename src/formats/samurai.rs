//! A samurai that is given as its five grids.

use std::sync::LazyLock;

use super::entry::{Entry, EntryResult, Parsed};
use super::error::Fault;
use super::labelled::Block;
use super::slices::{from, head, split_line};
use super::{cells, names};
use crate::grid::{Cell, Digit, Grid, Layout};
use crate::rules::{Rules, Shape};
use crate::text::text;

/// What each grid is called, in the order of a samurai's corners.
#[rustfmt::skip]
const NAMES: [&[&str]; 5] = [
    &["topleft", "upperleft", "lefttop", "northwest", "tl", "ul", "nw"],
    &["topright", "upperright", "righttop", "northeast", "tr", "ur", "ne"],
    &["centre", "center", "central", "middle", "mid", "c", "m"],
    &["bottomleft", "lowerleft", "leftbottom", "southwest", "bl", "ll", "sw"],
    &["bottomright", "lowerright", "rightbottom", "southeast", "br", "lr", "se"],
];

pub(super) fn layout() -> &'static Layout {
    static LAYOUT: LazyLock<Layout> = LazyLock::new(|| Layout::new(Rules::plain(Shape::samurai())));
    &LAYOUT
}

/// The samurai of five 9×9 grids, if they are identical where they overlap.
///
/// They come in reading order, or with the centre last.
pub(crate) fn of_identical_overlaps(grids: [&Grid; 5]) -> Option<Grid> {
    let orders = [[0, 1, 2, 3, 4], [0, 1, 4, 2, 3]];
    orders.into_iter().find_map(|order| {
        let grids = order.map(|index| grids[index]);
        let mut board = Grid::empty(layout());
        placed(grids).for_each(|(_, _, cell, digit)| board.set(cell, digit));
        let agree = placed(grids).all(|(_, _, cell, digit)| board.get(cell) == digit);
        agree.then_some(board)
    })
}

/// Each cell of each grid: the grid's index, the cell's index in it, its place on the board, and its digit.
fn placed(grids: [&Grid; 5]) -> impl Iterator<Item = (usize, usize, Cell, Option<Digit>)> {
    let shape = layout().shape();
    let corners = shape.corners().into_iter().zip(grids).enumerate();
    corners.flat_map(move |(number, (corner, grid))| {
        let cells = shape.grid(corner).zip(grid.digits()).enumerate();
        cells.map(move |(index, (cell, digit))| (number, index, cell, digit))
    })
}

/// Reads five grids that are each labelled with their place, in any order.
pub(super) fn read_labelled(text: &str) -> Option<Parsed<'_>> {
    let (mut blocks, mut rest) = ([const { None }; 5], text);
    for _ in 0..5 {
        let (line, below) = split_line(rest);
        let place = place_named(line)?;
        let (block, after) = Block::read(rest, Some(9)).or_else(|| Block::read(below, Some(9)))?;
        blocks[place].replace(block).is_none().then_some(())?;
        rest = from(text, after.trim_start());
    }
    let blocks: Vec<Block> = blocks.into_iter().flatten().collect();
    Some(Parsed::one(join(blocks), rest))
}

fn place_named(line: &str) -> Option<usize> {
    let mut words = names::words(head(line.split(':').next()?, 32));
    words.retain(|word| {
        !word.starts_with(char::is_numeric)
            && !["grid", "sudoku", "puzzle", "board", "the"].contains(&word.as_str())
    });
    let name = words.concat();
    NAMES.iter().position(|names| names.contains(&&*name))
}

/// A clue that two grids share need be in only one of them.
fn join(mut blocks: Vec<Block<'_>>) -> EntryResult<'_> {
    let mut grids = Vec::new();
    for block in &mut blocks {
        block.check()?;
        grids.push(cells::read_grid(&block.cells, block.at)?);
    }
    let mut board = Grid::empty(layout());
    for (number, index, cell, digit) in placed(std::array::from_fn(|number| &grids[number])) {
        match (board.get(cell), digit) {
            (Some(first), Some(second)) if first != second => {
                let cause = text!(read_overlap_differs, cell, first, second);
                return Err(Fault::new(blocks[number].cells[index], cause));
            }
            (earlier, _) => board.set(cell, earlier.or(digit)),
        }
    }
    Ok(Entry::rows(&board))
}
