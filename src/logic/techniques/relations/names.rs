//! What players call the direct deductions of each rule.

use crate::logic::techniques::prelude::*;
use crate::rules::Constraint;

macro_rules! name {
    ($id:literal, $title:ident, $idea:ident) => {
        TechniqueName {
            id: $id,
            title: || text!($title),
            idea: || text!($idea),
        }
    };
}

pub(super) const CAGE_NAME: TechniqueName = name!(
    "cage-combinations",
    technique_cage_combinations,
    technique_cage_combinations_idea
);
pub(super) const CAGE_INTERSECTION_NAME: TechniqueName = name!(
    "cage-intersection",
    technique_cage_intersection,
    technique_cage_intersection_idea
);
pub(super) const INNIES_AND_OUTIES_NAME: TechniqueName = name!(
    "innies-and-outies",
    technique_innies_and_outies,
    technique_innies_and_outies_idea
);

/// Lists each name with the rules that it is for.
macro_rules! rule_names {
    ($($($rule:ident)|+ => $id:literal, $title:ident, $idea:ident;)*) => {
        pub(super) const RULE_NAMES: &[TechniqueName] = &[$(name!($id, $title, $idea)),*];

        /// `None` for a rule that works only through houses, or through cells that differ.
        pub(super) fn name_for(rule: &Constraint) -> Option<&'static TechniqueName> {
            match rule {
                Constraint::Cage(_) => Some(&CAGE_NAME),
                $($(Constraint::$rule(_))|+ => Some(&name!($id, $title, $idea)),)*
                _ => None,
            }
        }
    };
}

rule_names! {
    Thermo => "thermo-range", technique_thermo_range, technique_thermo_range_idea;
    Arrow => "arrow-sum", technique_arrow_sum, technique_arrow_sum_idea;
    WhiteDot | BlackDot => "kropki-pair", technique_kropki_pair, technique_kropki_pair_idea;
    X | V => "xv-pair", technique_xv_pair, technique_xv_pair_idea;
    AllWhiteDots | AllBlackDots | AllX | AllV => "negative-constraint", technique_negative_constraint, technique_negative_constraint_idea;
    NonConsecutive => "non-consecutive", technique_non_consecutive, technique_non_consecutive_idea;
    GreaterThan | Maximum | Minimum => "inequality", technique_inequality, technique_inequality_idea;
    Whispers => "whisper-gap", technique_whisper_gap, technique_whisper_gap_idea;
    Renban => "renban-run", technique_renban_run, technique_renban_run_idea;
    Palindrome => "palindrome-mirror", technique_palindrome_mirror, technique_palindrome_mirror_idea;
    Between => "between-range", technique_between_range, technique_between_range_idea;
    RegionSum => "region-sum", technique_region_sum, technique_region_sum_idea;
    Quadruple => "quadruple", technique_quadruple, technique_quadruple_idea;
    Sandwich => "sandwich-sum", technique_sandwich_sum, technique_sandwich_sum_idea;
    LittleKiller | SumCage => "sum-range", technique_sum_range, technique_sum_range_idea;
}
