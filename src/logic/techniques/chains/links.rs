//! The strong and weak links of a position, as a graph.

use std::sync::Arc;

use super::almost_patterns::{self, Pattern};
use crate::logic::techniques::almost_locked::linking_sets;
use crate::logic::techniques::prelude::*;

/// Which strong links a chain may use. From `Both` on, each also allows those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Via {
    /// A cell with two candidates.
    Cells,
    /// A house with two places for a digit.
    Houses,
    Both,
    /// A house whose places for a digit fall into two groups.
    Groups,
    /// An almost locked set.
    Sets,
    /// One of the [`almost_patterns`].
    Patterns,
}

/// The claim that one of these cells holds this digit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub cells: CellSet,
    pub digit: Digit,
    pub first: Cell,
    pub is_group: bool,
    /// The other holders of the digit that see all its cells.
    pub seen: CellSet,
}

impl Node {
    pub fn new(position: &Position, cells: CellSet, digit: Digit) -> Self {
        Self {
            cells,
            digit,
            first: cells.first().unwrap_or_default(),
            is_group: cells.len() > 1,
            seen: position.seeing(digit, cells),
        }
    }

    /// Its first candidate, which is all of it unless it is a group.
    pub fn candidate(&self) -> Placement {
        (self.first, self.digit)
    }

    pub fn rules_out(&self, (cell, digit): Placement) -> bool {
        if digit == self.digit {
            self.seen.contains(cell)
        } else {
            !self.is_group && cell == self.first
        }
    }

    /// The candidates that go if one of the two is true.
    pub fn targets_with(&self, other: &Self, position: &Position) -> Vec<Placement> {
        if self.digit == other.digit {
            return position
                .candidates_in(self.seen & other.seen, self.digit)
                .collect();
        }
        let in_own_cells =
            position.candidates_in([self.first, other.first], position.layout().digits());
        in_own_cells
            .filter(|&target| self.rules_out(target) && other.rules_out(target))
            .collect()
    }

    /// Whether [`Self::targets_with`] has any.
    pub fn has_targets_with(&self, other: &Self, position: &Position) -> bool {
        let is_seen_by = |one: &Self, other: &Self| !one.is_group && other.seen.contains(one.first);
        if self.digit == other.digit {
            self.seen.intersects(&other.seen)
        } else if self.first == other.first {
            !self.is_group && !other.is_group && position.candidates(self.first).len() > 2
        } else {
            is_seen_by(self, other) || is_seen_by(other, self)
        }
    }
}

/// Why at most one of some nodes is false.
#[derive(Clone, Debug)]
pub(super) enum Basis {
    /// They are the two digits of a cell.
    Cell,
    /// They are all the places for a digit there.
    House(HouseIndex),
    /// They are digits of this almost locked set.
    Set(CellSet),
    Pattern(Arc<Pattern>),
}

/// An index into [`Links::nodes`].
pub(super) type NodeId = usize;

pub(super) struct Links {
    pub nodes: Vec<Node>,
    pub bases: Vec<Basis>,
    /// For each node, those that are true if it is false, each with the index of its basis.
    pub partners: Vec<Vec<(NodeId, usize)>>,
    /// For each node, those that are false if it is true.
    pub rivals: Vec<Vec<NodeId>>,
    /// For each cell, the nodes that have it as their first cell.
    starting_at: CellMap<Vec<NodeId>>,
}

impl Links {
    pub fn of(position: &Position, via: Via, collector: &mut Collector<'_>) -> Self {
        let mut links = Self {
            nodes: Vec::new(),
            bases: Vec::new(),
            partners: Vec::new(),
            rivals: Vec::new(),
            starting_at: CellMap::from_fn(position.layout().size(), |_| Vec::new()),
        };
        for cell in position
            .cells_with(2)
            .into_iter()
            .filter(|_| via != Via::Houses)
        {
            let digits = position.candidates(cell).iter();
            links.add(
                position,
                Basis::Cell,
                digits.map(|digit| (cell.into(), digit)),
            );
        }
        for house in position.houses().filter(|_| via != Via::Cells) {
            for digit in position.digits() {
                links.add_places(position, house, digit, via >= Via::Groups);
            }
        }
        if via >= Via::Sets {
            let sets = linking_sets(position, collector);
            for set in sets.iter().filter(|set| set.len() > 1) {
                links.add(
                    position,
                    Basis::Set(set.cells),
                    set.digits.iter().map(|digit| (*set.own(digit), digit)),
                );
            }
            if via == Via::Patterns {
                almost_patterns::each(position, &sets, &mut |pattern, nodes| {
                    links.add(
                        position,
                        Basis::Pattern(Arc::new(pattern)),
                        nodes.into_iter(),
                    );
                });
            }
        }
        for starting in links.starting_at.values_mut() {
            starting.sort_by_key(|&id| links.nodes[id].digit);
        }
        let rivals = links
            .nodes
            .iter()
            .map(|node| links.rivals_of(node, position, via >= Via::Both));
        links.rivals = rivals.collect();
        links
    }

