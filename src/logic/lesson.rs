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
    /// The only cells whose candidates matter, if it is about one rule. Others would hide that rule.
    pub noted_cells: Option<CellSet>,
    pub(super) names_a_box: bool,
}

/// What is drawn of a lesson.
pub(crate) struct Picture {
    pub strong: Vec<Mark>,
    pub faint: Vec<Mark>,
}

/// With more lines than this, an argument is too much to take in from one picture.
const MOST_LINES_AT_ONCE: usize = 8;

impl Lesson {
    /// Whether it is best told by its summary, and then a line at a time.
    pub fn is_long(&self) -> bool {
        !self.summary.is_empty() && self.lines.len() > MOST_LINES_AT_ONCE
    }

    /// Whether its argument involves a box, so that a reader may need to know how boxes count.
    pub fn names_a_box(&self) -> bool {
        self.names_a_box
    }

    /// Whether a reader must see candidates to follow it. Most singles need none.
    pub fn needs_candidates(&self) -> bool {
        self.noted_cells.is_some() || !self.digits_at_stake().is_empty()
    }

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

    /// As far as the line `last`, or else all of it. Of a long lesson, only the first line and
    /// the latest are drawn strongly.
    pub fn picture(&self, last: Option<usize>) -> Picture {
        let lines = &self.lines[..last
            .map_or(usize::MAX, |last| last + 1)
            .min(self.lines.len())];
        let removes = |line: &Line| {
            line.marks
                .iter()
                .any(|mark| matches!(mark, Mark::Candidate(_, Role::Removed)))
        };
        // The whole of it ends with what is removed, and the line that leads to that.
        let ending = || {
            lines
                .iter()
                .position(removes)
                .unwrap_or(0)
                .saturating_sub(1)
        };
        let latest = if self.is_long() {
            last.unwrap_or_else(ending)
        } else {
            0
        };
        let is_strong = |line: usize| line == 0 || line >= latest;
        let numbered = || {
            (0..)
                .zip(lines)
                .flat_map(|(number, line)| line.marks.iter().map(move |&mark| (number, mark)))
        };
        // What a strong line draws on stands out with it.
        let drawn_on: Vec<_> = numbered()
            .filter(|&(line, _)| is_strong(line))
            .map(|(_, mark)| mark)
            .collect();
        let is_drawn_on = |mark: Mark| {
            let Mark::Candidate(candidate, _) = mark else {
                return false;
            };
            drawn_on.iter().any(|&other| match other {
                Mark::Link(from, to, _) => from == candidate || to == candidate,
                other => other == Mark::Cell(candidate.0),
            })
        };
        let (strong, faint): (Vec<_>, Vec<_>) =
            numbered().partition(|&(line, mark)| is_strong(line) || is_drawn_on(mark));
        let [strong, faint] =
            [strong, faint].map(|marks| marks.into_iter().map(|(_, mark)| mark).collect());
        Picture { strong, faint }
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
        self.digits_at_stake()
            .single()
            .filter(|_| self.noted_cells.is_none())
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
