//! A proof that a candidate is false, and how it is told.

use super::lesson::{Link, Mark, Role};
use super::story::{Reason, Story};
use crate::grid::{Demand, Placement};
use crate::words::listed;

#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub supposed: Placement,
    pub deductions: Vec<Deduction>,
    pub dead_end: Squeeze,
    /// How many candidates it settles on the way.
    pub length: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Deduction {
    Forced(Placement, Squeeze),
    Refuted(Refutation),
}

/// A cell that loses digits, or a house that loses places for a digit.
#[derive(Clone, Debug)]
pub(super) struct Squeeze {
    pub demand: Demand,
    /// Each lost candidate, with the digit that displaced it unless it was refuted.
    pub losses: Vec<(Placement, Option<Placement>)>,
}

impl Squeeze {
    /// "with 5 in r1c2 and no 3 in r4c4, ". Arrows lead to `outcome`, or else to what is lost.
    fn causes(&self, outcome: Option<Placement>, story: &mut Story<'_>) -> String {
        let mut causes = Vec::new();
        for &(lost, rival) in &self.losses {
            story.candidate(lost, Role::Foil);
            match (rival, outcome) {
                (Some(rival), Some(outcome)) => story.link(rival, outcome, Link::Forces),
                (Some(rival), None) => story.link(rival, lost, Link::Forbids),
                (None, _) => {}
            }
            let ((cell, digit), no) = rival.map_or((lost, "no "), |rival| (rival, ""));
            let cause = format!("{no}{digit} in {cell}");
            if !causes.contains(&cause) {
                causes.push(cause);
            }
        }
        if causes.is_empty() {
            String::new()
        } else {
            format!("with {}, ", listed(causes))
        }
    }

    fn lack(&self, story: &Story<'_>) -> String {
        match self.demand {
            Demand::DigitFor(cell) => format!("no digit left for {cell}"),
            Demand::PlaceFor(digit, house) => {
                format!(
                    "no place left for {digit} in {}",
                    story.position.layout()[house]
                )
            }
        }
    }
}

impl Refutation {
    /// A trial within a trial takes one line, and is not drawn.
    fn tell_briefly(&self, story: &mut Story<'_>) {
        let (cell, digit) = story.candidate(self.supposed, Role::Foil);
        let forced = self
            .deductions
            .iter()
            .filter_map(|deduction| match deduction {
                Deduction::Forced((cell, digit), _) => Some(format!("{digit} in {cell}")),
                Deduction::Refuted(_) => None,
            });
        let (forced, lack) = (listed(forced), self.dead_end.lack(story));
        story.say(match &*forced {
            "" => format!("Now {cell} cannot be {digit}, or there would be {lack}."),
            _ => format!("Now {cell} cannot be {digit}: that would force {forced}, with {lack}."),
        });
    }

    /// Parts the deductions that hold in any case from those that rest on the supposition.
    fn parted(&self) -> (Vec<&Deduction>, Vec<&Deduction>) {
        let mut facts = Vec::new();
        self.deductions.iter().partition(|deduction| {
            let Deduction::Forced(placement, squeeze) = deduction else {
                return false;
            };
            let mut rivals = squeeze.losses.iter().map(|&(_, rival)| rival);
            let holds = rivals.all(|rival| rival.is_some_and(|rival| facts.contains(&rival)));
            facts.extend(holds.then_some(*placement));
            holds
        })
    }
}

impl Deduction {
    fn tell(&self, story: &mut Story<'_>) {
        let (placement, squeeze) = match self {
            Self::Forced(placement, squeeze) => (*placement, squeeze),
            Self::Refuted(lemma) => return lemma.tell_briefly(story),
        };
        let causes = squeeze.causes(Some(placement), story);
        let (cell, digit) = story.candidate(placement, Role::Lead);
        story.say(match squeeze.demand {
            Demand::DigitFor(_) => format!("{causes}{cell} can only be {digit}."),
            Demand::PlaceFor(_, house) => {
                let house = &story.position.layout()[house];
                format!("{causes}the {digit} of {house} can only go in {cell}.")
            }
        });
    }
}

impl Reason for Refutation {
    fn tell(&self, story: &mut Story<'_>) {
        let (facts, consequences) = self.parted();
        for fact in &facts {
            fact.tell(story);
        }
        let (cell, digit) = story.candidate(self.supposed, Role::Lead);
        let now = if facts.is_empty() { "" } else { "now " };
        story.say(format!("{now}suppose that {cell} is {digit}."));
        for consequence in consequences {
            consequence.tell(story);
        }
        story.mark(match self.dead_end.demand {
            Demand::DigitFor(cell) => Mark::Cell(cell),
            Demand::PlaceFor(_, house) => Mark::House(house),
        });
        let (causes, lack) = (self.dead_end.causes(None, story), self.dead_end.lack(story));
        story.say(format!("But {causes}there is {lack}."));
        story.candidate(self.supposed, Role::Removed);
        story.say(format!("So {cell} cannot be {digit}."));
    }
}
