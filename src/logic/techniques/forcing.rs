//! Forcing chains and nets: a candidate goes because supposing it leads to a dead end.

use super::prelude::*;
use crate::logic::refutation::Refutation;
use crate::logic::refuter::{Reach, Refuter};

pub(super) const ONE_DIGIT: Technique = Technique {
    name: TechniqueName {
        id: "forcing-net",
        title: || text!(technique_forcing_net_on_one_digit),
        idea: || text!(technique_forcing_net_on_one_digit_idea),
    },
    score: Score(75),
    find: |position, collector| find(position, collector, Reach::OneDigit),
};

pub(super) const CHAIN: Technique = Technique {
    name: TechniqueName {
        id: "forcing-chain",
        title: || text!(technique_forcing_chain),
        idea: || text!(technique_forcing_chain_idea),
    },
    score: Score(80),
    find: |position, collector| find(position, collector, Reach::Pairs),
};

pub(super) const NET: Technique = Technique {
    name: TechniqueName {
        id: "forcing-net",
        title: || text!(technique_forcing_net),
        idea: || text!(technique_forcing_net_idea),
    },
    score: Score(85),
    find: |position, collector| find(position, collector, Reach::Singles),
};

pub(super) const NESTED: Technique = Technique {
    name: TechniqueName {
        id: "forcing-net",
        title: || text!(technique_nested_forcing_net),
        idea: || text!(technique_nested_forcing_net_idea),
    },
    score: Score(93),
    find: find_nested,
};

const MOST_COMPARED: usize = 12;

fn find(position: &Position, collector: &mut Collector<'_>, reach: Reach) -> Flow {
    let Some(mut refuter) = Refuter::new(position) else {
        return GO_ON;
    };
    for suspect in refuter.suspects() {
        collector.check_stopped()?;
        if let Some(refutation) = refuter.refute(suspect, reach) {
            report(refutation, collector)?;
        }
    }
    GO_ON
}

/// Takes the shortest of the first few refutations, since each can cost as much as a whole search
/// for a plain net.
fn find_nested(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let Some(mut refuter) = Refuter::new(position) else {
        return GO_ON;
    };
    let mut suspects = refuter.suspects();
    suspects.sort_by_key(|&suspect| refuter.fewest_rivals(suspect));
    let found = suspects
        .into_iter()
        .filter_map(|suspect| refuter.refute_deeply(suspect, collector.monitor()));
    let shortest = found
        .take(MOST_COMPARED)
        .min_by_key(|refutation| refutation.length);
    shortest.map_or(GO_ON, |refutation| report(refutation, collector))
}

fn report(refutation: Refutation, collector: &mut Collector<'_>) -> Flow {
    let score = collector.base_score().lengthened(refutation.length);
    collector.eliminate_at(score, [refutation.supposed], refutation)
}
