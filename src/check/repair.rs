//! Finds the small changes of clues that leave exactly one solution.

use super::effort::{Attempt, Effort};
use super::slip::Slip;
use super::work::Work;
use super::{likelihood, symmetry};
use crate::grid::{Grid, Placement};
use crate::solve::Interrupted;
use crate::words::counted;

const FAR_LIKELIER: f64 = 50.0;

/// A slip which, undone, leaves the clues with exactly one solution.
#[derive(Clone, Debug)]
pub(crate) struct Repair {
    pub slip: Slip,
    /// How many of the answers would then be mistakes.
    pub mistakes: usize,
    /// No other repair is far likelier.
    pub is_contender: bool,
    /// What speaks for it or against it, as in "fits every answer, restores symmetry".
    pub merits: Option<String>,
    /// It changes two clues, or spoils a symmetric pattern.
    pub(super) is_far_fetched: bool,
    log_odds: f64,
}

/// Where to look: at all the slips of one clue, or at one swap.
enum Lead {
    Clue(Placement),
    Swap(Slip),
}

/// Every wanted repair whose solution holds all of `required`, likeliest first.
pub(super) fn find(
    work: Work,
    required: &[Placement],
    is_wanted: impl Fn(&Repair) -> bool,
    effort: &mut Effort,
) -> Vec<Repair> {
    let clues = work.game.clues();
    let mut repairs = Vec::new();
    effort.run_each(leads(&clues), |attempt, lead| {
        let mut found = Vec::new();
        for slip in lead.slips(&clues, required, attempt)? {
            if let Some(mended) = slip.undone(&clues)
                && let [solution] = &attempt.solutions(&mended, 2)?[..]
                && required.iter().all(|&answer| solution.holds(answer))
            {
                found.push(Repair::new(slip, work, &mended, solution, attempt)?);
            }
        }
        repairs.extend(found.into_iter().filter(&is_wanted));
        Ok(())
    });
    repairs.sort_by(|a, b| (b.log_odds.total_cmp(&a.log_odds)).then(a.slip.cmp(&b.slip)));
    let best = repairs.first().map_or(0.0, |repair| repair.log_odds);
    for repair in &mut repairs {
        repair.is_contender = best - repair.log_odds < FAR_LIKELIER.ln();
    }
    repairs
}

fn leads(clues: &Grid) -> Vec<Lead> {
    let placed: Vec<Placement> = clues.filled().collect();
    let mut leads: Vec<Lead> = placed.iter().copied().map(Lead::Clue).collect();
    for (index, &first) in placed.iter().enumerate() {
        let others = placed[index + 1..]
            .iter()
            .filter(|other| other.1 != first.1);
        let swaps = others.map(|&second| Slip::Swapped(first, second));
        leads.extend(swaps.filter(|s| s.undone(clues).is_some()).map(Lead::Swap));
    }
    leads
}

impl Lead {
    /// The slips worth trying. One search clears most clues: the rest fail even without them.
    fn slips(
        &self,
        clues: &Grid,
        required: &[Placement],
        attempt: &Attempt,
    ) -> Result<Vec<Slip>, Interrupted> {
        let (doubted, slips) = match *self {
            Self::Clue(clue) => (vec![(clue.0, None)], Slip::all_of(clue, clues)),
            Self::Swap(slip) if required.is_empty() => return Ok(vec![slip]),
            Self::Swap(slip) => (slip.changes(), vec![slip]),
        };
        let board = clues.with(required.iter().copied()).changed(doubted);
        let is_possible = attempt.any_solution(&board)?.is_some();
        Ok(if is_possible { slips } else { Vec::new() })
    }
}

impl Repair {
    fn new(
        slip: Slip,
        work: Work,
        mended: &Grid,
        solution: &Grid,
        attempt: &Attempt,
    ) -> Result<Self, Interrupted> {
        let misfits = |digits: &[Placement]| digits.iter().filter(|&&d| !solution.holds(d)).count();
        let evidence = likelihood::Evidence {
            slip,
            mended,
            is_symmetric: symmetry::is_symmetric(mended),
            mistakes: misfits(&work.game.answers()),
            disputes_left: misfits(work.disputes),
        };
        let has_answers = !work.game.answer_order().is_empty();
        let was_symmetric = symmetry::is_symmetric(&work.game.clues());
        Ok(Self {
            slip,
            mistakes: evidence.mistakes,
            is_contender: true,
            merits: merits(
                has_answers.then_some(evidence.mistakes),
                evidence.is_symmetric && !was_symmetric,
            ),
            is_far_fetched: matches!(slip, Slip::Swapped(..))
                || (was_symmetric && !evidence.is_symmetric),
            log_odds: evidence.log_odds(attempt)?,
        })
    }
}

fn merits(mistakes: Option<usize>, restores_symmetry: bool) -> Option<String> {
    let fit = mistakes.map(|mistakes| match mistakes {
        0 => "fits every answer".to_owned(),
        left => format!("leaves {}", counted(left, "mistake")),
    });
    let symmetry = restores_symmetry.then(|| "restores symmetry".to_owned());
    let merits = fit.into_iter().chain(symmetry);
    merits.reduce(|first, second| format!("{first}, {second}"))
}
