//! The rules beyond rows, columns and regions. Each has a file, and a line in the list below.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::tool::Tool;

mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod cage;
mod candidates;
mod diagonal;
mod disjoint_groups;
mod extra_region;
mod extreme;
mod greater_than;
mod kropki;
mod little_killer;
mod non_consecutive;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod sum_cage;
mod thermo;
mod whispers;
mod windows;
mod xv;

macro_rules! constraints {
    ($($file:ident: $($name:ident),*;)*) => {
        $(pub(crate) use self::$file::{$($name),*};)*

        /// Files and My puzzles store this type through serde. So a variant may be added, but none
        /// may be renamed or have its fields changed.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
        pub(crate) enum Constraint {
            $($($name($name),)*)*
        }

        impl Constraint {
            /// The place of its kind in the list.
            pub fn rank(&self) -> usize {
                let kinds = [$($(matches!(self, Self::$name(_)),)*)*];
                kinds.into_iter().take_while(|&is_it| !is_it).count()
            }

            /// Each tool, with the rank of what it makes.
            pub fn tools() -> impl Iterator<Item = (usize, Tool<Self>)> {
                let all = [$($($name::tool().map(Tool::widened),)*)*].into_iter().enumerate();
                all.filter_map(|(rank, tool)| Some((rank, tool?)))
            }
        }

        impl Deref for Constraint {
            type Target = dyn Rule;

            fn deref(&self) -> &Self::Target {
                match self {
                    $($(Self::$name(rule) => rule,)*)*
                }
            }
        }

        $($(impl From<$name> for Constraint {
            fn from(rule: $name) -> Self {
                Self::$name(rule)
            }
        })*)*
    };
}

constraints! {
    diagonal: Diagonal;
    windows: Windows;
    extra_region: ExtraRegion;
    cage: Cage;
    candidates: Candidates;
    thermo: Thermo;
    arrow: Arrow;
    whispers: Whispers;
    renban: Renban;
    palindrome: Palindrome;
    between: Between;
    region_sum: RegionSum;
    kropki: WhiteDot, BlackDot, AllWhiteDots, AllBlackDots;
    xv: X, V, AllX, AllV;
    parity: Odd, Even;
    extreme: Maximum, Minimum;
    greater_than: GreaterThan;
    quadruple: Quadruple;
    sandwich: Sandwich;
    little_killer: LittleKiller;
    sum_cage: SumCage;
    anti_knight: AntiKnight;
    anti_king: AntiKing;
    non_consecutive: NonConsecutive;
    disjoint_groups: DisjointGroups;
}
