//! A technique's search, and the steps that it collects.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::position::Position;
use super::score::Score;
use super::step::{Name, Step};
use super::story::Reason;
use crate::grid::{Digit, DigitSet, Placement};
use crate::solve::Monitor;

/// Breaks when a search has nothing more to gain, so that `?` ends it.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = Flow::Continue(());

pub(super) struct Technique {
    pub name: Name,
    /// The score of its easiest steps.
    pub score: Score,
    pub find: fn(&Position, &mut Finds<'_>) -> Flow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The first of the easiest, if it is no harder than this.
    Easiest(Score),
    All,
}

/// What a step places, and what it eliminates.
type Effect = (Option<Placement>, Vec<Placement>);

/// Where one technique puts its steps.
pub(super) struct Finds<'a> {
    technique: &'static Technique,
    wanted: Wanted,
    fresh: DigitSet,
    monitor: &'a Monitor,
    steps: &'a mut Vec<Step>,
    /// Where in `steps` each result stands. Many patterns can lead to the same one.
    results: Option<HashMap<Effect, usize>>,
}

impl Technique {
    /// Adds to `steps` if all are wanted, and else replaces its step with an easier one.
    /// `barren` holds the digits that have not changed since it last found nothing.
    pub fn search(
        &'static self,
        position: &Position,
        wanted: Wanted,
        barren: &mut DigitSet,
        monitor: &Monitor,
        steps: &mut Vec<Step>,
    ) {
        let mut finds = Finds {
            technique: self,
            wanted,
            fresh: position.layout().digits() - *barren,
            monitor,
            steps,
            results: (wanted == Wanted::All).then(HashMap::new),
        };
        if finds.wants(self.score) && (self.find)(position, &mut finds).is_continue() {
            *barren = position.layout().digits();
        }
    }
}

impl Finds<'_> {
    pub fn base_score(&self) -> Score {
        self.technique.score
    }

    /// The digits that are worth a search, for a technique with one score that takes each alone.
    pub fn fresh_digits(&self) -> impl Iterator<Item = Digit> + use<> {
        self.fresh.iter()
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

    /// A search that can run long calls this as it goes.
    pub fn heed(&self) -> Flow {
        if self.monitor.is_stopped() {
            Flow::Break(())
        } else {
            GO_ON
        }
    }

    pub fn place(&mut self, placement: Placement, reason: impl Reason + 'static) -> Flow {
        self.add(self.base_score(), Some(placement), Vec::new(), reason)
    }

    /// A pattern that removes nothing is no step.
    pub fn eliminate(
        &mut self,
        doomed: impl IntoIterator<Item = Placement>,
        reason: impl Reason + 'static,
    ) -> Flow {
        self.eliminate_at(self.base_score(), doomed, reason)
    }

    pub fn eliminate_at(
        &mut self,
        score: Score,
        doomed: impl IntoIterator<Item = Placement>,
        reason: impl Reason + 'static,
    ) -> Flow {
        if !self.wants(score) {
            return GO_ON;
        }
        let mut doomed = Vec::from_iter(doomed);
        if doomed.is_empty() {
            return GO_ON;
        }
        doomed.sort_unstable();
        doomed.dedup();
        self.add(score, None, doomed, reason)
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
            technique: &self.technique.name,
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
