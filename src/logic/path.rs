//! Choosing among the techniques: the next step, every step at hand, and the way to the end.

use super::finds::{Technique, Wanted};
use super::position::Position;
use super::score::Score;
use super::step::Step;
use super::techniques::{LAST_RESORTS, PATTERNS, SINGLES};
use crate::grid::DigitSet;
use crate::solve::{Interrupted, Monitor};

/// The easiest step. A single comes before any pattern, though the scale puts a few lower.
///
/// There is always one, unless the board is full or is not known to have one solution.
pub(crate) fn easiest(position: &Position, monitor: &Monitor) -> Result<Option<Step>, Interrupted> {
    Walk::new(position).take_step(Score::HIGHEST, monitor)
}

/// A position that is being worked through.
pub(super) struct Walk {
    pub position: Position,
    /// For each technique, the digits that have not changed since it last found nothing.
    barren: Vec<DigitSet>,
}

impl Walk {
    pub fn new(start: &Position) -> Self {
        let techniques = tiers().flatten().count();
        Self {
            position: start.clone(),
            barren: vec![DigitSet::EMPTY; techniques],
        }
    }

    /// Finds and applies the easiest step, unless that is above `ceiling`.
    pub fn take_step(
        &mut self,
        ceiling: Score,
        monitor: &Monitor,
    ) -> Result<Option<Step>, Interrupted> {
        let (mut steps, mut barren) = (Vec::new(), self.barren.iter_mut());
        for tier in tiers() {
            for (technique, barren) in tier.iter().zip(&mut barren) {
                technique.search(
                    &self.position,
                    Wanted::Easiest(ceiling),
                    barren,
                    monitor,
                    &mut steps,
                );
            }
            monitor.heed()?;
            if let Some(step) = steps.pop() {
                self.apply(&step);
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    fn apply(&mut self, step: &Step) {
        let changed = match step.placement {
            Some((cell, _)) => self.position.candidates(cell),
            None => step.eliminations.iter().map(|&(_, digit)| digit).collect(),
        };
        for barren in &mut self.barren {
            *barren = *barren - changed;
        }
        step.apply(&mut self.position);
    }
}

fn tiers() -> impl Iterator<Item = &'static [Technique]> {
    [SINGLES, PATTERNS]
        .into_iter()
        .chain(LAST_RESORTS.iter().copied())
}

/// Each different result of each single and pattern, easiest first. Failing those, a last resort.
pub(crate) fn available(position: &Position, monitor: &Monitor) -> Result<Vec<Step>, Interrupted> {
    let mut steps = Vec::new();
    for technique in SINGLES.iter().chain(PATTERNS) {
        technique.search(
            position,
            Wanted::All,
            &mut DigitSet::default(),
            monitor,
            &mut steps,
        );
    }
    monitor.heed()?;
    if steps.is_empty() {
        steps.extend(easiest(position, monitor)?);
    }
    steps.sort_by_key(|step| step.score);
    Ok(steps)
}

/// The easiest step, again and again, until there is none.
pub(crate) fn path(start: &Position, monitor: &Monitor) -> Result<Vec<Step>, Interrupted> {
    let mut walk = Walk::new(start);
    std::iter::from_fn(|| walk.take_step(Score::HIGHEST, monitor).transpose()).collect()
}
