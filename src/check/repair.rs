//! Finds the small changes of clues or rules that leave exactly one solution.

use super::budget::{Attempt, Budget};
use super::merits::Merits;
use super::miscopy::Miscopy;
use super::misdrawing::Misdrawing;
use super::submission::Submission;
use super::{likelihood, symmetry};
use crate::grid::{Cell, Grid, Layout, Placement};
use crate::rules::Cage;
use crate::solve::Interrupted;

/// A repair is no contender if the best one is this many times as likely.
const FAR_LIKELIER: f64 = 50.0;

/// A miscopy which, undone, leaves the clues with exactly one solution.
#[derive(Clone, Debug)]
pub(crate) struct Repair {
    pub miscopy: Miscopy,
    /// How many of the answers would then be mistakes.
    pub mistakes: usize,
    /// No other repair is far likelier.
    pub is_contender: bool,
    /// `None` if nothing speaks for it or against it.
    pub merits: Option<Merits>,
    /// It changes two clues, or spoils a symmetric pattern.
    pub(super) is_far_fetched: bool,
    log_odds: f64,
}

/// What may be miscopied: one clue in any way, two by a swap, a total, or a border.
enum Hypothesis {
    Clue(Placement),
    Swap(Miscopy),
    Total(Cage),
    Border(Misdrawing),
}

/// Every wanted repair whose solution holds all of `required`, likeliest first.
pub(super) fn find(
    submission: Submission,
    required: &[Placement],
    is_wanted: impl Fn(&Repair) -> bool,
    budget: &mut Budget,
) -> Vec<Repair> {
    let clues = submission.game.clues();
    let mut repairs = Vec::new();
    budget.run_each(hypotheses(&clues), |attempt, hypothesis| {
        let mut found = Vec::new();
        for miscopy in hypothesis.miscopies(&clues, required, attempt)? {
            if let Some(mended) = miscopy.undone(&clues)
                && let [solution] = &attempt.solutions(&mended, 2)?[..]
                && required.iter().all(|&answer| solution.holds(answer))
            {
                found.push(Repair::new(
                    miscopy, submission, &mended, solution, attempt,
                )?);
            }
        }
        repairs.extend(found.into_iter().filter(&is_wanted));
        Ok(())
    });
    repairs.sort_by(|a, b| (b.log_odds.total_cmp(&a.log_odds)).then(a.miscopy.cmp(&b.miscopy)));
    let best = repairs.first().map_or(0.0, |repair| repair.log_odds);
    for repair in &mut repairs {
        repair.is_contender = best - repair.log_odds < FAR_LIKELIER.ln();
    }
    repairs
}

/// The cells that `repairs` change, by the summed chance of the repairs that change each.
pub(super) fn suspects(repairs: &[Repair]) -> Vec<Cell> {
    let best = repairs.first().map_or(0.0, |repair| repair.log_odds);
    let mut chances: Vec<(Cell, f64)> = Vec::new();
    for repair in repairs {
        let chance = (repair.log_odds - best).exp();
        for cell in repair.miscopy.cells() {
            match chances.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, sum)) => *sum += chance,
                None => chances.push((cell, chance)),
            }
        }
    }
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances.into_iter().map(|(cell, _)| cell).collect()
}

fn hypotheses(clues: &Grid) -> Vec<Hypothesis> {
    let (placed, rules): (Vec<Placement>, _) = (clues.filled().collect(), clues.layout().rules());
    let mut hypotheses: Vec<Hypothesis> = rules.cages().copied().map(Hypothesis::Total).collect();
    // Nothing but a total can mend the sum of the totals.
    if rules.totals_off().is_some() {
        return hypotheses;
    }
    hypotheses.extend(placed.iter().copied().map(Hypothesis::Clue));
    hypotheses.extend(
        Misdrawing::all_of_borders(rules)
            .into_iter()
            .map(Hypothesis::Border),
    );
    for (index, &first) in placed.iter().enumerate() {
        let others = placed[index + 1..]
            .iter()
            .filter(|other| other.1 != first.1);
        let swaps = others.map(|&second| Miscopy::Swapped(first, second));
        hypotheses.extend(
            swaps
                .filter(|s| s.undone(clues).is_some())
                .map(Hypothesis::Swap),
        );
    }
    hypotheses
}

impl Hypothesis {
    /// The miscopies worth trying. There are none if the other clues have no solution by
    /// themselves, which one search shows for most of them.
    fn miscopies(
        &self,
        clues: &Grid,
        required: &[Placement],
        attempt: &Attempt,
    ) -> Result<Vec<Miscopy>, Interrupted> {
        let mut board = clues.with(required.iter().copied());
        let miscopies = match *self {
            Self::Swap(miscopy) if required.is_empty() => return Ok(vec![miscopy]),
            Self::Border(misdrawing) => return Ok(vec![Miscopy::Rule(misdrawing)]),
            Self::Clue(clue) => {
                board.set(clue.0, None);
                Miscopy::all_of(clue, clues)
            }
            Self::Swap(miscopy) => {
                board = board.changed(miscopy.changes());
                vec![miscopy]
            }
            Self::Total(cage) => {
                let mut rules = clues.layout().rules().clone();
                let totals: Vec<_> = Misdrawing::all_of_total(&cage, &rules)
                    .into_iter()
                    .map(Miscopy::Rule)
                    .collect();
                if totals.len() < 2
                    || rules
                        .replace_cages(&[cage], &[Cage::new(cage.cells, 0)])
                        .is_err()
                {
                    return Ok(totals);
                }
                board = board.on(&Layout::new(rules));
                totals
            }
        };
        let is_possible = attempt.any_solution(&board)?.is_some();
        Ok(if is_possible { miscopies } else { Vec::new() })
    }
}

impl Repair {
    fn new(
        miscopy: Miscopy,
        submission: Submission,
        mended: &Grid,
        solution: &Grid,
        attempt: &Attempt,
    ) -> Result<Self, Interrupted> {
        let misfits = |digits: &[Placement]| digits.iter().filter(|&&d| !solution.holds(d)).count();
        let evidence = likelihood::Evidence {
            miscopy,
            mended,
            symmetry: symmetry::of(mended),
            mistakes: misfits(&submission.game.answers()),
            disputes_left: misfits(submission.disputes),
        };
        let has_answers = !submission.game.answer_order().is_empty();
        let was_symmetric = symmetry::of(&submission.game.clues()).is_some();
        let is_symmetric = evidence.symmetry.is_some();
        Ok(Self {
            miscopy,
            mistakes: evidence.mistakes,
            is_contender: true,
            merits: Merits::of(
                has_answers.then_some(evidence.mistakes),
                is_symmetric && !was_symmetric,
            ),
            is_far_fetched: matches!(
                miscopy,
                Miscopy::Swapped(..) | Miscopy::Rule(Misdrawing::Regions(..))
            ) || (was_symmetric && !is_symmetric),
            log_odds: evidence.log_odds(attempt)?,
        })
    }
}
