//! What a relation was found to allow, in words and marks.

use super::names::{CAGE_INTERSECTION_NAME, CAGE_NAME, INNIES_AND_OUTIES_NAME, name_for};
use super::ways::{possible, totals, ways};
use crate::logic::techniques::prelude::*;
use crate::rules::{Constraint, ImpliedSum, Layout, Relation, Source};

/// More would be no help to read.
const MOST_LISTED: usize = 8;

#[derive(Debug)]
pub(super) enum Ending {
    Places(Placement),
    Narrows,
    /// One of these cells holds the digit.
    Requires(Digit, CellSet),
}

#[derive(Debug)]
pub(super) struct Finding {
    /// An index into the layout's relations.
    pub relation: usize,
    pub name: &'static TechniqueName,
    /// A house that leaves this digit only to cells of the relation.
    pub claim: Option<(HouseIndex, Digit)>,
    pub ending: Ending,
}

impl Reason for Finding {
    fn name(&self) -> Option<&'static TechniqueName> {
        let involves_a_house = self.claim.is_some() || matches!(self.ending, Ending::Requires(..));
        Some(if *self.name == CAGE_NAME && involves_a_house {
            &CAGE_INTERSECTION_NAME
        } else {
            self.name
        })
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let layout = lesson.position.layout();
        let relation = &layout.relations()[self.relation];
        if let Some((house, digit)) = self.claim {
            lesson.say_places(house, digit);
            lesson.say(text!(
                lesson_claimed_by_rule,
                rule = lesson.relation_name(self.relation),
                digit
            ));
        }
        match layout.constraint_of(relation) {
            None | Some(Constraint::Cage(_)) => self.explain_total(relation, lesson),
            Some(rule) => self.explain_rule(rule, relation, lesson),
        }
        self.conclude(lesson);
    }
}

impl Finding {
    pub fn new(relation: usize, layout: &Layout) -> Self {
        let rule = layout.constraint_of(&layout.relations()[relation]);
        Self {
            relation,
            name: rule.and_then(name_for).unwrap_or(&INNIES_AND_OUTIES_NAME),
            claim: None,
            ending: Ending::Narrows,
        }
    }

    pub fn ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    fn explain_rule(&self, rule: &Constraint, relation: &Relation, lesson: &mut LessonWriter<'_>) {
        let (position, cells) = (lesson.position, relation.cells());
        let shape = position.layout().shape();
        let (is_whole, names) = (
            rule.cells(shape) == cells.into(),
            lesson.cells(cells.iter().copied()),
        );
        let subject = text!(
            lesson_rule_applies,
            is_whole,
            rule = rule.name(),
            cells = names
        );
        lesson.say(Text::sentences([subject, rule.sentence(shape)]));
        lesson.show_candidates_only_in(cells.into());
        say_states(cells, lesson);
        lesson.say(
            self.list_ways(relation, position)
                .unwrap_or_else(|| limits(rule, relation, position)),
        );
    }

    /// Lists the ways to fill its cells, if they are few.
    fn list_ways(&self, relation: &Relation, position: &Position) -> Option<Text> {
        let (cells, mut ways) = (relation.cells(), ways(relation, position, MOST_LISTED)?);
        if let Some((house, digit)) = self.claim {
            let holders = position.holders_in(house, digit);
            ways.retain(|way| {
                cells
                    .iter()
                    .zip(way)
                    .any(|(&cell, &own)| own == digit && holders.contains(cell))
            });
        }
        let is_open = |cell: &Cell| position.board().get(*cell).is_none();
        let count = cells.iter().copied().filter(is_open).count();
        let written = ways.into_iter().map(|way| {
            let digits = cells
                .iter()
                .zip(way)
                .filter(|(cell, _)| is_open(cell))
                .map(|(_, digit)| digit);
            text!(lesson_way, count, digits = Text::joined(", ", digits))
        });
        let cells = Text::all_of(cells.iter().copied().filter(is_open));
        Some(text!(
            lesson_ways,
            count,
            cells,
            ways = Text::one_of(written)
        ))
    }

    fn explain_total(&self, relation: &Relation, lesson: &mut LessonWriter<'_>) {
        let (position, cells) = (lesson.position, relation.cells());
        if let Source::Implied(sum) = &relation.source {
            explain_implied(sum, lesson);
        } else {
            let (rule, names) = (
                lesson.relation_name(self.relation),
                lesson.cells(cells.iter().copied()),
            );
            lesson.say(text!(lesson_rule_covers, rule, cells = names));
        }
        let held: Vec<_> = cells
            .iter()
            .filter_map(|&cell| position.board().get(cell))
            .collect();
        if held.len() + 1 == cells.len() {
            if !held.is_empty() {
                lesson.say(text!(
                    lesson_others_hold,
                    count = held.len(),
                    digits = Text::all_of(held)
                ));
            }
            return;
        }
        lesson.show_candidates_only_in(cells.into());
        if let Some(mut all) = relation.combinations(&possible(cells, position)) {
            all.retain(|set| self.claim.is_none_or(|(_, digit)| set.contains(digit)));
            return self.explain_combinations(&all, lesson);
        }
        say_states(cells, lesson);
        lesson.say(
            self.list_ways(relation, position)
                .unwrap_or_else(|| text!(lesson_total_out_of_reach)),
        );
    }

