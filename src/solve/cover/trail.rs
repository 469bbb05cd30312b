//! The facts that hold now, each with its cause, and the singles that follow from them.

use super::fact::{Choice, Fact, Need};
use super::table::Cover;
use crate::grid::Grid;

/// The number of guesses in force.
pub(crate) type Level = u16;

/// Where a clause is kept.
pub(crate) type ClauseId = u32;

/// Where a relation's finding is kept.
pub(crate) type FindingId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// It is a guess, or is taken as given.
    Assumed,
    /// This other choice was taken, and cannot stand beside it.
    Rival(Choice),
    /// It was the last choice for this need.
    LastFor(Need),
    /// Every other fact of this clause is false.
    Clause(ClauseId),
    /// A relation left no room for it.
    Relation(FindingId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Taken,
    RuledOut,
    Open,
}

/// A need's open choices in one word, so that ruling one out is one subtraction: from the top,
/// whether the need is met, how many they are, and the sum of their numbers. With one left, that
/// sum names it.
#[derive(Clone, Copy)]
struct OpenChoices(u32);

impl OpenChoices {
    const SUM_BITS: u32 = 20;
    const ONE: u32 = 1 << Self::SUM_BITS;
    const MET: u32 = 1 << 31;

    fn share(choice: Choice) -> u32 {
        Self::ONE + u32::from(choice.0)
    }

    /// Whether the need is unmet, and has one choice or none.
    fn is_urgent(self) -> bool {
        self.0 < 2 * Self::ONE
    }
}

pub(crate) struct Trail<'a> {
    pub cover: Cover<'a>,
    states: Vec<State>,
    origins: Vec<(Level, Cause)>,
    open_choices: Vec<OpenChoices>,
    /// In the order in which they came to hold.
    facts: Vec<Fact>,
    /// Where each guess stands among the facts.
    guesses: Vec<usize>,
    /// The needs that may be down to one choice or none, and have yet to be looked at.
    urgent: Vec<Need>,
}

