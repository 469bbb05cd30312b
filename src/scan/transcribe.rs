//! From the chances of each cell to a draft: what it holds, and whether to doubt that.

use super::attribution::Attribution;
use super::chances::Chances;
use super::draft::{Doubt, Draft, Reading, Warning, clues_of};
use super::settle::{Settlement, settle};
use super::solving::{has_one_solution, verdict};
use crate::grid::{Cell, CellMap, Game, Grid, Layout};
use crate::solve::Verdict;

/// A reading with less confidence is doubted.
const SURE: f32 = 0.95;
/// Less will do for a digit that the rules speak for.
const SURE_WITH_THE_RULES: f32 = 0.7;
/// An answer that would be a mistake needs more, since people are right more often than the network.
const SURE_OF_A_MISTAKE: f32 = 0.99;
/// An answer that would be a mistake is also doubted if the right digit has even this chance.
const CONCEIVABLE: f32 = 0.002;

pub(super) fn transcribe(
    Attribution { chances, is_copied }: &Attribution,
    layout: &Layout,
) -> Draft {
    let seen = chances.map(Reading::likeliest);
    // Handwriting is never bent toward a solution.
    let settlement = if *is_copied {
        Settlement::default()
    } else {
        settle(&seen, chances, layout)
    };
    let mut readings = seen.clone();
    for change in &settlement.changes {
        readings[change.cell] = change.to;
    }
    let mut game = Game::empty(layout);
    for cell in layout.cells() {
        readings[cell].write(&mut game, cell);
    }
    let clues = clues_of(&readings, layout);
    let verdict = verdict(&clues);
    let (solution, conflicts) = (
        verdict.as_ref().and_then(Verdict::only_solution),
        clues.cells_in_conflict(),
    );
    let doubt = |cell: Cell| {
        if seen[cell] != readings[cell] {
            return Some(Doubt::Settled(seen[cell]));
        }
        let rival = settlement.rivals.iter().find(|change| change.cell == cell);
        let evidence = CellEvidence {
            cell,
            reading: readings[cell],
            chances: &chances[cell],
            clues: &clues,
            solution,
        };
        (rival.map(|change| Doubt::Unclear(change.to)))
            .or_else(|| evidence.doubt())
            .or_else(|| {
                (conflicts.contains(cell) && clues.get(cell).is_some())
                    .then_some(Doubt::Conflicting)
            })
    };
    Draft {
        doubts: CellMap::from_fn(layout.size(), doubt),
        confidence: CellMap::from_fn(layout.size(), |cell| readings[cell].chance(&chances[cell])),
        game,
        warning: matches!(verdict, Some(Verdict::Several(_))).then_some(Warning::SeveralSolutions),
        is_copied: *is_copied,
    }
}

/// One cell's reading, with all that speaks for or against it.
struct CellEvidence<'a> {
    cell: Cell,
    reading: Reading,
    chances: &'a Chances,
    clues: &'a Grid,
    /// If there is just one.
    solution: Option<&'a Grid>,
}

impl CellEvidence<'_> {
    /// A wrong answer that is clear is not doubted, even in a conflict: that is for Check to find.
    fn doubt(&self) -> Option<Doubt> {
        let right = self.solution.and_then(|solution| solution.get(self.cell));
        let missed =
            right.filter(|&right| self.reading.answer().is_some_and(|answer| answer != right));
        let others = Reading::all(self.chances).filter(|&other| other != self.reading);
        // The doubt names the next likeliest reading and not the right digit, which would spoil it.
        let runner_up =
            others.max_by(|a, b| a.chance(self.chances).total_cmp(&b.chance(self.chances)))?;
        let confidence = self.reading.chance(self.chances);
        let is_sure = match (self.reading, missed) {
            // No clue could be this digit, so who wrote it is not in question.
            (Reading::Answer(digit), Some(right)) => {
                self.chances.digit(digit) >= SURE_OF_A_MISTAKE
                    && self.chances.digit(right) < CONCEIVABLE
            }
            _ => {
                confidence >= SURE
                    || (confidence >= SURE_WITH_THE_RULES && self.is_vouched_for(runner_up))
            }
        };
        let doubt = if self.chances.other() > 0.5 {
            Doubt::Illegible
        } else {
            Doubt::Unclear(runner_up)
        };
        (!is_sure).then_some(doubt)
    }

    /// Whether the rules speak for the reading, and against its `rival`.
    fn is_vouched_for(&self, rival: Reading) -> bool {
        self.solution.is_some()
            && match (self.reading, rival) {
                (Reading::Answer(digit), Reading::Answer(other)) => digit != other,
                (Reading::Answer(_), _) | (Reading::Empty, Reading::Answer(_)) => false,
                _ => !has_one_solution(&self.clues.changed([(self.cell, rival.clue())])),
            }
    }
}
