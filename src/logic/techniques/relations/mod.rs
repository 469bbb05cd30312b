//! What one relation allows: a cage's total, any other rule, or a total that follows from cages and houses.

mod explanation;
mod names;
mod ways;

use self::explanation::{Ending, Finding};
use self::names::{CAGE_INTERSECTION_NAME, CAGE_NAME, INNIES_AND_OUTIES_NAME, RULE_NAMES};
use super::prelude::*;
use crate::rules::{Constraint, Layout, Relation, Source};

pub(super) const CAGE: Technique = Technique {
    name: CAGE_NAME,
    score: Score(12),
    find: |position, collector| find(position, collector, RelationKind::Cage),
};

/// A digit that a cage must hold goes from the cells around it.
pub(super) const CAGE_INTERSECTION: Technique = Technique {
    name: CAGE_INTERSECTION_NAME,
    score: Score(20),
    ..CAGE
};

/// A house leaves a digit only to cells of one cage, or of one other rule.
pub(super) const CLAIMING: Technique = Technique {
    name: CAGE_INTERSECTION_NAME,
    score: Score(28),
    find: find_claims,
};

/// One search for all the rules other than cages. Its name is only a stand-in, since each step is
/// named after its own rule.
pub(super) const RULE: Technique = of_rule(RULE_NAMES[0]);

/// The same search under each rule's name, for the catalogue.
pub(super) const OF_RULES: &[Technique] = &{
    let mut all = [RULE; RULE_NAMES.len()];
    let mut index = 0;
    while index < all.len() {
        all[index] = of_rule(RULE_NAMES[index]);
        index += 1;
    }
    all
};

const fn of_rule(name: TechniqueName) -> Technique {
    Technique {
        name,
        score: Score(12),
        find: |position, collector| find(position, collector, RelationKind::Rule),
    }
}

pub(super) const INNIES_AND_OUTIES: Technique = Technique {
    name: INNIES_AND_OUTIES_NAME,
    score: Score(15),
    find: |position, collector| find(position, collector, RelationKind::Implied),
};

/// A sum with up to so many open cells is tried out digit by digit, as a person would.
const MOST_TRIED_OUT: usize = 3;

/// A step scores this much higher if it takes a digit from cells outside the relation.
const OUTSIDE_SURCHARGE: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum RelationKind {
    Cage,
    Rule,
    Implied,
    /// Only a forcing net uses these.
    Merged,
}

impl RelationKind {
    fn of(relation: &Relation, layout: &Layout) -> Self {
        match (layout.constraint_of(relation), &relation.source) {
            (Some(Constraint::Cage(_)), _) => Self::Cage,
            (Some(_), _) => Self::Rule,
            (None, Source::Implied(_)) => Self::Implied,
            (None, _) => Self::Merged,
        }
    }
}

/// Whether it is a sum whose digits may repeat. Such a relation narrows its cells only by the least
/// and the most that the others can add up to.
fn narrows_only_by_bounds(relation: &Relation, layout: &Layout) -> bool {
    use Constraint::{Arrow, LittleKiller, RegionSum, SumCage};
    matches!(
        layout.constraint_of(relation),
        Some(Arrow(_) | LittleKiller(_) | RegionSum(_) | SumCage(_))
    )
}

/// Each open cell makes a step harder, and so does a second combination.
fn score(relation: &Relation, layout: &Layout, open: usize, has_one_way: bool) -> Score {
    let by_open_cells: &[u8] = match (layout.constraint_of(relation), has_one_way) {
        // These are worked out from one cell to the next, however long they are.
        (Some(Constraint::Thermo(_) | Constraint::Whispers(_)), _) => &[12, 15],
        (Some(_), true) => &[12, 13, 14, 15],
        (Some(_), false) => &[12, 15, 20, 26, 32, 36],
        (None, true) => &[15, 17, 20, 24, 28],
        (None, false) => &[15, 22, 30, 40, 46],
    };
    Score(by_open_cells[open.clamp(1, by_open_cells.len()) - 1])
}

