//! The six algorithms, by name.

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

    /// On the command line.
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

    /// In the window.
    pub fn label(self) -> &'static str {
        match self {
            Self::Naive => "Naive",
            Self::Backtracking => "Backtracking",
            Self::ForwardChecking => "Forward checking",
            Self::Mrv => "MRV",
            Self::Propagation => "Propagation",
            Self::DancingLinks => "Dancing links",
        }
    }

    /// How it works, in two plain sentences.
    pub fn idea(self) -> [&'static str; 2] {
        match self {
            Self::Naive => [
                "Fills every empty cell, and only then tests the whole grid.",
                "If that fails, it counts on to the next grid like an odometer.",
            ],
            Self::Backtracking => [
                "Puts the lowest digit that fits in the first empty cell.",
                "Where none fits, it goes back to its last guess and tries the next digit.",
            ],
            Self::ForwardChecking => [
                "Keeps track of the candidates of every empty cell as it guesses.",
                "It backs up as soon as any cell, however far ahead, has none left.",
            ],
            Self::Mrv => [
                "Guesses in the cell with the fewest candidates, or “minimum remaining values”.",
                "A guess there is likeliest to be right, and a wrong one fails soonest.",
            ],
            Self::Propagation => [
                "Fills in each cell with one candidate, and each digit with one place in a house.",
                "It guesses only when none of these is left.",
            ],
            Self::DancingLinks => [
                "Knuth’s Algorithm X meets each need once: a digit per cell, a place per digit.",
                "It takes the need with the fewest ways left, in a matrix of linked lists.",
            ],
        }
    }

    /// Whether it knows which digits an empty cell still allows.
    pub fn keeps_candidates(self) -> bool {
        !matches!(self, Self::Naive | Self::Backtracking)
    }
}
