//! An explanation: sentences, each with what it points at on the board.

use std::fmt;

use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseIndex, Layout, Placement};
use crate::words::listed;

/// The part that a candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It belongs to the pattern, or is true under a supposition.
    Lead,
    /// It belongs to the pattern's other half, or is false under a supposition.
    Foil,
    Removed,
    Placed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// One of the two ends is true.
    Either,
    /// The two ends are not both true.
    NotBoth,
    /// The first end makes the second true.
    Forces,
    /// The first end makes the second false.
    Forbids,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    House(HouseIndex),
    Cell(Cell),
    Candidate(Placement, Role),
    Link(Placement, Placement, Link),
    /// The digit in the first cell keeps itself out of the second.
    Bars(Cell, Cell),
}

impl Mark {
    /// The cell that it is on, if it is on just one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) | Self::Candidate((cell, _), _) => Some(cell),
            Self::House(_) | Self::Link(..) | Self::Bars(..) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub text: String,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub lines: Vec<Line>,
}

impl Lesson {
    /// The digits whose candidates it takes to follow this. Most singles take none.
    pub fn digits_at_stake(&self) -> DigitSet {
        let candidates = self.marks().filter_map(|mark| match mark {
            Mark::Candidate((_, digit), role) => Some((digit, role)),
            _ => None,
        });
        if candidates.clone().all(|(_, role)| role == Role::Placed) {
            return DigitSet::EMPTY;
        }
        candidates.map(|(digit, _)| digit).collect()
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone {
        self.lines
            .iter()
            .flat_map(|line| line.marks.iter().copied())
    }

    /// Where the reasoning starts, with nothing of how it goes on.
    pub fn where_to_look(&self, layout: &Layout) -> Line {
        let (mut houses, mut cells) = (Vec::new(), CellSet::EMPTY);
        for mark in self.lines.iter().take(1).flat_map(|line| &line.marks) {
            match *mark {
                Mark::House(house) => houses.push(house),
                mark => mark.cell().into_iter().for_each(|cell| cells.insert(cell)),
            }
        }
        let (place, marks) = if houses.is_empty() {
            (listed(cells), cells.into_iter().map(Mark::Cell).collect())
        } else {
            let place = layout.named(&houses);
            (place, houses.into_iter().map(Mark::House).collect())
        };
        let text = match self.only_digit() {
            Some(digit) => format!("Look at where {digit} can go, starting with {place}."),
            None => format!("Look at {place}."),
        };
        Line { text, marks }
    }

    /// The digit, if the candidates of just one are at stake.
    pub fn only_digit(&self) -> Option<Digit> {
        self.digits_at_stake().single()
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences: Vec<&str> = self.lines.iter().map(|line| &*line.text).collect();
        f.write_str(&sentences.join(" "))
    }
}
