//! The six algorithms, by name.

use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Naive,
    #[default]
    Backtracking,
    ForwardChecking,
    Mrv,
    Propagation,
    DancingLinks,
}

impl Algorithm {
    pub const ALL: [Self; 6] = [
        Self::Naive,
        Self::Backtracking,
        Self::ForwardChecking,
        Self::Mrv,
        Self::Propagation,
        Self::DancingLinks,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Naive => "naive",
            Self::Backtracking => "backtracking",
            Self::ForwardChecking => "forward-checking",
            Self::Mrv => "mrv",
            Self::Propagation => "propagation",
            Self::DancingLinks => "dancing-links",
        }
    }

    /// Its name in the window.
    pub fn label(self) -> Text {
        match self {
            Self::Naive => text!(algorithm_naive),
            Self::Backtracking => text!(algorithm_backtracking),
            Self::ForwardChecking => text!(algorithm_forward_checking),
            Self::Mrv => text!(algorithm_mrv),
            Self::Propagation => text!(algorithm_propagation),
            Self::DancingLinks => text!(algorithm_dancing_links),
        }
    }

    /// How it works, in one line of `--help`.
    pub fn summary(self) -> Text {
        match self {
            Self::Naive => text!(algorithm_naive_summary),
            Self::Backtracking => text!(algorithm_backtracking_summary),
            Self::ForwardChecking => text!(algorithm_forward_checking_summary),
            Self::Mrv => text!(algorithm_mrv_summary),
            Self::Propagation => text!(algorithm_propagation_summary),
            Self::DancingLinks => text!(algorithm_dancing_links_summary),
        }
    }

    /// How it works, in two plain sentences.
    pub fn idea(self) -> Text {
        match self {
            Self::Naive => text!(algorithm_naive_idea),
            Self::Backtracking => text!(algorithm_backtracking_idea),
            Self::ForwardChecking => text!(algorithm_forward_checking_idea),
            Self::Mrv => text!(algorithm_mrv_idea),
            Self::Propagation => text!(algorithm_propagation_idea),
            Self::DancingLinks => text!(algorithm_dancing_links_idea),
        }
    }

    /// Whether it knows which digits an empty cell still allows.
    pub fn keeps_candidates(self) -> bool {
        !matches!(self, Self::Naive | Self::Backtracking)
    }
}
