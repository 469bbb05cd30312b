//! Almost locked sets: cells of a house with one digit more than they need.
//!
//! Two sets are *tied* by a digit whose places in both are all in one house. At most one of them
//! gets it, and the other is then left with just the digits that it needs. Players know such a tie
//! as a *restricted common candidate*.

mod blossom;
mod sets;

pub(super) use self::blossom::DEATH_BLOSSOM;
pub(super) use self::sets::{AlmostLockedSet, linking_sets};
use self::sets::{SetIndex, each_set};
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

/// A single cell and a set of three.
pub(super) const WXYZ_WING: Technique = Technique {
    name: TechniqueName {
        id: "wxyz-wing",
        title: || text!(technique_wxyz_wing),
        idea: || text!(technique_wxyz_wing_idea),
    },
    ..XZ_WITH_A_CELL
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
                let is_tied = !unseen.intersects(&position.holders(tie));
                let is_tied_twice = || !unseen.intersects(&position.holders(other));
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
    let sets = SetIndex::of(position, collector);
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
        .find(|&digit| large.own(digit).is_subset(small.seen(digit)));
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
        TiedSets {
            sets: vec![small.clone(), large.clone()],
            ties: ties.iter().collect(),
        },
    )
}

fn find_xy_wings(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let sets = SetIndex::of(position, collector);
    for hub in &sets.all {
        collector.check_stopped()?;
        let wings = sets
            .tied_to(hub, sets.all.len())
            .map(|(wing, tie)| (&sets.all[wing], tie));
        let wings: Vec<_> = wings
            .map(|(wing, tie)| (wing, tie, wing.seen_digits.without(tie)))
            .collect();
        for (index, &(one, x, ones)) in wings.iter().enumerate() {
            for &(other, y, others) in wings[..index].iter().filter(|wing| wing.1 != x) {
                if one.eliminates_with(other, ones & others)
                    && !one.cells.is_subset(&other.cells)
                    && !other.cells.is_subset(&one.cells)
                {
                    let reason = TiedSets {
                        sets: vec![one.clone(), hub.clone(), other.clone()],
                        ties: vec![x, y],
                    };
                    collector.eliminate(one.eliminations_with(other, ones & others), reason)?;
                }
            }
        }
    }
    GO_ON
}

/// Two sets with one tie or more, or three in a row with a tie between each two.
#[derive(Debug)]
struct TiedSets {
    sets: Vec<AlmostLockedSet>,
    ties: Vec<Digit>,
}

impl TiedSets {
    /// Each set as a link from the digit that it may lose to the one that it then holds.
    fn notation(&self, ends: DigitSet) -> Vec<Text> {
        let Self { sets, ties } = self;
        let ties = ties.iter().map(|&tie| DigitSet::only(tie));
        let mut digits: Vec<_> = [ends].into_iter().chain(ties).chain([ends]).collect();
        if digits.len() > sets.len() + 1 {
            digits[0] = digits[sets.len()];
        }
        let link = |(set, &[from, to]): (&AlmostLockedSet, &[DigitSet; 2])| {
            notation::within(from, to, set.cells)
        };
        sets.iter().zip(digits.array_windows()).map(link).collect()
    }
}

impl Reason for TiedSets {
    fn name(&self) -> Option<&'static TechniqueName> {
        let is_a_wing = matches!(&self.sets[..], [cell, set] if cell.len() == 1 && set.len() == 3);
        is_a_wing.then_some(&WXYZ_WING.name)
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self { sets, ties } = self;
        lesson.notate_chain(
            self.notation(lesson.removed_digits()),
            sets.len() == ties.len(),
        );
        for ((set, role), rank) in sets.iter().zip(Role::OF_SETS).zip(1..) {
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
            lesson.end_with_marked_one_of(*first.own(digit) | *last.own(digit), digit);
        }
    }
}

impl AlmostLockedSet {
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
