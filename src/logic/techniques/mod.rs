//! The techniques, one file to a family, and the tables that list them.

mod almost_locked;
mod bug_plus_one;
mod chains;
mod colouring;
mod common_peers;
mod fish;
mod forcing;
mod guess;
mod intersections;
mod leftovers;
mod prelude;
mod rectangles;
mod relations;
mod singles;
mod subsets;
mod sue_de_coq;
mod turbots;
mod wings;

pub(super) use guess::GUESS;
pub(super) use singles::FULL_HOUSE;

use super::collector::Technique;
use super::score::Score;
use crate::grid::Layout;

pub(super) const SINGLES: &[Technique] = &[
    FULL_HOUSE,
    singles::HIDDEN_IN_A_BOX,
    singles::HIDDEN_IN_A_LINE,
    singles::NAKED_SINGLE,
];

/// Where relations narrow the candidates, a person keeps notes from the start. That makes a naked
/// single easier to see.
const SINGLES_WITH_NOTES: &[Technique] = &[
    FULL_HOUSE,
    singles::HIDDEN_IN_A_BOX,
    Technique {
        score: Score(13),
        ..singles::NAKED_SINGLE
    },
    singles::HIDDEN_IN_A_LINE,
];

/// In order of their scores, so that an easy step spares the search for harder ones.
pub(super) const PATTERNS: &[Technique] = &[
    intersections::POINTING,
    intersections::CLAIMING,
    subsets::HIDDEN_PAIR,
    subsets::HIDDEN_TRIPLE,
    subsets::NAKED_PAIR,
    fish::X_WING,
    subsets::NAKED_TRIPLE,
    fish::SWORDFISH,
    turbots::SKYSCRAPER,
    turbots::TWO_STRING_KITE,
    turbots::TURBOT_FISH,
    wings::XY_WING,
    turbots::EMPTY_RECTANGLE,
    fish::FINNED_X_WING,
    fish::SASHIMI_X_WING,
    wings::XYZ_WING,
    rectangles::TYPE_1,
    rectangles::TYPE_2,
    rectangles::TYPE_4,
    rectangles::TYPE_3,
    rectangles::TYPE_5,
    rectangles::TYPE_6,
    rectangles::HIDDEN,
    subsets::NAKED_QUAD,
    fish::JELLYFISH,
    colouring::REMOTE_PAIR,
    subsets::HIDDEN_QUAD,
    colouring::TRAP,
    colouring::WRAP,
    chains::X_CHAIN,
    fish::FINNED_SWORDFISH,
    fish::SASHIMI_SWORDFISH,
    almost_locked::XZ_WITH_A_CELL,
    bug_plus_one::BUG_PLUS_ONE,
    fish::FINNED_JELLYFISH,
    fish::SASHIMI_JELLYFISH,
    wings::W_WING,
    chains::XY_CHAIN,
    chains::ALTERNATING,
    chains::MEDUSA,
    chains::GROUPED,
    sue_de_coq::SUE_DE_COQ,
    almost_locked::XZ,
    almost_locked::XY_WING,
    chains::WITH_SETS,
    almost_locked::DEATH_BLOSSOM,
    chains::WITH_PATTERNS,
];

/// The variants' own, and the common ones that hold for any houses. None may count on a classic
/// board's boxes, or on two digits being free to swap.
pub(super) const VARIANT_PATTERNS: &[Technique] = &[
    relations::CAGE,
    relations::RULE,
    relations::INNIES_AND_OUTIES,
    intersections::POINTING,
    intersections::CLAIMING,
    subsets::HIDDEN_PAIR,
    subsets::HIDDEN_TRIPLE,
    leftovers::LAW_OF_LEFTOVERS,
    relations::CLAIMING,
    common_peers::COMMON_PEER,
    subsets::NAKED_PAIR,
    fish::X_WING,
    subsets::NAKED_TRIPLE,
    fish::SWORDFISH,
    turbots::SKYSCRAPER,
    turbots::TWO_STRING_KITE,
    turbots::TURBOT_FISH,
    wings::XY_WING,
    wings::XYZ_WING,
    subsets::NAKED_QUAD,
    colouring::REMOTE_PAIR,
    subsets::HIDDEN_QUAD,
    colouring::TRAP,
    colouring::WRAP,
    chains::X_CHAIN,
    almost_locked::XZ_WITH_A_CELL,
    wings::W_WING,
    chains::XY_CHAIN,
    chains::ALTERNATING,
    chains::GROUPED,
    almost_locked::XZ,
    chains::WITH_SETS,
];

/// These have names of their own, but on a path it is another technique's search that finds them.
const SPECIAL_CASES: &[Technique] = &[
    almost_locked::WXYZ_WING,
    chains::LOOP,
    forcing::CHAIN,
    forcing::NET,
];

/// Every technique that a classic puzzle may need.
pub(super) const FOR_CLASSICS: &[&[Technique]] = &[
    SINGLES,
    PATTERNS,
    SPECIAL_CASES,
    LAST_RESORTS[0],
    LAST_RESORTS[1],
];
/// The techniques that only a variant may need.
pub(super) const FOR_VARIANTS: &[&[Technique]] = &[
    &[
        relations::CAGE,
        relations::INNIES_AND_OUTIES,
        relations::CAGE_INTERSECTION,
        relations::CLAIMING,
        leftovers::LAW_OF_LEFTOVERS,
        common_peers::COMMON_PEER,
    ],
    relations::OF_RULES,
];

pub(super) fn singles(layout: &Layout) -> &'static [Technique] {
    if layout.relations().is_empty() {
        SINGLES
    } else {
        SINGLES_WITH_NOTES
    }
}

pub(super) fn patterns(layout: &Layout) -> &'static [Technique] {
    if layout.is_classic() {
        PATTERNS
    } else {
        VARIANT_PATTERNS
    }
}

/// Each row is tried only if all before it have failed.
pub(super) const LAST_RESORTS: &[&[Technique]] =
    &[&[forcing::ONE_DIGIT], &[forcing::NESTED], &[GUESS]];
