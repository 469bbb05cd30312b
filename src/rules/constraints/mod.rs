//! The rules beyond rows, columns and regions. Each has a file, and a line in the list below.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::rule::Rule;

mod cage;
mod candidates;
mod diagonal;
mod extra_region;
mod windows;

pub(crate) use self::{
    cage::Cage, candidates::Candidates, diagonal::Diagonal, extra_region::ExtraRegion,
    windows::Windows,
};

macro_rules! constraints {
    ($($name:ident,)*) => {
        /// Files and My puzzles hold it as it is, so a kind may be added but none may change.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
        pub(crate) enum Constraint {
            $($name($name),)*
        }

        impl Constraint {
            /// The place of its kind in the list.
            pub(super) fn rank(&self) -> usize {
                let kinds = [$(matches!(self, Self::$name(_))),*];
                kinds.into_iter().take_while(|&is_it| !is_it).count()
            }
        }

        impl Deref for Constraint {
            type Target = dyn Rule;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(rule) => rule,)*
                }
            }
        }

        $(impl From<$name> for Constraint {
            fn from(rule: $name) -> Self {
                Self::$name(rule)
            }
        })*
    };
}

constraints! {
    Diagonal,
    Windows,
    ExtraRegion,
    Cage,
    Candidates,
}