    /// In reading order.
    pub fn ids(&self) -> impl Iterator<Item = NodeId> {
        self.starting_at.values().flatten().copied()
    }

    /// Adds a strong link for each way in which the places for `digit` fall into two parts.
    fn add_places(
        &mut self,
        position: &Position,
        house: HouseIndex,
        digit: Digit,
        has_groups: bool,
    ) {
        let (places, sets) = (position.places(house, digit), position.sets());
        let mut cells = position.cells_at(house, places);
        if places.len() == 2 {
            return self.add(
                position,
                Basis::House(house),
                cells.map(|cell| (cell.into(), digit)),
            );
        }
        let Some(first) = cells.next().filter(|_| has_groups) else {
            return;
        };
        for &crossing in position.layout().houses_of(first) {
            let own = places & sets.crossing(house, crossing);
            let parts = [own, places - own]
                .map(|slots| position.cells_at(house, slots).collect::<CellSet>());
            // A part that lies in no second house clashes with nothing beyond this one.
            if sets.houses_around(parts[1]).count() > 1 {
                self.add(
                    position,
                    Basis::House(house),
                    parts.into_iter().map(|cells| (cells, digit)),
                );
            }
        }
    }

    fn add(
        &mut self,
        position: &Position,
        basis: Basis,
        nodes: impl Iterator<Item = (CellSet, Digit)>,
    ) {
        let mut ids: Vec<_> = nodes
            .map(|(cells, digit)| self.id_of(position, cells, digit))
            .collect();
        ids.retain(|&id| !self.nodes[id].is_group || !self.nodes[id].seen.is_empty());
        for &id in &ids {
            let others = ids.iter().filter(|&&other| other != id);
            self.partners[id].extend(others.map(|&other| (other, self.bases.len())));
        }
        self.bases.push(basis);
    }

    fn id_of(&mut self, position: &Position, cells: CellSet, digit: Digit) -> NodeId {
        let starting = &mut self.starting_at[cells.first().unwrap_or_default()];
        let mut known = starting.iter().copied();
        known
            .find(|&id| self.nodes[id].digit == digit && self.nodes[id].cells == cells)
            .unwrap_or_else(|| {
                starting.push(self.nodes.len());
                self.nodes.push(Node::new(position, cells, digit));
                self.partners.push(Vec::new());
                self.nodes.len() - 1
            })
    }

    /// The rivals in its own cell if `in_cells`, and then those in one house after another.
    fn rivals_of(&self, node: &Node, position: &Position, in_cells: bool) -> Vec<NodeId> {
        let starting_at = |cell: Cell| self.starting_at[cell].iter().copied();
        let mut rivals = Vec::new();
        if in_cells && !node.is_group {
            let is_rival = |other: &Node| other.digit != node.digit && !other.is_group;
            rivals.extend(starting_at(node.first).filter(|&id| is_rival(&self.nodes[id])));
        }
        let mut unvisited = node.seen;
        for &house in position.layout().houses_of(node.first) {
            for cell in position.cells_at(house, position.places(house, node.digit)) {
                if unvisited.contains(cell) {
                    unvisited.remove(cell);
                    let is_rival = |other: &Node| {
                        other.digit == node.digit
                            && (!other.is_group || other.cells.is_subset(&node.seen))
                    };
                    rivals.extend(starting_at(cell).filter(|&id| is_rival(&self.nodes[id])));
                }
            }
        }
        rivals
    }
}
