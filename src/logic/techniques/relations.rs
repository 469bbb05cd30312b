//! What one relation allows: a cage's total, any other rule, or a total that follows from cages and houses.

use super::prelude::*;
use crate::rules::{Constraint, ImpliedSum, Layout, Relation, Source};

/// More would be no help to read.
const MOST_LISTED: usize = 8;

pub(super) const STATED: Technique = Technique {
    name: TechniqueName {
        id: "cage-combinations",
        title: || text!(technique_cage_combinations),
        idea: || text!(technique_cage_combinations_idea),
    },
    score: Score(14),
    find: |position, collector| find(position, collector, Kind::Cage),
};

pub(super) const RULE: Technique = Technique {
    name: TechniqueName {
        id: "variant-rule",
        title: || text!(technique_variant_rule),
        idea: || text!(technique_variant_rule_idea),
    },
    score: Score(14),
    find: |position, collector| find(position, collector, Kind::Rule),
};

pub(super) const IMPLIED: Technique = Technique {
    name: TechniqueName {
        id: "innies-and-outies",
        title: || text!(technique_innies_and_outies),
        idea: || text!(technique_innies_and_outies_idea),
    },
    score: Score(16),
    find: |position, collector| find(position, collector, Kind::Implied),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Cage,
    Rule,
    Implied,
    /// Only a forcing net uses these.
    Merged,
}

impl Kind {
    fn of(relation: &Relation, layout: &Layout) -> Self {
        match relation.source {
            Source::Constraint(index)
                if matches!(layout.rules().constraints()[index], Constraint::Cage(_)) =>
            {
                Self::Cage
            }
            Source::Constraint(_) => Self::Rule,
            Source::Implied(_) => Self::Implied,
            Source::Merged(_) => Self::Merged,
        }
    }
}

/// What a relation does with the candidates of a position.
struct Outcome {
    before: Vec<DigitSet>,
    after: Vec<DigitSet>,
    required: DigitSet,
}

impl Outcome {
    /// `None` if nothing fits it.
    fn of(relation: &Relation, position: &Position) -> Option<Self> {
        let digits = |&cell: &Cell| {
            position
                .board()
                .get(cell)
                .map_or(position.candidates(cell), DigitSet::only)
        };
        let before: Vec<_> = relation.cells().iter().map(digits).collect();
        let mut after = before.clone();
        let required = relation.narrow(&mut after)?;
        Some(Self {
            before,
            after,
            required,
        })
    }
}

fn find(position: &Position, collector: &mut Collector<'_>, wanted: Kind) -> Flow {
    let relations = position.layout().relations().iter().enumerate();
    for (index, relation) in
        relations.filter(|(_, relation)| Kind::of(relation, position.layout()) == wanted)
    {
        let Some(outcome) = Outcome::of(relation, position) else {
            continue;
        };
        let cells = relation.cells().iter().copied();
        let open: CellSet = cells
            .clone()
            .filter(|&cell| position.board().get(cell).is_none())
            .collect();
        // Each open cell makes it harder, and so does a second combination.
        let has_one_way = relation
            .combinations(&outcome.before)
            .is_some_and(|all| all.len() == 1);
        let effort = open.len().saturating_sub(1).min(5) as u8
            * if has_one_way {
                1
            } else if wanted == Kind::Implied {
                6
            } else {
                4
            };
        let score = Score(collector.base_score().0 + effort);

        let changes = cells.zip(outcome.before.iter().zip(&outcome.after));
        let mut changes = changes.filter(|(_, (before, after))| before != after);
        let removed = changes
            .clone()
            .flat_map(|(cell, (&before, &after))| position.candidates_in([cell], before - after));
        match changes.find_map(|(cell, (_, after))| Some((cell, after.single()?))) {
            Some(placement) => {
                collector.place_at(score, placement, Total(index, Ending::Places(placement)))?;
            }
            None => collector.eliminate_at(score, removed, Total(index, Ending::Narrows))?,
        }
        for digit in outcome.required.iter() {
            let holders = open & position.holders(digit);
            let sight = holders
                .into_iter()
                .map(|cell| position.layout().sight()[cell]);
            let seeing = sight.reduce(|all, peers| all & peers).unwrap_or_default();
            let reason = Total(index, Ending::Requires(digit, holders));
            collector.eliminate_at(
                Score(score.0 + 8),
                position.candidates_in(seeing, digit),
                reason,
            )?;
        }
    }
    GO_ON
}

#[derive(Debug)]
enum Ending {
    Places(Placement),
    Narrows,
    /// One of these cells holds the digit.
    Requires(Digit, CellSet),
}

