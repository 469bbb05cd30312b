//! A puzzle as Solo describes it: parameters such as `3x3xk`, and then parts between commas.

use crate::formats::error::Fault;
use crate::formats::{cells, rule_parts};
use crate::grid::{Cell, CellSet, Grid, Layout};
use crate::rules::Shape;
use crate::text::text;

pub(super) struct Parameters {
    /// The rows and the columns of a box. For a jigsaw, only their product counts.
    boxes: (usize, usize),
    is_jigsaw: bool,
    is_killer: bool,
    has_diagonals: bool,
}

impl Parameters {
    /// `None` if `text` is not of that form at all.
    pub fn read(text: &str) -> Option<Self> {
        let (rows, rest) = split_number(text)?;
        let columns = rest.strip_prefix('x').and_then(split_number);
        let options = columns.map_or(rest, |(_, options)| options);
        let is_jigsaw = options.contains('j');
        let usual_columns = if is_jigsaw { 1 } else { rows };
        let parameters = Self {
            boxes: (rows, columns.map_or(usual_columns, |(columns, _)| columns)),
            is_jigsaw,
            is_killer: options.contains('k'),
            has_diagonals: options.contains('x'),
        };
        let is_sound = options.bytes().all(|byte| byte.is_ascii_alphanumeric());
        (is_sound && (columns.is_some() || parameters.is_variant())).then_some(parameters)
    }

    pub fn is_variant(&self) -> bool {
        self.is_jigsaw || self.is_killer || self.has_diagonals
    }

    /// The clues; a jigsaw's walls; a killer's walls and its totals.
    pub fn part_count(&self) -> usize {
        1 + usize::from(self.is_jigsaw) + 2 * usize::from(self.is_killer)
    }

    /// Reads the `description` that goes with these, which stand `at` this text.
    pub fn read_puzzle<'a>(&self, at: &'a str, description: &'a str) -> Result<Grid, Fault<'a>> {
        let parts: Vec<&str> = description.split(',').collect();
        if parts.len() != self.part_count() {
            let cause = text!(
                read_solo_part_count,
                parts = parts.len(),
                wanted = self.part_count()
            );
            return Err(Fault::new(description, cause));
        }
        let (rows, columns) = self.boxes;
        let mut rules = if self.is_jigsaw {
            let shape = rule_parts::square(rows.saturating_mul(columns), at)?;
            let regions = read_walls(parts[1], &shape)?;
            let region_of = |cell| regions.iter().position(|region| region.contains(cell));
            rule_parts::with_regions(shape, region_of, |_| parts[1])?
        } else {
            let no_boxes = || Fault::new(at, cells::no_such_boxes(rows, columns));
            Layout::with_boxes(rows, columns)
                .ok_or_else(no_boxes)?
                .rules()
                .clone()
        };
        let size = rules.shape().size();
        if self.has_diagonals {
            rule_parts::add_diagonals(&mut rules, at)?;
        }
        if let [_, .., walls, totals] = parts[..] {
            let (cages, totals) = (
                read_walls(walls, rules.shape())?,
                read_numbers(totals, size)?,
            );
            rule_parts::add_cages(&mut rules, cages, |cell| {
                let total = totals[cell.index(size)];
                Ok((rule_parts::read_total(total)?, total))
            })?;
        }
        let mut clues = Grid::empty(&Layout::new(rules));
        for (cell, number) in clues.layout().cells().zip(read_numbers(parts[0], size)?) {
            clues.set(cell, cells::read_digit(number, size)?);
        }
        Ok(clues)
    }
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// A text for each cell. A letter is a run of blanks, with `a` for one. `_` stands between two numbers.
fn read_numbers(part: &str, size: usize) -> Result<Vec<&str>, Fault<'_>> {
    let (mut numbers, mut text, mut count, wanted) = (Vec::new(), part, 0, size * size);
    while let Some(character) = text.chars().next() {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (word, rest) = text.split_at(digits.max(character.len_utf8()));
        let (number, times) = match character {
            '_' => (word, 0),
            'a'..='z' => (&word[..0], ('a'..=character).count()),
            _ => (word, 1),
        };
        count += times;
        numbers.resize(count.min(wanted), number);
        text = rest;
    }
    if count != wanted {
        return Err(Fault::new(
            part,
            text!(read_solo_cell_count, cells = count, wanted),
        ));
    }
    Ok(numbers)
}

/// The groups of cells between the walls.
///
/// `_` is a wall, and a letter is so many openings and then a wall. `z` is openings alone.
fn read_walls<'a>(part: &'a str, shape: &Shape) -> Result<Vec<CellSet>, Fault<'a>> {
    let size = shape.size();
    let steps = || (0..size).flat_map(|line| (1..size).map(move |step| (line, step)));
    let across = steps().map(|(row, column)| [Cell::new(row, column - 1), Cell::new(row, column)]);
    let down = steps().map(|(column, row)| [Cell::new(row - 1, column), Cell::new(row, column)]);
    // One more wall closes the list.
    let wanted = 2 * size * (size - 1) + 1;
    let openings = |longest_run: usize| {
        let mut are_open = Vec::new();
        for byte in part.bytes().take(wanted + 1) {
            let run = match byte {
                b'_' => 0,
                b'z' => longest_run,
                b'a'..=b'y' => usize::from(byte - b'a') + 1,
                _ => return None,
            };
            are_open.resize(are_open.len() + run, true);
            are_open.extend((byte != b'z').then_some(false));
        }
        (are_open.len() == wanted).then_some(are_open)
    };
    // Solo reads `z` as 26, and some of its releases write it for 25.
    let are_open = openings(26).or_else(|| openings(25));
    let are_open = are_open.ok_or_else(|| Fault::new(part, text!(read_solo_walls, size)))?;
    let pairs = across.chain(down).zip(are_open);
    Ok(rule_parts::joined(
        shape,
        pairs.filter_map(|(pair, is_open)| is_open.then_some(pair)),
    ))
}