    fn explain_combinations(&self, all: &[DigitSet], lesson: &mut LessonWriter<'_>) {
        let written = all.iter().map(|digits| Text::joined("+", digits.iter()));
        lesson.say(match all.len() {
            ..=MOST_LISTED => text!(lesson_combinations, combinations = Text::one_of(written)),
            count => text!(lesson_many_combinations, count),
        });
        let is_used = |digits: DigitSet| all.iter().any(|&set| !(set & digits).is_empty());
        let needs_fitting = match self.ending {
            Ending::Places((cell, digit)) => {
                is_used(lesson.position.candidates(cell).without(digit))
            }
            Ending::Narrows => is_used(lesson.removed_digits()),
            Ending::Requires(..) => false,
        };
        if needs_fitting {
            lesson.say(text!(lesson_combinations_must_fit));
        }
    }

    fn conclude(&self, lesson: &mut LessonWriter<'_>) {
        match self.ending {
            Ending::Places(placement) => {
                let (cell, digit) = lesson.candidate(placement, Role::Placed);
                lesson.say(text!(lesson_so_is, cell, digit));
            }
            Ending::Narrows => {
                let removals = lesson.removals();
                lesson.say(text!(lesson_so, removals));
            }
            Ending::Requires(digit, holders) => {
                lesson.mark_holders(holders, digit, Role::Primary);
                lesson.say(text!(
                    lesson_always_used,
                    cells = Text::one_of(holders),
                    digit
                ));
                let removals = lesson.removals();
                lesson.say(text!(lesson_sees_holders, removals));
            }
        }
    }
}

/// Says what `cells` hold or can be. It leaves out a cell that can still be more than half the
/// digits.
fn say_states(cells: &[Cell], lesson: &mut LessonWriter<'_>) {
    let position = lesson.position;
    let telling = cells
        .iter()
        .copied()
        .filter(|&cell| 2 * position.candidates(cell).len() <= position.layout().digit_count());
    let states = telling.map(|cell| {
        if let Some(digit) = position.board().get(cell) {
            return text!(lesson_cell_is, cell, digit);
        }
        text!(
            lesson_cell_can_be,
            cell,
            digits = Text::one_of(position.candidates(cell).iter())
        )
    });
    let states = Text::clauses(states);
    if !states.is_empty() {
        lesson.say(text!(lesson_rule_has, states));
    }
}

/// How a rule limits its cells, where the ways to fill them are too many to list.
fn limits(rule: &Constraint, relation: &Relation, position: &Position) -> Text {
    let cells = relation.cells();
    let range = |cells: &[Cell]| {
        let (least, most) = totals(cells, position).into_inner();
        text!(lesson_sum_range, cells = Text::all_of(cells), least, most)
    };
    let limits = match rule {
        Constraint::Thermo(_) => {
            let mut after = possible(cells, position);
            relation.narrow(&mut after);
            let [lowest, highest] = [DigitSet::lowest, DigitSet::highest]
                .map(|end| Text::all_of(after.iter().copied().filter_map(end)));
            return text!(lesson_thermo_range, lowest, highest);
        }
        Constraint::Arrow(arrow) => range(&arrow.shaft),
        Constraint::LittleKiller(_) | Constraint::SumCage(_) => range(cells),
        Constraint::Sandwich(sandwich) => {
            let all: Vec<_> = sandwich
                .fillings(position.layout().shape())
                .take(MOST_LISTED + 1)
                .collect();
            let fewest = all.first().map_or(0, |digits| digits.len());
            let listed = Text::one_of(all.iter().map(|digits| Text::joined("+", digits.iter())));
            text!(
                lesson_sandwich,
                fewest,
                fillings = listed,
                are_listed = all.len() <= MOST_LISTED
            )
        }
        _ => Text::EMPTY,
    };
    Text::sentences([limits, text!(lesson_try_each, count = cells.len() - 1)])
}

fn explain_implied(sum: &ImpliedSum, lesson: &mut LessonWriter<'_>) {
    let each = lesson.position.layout().shape().house_total();
    let (houses, count) = (lesson.houses(&sum.houses), sum.houses.len());
    let total = each * count;
    lesson.say(text!(lesson_houses_total, houses, count, each, total));
    let caged = total.saturating_add_signed(-sum.total as isize);
    let (inside, outside) = (lesson.cells(sum.inside), lesson.cells(sum.outside));
    lesson.say(match (inside.is_empty(), outside.is_empty()) {
        (_, true) => text!(lesson_innies, caged, inside),
        (true, false) => text!(lesson_outies, caged, outside),
        (false, false) => text!(lesson_innies_and_outies, caged, inside, outside),
    });
    // For one cell, the step's own last line says as much.
    if (sum.inside | sum.outside).len() > 1 {
        lesson.say(text!(lesson_equation, equation = sum.equation()));
    }
}
