//! The techniques, one file to a family, and the tables that list them.

mod almost_locked;
mod bug_plus_one;
mod chains;
mod colouring;
mod fish;
mod forcing;
mod guess;
mod intersections;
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
use crate::grid::Layout;

pub(super) const SINGLES: &[Technique] = &[
    FULL_HOUSE,
    singles::HIDDEN_IN_A_BOX,
    singles::HIDDEN_IN_A_LINE,
    singles::NAKED_SINGLE,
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
    sue_de_coq::SUE_DE_COQ,
    almost_locked::XZ,
    almost_locked::XY_WING,
];

/// These hold for any houses. The others count on a classic board's rows, columns and boxes, or on
/// two digits being free to swap.
const VARIANT_PATTERNS: &[Technique] = &[
    relations::STATED,
    relations::RULE,
    relations::IMPLIED,
    intersections::POINTING,
    intersections::CLAIMING,
    subsets::HIDDEN_PAIR,
    subsets::HIDDEN_TRIPLE,
    subsets::NAKED_PAIR,
    subsets::NAKED_TRIPLE,
    subsets::NAKED_QUAD,
    subsets::HIDDEN_QUAD,
];

pub(super) fn patterns(layout: &Layout) -> &'static [Technique] {
    if layout.is_classic() {
        PATTERNS
    } else {
        VARIANT_PATTERNS
    }
}

/// Each row is tried only if all before it have failed.
pub(super) const LAST_RESORTS: &[&[Technique]] = &[
    &[forcing::ONE_DIGIT, forcing::CHAIN, forcing::NET],
    &[forcing::NESTED],
    &[GUESS],
];
