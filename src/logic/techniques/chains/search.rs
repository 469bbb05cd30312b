//! The search for the shortest chains.

use super::explanation::{Chain, StrongLink};
use super::links::{Basis, Links, NodeId, Via};
use crate::logic::techniques::prelude::*;

pub(super) fn find(position: &Position, collector: &mut Collector<'_>, via: Via) -> Flow {
    let links = Links::of(position, via, collector);
    let mut search = Search {
        position,
        links: &links,
        via,
        visits: Vec::new(),
    };
    for start in links.ids() {
        // A chain reads both ways and one of its ends is true, so only true nodes need be starts.
        let node = &links.nodes[start];
        let mut candidates = node.cells.into_iter().map(|cell| (cell, node.digit));
        if position.solution().is_none() || candidates.any(|own| position.is_true(own)) {
            collector.check_stopped()?;
            search.run(start, collector)?;
        }
    }
    GO_ON
}

/// What one search knows of a node.
#[derive(Clone, Copy, Default)]
struct Visit {
    is_false: bool,
    /// The false partner that makes it true, and the index of their basis.
    made_true_by: Option<(NodeId, usize)>,
    made_false_by: Option<NodeId>,
}

struct Search<'a> {
    position: &'a Position,
    links: &'a Links,
    via: Via,
    visits: Vec<Visit>,
}

impl Search<'_> {
    /// Breadth first from `start` being false, so each chain is the shortest between its ends.
    fn run(&mut self, start: NodeId, collector: &mut Collector<'_>) -> Flow {
        let Links {
            nodes,
            partners,
            rivals,
            ..
        } = self.links;
        self.visits.clear();
        self.visits.resize(nodes.len(), Visit::default());
        self.visits[start].is_false = true;
        let (mut false_nodes, mut true_nodes, mut length) = (vec![start], Vec::new(), 2);
        while !false_nodes.is_empty() && collector.wants(self.score(length, collector)) {
            for false_node in false_nodes.drain(..) {
                for &(partner, basis) in &partners[false_node] {
                    let visit = &mut self.visits[partner];
                    if visit.made_true_by.is_none() && partner != start {
                        visit.made_true_by = Some((false_node, basis));
                        true_nodes.push(partner);
                    }
                }
            }
            for end in true_nodes.drain(..) {
                for &rival in &rivals[end] {
                    let visit = &mut self.visits[rival];
                    if !visit.is_false {
                        (visit.is_false, visit.made_false_by) = (true, Some(end));
                        false_nodes.push(rival);
                    }
                }
                let may_end = self.via >= Via::Both || nodes[start].digit == nodes[end].digit;
                if length > 2
                    && may_end
                    && nodes[start].has_targets_with(&nodes[end], self.position)
                {
                    self.report([start, end], self.score(length, collector), collector)?;
                }
            }
            length += 2;
        }
        GO_ON
    }

    fn score(&self, length: usize, collector: &Collector<'_>) -> Score {
        match (self.via, length) {
            (Via::Houses, ..=6) => collector.base_score(),
            (Via::Houses, _) => Score(65).lengthened(length),
            _ => collector.base_score().lengthened(length),
        }
    }

    fn report(
        &self,
        [start, end]: [NodeId; 2],
        score: Score,
        collector: &mut Collector<'_>,
    ) -> Flow {
        let (nodes, position) = (&self.links.nodes, self.position);
        if !collector.wants(score) {
            return GO_ON;
        }
        let strong_links = self.strong_links_to(end);
        // A chain with none of this technique's own links is left to an easier technique.
        let needs_this_technique = |strong: &StrongLink| match self.via {
            Via::Groups => strong.false_end.is_group || strong.true_end.is_group,
            Via::Sets => matches!(strong.basis, Basis::Set(_)),
            Via::Patterns => matches!(strong.basis, Basis::Pattern(_)),
            Via::Cells | Via::Houses | Via::Both => true,
        };
        if !strong_links.iter().any(needs_this_technique) {
            return GO_ON;
        }
        // Loops count only above the expert level. They remove more than open chains, so easier ones
        // would change the levels of puzzles, and with those the puzzle that a seed gives.
        if score > Level::Expert.ceiling() && self.links.rivals[end].contains(&start) {
            let closed = Chain::new(strong_links.clone(), true);
            let clashes = closed
                .clashes()
                .flat_map(|[one, other]| one.targets_with(other, position));
            collector.eliminate_if_new(score, clashes.collect(), closed)?;
        }
        let (removed, chain) = (
            nodes[start].targets_with(&nodes[end], position),
            Chain::new(strong_links, false),
        );
        if self.via > Via::Both {
            collector.eliminate_if_new(score, removed, chain)
        } else {
            collector.eliminate_at(score, removed, chain)
        }
    }

    /// The chain that reached `end`, read backwards: it supposes that `end` is false, and finds the
    /// start true.
    fn strong_links_to(&self, end: NodeId) -> Vec<StrongLink> {
        let (mut strong_links, mut next) = (Vec::new(), Some(end));
        while let Some(id) = next
            && let Some((partner, basis)) = self.visits[id].made_true_by
        {
            strong_links.push(StrongLink {
                false_end: self.links.nodes[id],
                true_end: self.links.nodes[partner],
                basis: self.links.bases[basis].clone(),
            });
            next = self.visits[partner].made_false_by;
        }
        strong_links
    }
}
