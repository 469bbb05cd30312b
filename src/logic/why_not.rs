//! Why a digit cannot go in a cell.

use super::lesson::{Lesson, Mark, Role};
use super::position::Position;
use super::story::{Reason, Story};
use super::trial::{Reach, Trial};
use crate::grid::{Cell, Placement};
use crate::solve::{Interrupted, Monitor};

/// The shortest reason that can be found, if any. The cell is an empty one.
pub(crate) fn why_not(
    position: &Position,
    placement @ (cell, digit): Placement,
    monitor: &Monitor,
) -> Result<Option<Lesson>, Interrupted> {
    let mut peers = position.layout().peers(cell).iter().copied();
    if let Some(holder) = peers.find(|&peer| position.board().holds((peer, digit))) {
        return Ok(Some(Story::tell(&Taken(placement, holder), position, &[])));
    }
    if position.is_true(placement) {
        return Ok(None);
    }
    // Each trial is new, so that it starts with the singles that are already there.
    let begin = || Trial::new(position).and_then(|trial| Some((trial.choice(placement)?, trial)));
    let plain = [Reach::OneDigit, Reach::Pairs, Reach::Singles]
        .into_iter()
        .filter_map(|reach| begin().and_then(|(choice, mut trial)| trial.refute(choice, reach)));
    let refutation = plain
        .min_by_key(|refutation| refutation.length)
        .or_else(|| begin().and_then(|(choice, mut trial)| trial.refute_deeply(choice, monitor)));
    monitor.heed()?;
    Ok(refutation.map(|refutation| Story::tell(&refutation, position, &[])))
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
