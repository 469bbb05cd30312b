//! Almost locked sets: cells of a house with one digit more than they need.
//!
//! Two sets are *tied* by a digit whose places in both are all in one house. At most one of them
//! gets it, and the other is then left with just the digits that it needs.

use super::prelude::*;

const XZ_NAME: TechniqueName = TechniqueName {
    id: "als-xz",
    title: || text!(technique_als_xz),
    idea: || text!(technique_als_xz_idea),
};

/// When one of the sets is a single cell, the step scores as low as a wing.
pub(super) const XZ_WITH_A_CELL: Technique = Technique {
    name: XZ_NAME,
    score: Score(55),
    find: find_xz_with_a_cell,
};

pub(super) const XZ: Technique = Technique {
    name: XZ_NAME,
    score: Score(75),
    find: find_xz,
};

pub(super) const XY_WING: Technique = Technique {
    name: TechniqueName {
        id: "als-xy-wing",
        title: || text!(technique_als_xy_wing),
        idea: || text!(technique_als_xy_wing_idea),
    },
    score: Score(78),
    find: find_xy_wings,
};

/// The most cells in a hint's set. A larger one is harder to follow than a forcing chain.
const MOST_IN_A_HINT: usize = 4;
const MOST: usize = 7;

#[derive(Clone, Debug)]
struct AlmostLockedSet {
    cells: CellSet,
    digits: DigitSet,
    /// For each of its digits from the highest, its own holders, and the others that see them all.
    holders: Vec<[CellSet; 2]>,
    /// The digits for which some other cell sees all its holders.
    seen_digits: DigitSet,
}

impl AlmostLockedSet {
    fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let (mut holders, mut seen_digits) = (Vec::with_capacity(digits.len()), digits);
        for digit in digits.iter() {
            let own = cells & position.holders(digit);
            let seen = position.seeing(digit, own);
            holders.push([own, seen]);
            if seen.is_empty() {
                seen_digits.remove(digit);
            }
        }
        holders.reverse();
        Self {
            cells,
            digits,
            holders,
            seen_digits,
        }
    }

    fn len(&self) -> usize {
        self.digits.len() - 1
    }

    fn own(&self, digit: Digit) -> &CellSet {
        &self.holders[self.digits.above(digit).len()][0]
    }

    fn seen(&self, digit: Digit) -> &CellSet {
        &self.holders[self.digits.above(digit).len()][1]
    }

    /// The entries of [`Sets::by_house_and_digit`] that list it, each with its digit.
    fn slots(&self, position: &Position) -> impl Iterator<Item = (usize, Digit)> {
        let size = position.layout().size();
        self.seen_digits.iter().flat_map(move |digit| {
            let houses = position.sets().houses_around(*self.own(digit));
            houses.map(move |house| (house * size + digit.index(), digit))
        })
    }

    /// The candidates that go if each of `digits` is in one of the two sets.
    fn eliminations_with(&self, other: &Self, digits: DigitSet) -> impl Iterator<Item = Placement> {
        digits.iter().flat_map(|digit| {
            let targets = *self.seen(digit) & *other.seen(digit);
            targets.into_iter().map(move |cell| (cell, digit))
        })
    }

    /// Whether [`Self::eliminations_with`] has any.
    fn eliminates_with(&self, other: &Self, digits: DigitSet) -> bool {
        digits
            .iter()
            .any(|digit| self.seen(digit).meets(other.seen(digit)))
    }

    /// `rank` counts the sets of the lesson from 1.
    fn introduce(&self, lesson: &mut LessonWriter<'_>, rank: usize, role: Role) {
        lesson.mark_cells(self.cells);
        let cells = lesson.holders(self.cells, self.digits, role);
        let (count, digits) = (self.cells.len(), Text::one_of(self.digits.iter()));
        if count == 1 {
            return lesson.say(text!(lesson_als_lone_cell, rank, cell = cells, digits));
        }
        let house = lesson.common_house(self.cells);
        lesson.say(Text::sentences([
            text!(lesson_als_group, rank, cells, house),
            text!(lesson_als_group_digits, count, digits),
        ]));
    }

    fn explain_tie(&self, other: &Self, digit: Digit, lesson: &mut LessonWriter<'_>) {
        let (ours, theirs) = (*self.own(digit), *other.own(digit));
        for (from, to) in ours.into_iter().zip(theirs).take(1) {
            lesson.link((from, digit), (to, digit), Link::NotBoth);
        }
        let house = lesson.common_house(ours | theirs);
        let (cells, others) = (Text::one_of(ours), Text::one_of(theirs));
        lesson.say(text!(lesson_als_tie, digit, cells, others, house));
    }
}

