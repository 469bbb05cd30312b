//! Draws a grid in text, for people to read.

use crate::formats::cells;
use crate::grid::{Cell, Game, Grid, Layout};

/// A row to a line, with separators between the boxes.
pub(crate) fn write(grid: &Grid) -> String {
    let is_hole = |cell| !grid.layout().shape().cells().contains(cell);
    draw(grid.layout(), |cell| {
        if is_hole(cell) {
            cells::HOLE
        } else {
            cells::symbol(grid.get(cell))
        }
        .into()
    })
}

/// The `digits`, and in each other cell its notes or else its candidates.
pub(crate) fn write_marks(digits: &Grid, game: &Game) -> String {
    let is_last_cell = digits.empty_cells().count() == 1;
    draw(digits.layout(), |cell| {
        let notes = Some(game.at(cell).notes).filter(|notes| !notes.is_empty());
        match (
            digits.get(cell),
            notes.unwrap_or_else(|| digits.candidates(cell)),
        ) {
            (Some(digit), _) => digit.to_string(),
            // Bare, one note would read as a clue, `12` as a number, and the only notes as a typo.
            (None, notes)
                if notes.len() < 2 || (notes.len() == 2 && digits.size() > 9) || is_last_cell =>
            {
                format!("({notes})")
            }
            (None, notes) => notes.to_string(),
        }
    })
}

fn draw(layout: &Layout, text: impl Fn(Cell) -> String) -> String {
    let (box_rows, box_columns) = layout.box_shape();
    let rows: Vec<Vec<String>> = cells::rows(layout)
        .map(|row| row.map(&text).collect())
        .collect();
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].len())
            .max()
            .unwrap_or_default()
    };
    let widths: Vec<usize> = (0..layout.size()).map(width).collect();
    let line = |cells: Vec<String>, space: &str, bar: &str| {
        let stretches: Vec<String> = cells
            .chunks(box_columns)
            .map(|cells| cells.join(space))
            .collect();
        stretches.join(bar).trim_end().to_owned()
    };
    let row = |cells: &Vec<String>| {
        let padded = cells
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("{cell:width$}"));
        line(padded.collect(), " ", " | ")
    };
    let separator = line(
        widths.iter().map(|&width| "-".repeat(width)).collect(),
        "-",
        "-+-",
    );
    let band = |rows: &[Vec<String>]| rows.iter().map(row).collect::<Vec<_>>().join("\n");
    let bands: Vec<String> = rows.chunks(box_rows).map(band).collect();
    bands.join(&format!("\n{separator}\n"))
}
