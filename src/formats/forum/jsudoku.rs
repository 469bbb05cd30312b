//! JSudoku's killers: `3x3::k:`, and for each cell 256 times its cage's total plus the cage's number.

use crate::formats::entry::{Entry, EntryResult};
use crate::formats::error::{Fault, excerpt};
use crate::formats::{cells, rule_parts};
use crate::grid::{Cell, CellSet, Grid, Layout};
use crate::text::text;

pub(super) fn find(line: &str) -> Option<(&str, EntryResult<'_>)> {
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != ':');
    words.find_map(|word| {
        // A label may come first, with only a colon after it.
        let mut starts = std::iter::once(word).chain(word.split_once(':').map(|(_, rest)| rest));
        starts.find_map(|code| Some((code, read(code)?)))
    })
}

fn read(code: &str) -> Option<EntryResult<'_>> {
    let mut fields = code.split_terminator(':');
    let (rows, columns) = fields.next()?.split_once(['x', 'X'])?;
    let boxes = (rows.parse().ok()?, columns.parse().ok()?);
    let flags = fields.next()?;
    fields.next()?.eq_ignore_ascii_case("k").then_some(())?;
    Some(read_killer(code, boxes, flags, &fields.collect::<Vec<_>>()))
}

fn read_killer<'a>(
    code: &'a str,
    (rows, columns): (usize, usize),
    flags: &'a str,
    fields: &[&'a str],
) -> EntryResult<'a> {
    let classic = Layout::with_boxes(rows, columns)
        .ok_or_else(|| Fault::new(code, cells::no_such_boxes(rows, columns)))?;
    let (mut rules, size) = (classic.rules().clone(), classic.size());
    match flags {
        "" => {}
        "d" | "D" => rule_parts::add_diagonals(&mut rules, flags)?,
        _ => {
            return Err(Fault::new(
                flags,
                text!(read_unknown_variant, text = excerpt(flags)),
            ));
        }
    }
    if fields.len() != size * size {
        let cause = text!(
            read_code_cell_count,
            cells = fields.len(),
            wanted = size * size
        );
        return Err(Fault::new(code, cause));
    }
    let read_number = |&field: &&'a str| {
        let unreadable = |_| Fault::new(field, text!(read_not_a_cage, text = excerpt(field)));
        field.parse::<u16>().map_err(unreadable)
    };
    let numbers: Vec<u16> = fields.iter().map(read_number).collect::<Result<_, _>>()?;
    let number = |cell: Cell| numbers[cell.index(size)];
    let caged = classic.cells().filter(|&cell| number(cell) >= 256);
    let groups = CellSet::grouped(caged.map(|cell| (cell, number(cell) % 256)));
    rule_parts::add_cages(&mut rules, groups, |cell| {
        Ok((number(cell) / 256, fields[cell.index(size)]))
    })?;
    Ok(Entry::line(&Grid::empty(&Layout::new(rules))))
}
