//! Judges answers, and says why a puzzle is broken.
//!
//! Every question here takes many searches, so each has a time limit. One that runs out still
//! gives what it found, and says that it was cut short.

mod ambiguity;
mod budget;
mod candidates;
mod contradiction;
mod hidden_rule;
mod hitting_set;
mod likelihood;
mod marking;
mod merits;
mod miscopy;
mod misdrawing;
mod nearest;
mod repair;
mod submission;
mod survey;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use self::ambiguity::Ambiguity;
use self::budget::Budget;
pub(crate) use self::budget::Limit;
pub(crate) use self::candidates::notes_decide;
pub(crate) use self::hidden_rule::HiddenRule;
pub(crate) use self::marking::{Marking, mark};
pub(crate) use self::merits::Merits;
pub(crate) use self::miscopy::Miscopy;
pub(crate) use self::misdrawing::Misdrawing;
pub(crate) use self::nearest::NearestSolution;
pub(crate) use self::repair::Repair;
pub(crate) use self::submission::Submission;
pub(crate) use self::survey::{SpareClues, TrueCandidates};
use crate::grid::Cell;
use crate::solve::Verdict;

/// All that a check finds.
#[derive(Clone, Debug)]
pub(crate) enum Report {
    Unique(Marking),
    Several(Marking, Ambiguity),
    Unsolvable(Breakage),
}

/// Why clues have no solution.
#[derive(Clone, Debug)]
pub(crate) struct Breakage {
    /// Likeliest first.
    pub repairs: Vec<Repair>,
    /// The cells of clues and totals that cannot all be right, though any fewer of them can. It may
    /// be empty beside repairs.
    pub contradiction: Vec<Cell>,
    /// There may be more repairs, or, with none, the contradiction may hold needless clues.
    pub is_cut_short: bool,
    /// The answers, marked against the solution in the puzzle's file, if it has one. We must then
    /// have misread the rules, so no repair is sought.
    pub marking: Option<Marking>,
}

/// Checks `submission`, whose clues have this `verdict`.
pub(crate) fn check(submission: Submission, verdict: &Verdict, limit: Limit) -> Report {
    match (verdict, mark(submission, verdict, limit)) {
        (Verdict::Several(solution), Some(marking)) => {
            let ambiguity = Ambiguity::of(&submission.game.clues(), solution, limit);
            Report::Several(marking, ambiguity)
        }
        (Verdict::Unique(_), Some(marking)) => Report::Unique(marking),
        (_, marking @ Some(_)) => Report::Unsolvable(Breakage {
            repairs: Vec::new(),
            contradiction: Vec::new(),
            is_cut_short: false,
            marking,
        }),
        (_, None) => Report::Unsolvable(Breakage::of(submission, limit)),
    }
}

impl Report {
    /// How the answers fare, unless there is no solution to judge them by.
    pub fn marking(&self) -> Option<&Marking> {
        match self {
            Self::Unique(marking) | Self::Several(marking, _) => Some(marking),
            Self::Unsolvable(breakage) => breakage.marking.as_ref(),
        }
    }

    pub fn ambiguity(&self) -> Option<&Ambiguity> {
        match self {
            Self::Several(_, ambiguity) => Some(ambiguity),
            Self::Unique(_) | Self::Unsolvable(_) => None,
        }
    }

    /// The changes of clues that give a solution, or one that fits the answers better. Likeliest first.
    pub fn repairs(&self) -> &[Repair] {
        match self {
            Self::Unique(marking) | Self::Several(marking, _) => &marking.repairs,
            Self::Unsolvable(breakage) => &breakage.repairs,
        }
    }

    /// The cells to compare with the paper, likeliest first.
    pub fn suspects(&self) -> Vec<Cell> {
        repair::suspects(self.repairs())
    }

    /// Clues that cannot all be right, if there is no solution.
    pub fn contradiction(&self) -> &[Cell] {
        match self {
            Self::Unsolvable(breakage) => &breakage.contradiction,
            Self::Unique(_) | Self::Several(..) => &[],
        }
    }

    pub fn is_cut_short(&self) -> bool {
        match self {
            Self::Unique(marking) => marking.is_cut_short,
            Self::Several(marking, ambiguity) => marking.is_cut_short || ambiguity.is_cut_short,
            Self::Unsolvable(breakage) => breakage.is_cut_short,
        }
    }
}

impl Breakage {
    fn of(submission: Submission, limit: Limit) -> Self {
        let mut repairing = Budget::new(limit);
        let repairs = repair::find(submission, &[], |_| true, &mut repairing);
        // If there are repairs, the contradiction matters only where two clues are miscopied. So
        // it gets little time, and is left out if that is not enough.
        let has_repairs = !repairs.is_empty();
        let mut explaining = Budget::new(if has_repairs { limit.brief() } else { limit });
        let mut contradiction =
            contradiction::among_clues(&submission.game.clues(), &mut explaining);
        if has_repairs && explaining.is_cut_short() {
            contradiction.clear();
        }
        let is_unfinished = explaining.is_cut_short() && !has_repairs;
        Self {
            repairs,
            contradiction,
            is_cut_short: repairing.is_cut_short() || is_unfinished,
            marking: None,
        }
    }
}
