//! Why a digit cannot go in a cell.

use super::lesson::Lesson;
use super::path::easiest;
use super::position::Position;
use super::refuter::{Reach, Refuter};
use super::score::Score;
use super::step::Step;
use super::writer::{LessonWriter, Reason};
use crate::grid::{Cell, Mark, Placement, Role};
use crate::rules::Violation;
use crate::solve::{Interrupted, Monitor};
use crate::text::text;

/// Once a reason has at most this many lines, no shorter one is sought.
const SHORT_ENOUGH: usize = 8;

/// The reason why a digit cannot go in a cell.
pub(crate) struct Objection {
    /// The steps of the solution that come first, to make the reason plain.
    pub earlier_steps: Vec<Step>,
    /// The position after them.
    pub position: Position,
    pub lesson: Lesson,
}

impl Objection {
    /// Lower is better. Each earlier step gives away a little of the solution, and each line
    /// to read counts twice as much.
    fn cost(&self) -> usize {
        self.earlier_steps.len() + 2 * self.lesson.lines.len()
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
    let (mut position, mut earlier_steps, mut best) =
        (start.clone(), Vec::new(), None::<Objection>);
    loop {
        let mut lesson = direct_reason(&position, placement);
        let mut next = None;
        if lesson
            .as_ref()
            .is_none_or(|lesson| lesson.lines.len() > SHORT_ENOUGH)
        {
            next = easiest(&position, monitor)?.filter(|step| step.score < Score::HIGHEST);
        }
        if let Some(step) = next.take_if(|step| step.eliminations.contains(&placement)) {
            lesson = Some(step.lesson(&position));
        } else if next.is_none() && lesson.is_none() && best.is_none() {
            lesson = nested_reason(&position, placement, monitor);
        }
        let found = lesson.map(|lesson| Objection {
            earlier_steps: earlier_steps.clone(),
            position: position.clone(),
            lesson,
        });
        best = best.into_iter().chain(found).min_by_key(Objection::cost);

        let can_improve = best
            .as_ref()
            .is_none_or(|best| earlier_steps.len() < best.cost());
        let Some(step) = next.filter(|_| can_improve) else {
            return monitor.check_stopped().map(|()| best);
        };
        step.apply(&mut position);
        earlier_steps.push(step);
    }
}

/// A peer that holds the digit, a rule that it would break, or else the shortest forcing net.
fn direct_reason(position: &Position, placement @ (cell, digit): Placement) -> Option<Lesson> {
    let mut peers = position.sets().peers(cell).into_iter();
    if let Some(holder) = peers.find(|&peer| position.board().holds((peer, digit))) {
        return Some(LessonWriter::write(
            &HeldByPeer(placement, holder),
            position,
            &[],
        ));
    }
    let mut violations = position
        .board()
        .with([placement])
        .variant_violations()
        .into_iter();
    if let Some(violation) = violations.find(|violation| violation.cells.contains(cell)) {
        return Some(LessonWriter::write(
            &BreaksRule(placement, violation),
            position,
            &[],
        ));
    }
    // Each reach gets a new refuter, so that it starts with the singles that are already there.
    let refutations = [Reach::OneDigit, Reach::Pairs, Reach::Singles]
        .into_iter()
        .filter_map(|reach| {
            let mut refuter = Refuter::new(position)?;
            refuter.refute(refuter.choice(placement)?, reach)
        });
    let shortest = refutations.min_by_key(|refutation| refutation.length)?;
    Some(LessonWriter::write(&shortest, position, &[placement]))
}

/// A forcing net with trials within its trial, which is slow to find and long to read.
fn nested_reason(position: &Position, placement: Placement, monitor: &Monitor) -> Option<Lesson> {
    let mut refuter = Refuter::new(position)?;
    let refutation = refuter.refute_deeply(refuter.choice(placement)?, monitor)?;
    Some(LessonWriter::write(&refutation, position, &[placement]))
}

#[derive(Debug)]
struct HeldByPeer(Placement, Cell);

impl Reason for HeldByPeer {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self((cell, digit), holder) = *self;
        lesson.mark(Mark::Blocks(holder, cell));
        let (house, holder) = (lesson.common_house([cell, holder]), lesson.cells([holder]));
        lesson.say(text!(lesson_digit_taken, house, digit, holder));
        lesson.candidate(self.0, Role::Removed);
        lesson.say(text!(lesson_so_cannot_be, cell, digit));
    }
}

#[derive(Debug)]
struct BreaksRule(Placement, Violation);

impl Reason for BreaksRule {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let Self((cell, digit), ref conflict) = *self;
        lesson.mark_cells(conflict.scope);
        lesson.say(text!(lesson_would_break, digit, cell, conflict));
        lesson.candidate(self.0, Role::Removed);
        lesson.say(text!(lesson_so_cannot_be, cell, digit));
    }
}
