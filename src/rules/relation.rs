//! A fact about several cells, ready to narrow their candidates and to say why.

use std::ops::Deref;
use std::sync::Arc;

use super::implied_sums::ImpliedSum;
use super::propagators::Propagator;

pub(crate) struct Relation {
    pub source: Source,
    pub(super) propagator: Arc<dyn Propagator>,
}

/// Why a relation holds.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// The constraint with this index states it.
    Constraint(usize),
    Implied(ImpliedSum),
    /// The sums of the constraints with these indices, added up.
    Merged(Vec<usize>),
}

impl Deref for Relation {
    type Target = dyn Propagator;

    fn deref(&self) -> &Self::Target {
        &*self.propagator
    }
}
