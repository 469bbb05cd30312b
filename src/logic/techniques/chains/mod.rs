//! Chains: if the first candidate is false the second is true, so the third is false, and so on.
//!
//! One of the two ends is therefore true, and whatever clashes with both goes. If the ends also
//! clash with each other, the chain is a loop, and could have started at any of its links.
//!
//! Two kinds of link alternate. At least one end of a *strong link* is true, so those ends are
//! called *partners*. At most one end of a *weak link* is true, so those are *rivals*, and *clash*.

mod almost_patterns;
mod explanation;
mod links;
mod medusa;
mod search;

use self::links::Via;
pub(super) use self::medusa::MEDUSA;
use self::search::find;
use super::prelude::*;

pub(super) const X_CHAIN: Technique = Technique {
    name: TechniqueName {
        id: "x-chain",
        title: || text!(technique_x_chain),
        idea: || text!(technique_x_chain_idea),
    },
    score: Score(54),
    find: |position, collector| find(position, collector, Via::Houses),
};

pub(super) const XY_CHAIN: Technique = Technique {
    name: TechniqueName {
        id: "xy-chain",
        title: || text!(technique_xy_chain),
        idea: || text!(technique_xy_chain_idea),
    },
    score: Score(70),
    find: |position, collector| find(position, collector, Via::Cells),
};

pub(super) const ALTERNATING: Technique = Technique {
    name: TechniqueName {
        id: "aic",
        title: || text!(technique_alternating_inference_chain),
        idea: || text!(technique_alternating_inference_chain_idea),
    },
    score: Score(70),
    find: |position, collector| find(position, collector, Via::Both),
};

pub(super) const LOOP: Technique = Technique {
    name: explanation::LOOP_NAME,
    score: Score(71),
    ..ALTERNATING
};

pub(super) const GROUPED: Technique = Technique {
    name: TechniqueName {
        id: "grouped-chain",
        title: || text!(technique_grouped_chain),
        idea: || text!(technique_grouped_chain_idea),
    },
    score: Score(73),
    find: |position, collector| find(position, collector, Via::Groups),
};

pub(super) const WITH_SETS: Technique = Technique {
    name: TechniqueName {
        id: "als-chain",
        title: || text!(technique_als_chain),
        idea: || text!(technique_als_chain_idea),
    },
    score: Score(80),
    find: |position, collector| find(position, collector, Via::Sets),
};

pub(super) const WITH_PATTERNS: Technique = Technique {
    name: TechniqueName {
        id: "pattern-chain",
        title: || text!(technique_pattern_chain),
        idea: || text!(technique_pattern_chain_idea),
    },
    score: Score(84),
    // On a larger board the patterns are too many to try.
    find: |position, collector| match position.layout().size() {
        ..=9 => find(position, collector, Via::Patterns),
        _ => GO_ON,
    },
};
