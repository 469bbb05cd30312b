//! Death Blossom: each digit of one cell, the *stem*, locks a set of its own, a *petal*.

use super::sets::{AlmostLockedSet, linking_sets};
use crate::logic::techniques::prelude::*;

pub(in crate::logic::techniques) const DEATH_BLOSSOM: Technique = Technique {
    name: TechniqueName {
        id: "death-blossom",
        title: || text!(technique_death_blossom),
        idea: || text!(technique_death_blossom_idea),
    },
    score: Score(82),
    find,
};

/// With two petals it would be an ALS-XY-wing. More than three can hardly be told apart on the
/// board.
const PETALS: usize = Role::OF_SETS.len();

fn find(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let (sets, stems) = (
        linking_sets(position, collector),
        position.cells_with(PETALS),
    );
    // For each stem and each of its digits from the lowest, the sets that this digit would lock.
    let mut petals = CellMap::from_fn(position.layout().size(), |_| [const { Vec::new() }; PETALS]);
    for set in &sets {
        for tie in set.seen_digits.iter() {
            for stem in *set.seen(tie) & stems {
                petals[stem][PETALS - 1 - position.candidates(stem).above(tie).len()].push(set);
            }
        }
    }
    for stem in stems {
        collector.check_stopped()?;
        for digit in (position.layout().digits() - position.candidates(stem)).iter() {
            let holding = petals[stem].each_ref().map(|sets| {
                sets.iter()
                    .copied()
                    .filter(move |set| set.seen_digits.contains(digit))
            });
            let targets = holding
                .iter()
                .fold(position.holders(digit), |targets, sets| {
                    targets
                        & sets
                            .clone()
                            .fold(CellSet::EMPTY, |seen, set| seen | *set.seen(digit))
                });
            for target in targets {
                let smallest = holding
                    .iter()
                    .filter_map(|sets| sets.clone().find(|set| set.seen(digit).contains(target)));
                let petals: Vec<_> = smallest.cloned().collect();
                let targets = petals
                    .iter()
                    .fold(targets, |all, petal| all & *petal.seen(digit));
                let removed = position.candidates_in(targets, digit).collect();
                collector.eliminate_if_new(
                    collector.base_score(),
                    removed,
                    Blossom {
                        stem,
                        digit,
                        petals,
                    },
                )?;
            }
        }
    }
    GO_ON
}

#[derive(Debug)]
struct Blossom {
    stem: Cell,
    digit: Digit,
    /// One for each digit of the stem.
    petals: Vec<AlmostLockedSet>,
}

impl Reason for Blossom {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self {
            stem,
            digit,
            ref petals,
        } = *self;
        let ties = lesson.position.candidates(stem);
        let cell = lesson.cells([stem]);
        lesson.say(text!(
            lesson_options,
            cell,
            digits = Text::one_of(ties.iter())
        ));
        let mut holders = CellSet::EMPTY;
        for (((petal, tie), role), rank) in
            petals.iter().zip(ties.iter()).zip(Role::OF_SETS).zip(1..)
        {
            petal.introduce(lesson, rank, role);
            lesson.candidate((stem, tie), role);
            lesson.mark_cells(petal.cells);
            lesson.link_groups((stem.into(), tie), (*petal.own(tie), tie), Link::Forbids);
            let (lost, cells) = (
                Text::one_of(*petal.own(tie)),
                Text::one_of(*petal.own(digit)),
            );
            lesson.say(text!(lesson_blossom_petal, stem, tie, lost, digit, cells));
            holders = holders | *petal.own(digit);
        }
        lesson.end_with_marked_one_of(holders, digit);
        lesson.summarise(text!(
            lesson_blossom_summary,
            stem,
            digit,
            cells = Text::one_of(holders)
        ));
    }
}
