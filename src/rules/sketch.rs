//! A whole board's rules as one list of figures.

use super::figure::{Figure, Pen, Point};
use super::rule_set::Rules;
use crate::basics::{Cell, CellMap, DigitSet};

/// How far a clue outside the board reaches.
const OUTSIDE: f32 = 0.8;

pub(crate) struct Sketch {
    /// Each lies over those before it.
    pub figures: Vec<Figure>,
    pub notes: NoteArea,
    /// The room that clues need on each side of the board, in cells.
    pub margin: f32,
}

/// The part of every cell that is left for notes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NoteArea {
    /// Its side, as a share of the cell's.
    pub scale: f32,
    /// How far its middle lies below the cell's, in the same measure.
    drop: f32,
}

impl NoteArea {
    pub const WHOLE: Self = Self {
        scale: 1.0,
        drop: 0.0,
    };
    /// Inside a cage's dashes, and under its total.
    const CAGED: Self = Self {
        scale: 0.72,
        drop: 0.07,
    };

    /// Clear of the signs on its edges and corners.
    const INSET: Self = Self {
        scale: 0.82,
        drop: 0.0,
    };

    pub fn is_under_totals(self) -> bool {
        self == Self::CAGED
    }

    /// The size of a digit's font, as a share of the cell's side. It is `wanted`, or less if the
    /// digit must keep clear of a cage's total.
    pub fn digit_size(self, wanted: f32) -> f32 {
        if self.is_under_totals() {
            wanted.min(0.56)
        } else {
            wanted
        }
    }

    /// Maps an offset from the middle of a whole cell to the matching offset in this area.
    pub fn place(self, [across, down]: Point) -> Point {
        [across * self.scale, down * self.scale + self.drop]
    }
}

impl Sketch {
    pub(super) fn of(rules: &Rules) -> Self {
        let mut figures = grid_lines(rules);
        figures.extend(
            rules
                .constraints()
                .iter()
                .flat_map(|constraint| constraint.figures(rules)),
        );
        figures.sort_by_key(|figure| match *figure {
            Figure::Shade(_) => (0, 0),
            Figure::Patch(_, paint) | Figure::Curve(.., paint) => (1, paint as u8),
            Figure::Line { pen, .. } => (2, pen as u8),
            Figure::Badge(..) => (3, 0),
            Figure::Text { .. } => (4, 0),
            Figure::Label(..) | Figure::Digits(..) => (5, 0),
        });
        let is_in_the_way = |figure: &Figure| {
            matches!(
                figure,
                Figure::Label(..)
                    | Figure::Line {
                        pen: Pen::Dashes,
                        ..
                    }
            )
        };
        let notes = if figures.iter().any(is_in_the_way) {
            NoteArea::CAGED
        } else if figures
            .iter()
            .any(|figure| matches!(figure, Figure::Badge(..)))
        {
            NoteArea::INSET
        } else {
            NoteArea::WHOLE
        };
        let board = 0.0..rules.shape().size() as f32;
        let is_outside = |figure: &Figure| match figure {
            Figure::Text { centre, .. } => !centre.iter().all(|side| board.contains(side)),
            _ => false,
        };
        let margin = if figures.iter().any(is_outside) {
            OUTSIDE
        } else {
            0.0
        };
        Self {
            figures,
            notes,
            margin,
        }
    }

    /// What shows in place of notes in `cell`, while it has nothing else.
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        let last = self
            .figures
            .iter()
            .rev()
            .take_while(|figure| matches!(figure, Figure::Label(..) | Figure::Digits(..)));
        let own = last.filter_map(|figure| match *figure {
            Figure::Digits(its, digits) if its == cell => Some(digits),
            _ => None,
        });
        own.reduce(|all, digits| all & digits).unwrap_or_default()
    }
}

/// The lines between cells, each as long as it can be.
fn grid_lines(rules: &Rules) -> Vec<Figure> {
    let (shape, size) = (rules.shape(), rules.shape().size());
    // The number of each cell's region. A hole has none, and a cell in no region yet has 0.
    let mut numbers = CellMap::from_fn(size, |cell| shape.cells().contains(cell).then_some(0));
    for (region, number) in rules.regions().cells(shape).into_iter().zip(1_usize..) {
        for cell in region {
            numbers[cell] = Some(number);
        }
    }
    let mut lines = Vec::new();
    for (is_horizontal, line) in [true, false]
        .into_iter()
        .flat_map(|is_horizontal| (0..=size).map(move |line| (is_horizontal, line)))
    {
        let cell = |line, along| {
            if is_horizontal {
                Cell::new(line, along)
            } else {
                Cell::new(along, line)
            }
        };
        let number =
            |line: Option<usize>, along| numbers[cell(line.filter(|&line| line < size)?, along)];
        let pen = |along| match (
            number(line.checked_sub(1), along),
            number(Some(line), along),
        ) {
            (None, None) => None,
            (before, after) => Some(if before == after {
                Pen::Thin
            } else {
                Pen::Thick
            }),
        };
        let (pens, mut start) = ((0..size).map(pen).collect::<Vec<_>>(), 0);
        for run in pens.chunk_by(PartialEq::eq) {
            let [from, to] =
                [start, start + run.len()].map(|along| Figure::corner(cell(line, along)));
            lines.extend(run[0].map(|pen| Figure::Line { from, to, pen }));
            start += run.len();
        }
    }
    lines
}
