//! Builds a lesson. Naming a cell or a house also marks it, so the words and the picture agree.

use super::lesson::{Lesson, Line};
use super::name::TechniqueName;
use super::notation;
use super::position::Position;
use crate::grid::{
    Cell, CellSet, Digit, DigitSet, HouseIndex, HouseKind, Link, Mark, Placement, Role,
};
use crate::rules::Source;
use crate::text::{Text, text};

/// The cells and digits that justify a step.
pub(super) trait Reason: std::fmt::Debug + Send + Sync {
    fn explain(&self, lesson: &mut LessonWriter<'_>);

    /// Explains it for a child, with no names of cells or of techniques. It writes nothing if that
    /// cannot be done.
    fn explain_plainly(&self, _lesson: &mut LessonWriter<'_>) {}

    /// The name that players give to this case of its technique, if it has one of its own.
    fn name(&self) -> Option<&'static TechniqueName> {
        None
    }
}

pub(super) struct LessonWriter<'a> {
    pub position: &'a Position,
    pub eliminations: &'a [Placement],
    lesson: Lesson,
    /// The marks of the line that is being written.
    marks: Vec<Mark>,
}

impl<'a> LessonWriter<'a> {
    fn new(position: &'a Position, eliminations: &'a [Placement]) -> Self {
        Self {
            position,
            eliminations,
            lesson: Lesson::default(),
            marks: Vec::new(),
        }
    }

    pub fn write(
        reason: &dyn Reason,
        position: &'a Position,
        eliminations: &'a [Placement],
    ) -> Lesson {
        let mut writer = Self::new(position, eliminations);
        reason.explain(&mut writer);
        writer.lesson
    }

    /// `None` if the reason has no explanation for a child.
    pub fn write_plainly(
        reason: &dyn Reason,
        position: &'a Position,
        eliminations: &'a [Placement],
    ) -> Option<Lesson> {
        let mut writer = Self::new(position, eliminations);
        reason.explain_plainly(&mut writer);
        Some(writer.lesson).filter(|lesson| !lesson.lines.is_empty())
    }

    /// Adds a line, which gets the marks that were made since the last one.
    pub fn say(&mut self, text: Text) {
        let marks = std::mem::take(&mut self.marks);
        self.lesson.lines.push(Line { text, marks });
    }

    /// Adds a line that speaks of "a row, column or box", and so counts as naming a box.
    pub fn say_of_any_house(&mut self, text: Text) {
        self.lesson.names_a_box = true;
        self.say(text);
    }

    /// Sums the lesson up as `argument`, and then what the step removes.
    pub fn summarise(&mut self, argument: Text) {
        let result = text!(lesson_so, removals = name_removals(self.eliminations));
        self.lesson.summary = Text::sentences([argument, result]);
    }

    /// Sets the question that a child's lesson has in place of a summary.
    pub fn ask(&mut self, question: Text) {
        self.lesson.summary = question;
    }

    /// Hides the candidates of all cells but these and the step's targets.
    pub fn show_candidates_only_in(&mut self, cells: CellSet) {
        self.lesson.cells_with_candidates = Some(self.targets() | cells);
    }

    /// Sets the lesson's notation to `argument`, and then what the step removes.
    pub fn notate(&mut self, argument: Text) {
        self.lesson.notation = notation::concluding(argument, self.eliminations);
    }

    /// `links` are the strong links of the chain, each in notation.
    pub fn notate_chain(&mut self, links: impl IntoIterator<Item = Text>, is_loop: bool) {
        let ending = is_loop.then(|| text!(lesson_notation_loop));
        self.notate(Text::joined(" - ", links.into_iter().chain(ending)));
    }