fn find(position: &Position, collector: &mut Collector<'_>, wanted: RelationKind) -> Flow {
    let (layout, relations) = (position.layout(), position.layout().relations());
    collector.memory.candidate_counts.resize(relations.len(), 0);
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for (index, relation) in relations
        .iter()
        .enumerate()
        .filter(|(_, relation)| RelationKind::of(relation, layout) == wanted)
    {
        let cells = relation.cells();
        let counts = cells.iter().map(|&cell| position.candidates(cell).len());
        // Candidates only ever go, so the same count of them means that nothing has changed.
        let (count, open) = counts.fold((0, 0), |(sum, open), count| {
            (sum + count, open + count.min(1))
        });
        if count == 0
            || collector.memory.candidate_counts[index] == count
            || !collector.wants(score(relation, layout, open, true))
        {
            continue;
        }
        before.clear();
        before.extend(cells.iter().map(|&cell| position.possible(cell)));
        after.clone_from(&before);
        let required = relation.narrow(&mut after).unwrap_or_else(|| {
            after.clone_from(&before);
            DigitSet::EMPTY
        });
        if open <= MOST_TRIED_OUT && narrows_only_by_bounds(relation, layout) {
            after = ways::narrowed_exactly(relation, position).unwrap_or(after);
        }
        let cleared = required
            .iter()
            .filter_map(|digit| required_digit_targets(cells, digit, position));
        let cleared: Vec<_> = cleared.collect();
        if before == after && cleared.is_empty() {
            collector.memory.candidate_counts[index] = count;
            continue;
        }
        let has_one_way = relation
            .combinations(&before)
            .is_some_and(|all| all.len() == 1);
        let score = score(relation, layout, open, has_one_way);
        report_narrowing(
            Finding::new(index, layout),
            &after,
            score,
            position,
            collector,
        )?;
        for (digit, holders, targets) in cleared {
            let finding = Finding::new(index, layout).ending(Ending::Requires(digit, holders));
            collector.eliminate_at(
                Score(score.0 + OUTSIDE_SURCHARGE),
                position.candidates_in(targets, digit),
                finding,
            )?;
        }
    }
    GO_ON
}

/// Given that one of `cells` must take `digit`: the digit, the cells that can take it, and the
/// other holders that must differ from all of those. `None` if there are no such others.
fn required_digit_targets(
    cells: &[Cell],
    digit: Digit,
    position: &Position,
) -> Option<(Digit, CellSet, CellSet)> {
    let holders = cells
        .iter()
        .copied()
        .filter(|&cell| position.candidates(cell).contains(digit));
    let sight = holders
        .clone()
        .map(|cell| position.layout().peer_sets()[cell]);
    let targets = sight.reduce(|all, peers| all & peers)? & position.holders(digit);
    (!targets.is_empty()).then(|| (digit, holders.collect(), targets))
}

/// `after` holds what is left for each cell of the relation.
fn report_narrowing(
    finding: Finding,
    after: &[DigitSet],
    score: Score,
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    let cells = position.layout().relations()[finding.relation]
        .cells()
        .iter()
        .copied();
    let changes = cells
        .zip(after.iter().copied())
        .filter(|&(cell, after)| position.possible(cell) != after);
    if let Some(placement) = changes
        .clone()
        .find_map(|(cell, after)| Some((cell, after.single()?)))
    {
        return collector.place_at(score, placement, finding.ending(Ending::Places(placement)));
    }
    let removed = changes.flat_map(|(cell, after)| {
        position.candidates_in([cell], position.candidates(cell) - after)
    });
    collector.eliminate_at(score, removed, finding)
}

fn find_claims(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let layout = position.layout();
    for (index, relation) in layout
        .relations()
        .iter()
        .enumerate()
        .filter(|(_, relation)| layout.constraint_of(relation).is_some())
    {
        let cells = relation.cells();
        let slots = || cells.iter().flat_map(|&cell| position.sets().slots(cell));
        let mut houses: Vec<_> = slots().map(|&(house, _)| house).collect();
        houses.sort_unstable();
        houses.dedup();
        for house in houses {
            let own = slots()
                .filter(|slot| slot.0 == house)
                .fold(SlotSet::default(), |all, slot| all | slot.1);
            for digit in position.digits().filter(|_| own.len() > 1) {
                let places = position.places(house, digit);
                if places.len() > 1
                    && (places - own).is_empty()
                    && let Some(after) = ways::narrowed_by_claim(relation, position, house, digit)
                {
                    let finding = Finding {
                        claim: Some((house, digit)),
                        ..Finding::new(index, layout)
                    };
                    report_narrowing(finding, &after, collector.base_score(), position, collector)?;
                }
            }
        }
    }
    GO_ON
}
