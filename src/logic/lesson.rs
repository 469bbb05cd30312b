//! An explanation: sentences, each with what it points at on the board.

use std::fmt;

use crate::grid::{CellSet, Digit, DigitSet, Layout, Mark, Role};
use crate::text::{Text, text};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub text: Text,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub lines: Vec<Line>,
    /// The whole argument in a sentence or two, if it is of a kind that can run long.
    pub summary: Text,
    /// The whole argument as experts write it, if they have a way to.
    pub notation: Text,
    /// If the lesson is about one rule, the only cells whose candidates are shown. Those of other
    /// cells would hide the rule's drawing.
    pub cells_with_candidates: Option<CellSet>,
    pub(super) names_a_box: bool,
}

/// A lesson's marks, divided by how strongly they are drawn.
pub(crate) struct Picture {
    pub strong: Vec<Mark>,
    pub faint: Vec<Mark>,
}

/// With more lines than this, an argument is too much to take in from one picture.
const MOST_LINES_AT_ONCE: usize = 8;

impl Lesson {
    /// Whether it is best shown as its summary first, and then one line at a time.
    pub fn is_long(&self) -> bool {
        !self.summary.is_empty() && self.lines.len() > MOST_LINES_AT_ONCE
    }

    /// Whether its argument involves a box, so that a reader may need to know how boxes count.
    pub fn names_a_box(&self) -> bool {
        self.names_a_box
    }

    /// Whether a reader must see candidates to follow it. Most singles need none.
    pub fn needs_candidates(&self) -> bool {
        self.cells_with_candidates.is_some() || !self.digits_at_stake().is_empty()
    }

    /// The digits of the candidates that it marks. There are none if it marks only a digit that it
    /// places.
    fn digits_at_stake(&self) -> DigitSet {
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

    /// The marks as far as the line `last`, or else all of them. Of a long lesson, only the first
    /// line and the latest are drawn strongly, with the earlier candidates that those refer to.
    pub fn picture(&self, last: Option<usize>) -> Picture {
        let latest = if self.is_long() {
            last.unwrap_or_else(|| self.start_of_conclusion())
        } else {
            0
        };
        let shown = self
            .lines
            .iter()
            .take(last.map_or(usize::MAX, |last| last + 1));
        // Each mark, with whether its own line is a strong one.
        let marks = shown.enumerate().flat_map(|(number, line)| {
            let is_strong = number == 0 || number >= latest;
            line.marks.iter().map(move |&mark| (mark, is_strong))
        });
        let of_strong_lines: Vec<Mark> = marks
            .clone()
            .filter_map(|(mark, is_strong)| is_strong.then_some(mark))
            .collect();
        let (mut strong, mut faint) = (Vec::new(), Vec::new());
        for (mark, is_strong) in marks {
            if is_strong || of_strong_lines.iter().any(|&other| refers_to(other, mark)) {
                strong.push(mark);
            } else {
                faint.push(mark);
            }
        }
        Picture { strong, faint }
    }

    /// The index of the line before the first one that removes a candidate.
    fn start_of_conclusion(&self) -> usize {
        let is_removal = |mark: &Mark| matches!(mark, Mark::Candidate(_, Role::Removed));
        let first = self
            .lines
            .iter()
            .position(|line| line.marks.iter().any(is_removal));
        first.unwrap_or(0).saturating_sub(1)
    }

    /// A hint that points at where the reasoning starts, and gives away no more.
    pub fn where_to_look(&self, layout: &Layout) -> Line {
        let (mut houses, mut cells) = (Vec::new(), CellSet::EMPTY);
        for mark in self.lines.iter().take(1).flat_map(|line| &line.marks) {
            match *mark {
                Mark::House(house) => houses.push(house),
                mark => mark.cell().into_iter().for_each(|cell| cells.insert(cell)),
            }
        }
        let (place, marks) = if houses.is_empty() {
            (
                Text::all_of(cells),
                cells.into_iter().map(Mark::Cell).collect(),
            )
        } else {
            let place = Text::houses(layout.houses(), &houses);
            (place, houses.into_iter().map(Mark::House).collect())
        };
        let text = if let Some(digit) = self.only_digit() {
            text!(lesson_look_for_digit, digit, place)
        } else {
            text!(lesson_look_at, place)
        };
        Line { text, marks }
    }

    /// The digit, if all the candidates that it marks are of one.
    pub fn only_digit(&self) -> Option<Digit> {
        self.digits_at_stake()
            .single()
            .filter(|_| self.cells_with_candidates.is_none())
    }
}

/// Whether `other` is a candidate, and `mark` is a link to it or a mark on its cell.
fn refers_to(mark: Mark, other: Mark) -> bool {
    let Mark::Candidate(candidate @ (cell, _), _) = other else {
        return false;
    };
    match mark {
        Mark::Link(from, to, _) => from == candidate || to == candidate,
        _ => mark == Mark::Cell(cell),
    }
}

/// A lesson of one line, which names no box.
impl From<Line> for Lesson {
    fn from(line: Line) -> Self {
        Self {
            lines: vec![line],
            ..Self::default()
        }
    }
}

/// All its lines as one paragraph, after the summary of a long one.
impl From<Lesson> for Text {
    fn from(lesson: Lesson) -> Self {
        let summary = lesson
            .is_long()
            .then(|| text!(lesson_in_short, summary = lesson.summary));
        Self::sentences(
            summary
                .into_iter()
                .chain(lesson.lines.into_iter().map(|line| line.text)),
        )
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(self.clone()).fmt(f)
    }
}
