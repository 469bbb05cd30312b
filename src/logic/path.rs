//! Choosing among the techniques: the next step, every step at hand, and the way to the end.

use super::finds::Wanted;
use super::position::Position;
use super::score::Score;
use super::step::Step;
use super::techniques::{LAST_RESORTS, PATTERNS, SINGLES};
use crate::solve::{Interrupted, Monitor};

/// The easiest step. A single comes before any pattern, though the scale puts a few lower.
///
/// There is always one, unless the board is full or is not known to have one solution.
pub(crate) fn easiest(position: &Position, monitor: &Monitor) -> Result<Option<Step>, Interrupted> {
    easiest_up_to(Score::HIGHEST, position, monitor)
}

pub(super) fn easiest_up_to(
    ceiling: Score,
    position: &Position,
    monitor: &Monitor,
) -> Result<Option<Step>, Interrupted> {
    let mut steps = Vec::new();
    for tier in [SINGLES, PATTERNS].iter().chain(LAST_RESORTS) {
        for technique in *tier {
            technique.search(position, Wanted::Easiest(ceiling), monitor, &mut steps);
        }
        monitor.heed()?;
        if !steps.is_empty() {
            break;
        }
    }
    Ok(steps.pop())
}

/// Each different result of each single and pattern, easiest first. Failing those, a last resort.
pub(crate) fn available(position: &Position, monitor: &Monitor) -> Result<Vec<Step>, Interrupted> {
    let mut steps = Vec::new();
    for technique in SINGLES.iter().chain(PATTERNS) {
        technique.search(position, Wanted::All, monitor, &mut steps);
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
    let (mut position, mut steps) = (start.clone(), Vec::new());
    while let Some(step) = easiest(&position, monitor)? {
        step.apply(&mut position);
        steps.push(step);
    }
    Ok(steps)
}
