//! A technique's search, and the steps that it collects.

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::sync::Arc;

use super::name::TechniqueName;
use super::position::Position;
use super::score::Score;
use super::step::Step;
use super::writer::Reason;
use crate::grid::{Digit, DigitSet, Placement};
use crate::solve::Monitor;

/// Breaks when a search has nothing more to gain, so that `?` ends it.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = Flow::Continue(());

pub(super) struct Technique {
    pub name: TechniqueName,
    /// The score of its easiest steps.
    pub score: Score,
    pub find: fn(&Position, &mut Collector<'_>) -> Flow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// One step with the lowest score, if that is no higher than this.
    Easiest(Score),
    All,
}

/// What a step places, and what it eliminates.
type Effect = (Option<Placement>, Vec<Placement>);

/// What one technique has searched in vain, earlier on the same path.
#[derive(Clone, Default)]
pub(super) struct Memory {
    /// The digits that have not changed since it last found nothing.
    pub digits: DigitSet,
    /// For each relation, how many candidates its cells had when it last gave nothing.
    pub relations: Vec<usize>,
}

/// Takes the steps that one technique finds, and tells it when to stop searching.
pub(super) struct Collector<'a> {
    technique: &'static Technique,
    wanted: Wanted,
    pub memory: &'a mut Memory,
    changed: DigitSet,
    monitor: &'a Monitor,
    steps: &'a mut Vec<Step>,
    /// Where in `steps` each result stands. Many patterns can lead to the same one.
    results: Option<HashMap<Effect, usize>>,
    /// The lowest score at which [`Self::eliminate_if_new`] has removed each candidate.
    lowest_scores: BTreeMap<Placement, Score>,
}

impl Technique {
    /// If all steps are wanted, adds them to `steps`. Otherwise `steps` holds at most one, which
    /// is replaced if an easier one is found.
    pub fn search(
        &'static self,
        position: &Position,
        wanted: Wanted,
        memory: &mut Memory,
        monitor: &Monitor,
        steps: &mut Vec<Step>,
    ) {
        let mut collector = Collector {
            technique: self,
            wanted,
            changed: position.layout().digits() - memory.digits,
            memory,
            lowest_scores: BTreeMap::new(),
            monitor,
            steps,
            results: (wanted == Wanted::All).then(HashMap::new),
        };
        if collector.wants(self.score) && (self.find)(position, &mut collector).is_continue() {
            collector.memory.digits = position.layout().digits();
        }
    }
}

impl Collector<'_> {
    pub fn base_score(&self) -> Score {
        self.technique.score
    }

    /// The digits whose candidates have changed since this technique last found nothing. It may
    /// skip the others if it looks at one digit at a time, and all its steps have one score.
    pub fn changed_digits(&self) -> impl Iterator<Item = Digit> + use<> {
        self.changed.iter()
    }

    pub fn wants_all(&self) -> bool {
        self.wanted == Wanted::All
    }

    pub fn wants(&self, score: Score) -> bool {
        match (self.wanted, self.steps.first()) {
            (Wanted::All, _) => true,
            (Wanted::Easiest(_), Some(easiest)) => score < easiest.score,
            (Wanted::Easiest(ceiling), None) => score <= ceiling,
        }
    }

    pub fn monitor(&self) -> &Monitor {
        self.monitor
    }

    /// Breaks if the monitor has been stopped. A search that can run long calls this as it goes.
    pub fn check_stopped(&self) -> Flow {
        if self.monitor.is_stopped() {
            Flow::Break(())
        } else {
            GO_ON
        }
    }

    pub fn place(&mut self, placement: Placement, reason: impl Reason + 'static) -> Flow {
        self.add(self.base_score(), Some(placement), Vec::new(), reason)
    }

    pub fn place_at(
        &mut self,
        score: Score,
        placement: Placement,
        reason: impl Reason + 'static,
    ) -> Flow {
        if self.wants(score) {
            self.add(score, Some(placement), Vec::new(), reason)
        } else {
            GO_ON
        }
    }

    /// Does nothing if `removed` is empty.
    pub fn eliminate(
        &mut self,
        removed: impl IntoIterator<Item = Placement>,
        reason: impl Reason + 'static,
    ) -> Flow {
        self.eliminate_at(self.base_score(), removed, reason)
    }

    pub fn eliminate_at(
        &mut self,
        score: Score,
        removed: impl IntoIterator<Item = Placement>,
        reason: impl Reason + 'static,
    ) -> Flow {
        if !self.wants(score) {
            return GO_ON;
        }
        let mut removed = Vec::from_iter(removed);
        if removed.is_empty() {
            return GO_ON;
        }
        removed.sort_unstable();
        removed.dedup();
        self.add(score, None, removed, reason)
    }

    /// For a technique with thousands of steps for a few results. It passes over a step if each
    /// candidate has gone by one that is no harder.
    pub fn eliminate_if_new(
        &mut self,
        score: Score,
        removed: Vec<Placement>,
        reason: impl Reason + 'static,
    ) -> Flow {
        let mut is_new = false;
        for &candidate in &removed {
            if self
                .lowest_scores
                .get(&candidate)
                .is_none_or(|&lowest| score < lowest)
            {
                self.lowest_scores.insert(candidate, score);
                is_new = true;
            }
        }
        self.eliminate_at(score, removed.into_iter().filter(|_| is_new), reason)
    }

    fn add(
        &mut self,
        score: Score,
        placement: Option<Placement>,
        eliminations: Vec<Placement>,
        reason: impl Reason + 'static,
    ) -> Flow {
        let end = self.steps.len();
        let place = self.results.as_mut().map_or(0, |results| {
            *results
                .entry((placement, eliminations.clone()))
                .or_insert(end)
        });
        let step = Step {
            technique: reason.name().unwrap_or(&self.technique.name),
            score,
            placement,
            eliminations,
            reason: Arc::new(reason),
        };
        match self.steps.get_mut(place) {
            Some(rival) if rival.score <= score => {}
            Some(rival) => *rival = step,
            None => self.steps.push(step),
        }
        if self.wants(self.base_score()) {
            GO_ON
        } else {
            Flow::Break(())
        }
    }
}
