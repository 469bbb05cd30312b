//! Positions that show the techniques, for their pages and for the tests.

use super::catalogue::Entry;
use super::position::Position;
use super::step::Step;
use crate::grid::{Cell, Digit, Grid, Layout, Placement};
use crate::rules::Constraint;
use crate::solve::{Interrupted, Monitor, solve};

const TABLE: &str = include_str!("../../assets/techniques.tsv");

pub(crate) struct Example {
    pub position: Position,
    entry: Entry,
    /// What the step eliminates. If that is not given, any step of the technique will do.
    eliminations: Vec<Placement>,
}

impl Example {
    /// `None` for a technique that needs no stored example, because any new puzzle of the right
    /// kind shows it.
    pub fn of(entry: Entry) -> Option<Self> {
        let mut rows = TABLE.lines().map(|line| line.split('\t'));
        let mut fields =
            rows.find_map(|mut fields| (fields.next()? == entry.name().id).then_some(fields))?;
        // `struck` are the candidates that earlier steps have removed.
        let [board, eliminations, struck, rules] =
            [(); 4].map(|()| fields.next().unwrap_or_default());
        let board = read_board(board, rules)?;
        let mut position = Position::new(&board, solve(&board).only_solution());
        read_candidates(struck)?
            .into_iter()
            .for_each(|candidate| position.remove(candidate));
        Some(Self {
            position,
            entry,
            eliminations: read_candidates(eliminations)?,
        })
    }

    pub fn step(&self, monitor: &Monitor) -> Result<Option<Step>, Interrupted> {
        let is_the_example =
            |step: &Step| self.eliminations.is_empty() || step.eliminations == self.eliminations;
        Ok(self
            .entry
            .steps(&self.position, monitor)?
            .into_iter()
            .find(is_the_example))
    }
}

/// A 9×9 as one line, and its further rules as a list in RON.
fn read_board(digits: &str, constraints: &str) -> Option<Grid> {
    let mut rules = Layout::default().rules().clone();
    let list = format!("#![enable(unwrap_variant_newtypes)] [{constraints}]");
    let constraints: Vec<Constraint> = ron::from_str(&list).ok()?;
    rules.add_all(constraints).ok()?;
    let digit = |cell: Cell| Digit::from_symbol(digits.chars().nth(cell.index(9))?);
    Some(Grid::from_fn(&Layout::new(rules), digit))
}

/// As in `r1c2=5 r1c3=5`.
fn read_candidates(text: &str) -> Option<Vec<Placement>> {
    let candidate = |word: &str| {
        let (cell, digit) = word.split_once('=')?;
        Cell::from_name(cell).zip(Digit::new(digit.parse().ok()?))
    };
    text.split_whitespace().map(candidate).collect()
}
