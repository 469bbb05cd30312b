//! Thermometers and arrows that suit a full board. No two share a cell, or cross.

use super::dice::Dice;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::rules::{Arrow, Constraint, Thermo};

const LONGEST_THERMOMETER: usize = 6;
const LONGEST_SHAFT: usize = 4;

struct Canvas<'a> {
    digits: &'a Grid,
    used: CellSet,
}

impl Canvas<'_> {
    fn value(&self, cell: Cell) -> usize {
        self.digits.get(cell).map_or(0, Digit::value)
    }

    /// The cells that `line` can go on to. It never doubles back, and runs beside itself nowhere.
    fn steps(&self, line: &[Cell], dice: &mut Dice) -> Vec<Cell> {
        let [earlier @ .., last] = line else {
            return Vec::new();
        };
        let around =
            (-1..=1).flat_map(|down| (-1..=1).filter_map(move |right| last.moved(down, right)));
        let is_free = |&next: &Cell| {
            let is_on_the_board = self
                .digits
                .layout()
                .cell(next.row(), next.column())
                .is_some();
            let corners = [
                Cell::new(last.row(), next.column()),
                Cell::new(next.row(), last.column()),
            ];
            let crosses = corners.iter().all(|&corner| self.used.contains(corner));
            let touches = next.neighbours().any(|cell| earlier.contains(&cell));
            is_on_the_board
                && !crosses
                && !touches
                && !self.used.contains(next)
                && !line.contains(&next)
        };
        dice.shuffled(around.filter(is_free))
    }

    /// Rises from `bulb` by the smallest steps, along rows and columns.
    fn thermometer(&self, bulb: Cell, dice: &mut Dice) -> Option<Vec<Cell>> {
        let (mut line, mut last) = (vec![bulb], bulb);
        while line.len() < LONGEST_THERMOMETER {
            let rises = |&next: &Cell| {
                self.value(next) > self.value(last) && last.neighbours().any(|cell| cell == next)
            };
            let Some(next) = self
                .steps(&line, dice)
                .into_iter()
                .filter(rises)
                .min_by_key(|&next| self.value(next))
            else {
                break;
            };
            line.push(next);
            last = next;
        }
        Some(line).filter(|line| line.len() > self.digits.size().isqrt())
    }

    /// Extends `line`, which starts with the circle, by cells that sum to `rest`. Low digits go first, for length.
    fn arrow(&self, line: &[Cell], rest: usize, dice: &mut Dice) -> Option<Vec<Cell>> {
        if rest == 0 || line.len() > LONGEST_SHAFT {
            return (rest == 0 && line.len() > 2).then(|| line.to_vec());
        }
        let mut steps = self.steps(line, dice);
        steps.sort_by_key(|&next| self.value(next));
        steps.into_iter().find_map(|next| {
            self.arrow(
                &[line, &[next]].concat(),
                rest.checked_sub(self.value(next))?,
                dice,
            )
        })
    }
}

/// Starts a line wherever `line_from` can, until about half of the cells are on one.
fn draw(
    digits: &Grid,
    starts: Vec<Cell>,
    mut line_from: impl FnMut(&Canvas, Cell) -> Option<Vec<Cell>>,
) -> Vec<Vec<Cell>> {
    let mut canvas = Canvas {
        digits,
        used: CellSet::EMPTY,
    };
    let mut lines = Vec::new();
    for start in starts {
        if 2 * canvas.used.len() < digits.size().pow(2)
            && !canvas.used.contains(start)
            && let Some(line) = line_from(&canvas, start)
        {
            canvas.used = canvas.used | line[..].into();
            lines.push(line);
        }
    }
    lines
}

pub(super) fn thermometers(digits: &Grid, dice: &mut Dice) -> Vec<Constraint> {
    let mut bulbs = dice.shuffled(digits.layout().cells());
    bulbs.sort_by_key(|&bulb| digits.get(bulb).map(|digit| digit.index() / 3));
    let lines = draw(digits, bulbs, |canvas, bulb| canvas.thermometer(bulb, dice));
    lines
        .into_iter()
        .map(|cells| Thermo { cells }.into())
        .collect()
}

pub(super) fn arrows(digits: &Grid, dice: &mut Dice) -> Vec<Constraint> {
    let circles = dice.shuffled(digits.layout().cells());
    let lines = draw(digits, circles, |canvas, circle| {
        canvas.arrow(&[circle], canvas.value(circle), dice)
    });
    let arrow = |line: Vec<Cell>| {
        Arrow {
            circle: line[..1].into(),
            shaft: line[1..].into(),
        }
        .into()
    };
    lines.into_iter().map(arrow).collect()
}
