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

/// Where one technique found nothing earlier on the same path, and so need not look again.
#[derive(Clone, Default)]
pub(super) struct Memory {
    /// The digits that have not changed since it last found nothing.
    pub searched_digits: DigitSet,
    /// For each relation, how many candidates its cells had when it last gave nothing.
    pub candidate_counts: Vec<usize>,
}

/// Takes the steps that one technique finds, and tells it when to stop searching.
pub(super) struct Collector<'a> {
    technique: &'static Technique,
    wanted: Wanted,
    pub memory: &'a mut Memory,
    changed: DigitSet,
    monitor: &'a Monitor,
    steps: &'a mut Vec<Step>,
    /// If all steps are wanted, the index in `steps` of the one with each effect. Many patterns can
    /// have the same effect, and only the easiest of them is kept.
    step_indices: Option<HashMap<Effect, usize>>,
    /// The lowest score at which [`Self::eliminate_if_new`] has removed each candidate.
    lowest_scores: BTreeMap<Placement, Score>,
}

impl Technique {
    /// Adds all its steps in `position` to `steps`.
    pub fn search_all(
        &'static self,
        position: &Position,
        monitor: &Monitor,
        steps: &mut Vec<Step>,
    ) {
        self.search(
            position,
            Wanted::All,
            &mut Memory::default(),
            monitor,
            steps,
        );
    }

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
            changed: position.layout().digits() - memory.searched_digits,
            memory,
            lowest_scores: BTreeMap::new(),
            monitor,
            steps,
            step_indices: (wanted == Wanted::All).then(HashMap::new),
        };
        if collector.wants(self.score) && (self.find)(position, &mut collector).is_continue() {
            collector.memory.searched_digits = position.layout().digits();
        }
    }
}

impl Collector<'_> {
    /// The score of the technique's easiest steps.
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

    /// Whether a step with this score would be kept.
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

    /// For a technique that finds thousands of steps for a few candidates. It skips this step if
    /// each of `removed` is already eliminated by a step that is no harder.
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

    /// Breaks once the technique can find no step that would be kept.
    fn add(
        &mut self,
        score: Score,
        placement: Option<Placement>,
        eliminations: Vec<Placement>,
        reason: impl Reason + 'static,
    ) -> Flow {
        let end = self.steps.len();
        let index = self.step_indices.as_mut().map_or(0, |step_indices| {
            *step_indices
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
        match self.steps.get_mut(index) {
            Some(earlier) if earlier.score <= score => {}
            Some(earlier) => *earlier = step,
            None => self.steps.push(step),
        }
        if self.wants(self.base_score()) {
            GO_ON
        } else {
            Flow::Break(())
        }
    }
}
