//! Writing a lesson. Naming a thing also marks it, so the words and the picture cannot differ.

use super::lesson::{Lesson, Line, Link, Mark, Role};
use super::position::Position;
use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseIndex, Placement};
use crate::words::{capitalised, either, listed};

/// The pattern that a step rests on.
pub(super) trait Reason: std::fmt::Debug + Send + Sync {
    fn tell(&self, story: &mut Story<'_>);
}

pub(super) struct Story<'a> {
    pub position: &'a Position,
    eliminations: &'a [Placement],
    lesson: Lesson,
    /// For the sentence that is being written.
    marks: Vec<Mark>,
}

impl<'a> Story<'a> {
    pub fn tell(
        reason: &dyn Reason,
        position: &'a Position,
        eliminations: &'a [Placement],
    ) -> Lesson {
        let mut story = Self {
            position,
            eliminations,
            lesson: Lesson::default(),
            marks: Vec::new(),
        };
        reason.tell(&mut story);
        story.lesson
    }

    /// Ends a line, which takes the marks made since the last.
    pub fn say(&mut self, text: impl Into<String>) {
        let (text, marks) = (text.into(), std::mem::take(&mut self.marks));
        // A cell's name keeps its small `r`.
        let starts_with_cell = text.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
        let text = if starts_with_cell {
            text
        } else {
            capitalised(text)
        };
        self.lesson.lines.push(Line { text, marks });
    }

    pub fn mark(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub fn link(&mut self, from: Placement, to: Placement, link: Link) {
        self.mark(Mark::Link(from, to, link));
    }

    pub fn house(&mut self, house: HouseIndex) -> String {
        self.houses(&[house])
    }

    pub fn houses(&mut self, houses: &[HouseIndex]) -> String {
        self.marks.extend(houses.iter().copied().map(Mark::House));
        self.position.layout().named(houses)
    }

    /// Names the first house that holds all of `cells`, and leaves it unmarked.
    pub fn common_house(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        let mut houses = self
            .position
            .atlas()
            .houses_around(CellSet::from_iter(cells));
        self.position.layout().named(houses.next().as_slice())
    }

    /// Names whole cells.
    pub fn cells(&mut self, cells: impl IntoIterator<Item = Cell> + Clone) -> String {
        self.marks.extend(cells.clone().into_iter().map(Mark::Cell));
        listed(cells)
    }

    /// Names `cells`, and marks those of `digits` that are candidates there.
    pub fn holders(
        &mut self,
        cells: impl IntoIterator<Item = Cell> + Clone,
        digits: impl Into<DigitSet>,
        role: Role,
    ) -> String {
        let candidates = self.position.candidates_in(cells.clone(), digits);
        (self.marks).extend(candidates.map(|candidate| Mark::Candidate(candidate, role)));
        listed(cells)
    }

    pub fn candidate(&mut self, candidate: Placement, role: Role) -> Placement {
        self.mark(Mark::Candidate(candidate, role));
        candidate
    }

    /// "r1c1 can only be 4 or 7".
    pub fn options(&mut self, cell: Cell, role: Role) -> String {
        let digits = self.position.candidates(cell);
        self.mark(Mark::Cell(cell));
        let cell = self.holders([cell], digits, role);
        format!("{cell} can only be {}", either(digits.iter()))
    }

    /// "in row 1, the only places for 4 are r1c2 and r1c7".
    pub fn places(&mut self, house: HouseIndex, digit: Digit) -> String {
        let cells = self.position.holders_in(house, digit);
        let (noun, verb) = if cells.len() == 1 {
            ("place", "is")
        } else {
            ("places", "are")
        };
        if let [one, other] = Vec::from_iter(cells)[..] {
            self.link((one, digit), (other, digit), Link::Either);
        }
        let (house, cells) = (self.house(house), self.holders(cells, digit, Role::Lead));
        format!("in {house}, the only {noun} for {digit} {verb} {cells}")
    }

    /// What the step removes: "r1c1 and r1c2 cannot be 4 or 5, and r1c3 cannot be 4".
    pub fn removals(&mut self) -> String {
        let mut groups: Vec<(Vec<Cell>, DigitSet)> = Vec::new();
        for of_a_cell in self.eliminations.chunk_by(|a, b| a.0 == b.0) {
            let digits = of_a_cell
                .iter()
                .map(|&doomed| self.candidate(doomed, Role::Removed).1);
            let (cell, digits) = (of_a_cell[0].0, digits.collect());
            match groups.iter_mut().find(|group| group.1 == digits) {
                Some((cells, _)) => cells.push(cell),
                None => groups.push((vec![cell], digits)),
            }
        }
        let clauses = groups.into_iter().map(|(cells, digits)| {
            format!("{} cannot be {}", listed(cells), either(digits.iter()))
        });
        clauses.collect::<Vec<_>>().join("; ")
    }

    /// The cells that the step removes candidates from.
    pub fn targets(&self) -> CellSet {
        self.eliminations.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn doomed_digits(&self) -> DigitSet {
        self.eliminations.iter().map(|&(_, digit)| digit).collect()
    }

    /// The commonest ending: one of `cells` is `digit`, so no cell that sees them all is.
    pub fn end_with_one_of(&mut self, cells: impl IntoIterator<Item = Cell>, digit: Digit) {
        let (cells, layout) = (CellSet::from_iter(cells), self.position.layout());
        self.holders(cells, digit, Role::Lead);
        self.say(format!("One way or another, {} is {digit}.", either(cells)));
        // A step that removes several digits gets an ending for each.
        let doomed = self.eliminations.iter().filter(|doomed| doomed.1 == digit);
        let targets: Vec<Cell> = doomed
            .map(|&doomed| self.candidate(doomed, Role::Removed).0)
            .collect();
        let sights = match (&targets[..], cells.len()) {
            (&[target], ..=2) => listed(cells.into_iter().filter_map(|cell| {
                let kind = layout.house_of_both(target, cell)?.kind.name();
                Some(format!("a {kind} with {cell}"))
            })),
            (_, 2) => "a row, column or box with both".to_owned(),
            _ => "a row, column or box with every one of them".to_owned(),
        };
        let (verb, pronoun) = if targets.len() == 1 {
            ("shares", "it")
        } else {
            ("each share", "they")
        };
        self.say(format!(
            "{} {verb} {sights}, so {pronoun} cannot be {digit}.",
            listed(targets)
        ));
    }
}
