//! Forcing chains and nets: a candidate goes because supposing it leads to a dead end.

use super::prelude::*;
use crate::logic::refutation::Refutation;
use crate::logic::refuter::{Reach, Refuter};

/// Its search also finds the steps of [`CHAIN`] and [`NET`], since the best may be of any of the
/// three kinds.
pub(super) const ONE_DIGIT: Technique = Technique {
    name: TechniqueName {
        id: "one-digit-net",
        title: || text!(technique_forcing_net_on_one_digit),
        idea: || text!(technique_forcing_net_on_one_digit_idea),
    },
    score: Score(75),
    find,
};

pub(super) const CHAIN: Technique = Technique {
    name: TechniqueName {
        id: "forcing-chain",
        title: || text!(technique_forcing_chain),
        idea: || text!(technique_forcing_chain_idea),
    },
    score: Score(82),
    find,
};

pub(super) const NET: Technique = Technique {
    name: TechniqueName {
        id: "forcing-net",
        title: || text!(technique_forcing_net),
        idea: || text!(technique_forcing_net_idea),
    },
    score: Score(85),
    find,
};

pub(super) const NESTED: Technique = Technique {
    name: TechniqueName {
        id: "nested-net",
        title: || text!(technique_nested_forcing_net),
        idea: || text!(technique_nested_forcing_net_idea),
    },
    score: Score(93),
    find: find_nested,
};

/// How many nested refutations are found before the shortest is taken.
const MOST_COMPARED: usize = 12;

fn find(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let mut found = Vec::new();
    for (reach, technique) in [
        (Reach::OneDigit, &ONE_DIGIT),
        (Reach::Pairs, &CHAIN),
        (Reach::Singles, &NET),
    ] {
        let Some(mut refuter) = Refuter::new(position) else {
            return GO_ON;
        };
        for suspect in refuter.suspects() {
            collector.check_stopped()?;
            found.extend(
                refuter
                    .refute(suspect, reach)
                    .map(|refutation| Forcing::new(technique, refutation, position)),
            );
        }
    }
    report_best(found, position, collector)
}

/// Takes the shortest of the first few refutations, since each can cost as much as a whole search for a
/// plain net.
fn find_nested(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let Some(mut refuter) = Refuter::new(position) else {
        return GO_ON;
    };
    let mut suspects = refuter.suspects();
    suspects.sort_by_key(|&suspect| refuter.fewest_rivals(suspect));
    let refutations = suspects
        .into_iter()
        .filter_map(|suspect| refuter.refute_deeply(suspect, collector.monitor()));
    let shortest = refutations
        .take(MOST_COMPARED)
        .min_by_key(|refutation| refutation.length);
    shortest.map_or(GO_ON, |refutation| {
        Forcing::new(&NESTED, refutation, position).report(collector)
    })
}

/// Reports the step that gains most for its length. One that is twice as long must gain eight times
/// as much.
fn report_best(
    mut found: Vec<Forcing>,
    position: &Position,
    collector: &mut Collector<'_>,
) -> Flow {
    let Some(mut refuter) = Refuter::new(position) else {
        return GO_ON;
    };
    found.retain(|forcing| collector.wants(forcing.score));
    let best = found.into_iter().min_by_key(|forcing| {
        1000 * (forcing.refutation.length as u64).pow(3)
            / refuter.gain(&forcing.removed).max(1) as u64
    });
    best.map_or(GO_ON, |best| best.report(collector))
}

#[derive(Debug)]
struct Forcing {
    name: &'static TechniqueName,
    score: Score,
    refutation: Refutation,
    /// All that it proves false.
    removed: Vec<Placement>,
}

impl Forcing {
    fn report(self, collector: &mut Collector<'_>) -> Flow {
        collector.eliminate_at(self.score, self.removed.clone(), self)
    }

    fn new(technique: &'static Technique, refutation: Refutation, position: &Position) -> Self {
        let mut removed = refutation.bottlenecks();
        removed.push(refutation.supposed);
        if let Some(losses) = refutation.direct_losses()
            && let Some(&(cell, digit)) = losses.first()
        {
            let (layout, sight) = (position.layout(), position.layout().peer_sets());
            let rivals = position
                .candidates_in([cell], layout.digits())
                .chain(position.candidates_in(sight[cell], digit));
            let rules_out = |(cell, digit): Placement, (other_cell, other_digit): Placement| {
                if digit == other_digit {
                    sight[cell].contains(other_cell)
                } else {
                    cell == other_cell
                }
            };
            removed
                .extend(rivals.filter(|&rival| losses.iter().all(|&lost| rules_out(rival, lost))));
        }
        Self {
            name: &technique.name,
            score: technique.score.lengthened(refutation.length),
            refutation,
            removed,
        }
    }
}

impl Reason for Forcing {
    fn name(&self) -> Option<&'static TechniqueName> {
        Some(self.name)
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        self.refutation.explain(lesson);
    }
}