impl<'a> Trail<'a> {
    pub fn new(cover: Cover<'a>) -> Self {
        let shares = |need| {
            cover
                .choices_of(need)
                .iter()
                .copied()
                .map(OpenChoices::share)
        };
        // Two more choices that never go keep a need that may stay unmet from ever being urgent.
        let spare = |need: Need| {
            if need.index() < cover.required_needs() {
                0
            } else {
                2 * OpenChoices::ONE
            }
        };
        let open_choices: Vec<_> = cover
            .needs()
            .map(|n| OpenChoices(shares(n).sum::<u32>() + spare(n)))
            .collect();
        let is_urgent = |need: &Need| open_choices[need.index()].is_urgent();
        Self {
            states: vec![State::Open; cover.choice_count()],
            origins: vec![(0, Cause::Assumed); cover.choice_count()],
            urgent: cover.needs().filter(is_urgent).collect(),
            open_choices,
            facts: Vec::with_capacity(cover.choice_count() + 1),
            guesses: Vec::new(),
            cover,
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Fact> {
        self.guesses.iter().map(|&at| self.facts[at])
    }

    /// The clues, with the digit of each choice that is taken.
    pub fn to_grid(&self) -> Grid {
        let taken = self.facts.iter().filter(|fact| fact.is_taken());
        let placements = taken.map(|fact| self.cover.placement(fact.choice()));
        self.cover.clues.with(placements)
    }

    /// The latest guess, and all that has followed it.
    pub fn latest_facts(&self) -> &[Fact] {
        &self.facts[self.guesses.last().copied().unwrap_or(0)..]
    }

    /// How many of the facts are of `level` or below.
    pub fn length_at(&self, level: Level) -> usize {
        self.guesses
            .get(usize::from(level))
            .copied()
            .unwrap_or(self.facts.len())
    }

    pub fn level(&self) -> Level {
        self.guesses.len() as Level
    }

    pub fn holds(&self, fact: Fact) -> bool {
        let wanted = if fact.is_taken() {
            State::Taken
        } else {
            State::RuledOut
        };
        self.states[fact.choice().index()] == wanted
    }

    pub fn is_open(&self, choice: Choice) -> bool {
        self.states[choice.index()] == State::Open
    }

    /// The level at which `choice` was last decided.
    pub fn level_of(&self, choice: Choice) -> Level {
        self.origins[choice.index()].0
    }

    pub fn cause_of(&self, choice: Choice) -> Cause {
        self.origins[choice.index()].1
    }

    /// For each required need, how many choices it has open. It is negative for one that is met.
    pub fn open_choice_counts(&self) -> impl Iterator<Item = i32> {
        let breadth =
            |open_choices: &OpenChoices| open_choices.0.cast_signed() >> OpenChoices::SUM_BITS;
        self.open_choices[..self.cover.required_needs()]
            .iter()
            .map(breadth)
    }

    /// For each choice, whether it is open.
    pub fn openness(&self) -> impl Iterator<Item = bool> {
        self.states.iter().map(|&state| state == State::Open)
    }

    pub fn is_met(&self, need: Need) -> bool {
        self.open_choices[need.index()].0 >= OpenChoices::MET
    }

    pub fn guess(&mut self, choice: Choice) {
        self.guesses.push(self.facts.len());
        self.take(choice, Cause::Assumed);
    }

    /// Starts a level that has no guess, so that the facts which are established next can be taken back.
    pub fn open_level(&mut self) {
        self.guesses.push(self.facts.len());
    }

    /// The fact's choice must be open.
    pub fn establish(&mut self, fact: Fact, cause: Cause) {
        if fact.is_taken() {
            return self.take(fact.choice(), cause);
        }
        self.states[fact.choice().index()] = State::RuledOut;
        self.facts.push(fact);
        self.record_ruled_out(self.facts.len() - 1, cause);
    }

    /// Takes the last choice of each need, until none is down to one or some need has none.
    pub fn take_singles(&mut self) -> Result<(), Need> {
        self.take_singles_if(|_, _, _| true)
    }

    /// Like [`Self::take_singles`], for only the needs that pass `is_wanted`. Its last argument
    /// tells whether the need has a choice left.
    pub fn take_singles_if(
        &mut self,
        is_wanted: impl Fn(&Cover, Need, bool) -> bool,
    ) -> Result<(), Need> {
        let mut next = 0;
        while let Some(&need) = self.urgent.get(next) {
            next += 1;
            let open_choices = self.open_choices[need.index()];
            if open_choices.is_urgent() && is_wanted(&self.cover, need, open_choices.0 > 0) {
                let last = open_choices.0.checked_sub(OpenChoices::ONE).ok_or(need)?;
                self.take(Choice(last as u16), Cause::LastFor(need));
            }
        }
        self.urgent.clear();
        Ok(())
    }

    /// Takes back every guess above `level`, and all that followed.
    pub fn retreat(&mut self, level: Level) {
        let Some(&first) = self.guesses.get(usize::from(level)) else {
            return;
        };
        for fact in self.facts.drain(first..) {
            let choice = fact.choice();
            self.states[choice.index()] = State::Open;
            let change = if fact.is_taken() {
                OpenChoices::MET
            } else {
                OpenChoices::share(choice)
            };
            for need in self.cover.needs_of(choice) {
                let open_choices = &mut self.open_choices[need.index()];
                open_choices.0 = open_choices.0.wrapping_add(change);
            }
        }
        self.guesses.truncate(level.into());
        self.urgent.clear();
    }

    /// Marks every fact as assumed, so that none refers to a clause that is about to be dropped.
    pub fn forget_causes(&mut self) {
        for fact in &self.facts {
            self.origins[fact.choice().index()].1 = Cause::Assumed;
        }
    }

    fn take(&mut self, choice: Choice, cause: Cause) {
        debug_assert!(self.is_open(choice));
        self.origins[choice.index()] = (self.level(), cause);
        self.facts.push(Fact::taken(choice));
        let first_rival = self.facts.len();
        // Marking it as ruled out for now spares the loop a test for the choice itself.
        self.states[choice.index()] = State::RuledOut;
        for &need in self.cover.needs_of(choice) {
            self.open_choices[need.index()].0 += OpenChoices::MET;
            for &rival in self.cover.choices_of(need) {
                let was = std::mem::replace(&mut self.states[rival.index()], State::RuledOut);
                push_if(&mut self.facts, Fact::ruled_out(rival), was == State::Open);
            }
        }
        for rival in self.cover.rivals_of(choice) {
            let was = std::mem::replace(&mut self.states[rival.index()], State::RuledOut);
            push_if(&mut self.facts, Fact::ruled_out(rival), was == State::Open);
        }
        self.states[choice.index()] = State::Taken;
        self.record_ruled_out(first_rival, Cause::Rival(choice));
    }

    /// Records the cause of each fact from `first` on, and takes its choice from its needs.
    fn record_ruled_out(&mut self, first: usize, cause: Cause) {
        let origin = (self.level(), cause);
        for fact in &self.facts[first..] {
            let choice = fact.choice();
            self.origins[choice.index()] = origin;
            for &need in self.cover.needs_of(choice) {
                let open_choices = &mut self.open_choices[need.index()];
                open_choices.0 -= OpenChoices::share(choice);
                push_if(&mut self.urgent, need, open_choices.is_urgent());
            }
        }
    }
}

/// Has no branch on `condition`, which the processor could not predict.
fn push_if<T>(list: &mut Vec<T>, item: T, condition: bool) {
    let length = list.len() + usize::from(condition);
    list.push(item);
    list.truncate(length);
}