/// Visits the cells and the digits of each almost locked set.
fn each_set(
    position: &Position,
    collector: &mut Collector<'_>,
    mut visit: impl FnMut(CellSet, DigitSet, &mut Collector<'_>) -> Flow,
) -> Flow {
    let is_small = position.layout().size() <= 9;
    let most = if collector.wants_all() && is_small {
        MOST
    } else {
        MOST_IN_A_HINT
    };
    for house in position.houses() {
        collector.check_stopped()?;
        let most = most.min(position.vacancies(house).len().saturating_sub(1));
        // A cell with one digit left is a single, and would only pad other sets.
        let cells = position
            .open_cells(house)
            .filter(|(_, digits)| digits.len() > 1);
        choices(cells, 1..=most, most + 1, |cells, digits| {
            if digits.len() != cells.len() + 1 {
                return GO_ON;
            }
            let cells = CellSet::from(cells);
            let is_new = position.sets().houses_around(cells).next() == Some(house);
            if is_new {
                visit(cells, digits, collector)
            } else {
                GO_ON
            }
        })?;
    }
    GO_ON
}

/// The almost locked sets of a position, smallest first.
struct Sets<'a> {
    position: &'a Position,
    all: Vec<AlmostLockedSet>,
    /// For each house and then each digit, the sets whose holders of the digit are all in the house.
    by_house_and_digit: Vec<Vec<usize>>,
}

impl<'a> Sets<'a> {
    fn of(position: &'a Position, collector: &mut Collector<'_>) -> Self {
        let mut all = Vec::new();
        _ = each_set(position, collector, |cells, digits, _| {
            all.extend(
                Some(AlmostLockedSet::new(position, cells, digits))
                    .filter(|set| set.seen_digits.len() > 1),
            );
            GO_ON
        });
        all.sort_by_key(AlmostLockedSet::len);
        let mut by_house_and_digit =
            vec![Vec::new(); position.houses().len() * position.layout().size()];
        for (index, set) in all.iter().enumerate() {
            set.slots(position)
                .for_each(|(slot, _)| by_house_and_digit[slot].push(index));
        }
        Self {
            position,
            all,
            by_house_and_digit,
        }
    }

    /// The index of each set before `end` that is tied to `set`, once for each digit that ties them.
    fn tied_to(&self, set: &AlmostLockedSet, end: usize) -> impl Iterator<Item = (usize, Digit)> {
        set.slots(self.position).flat_map(move |(slot, digit)| {
            let own = set.own(digit);
            let earlier = self.by_house_and_digit[slot]
                .iter()
                .copied()
                .take_while(move |&other| other < end);
            let tied = earlier.filter(move |&other| !self.all[other].cells.meets(own));
            tied.map(move |other| (other, digit))
        })
    }
}

fn find_xz_with_a_cell(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let pairs = position.cells_with(2).into_iter();
    let pairs: Vec<_> = pairs
        .map(|cell| (cell, position.candidates(cell)))
        .collect();
    each_set(position, collector, |cells, digits, collector| {
        let score = match digits.len() - 1 {
            ..=3 => collector.base_score(),
            4 => Score(63),
            _ => XZ.score,
        };
        for &(cell, pair) in pairs.iter().filter(|(_, pair)| (*pair - digits).is_empty()) {
            let unseen = cells - *position.sets().peers(cell);
            for (tie, other) in pair.pair().into_iter().flat_map(|[a, b]| [(a, b), (b, a)]) {
                let holders = (cells & position.holders(other)).into_iter().chain([cell]);
                let is_tied = !unseen.meets(&position.holders(tie));
                let is_tied_twice = || !unseen.meets(&position.holders(other));
                if is_tied && (is_tied_twice() || !position.seeing(other, holders).is_empty()) {
                    let small = AlmostLockedSet::new(position, [cell].into_iter().collect(), pair);
                    report_xz(
                        [&small, &AlmostLockedSet::new(position, cells, digits)],
                        tie,
                        score,
                        collector,
                    )?;
                }
            }
        }
        GO_ON
    })
}