/// The relation at this place in the layout's list.
#[derive(Debug)]
struct Total(usize, Ending);

impl Reason for Total {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let layout = lesson.position.layout();
        let relation = &layout.relations()[self.0];
        match relation.source {
            Source::Constraint(index) if Kind::of(relation, layout) == Kind::Rule => {
                self.explain_rule(&layout.rules().constraints()[index], relation, lesson);
            }
            _ => self.explain_total(relation, lesson),
        }
        self.conclude(lesson);
    }
}

impl Total {
    /// States the rule, and what its cells can be. The rest is for the reader to try.
    fn explain_rule(&self, rule: &Constraint, relation: &Relation, lesson: &mut LessonWriter<'_>) {
        let (position, cells) = (lesson.position, relation.cells());
        lesson.say(rule.sentence(position.layout().shape()));
        let names = lesson.cells(cells.iter().copied());
        let is_whole = rule.cells(position.layout().shape()) == cells.into();
        lesson.say(text!(
            lesson_rule_applies,
            is_whole,
            rule = rule.name(),
            cells = names
        ));
        // A cell that may be anything tells nothing, and nor does the one that the step is about.
        let target = match self.1 {
            Ending::Places((cell, _)) => cell.into(),
            Ending::Narrows => Some(lesson.targets())
                .filter(|targets| targets.len() == 1)
                .unwrap_or_default(),
            Ending::Requires(..) => CellSet::EMPTY,
        };
        let telling = cells.iter().copied().filter(|&cell| {
            !target.contains(cell) && position.candidates(cell) != position.layout().digits()
        });
        let mut states = Vec::new();
        for cell in telling {
            states.push(if let Some(digit) = position.board().get(cell) {
                text!(lesson_cell_is, cell, digit)
            } else {
                text!(
                    lesson_cell_can_be,
                    cell,
                    digits = lesson.options(cell, Role::Primary)
                )
            });
        }
        if !states.is_empty() {
            lesson.say(text!(lesson_rule_has, states = Text::joined("; ", states)));
        }
        if let Ending::Places((cell, _)) = self.1 {
            let digits = lesson.options(cell, Role::Secondary);
            lesson.say(text!(lesson_only_one_fits, cell, digits));
        }
    }

    fn explain_total(&self, relation: &Relation, lesson: &mut LessonWriter<'_>) {
        let position = lesson.position;
        let cells = CellSet::from(relation.cells());
        if let Source::Implied(sum) = &relation.source {
            explain_implied(sum, lesson);
        } else {
            let (rule, names) = (lesson.relation_name(self.0), lesson.cells(cells));
            lesson.say(text!(lesson_rule_covers, rule, cells = names));
        }
        let combinations = Outcome::of(relation, position)
            .and_then(|outcome| relation.combinations(&outcome.before));
        let is_last_cell = cells
            .into_iter()
            .filter(|&cell| position.board().get(cell).is_none())
            .count()
            == 1;
        if is_last_cell {
            let held: Vec<_> = cells
                .into_iter()
                .filter_map(|cell| position.board().get(cell))
                .collect();
            if !held.is_empty() {
                lesson.say(text!(
                    lesson_others_hold,
                    count = held.len(),
                    digits = Text::all_of(held)
                ));
            }
        } else {
            lesson.mark_holders(cells, position.layout().digits(), Role::Primary);
            self.explain_ways(combinations.as_deref(), lesson);
        }
    }

    fn conclude(&self, lesson: &mut LessonWriter<'_>) {
        match self.1 {
            Ending::Places(placement) => {
                let (cell, digit) = lesson.candidate(placement, Role::Placed);
                lesson.say(text!(lesson_so_is, cell, digit));
            }
            Ending::Narrows => {
                let removals = lesson.removals();
                lesson.say(text!(lesson_so, removals));
            }
            Ending::Requires(digit, holders) => {
                lesson.say(text!(lesson_one_of, cells = Text::one_of(holders), digit));
                let removals = lesson.removals();
                lesson.say(text!(lesson_sees_holders, removals));
            }
        }
    }

    fn explain_ways(&self, combinations: Option<&[DigitSet]>, lesson: &mut LessonWriter<'_>) {
        let Some(all) = combinations else {
            return lesson.say(text!(lesson_total_out_of_reach));
        };
        let written = all.iter().map(|digits| Text::joined("+", digits.iter()));
        lesson.say(match all.len() {
            ..=MOST_LISTED => text!(lesson_combinations, combinations = Text::one_of(written)),
            count => text!(lesson_many_combinations, count),
        });
        let is_used = |digits: DigitSet| all.iter().any(|&set| !(set & digits).is_empty());
        let needs_fitting = match self.1 {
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
