//! Choosing among the techniques: the next step, every step at hand, and the way to the end.

use super::collector::{Memory, Technique, Wanted};
use super::position::Position;
use super::score::Score;
use super::step::Step;
use super::techniques::{LAST_RESORTS, SINGLES, patterns, singles};
use crate::grid::Layout;
use crate::solve::{Interrupted, Monitor};

/// The easiest step. A single comes before any pattern, even one that has a lower score.
///
/// There is always one, unless the board is full or is not known to have one solution.
pub(crate) fn easiest(position: &Position, monitor: &Monitor) -> Result<Option<Step>, Interrupted> {
    PathBuilder::new(position).take_step(Score::HIGHEST, monitor)
}

pub(crate) fn is_a_single(step: &Step) -> bool {
    SINGLES.iter().any(|single| single.name == *step.technique)
}

/// Applies one easiest step after another, and remembers which searches need no repeating.
pub(super) struct PathBuilder {
    pub position: Position,
    /// One for each technique, in the order of [`tiers`].
    memories: Vec<Memory>,
}

impl PathBuilder {
    pub fn new(start: &Position) -> Self {
        let techniques = tiers(start.layout()).flatten().count();
        Self {
            position: start.clone(),
            memories: vec![Memory::default(); techniques],
        }
    }

    /// Finds and applies the easiest step, unless that is above `ceiling`.
    pub fn take_step(
        &mut self,
        ceiling: Score,
        monitor: &Monitor,
    ) -> Result<Option<Step>, Interrupted> {
        let (mut steps, mut memories) = (Vec::new(), self.memories.iter_mut());
        for tier in tiers(self.position.layout()) {
            for (technique, memory) in tier.iter().zip(&mut memories) {
                technique.search(
                    &self.position,
                    Wanted::Easiest(ceiling),
                    memory,
                    monitor,
                    &mut steps,
                );
            }
            monitor.check_stopped()?;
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
        for memory in &mut self.memories {
            memory.searched_digits = memory.searched_digits - changed;
        }
        step.apply(&mut self.position);
    }
}

/// The singles, the patterns, and then each last resort. A tier is searched only if those before it
/// gave no step.
fn tiers(layout: &Layout) -> impl Iterator<Item = &'static [Technique]> + use<> {
    [singles(layout), patterns(layout)]
        .into_iter()
        .chain(LAST_RESORTS.iter().copied())
}

/// Every step that a single or a pattern gives, easiest first. If there is none, one last resort.
pub(crate) fn available(position: &Position, monitor: &Monitor) -> Result<Vec<Step>, Interrupted> {
    let mut steps = Vec::new();
    for technique in tiers(position.layout()).take(2).flatten() {
        technique.search_all(position, monitor, &mut steps);
    }
    monitor.check_stopped()?;
    if steps.is_empty() {
        steps.extend(easiest(position, monitor)?);
    }
    steps.sort_by_key(|step| step.score);
    Ok(steps)
}

/// The easiest step, again and again, until there is none.
pub(crate) fn path(start: &Position, monitor: &Monitor) -> Result<Vec<Step>, Interrupted> {
    let mut builder = PathBuilder::new(start);
    std::iter::from_fn(|| builder.take_step(Score::HIGHEST, monitor).transpose()).collect()
}