fn find_xz(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let sets = Sets::of(position, collector);
    for (index, large) in sets.all.iter().enumerate() {
        collector.check_stopped()?;
        for (other, tie) in sets
            .tied_to(large, index)
            .filter(|&(other, _)| sets.all[other].len() > 1)
        {
            report_xz(
                [&sets.all[other], large],
                tie,
                collector.base_score(),
                collector,
            )?;
        }
    }
    GO_ON
}

fn report_xz(
    sets @ [small, large]: [&AlmostLockedSet; 2],
    tie: Digit,
    score: Score,
    collector: &mut Collector<'_>,
) -> Flow {
    let others = (small.seen_digits & large.seen_digits).without(tie);
    let second = others
        .iter()
        .find(|&digit| large.own(digit).is_within(small.seen(digit)));
    let ties: DigitSet = second.into_iter().chain([tie]).collect();
    let removed: Vec<Placement> = if second.is_some() {
        let locked = sets
            .into_iter()
            .flat_map(|set| set.eliminations_with(set, set.digits - ties));
        small.eliminations_with(large, ties).chain(locked).collect()
    } else if small.eliminates_with(large, others) {
        small.eliminations_with(large, others).collect()
    } else {
        return GO_ON;
    };
    if removed.is_empty() {
        return GO_ON;
    }
    collector.eliminate_at(
        score,
        removed,
        Tied(vec![small.clone(), large.clone()], ties.iter().collect()),
    )
}

fn find_xy_wings(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let sets = Sets::of(position, collector);
    for hub in &sets.all {
        collector.check_stopped()?;
        let wings = sets
            .tied_to(hub, sets.all.len())
            .map(|(wing, tie)| (&sets.all[wing], tie));
        let wings: Vec<_> = wings
            .map(|(wing, tie)| (wing, tie, wing.seen_digits.without(tie)))
            .collect();
        for (place, &(one, x, ones)) in wings.iter().enumerate() {
            for &(other, y, others) in wings[..place].iter().filter(|wing| wing.1 != x) {
                if one.eliminates_with(other, ones & others)
                    && !one.cells.is_within(&other.cells)
                    && !other.cells.is_within(&one.cells)
                {
                    let reason = Tied(vec![one.clone(), hub.clone(), other.clone()], vec![x, y]);
                    collector.eliminate(one.eliminations_with(other, ones & others), reason)?;
                }
            }
        }
    }
    GO_ON
}

/// Two sets with one tie or more, or three in a row with a tie between each two.
#[derive(Debug)]
struct Tied(Vec<AlmostLockedSet>, Vec<Digit>);

impl Reason for Tied {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self(sets, ties) = self;
        let roles = [Role::Primary, Role::Secondary, Role::Primary];
        for ((set, role), rank) in sets.iter().zip(roles).zip(1..) {
            set.introduce(lesson, rank, role);
        }
        for (neighbours, &tie) in sets.windows(2).cycle().zip(ties) {
            neighbours[0].explain_tie(&neighbours[1], tie, lesson);
        }
        let (first, last) = (&sets[0], &sets[sets.len() - 1]);
        if sets.len() == ties.len() {
            lesson.say(text!(lesson_als_two_ties, digits = Text::all_of(ties)));
            let removals = lesson.removals();
            return lesson.say_of_any_house(text!(lesson_als_two_ties_result, removals));
        }
        lesson.say(if let [one, other] = ties[..] {
            text!(lesson_als_wing, one, other)
        } else {
            text!(lesson_als_one_tie, digit = ties[0])
        });
        for digit in lesson.removed_digits().iter() {
            lesson.end_with_one_of(*first.own(digit) | *last.own(digit), digit);
        }
    }
}
