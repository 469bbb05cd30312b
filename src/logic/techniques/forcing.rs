//! Forcing chains and nets: a candidate goes because supposing it leads to a dead end.

use super::prelude::*;
use crate::logic::refutation::Refutation;
use crate::logic::trial::{Reach, Trial};

pub(super) const ONE_DIGIT: Technique = Technique {
    name: Name {
        id: "forcing-net",
        title: "forcing net on one digit",
        idea: "Trying a digit in a cell forces its other places, until it has nowhere to go.",
    },
    score: Score(75),
    find: |position, finds| find(position, finds, Reach::OneDigit),
};

pub(super) const CHAIN: Technique = Technique {
    name: Name {
        id: "forcing-chain",
        title: "forcing chain",
        idea: "Trying a digit sets off chains of either-or choices, which lead to a dead end.",
    },
    score: Score(80),
    find: |position, finds| find(position, finds, Reach::Pairs),
};

pub(super) const NET: Technique = Technique {
    name: Name {
        id: "forcing-net",
        title: "forcing net",
        idea: "Trying a digit forces others, which together lead to a dead end.",
    },
    score: Score(85),
    find: |position, finds| find(position, finds, Reach::Singles),
};

pub(super) const NESTED: Technique = Technique {
    name: Name {
        id: "forcing-net",
        title: "nested forcing net",
        idea: "Trying a digit leads to a dead end, with further trials along the way.",
    },
    score: Score(93),
    find: find_nested,
};

const MOST_COMPARED: usize = 12;

fn find(position: &Position, finds: &mut Finds<'_>, reach: Reach) -> Flow {
    let Some(mut trial) = Trial::new(position) else {
        return GO_ON;
    };
    for suspect in trial.suspects() {
        finds.heed()?;
        if let Some(refutation) = trial.refute(suspect, reach) {
            report(refutation, finds)?;
        }
    }
    GO_ON
}

/// It takes the shortest of the first few, since each can cost as much as a whole plain search.
fn find_nested(position: &Position, finds: &mut Finds<'_>) -> Flow {
    let Some(mut trial) = Trial::new(position) else {
        return GO_ON;
    };
    let mut suspects = trial.suspects();
    suspects.sort_by_key(|&suspect| trial.fewest_rivals(suspect));
    let found = suspects
        .into_iter()
        .filter_map(|suspect| trial.refute_deeply(suspect, finds.monitor()));
    let shortest = found
        .take(MOST_COMPARED)
        .min_by_key(|refutation| refutation.length);
    shortest.map_or(GO_ON, |refutation| report(refutation, finds))
}

fn report(refutation: Refutation, finds: &mut Finds<'_>) -> Flow {
    let score = finds.base_score().lengthened(refutation.length);
    finds.eliminate_at(score, [refutation.supposed], refutation)
}
