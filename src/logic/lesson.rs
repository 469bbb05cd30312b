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
    pub(super) names_a_box: bool,
}

impl Lesson {
    /// Whether its argument involves a box, so that a reader may need to know how boxes count.
    pub fn names_a_box(&self) -> bool {
        self.names_a_box
    }

    /// The digits whose candidates a reader must see to follow it. Most singles need none.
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

    /// The digit, if the candidates of just one are at stake.
    pub fn only_digit(&self) -> Option<Digit> {
        self.digits_at_stake().single()
    }
}

/// A lesson of one line, which names no box.
impl From<Line> for Lesson {
    fn from(line: Line) -> Self {
        Self {
            lines: vec![line],
            names_a_box: false,
        }
    }
}

/// All its lines, as one paragraph.
impl From<Lesson> for Text {
    fn from(lesson: Lesson) -> Self {
        Self::sentences(lesson.lines.into_iter().map(|line| line.text))
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(self.clone()).fmt(f)
    }
}