    pub fn mark(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub fn link(&mut self, from: Placement, to: Placement, link: Link) {
        self.mark(Mark::Link(from, to, link));
    }

    /// Links the two cells of these groups that are nearest to each other.
    pub fn link_groups(
        &mut self,
        (from_cells, from_digit): (CellSet, Digit),
        (to_cells, to_digit): (CellSet, Digit),
        link: Link,
    ) {
        let pairs = from_cells
            .into_iter()
            .flat_map(|one| to_cells.into_iter().map(move |other| (one, other)));
        let nearest = pairs.min_by_key(|&(one, other)| {
            let (down, across) = one.distance(other);
            down + across
        });
        if let Some((one, other)) = nearest {
            self.link((one, from_digit), (other, to_digit), link);
        }
    }

    pub fn house(&mut self, house: HouseIndex) -> Text {
        self.mark(Mark::House(house));
        self.unmarked_house(house)
    }

    pub fn houses(&mut self, houses: &[HouseIndex]) -> Text {
        let layout = self.position.layout();
        for &house in houses {
            self.mark(Mark::House(house));
            self.mention(layout[house].kind);
        }
        Text::houses(layout.houses(), houses)
    }

    /// Names a house that is mentioned only in passing, where a mark would clutter the board.
    pub fn unmarked_house(&mut self, house: HouseIndex) -> Text {
        let house = &self.position.layout()[house];
        self.mention(house.kind);
        house.into()
    }

    /// Names the first house that holds all of `cells`, and leaves it unmarked.
    pub fn common_house(&mut self, cells: impl IntoIterator<Item = Cell>) -> Text {
        let cells = CellSet::from_iter(cells);
        let first = self.position.sets().houses_around(cells).next();
        first.map_or(Text::EMPTY, |house| self.unmarked_house(house))
    }

    /// Names the relation with this index in the layout's list, and leaves it unmarked.
    pub fn relation_name(&self, relation: usize) -> Text {
        let layout = self.position.layout();
        match &layout.relations()[relation].source {
            Source::Constraint(index) => layout.rules().constraints()[*index].name(),
            Source::Merged(parts) => {
                let names = parts
                    .iter()
                    .map(|&index| layout.rules().constraints()[index].name());
                text!(lesson_merged_sum_name, rules = Text::all_of(names))
            }
            Source::Implied(sum) => text!(
                lesson_implied_sum_name,
                houses = Text::houses(layout.houses(), &sum.houses),
                equation = sum.equation()
            ),
        }
    }

    fn mention(&mut self, kind: HouseKind) {
        self.lesson.names_a_box |= kind == HouseKind::Box;
    }

    /// Names `cells`, and marks each as a whole.
    pub fn cells(&mut self, cells: impl IntoIterator<Item = Cell> + Clone) -> Text {
        self.mark_cells(cells.clone());
        Text::all_of(cells)
    }

    pub fn mark_cells(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.marks.extend(cells.into_iter().map(Mark::Cell));
    }

    /// Names `cells`, and marks those of `digits` that are candidates there.
    pub fn holders(
        &mut self,
        cells: impl IntoIterator<Item = Cell> + Clone,
        digits: impl Into<DigitSet>,
        role: Role,
    ) -> Text {
        self.mark_holders(cells.clone(), digits, role);
        Text::all_of(cells)
    }

    pub fn mark_holders(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        digits: impl Into<DigitSet>,
        role: Role,
    ) {
        let candidates = self.position.candidates_in(cells, digits);
        (self.marks).extend(candidates.map(|candidate| Mark::Candidate(candidate, role)));
    }

    /// Marks `candidate`, and returns it for the sentence that names it.
    pub fn candidate(&mut self, candidate: Placement, role: Role) -> Placement {
        self.mark(Mark::Candidate(candidate, role));
        candidate
    }

    /// Marks `cell` and its candidates, and names those: "4 or 7".
    pub fn options(&mut self, cell: Cell, role: Role) -> Text {
        let digits = self.position.candidates(cell);
        self.mark(Mark::Cell(cell));
        self.mark_holders([cell], digits, role);
        Text::one_of(digits.iter())
    }

    /// Says "In row 1, the only places for 4 are r1c2 and r1c7."
    pub fn say_places(&mut self, house: HouseIndex, digit: Digit) {
        let cells = self.position.holders_in(house, digit);
        if let [one, other] = Vec::from_iter(cells)[..] {
            self.link((one, digit), (other, digit), Link::Either);
        }
        let (count, house) = (cells.len(), self.house(house));
        let cells = self.holders(cells, digit, Role::Primary);
        self.say(text!(lesson_places, house, digit, count, cells));
    }

    /// What the step removes: "r1c1 and r1c2 cannot be 4 or 5; r1c3 cannot be 4".
    pub fn removals(&mut self) -> Text {
        self.removals_of(self.eliminations, Role::Removed)
    }

    /// Like [`Self::removals`] for any `candidates`, which it marks in this role. Those of one cell
    /// must be adjacent.
    pub fn removals_of(&mut self, candidates: &[Placement], role: Role) -> Text {
        self.marks.extend(
            candidates
                .iter()
                .map(|&removed| Mark::Candidate(removed, role)),
        );
        name_removals(candidates)
    }

    /// The cells that the step removes candidates from.
    pub fn targets(&self) -> CellSet {
        self.eliminations.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn removed_digits(&self) -> DigitSet {
        self.eliminations.iter().map(|&(_, digit)| digit).collect()
    }

    /// The commonest ending: one of `cells` is `digit`, so no cell that sees them all is.
    pub fn end_with_one_of(&mut self, cells: impl IntoIterator<Item = Cell>, digit: Digit) {
        let cells = CellSet::from_iter(cells);
        self.mark_holders(cells, digit, Role::Primary);
        self.end_with_marked_one_of(cells, digit);
    }

    /// Like [`Self::end_with_one_of`], for candidates that are marked already.
    pub fn end_with_marked_one_of(&mut self, cells: CellSet, digit: Digit) {
        self.say(text!(lesson_one_of, cells = Text::one_of(cells), digit));
        self.end_with_seeing(cells, digit);
    }

    /// Says that the targets see all of `cells`, and so cannot be `digit`.
    pub fn end_with_seeing(&mut self, cells: CellSet, digit: Digit) {
        // A step that removes several digits gets an ending for each.
        let removed = self
            .eliminations
            .iter()
            .filter(|removed| removed.1 == digit);
        let targets: Vec<Cell> = removed
            .map(|&removed| self.candidate(removed, Role::Removed).0)
            .collect();
        if let [target] = targets[..]
            && cells.len() <= 2
        {
            let houses = self.shared_houses(target, cells);
            return self.say(text!(lesson_sees_through, target, houses, digit));
        }
        let (count, targets) = (targets.len(), Text::all_of(targets));
        self.say_of_any_house(if cells.len() == 2 {
            text!(lesson_sees_both, count, targets, digit)
        } else {
            text!(lesson_sees_all, count, targets, digit)
        });
    }

    /// How `target` sees each of `cells`: "a box with r5c4 and a column with r9c6".
    fn shared_houses(&mut self, target: Cell, cells: CellSet) -> Text {
        let layout = self.position.layout();
        Text::all_of(cells.into_iter().filter_map(|cell| {
            let house = layout.house_of_both(target, cell)?;
            self.mention(house.kind);
            Some(if layout.is_classic() {
                text!(lesson_shared_house, kind = house.kind, cell)
            } else {
                text!(lesson_shared_named_house, house, cell)
            })
        }))
    }
}

/// "r1c1 and r1c2 cannot be 4 or 5; r1c3 cannot be 4". `candidates` are grouped by cell.
fn name_removals(candidates: &[Placement]) -> Text {
    let mut groups: Vec<(Vec<Cell>, DigitSet)> = Vec::new();
    for of_a_cell in candidates.chunk_by(|a, b| a.0 == b.0) {
        let (cell, digits) = (
            of_a_cell[0].0,
            of_a_cell.iter().map(|removed| removed.1).collect(),
        );
        match groups.iter_mut().find(|group| group.1 == digits) {
            Some((cells, _)) => cells.push(cell),
            None => groups.push((vec![cell], digits)),
        }
    }
    let clauses = groups.into_iter().map(|(cells, digits)| {
        let (cells, digits) = (Text::all_of(cells), Text::one_of(digits.iter()));
        text!(lesson_removal, cells, digits)
    });
    Text::clauses(clauses)
}
