//! Collects the rows that stand together, and tells separators of dashes from rows of dashes.

use super::row::{self, LineKind, Row, SAMPLE, Spelling};
use crate::formats::alphabet::{plain, symbols};
use crate::formats::boundaries::{BATCH, Gap};
use crate::formats::one_line;
use crate::formats::slices::{before, below, split_line};
use crate::grid::Layout;

pub(super) struct GatheredRows<'a> {
    pub rows: Vec<Row<'a>>,
    pub rest: &'a str,
    /// More rows follow, which did not fit the batch.
    pub goes_on: bool,
}

struct Line<'a> {
    row: Row<'a>,
    kind: LineKind,
}

pub(super) fn rows(text: &str) -> Option<GatheredRows<'_>> {
    let (mut lines, mut rest, mut goes_on) = (Vec::new(), text, false);
    for line in text.lines() {
        let (body, gap) = (row::body(line), Gap::default());
        let above = lines
            .iter()
            .rev()
            .take(3)
            .find(|line: &&Line| line.kind == LineKind::Row);
        let neighbour = above.map_or_else(
            || row::body(split_line(below(text, line)).0),
            |above| above.row.body,
        );
        let body = row::without_remark(body, neighbour).unwrap_or(body);
        let kind = row::kind(body);
        goes_on = before(text, line).len() > BATCH;
        // A comment or a tag has no body either, but it parts one grid from the next.
        let is_markup =
            kind == LineKind::Blank && line.contains(|c: char| !c.is_whitespace() && c != '>');
        let is_narrow = |first: &Line| {
            first.kind == LineKind::Row && row::words(first.row.body).flat_map(symbols).count() < 14
        };
        let is_other_puzzle =
            lines.first().is_some_and(is_narrow) && one_line::read_bare(line).is_some();
        if kind == LineKind::Other || is_markup || is_other_puzzle || goes_on {
            break;
        }
        lines.push(Line {
            row: Row { line, body, gap },
            kind,
        });
        rest = below(text, line);
    }
    tell_rows_from_separators(&mut lines);

    let (mut rows, mut gap, mut blank_lines) = (Vec::new(), Gap::default(), 0);
    for line in &lines {
        blank_lines = if line.kind == LineKind::Blank {
            blank_lines + 1
        } else {
            0
        };
        gap.blank_lines = gap.blank_lines.max(blank_lines);
        match line.kind {
            LineKind::Row => rows.push(Row {
                gap: std::mem::take(&mut gap),
                ..line.row
            }),
            LineKind::Blank => {}
            _ => gap.separators += 1,
        }
    }
    // Where all rows are a blank line apart, a separator among them adds nothing.
    if rows.iter().skip(1).all(|row| row.gap.blank_lines > 0) {
        for row in &mut rows {
            row.gap.separators = 0;
        }
    }
    (!lines.is_empty()).then_some(GatheredRows {
        rows,
        rest,
        goes_on,
    })
}

/// A line such as `---------` may be a separator or a row of empty cells. This decides which.
fn tell_rows_from_separators(lines: &mut [Line]) {
    let sure = lines
        .iter()
        .filter(|line| line.kind == LineKind::Row)
        .map(|line| line.row);
    let sample: Vec<Row> = sure.take(SAMPLE).collect();
    let (spelling, size) = Spelling::of(&sample);
    let has = |blank| {
        sample
            .iter()
            .any(|row| row.body.chars().map(plain).any(|c| c == blank))
    };
    let has_spaces_for_blanks = spelling == Spelling::Fenced
        || (!".0_-*x?".chars().any(has)
            && sample
                .iter()
                .any(|row| spelling.cells(row.body).len() != size));
    let may_be_row = |line: &Line| match line.kind {
        LineKind::SeparatorOrRow(' ') => has_spaces_for_blanks,
        LineKind::SeparatorOrRow(blank) => {
            has(blank) && spelling.cells(line.row.body).len() == size
        }
        kind => kind == LineKind::Row,
    };
    for paragraph in lines.split_mut(|line| line.kind == LineKind::Blank) {
        let mut rows: Vec<&mut Line> = paragraph
            .iter_mut()
            .filter(|line| may_be_row(line))
            .collect();
        let doubtful: Vec<bool> = rows.iter().map(|line| line.kind != LineKind::Row).collect();
        let separators = if has_spaces_for_blanks {
            Vec::new()
        } else {
            separators_among(&doubtful, size)
        };
        for (index, line) in rows.iter_mut().enumerate() {
            if !separators.contains(&index) {
                line.kind = LineKind::Row;
            }
        }
    }
}

/// Which of the `doubtful` lines must be separators, for the rest to make a grid.
fn separators_among(doubtful: &[bool], size: usize) -> Vec<usize> {
    let all: Vec<usize> = (0..doubtful.len())
        .filter(|&index| doubtful[index])
        .collect();
    if doubtful.len() == size + all.len() {
        return all;
    }
    let between_bands = |layout: Layout, frame: usize| {
        let (band, _) = layout.box_shape();
        let length = size + size / band - 1 + 2 * frame;
        let separators: Vec<usize> = (0..length)
            .filter(|index| (index + 1 - frame).is_multiple_of(band + 1))
            .collect();
        (length == doubtful.len() && separators.iter().all(|&index| doubtful[index]))
            .then_some(separators)
    };
    let mut layouts = Layout::of_size(size);
    layouts
        .find_map(|layout| between_bands(layout.clone(), 0).or_else(|| between_bands(layout, 1)))
        .unwrap_or_default()
}
