//! Why a digit cannot go in a cell.

use super::lesson::{Lesson, Mark, Role};
use super::path::easiest;
use super::position::Position;
use super::score::Score;
use super::step::Step;
use super::story::{Reason, Story};
use super::trial::{Reach, Trial};
use crate::grid::{Cell, Placement};
use crate::solve::{Interrupted, Monitor};

/// A reason of this many lines is worth no search for a shorter one.
const SHORT: usize = 8;

pub(crate) struct Objection {
    /// The steps of the solution that come first, to make the reason plain.
    pub groundwork: Vec<Step>,
    /// The position after them.
    pub position: Position,
    pub lesson: Lesson,
}

impl Objection {
    /// A step of groundwork gives something away, and a line is harder still to follow.
    fn burden(&self) -> usize {
        self.groundwork.len() + 2 * self.lesson.lines.len()
    }
}

/// The plainest reason that can be found, if any. The cell is an empty one.
pub(crate) fn why_not(
    start: &Position,
    placement: Placement,
    monitor: &Monitor,
) -> Result<Option<Objection>, Interrupted> {
    if start.is_true(placement) {
        return Ok(None);
    }
    let (mut position, mut groundwork, mut best) = (start.clone(), Vec::new(), None::<Objection>);
    loop {
        let mut lesson = plain_reason(&position, placement);
        let mut next = None;
        if lesson
            .as_ref()
            .is_none_or(|lesson| lesson.lines.len() > SHORT)
        {
            next = easiest(&position, monitor)?.filter(|step| step.score < Score::HIGHEST);
        }
        if let Some(step) = next.take_if(|step| step.eliminations.contains(&placement)) {
            lesson = Some(step.lesson(&position));
        } else if next.is_none() && lesson.is_none() && best.is_none() {
            lesson = deep_reason(&position, placement, monitor);
        }
        let found = lesson.map(|lesson| Objection {
            groundwork: groundwork.clone(),
            position: position.clone(),
            lesson,
        });
        best = best.into_iter().chain(found).min_by_key(Objection::burden);

        let can_improve = best
            .as_ref()
            .is_none_or(|best| groundwork.len() < best.burden());
        let Some(step) = next.filter(|_| can_improve) else {
            return monitor.heed().map(|()| best);
        };
        step.apply(&mut position);
        groundwork.push(step);
    }
}

fn plain_reason(position: &Position, placement @ (cell, digit): Placement) -> Option<Lesson> {
    let mut peers = position.layout().peers(cell).iter().copied();
    if let Some(holder) = peers.find(|&peer| position.board().holds((peer, digit))) {
        return Some(Story::tell(&Taken(placement, holder), position, &[]));
    }
    // Each trial is new, so that it starts with the singles that are already there.
    let refutations = [Reach::OneDigit, Reach::Pairs, Reach::Singles]
        .into_iter()
        .filter_map(|reach| {
            let mut trial = Trial::new(position)?;
            trial.refute(trial.choice(placement)?, reach)
        });
    let shortest = refutations.min_by_key(|refutation| refutation.length)?;
    Some(Story::tell(&shortest, position, &[]))
}

fn deep_reason(position: &Position, placement: Placement, monitor: &Monitor) -> Option<Lesson> {
    let mut trial = Trial::new(position)?;
    let refutation = trial.refute_deeply(trial.choice(placement)?, monitor)?;
    Some(Story::tell(&refutation, position, &[]))
}

#[derive(Debug)]
struct Taken(Placement, Cell);

impl Reason for Taken {
    fn tell(&self, story: &mut Story<'_>) {
        let Self((cell, digit), holder) = *self;
        story.mark(Mark::Bars(holder, cell));
        let (house, holder) = (story.common_house([cell, holder]), story.cells([holder]));
        story.say(format!("{house} already has its {digit}, in {holder}."));
        story.candidate(self.0, Role::Removed);
        story.say(format!("So {cell} cannot be {digit}."));
    }
}
