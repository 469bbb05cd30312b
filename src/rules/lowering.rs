//! Translates a layout's constraints into the few forms that the solvers use.
//!
//! As in a compiler, this is called lowering. Each constraint gives primitives, which are sorted
//! into groups, rivals, allowed digits and relations. Sums that follow from several are added.

use std::sync::OnceLock;

use super::constraints::Constraint;
use super::house_table::HouseTable;
use super::implied_sums;
use super::merged_sums::{self, Sum};
use super::primitive::Primitive;
use super::propagators;
use super::relation::{Relation, Source};
use super::rule_set::Rules;
use crate::basics::{Cell, CellMap, CellSet, DigitSet};

pub(super) struct Lowering {
    /// Cells with no digit twice, which lie in no one house.
    pub groups: Vec<CellSet>,
    /// Pairs of cells that must differ, though they share no house.
    pub rivals: Vec<[Cell; 2]>,
    /// The digits that each cell may hold, whatever the others do.
    pub allowed: CellMap<DigitSet>,
    /// The primitives that become relations, each with the index of its constraint.
    stated: Vec<(usize, Primitive)>,
    /// The peers of every cell.
    sight: OnceLock<CellMap<CellSet>>,
    relations: OnceLock<Vec<Relation>>,
}

impl Lowering {
    pub fn of(rules: &Rules, houses: &HouseTable) -> Self {
        let shape = rules.shape();
        let mut groups = rules.regions().drawn().to_vec();
        let mut allowed = CellMap::from_fn(shape.size(), |_| shape.digits());
        let (mut rivals, mut stated) = (Vec::new(), Vec::new());
        for (index, constraint) in rules.constraints().iter().enumerate() {
            for primitive in constraint.primitives(rules) {
                match primitive {
                    Primitive::Distinct(cells) => groups.push(cells),
                    Primitive::Allowed(cell, digits) => allowed[cell] = allowed[cell] & digits,
                    Primitive::Differ([one, other]) => {
                        if !houses.sets().peers(one).contains(other) {
                            rivals.push([one, other]);
                        }
                    }
                    _ => stated.push((index, primitive)),
                }
            }
        }
        // A group that lies within one house says nothing new.
        groups.retain(|group| {
            let shared = |house: &usize| {
                group
                    .into_iter()
                    .all(|cell| houses.houses_of[cell].contains(house))
            };
            group
                .first()
                .is_some_and(|first| !houses.houses_of[first].iter().any(shared))
        });
        Self {
            groups,
            rivals,
            allowed,
            stated,
            sight: OnceLock::new(),
            relations: OnceLock::new(),
        }
    }

    pub fn has_relations(&self) -> bool {
        !self.stated.is_empty()
    }

    pub fn sight(&self, rules: &Rules, houses: &HouseTable) -> &CellMap<CellSet> {
        self.sight.get_or_init(|| {
            let mut sight =
                CellMap::from_fn(rules.shape().size(), |cell| *houses.sets().peers(cell));
            for &group in &self.groups {
                for cell in group {
                    sight[cell] = sight[cell] | group;
                    sight[cell].remove(cell);
                }
            }
            for &[one, other] in &self.rivals {
                sight[one].insert(other);
                sight[other].insert(one);
            }
            sight
        })
    }

    pub fn relations(&self, rules: &Rules, houses: &HouseTable) -> &[Relation] {
        if !self.has_relations() {
            return &[];
        }
        self.relations
            .get_or_init(|| self.build_relations(rules, houses))
    }

    /// The relations that the constraints state, then the implied sums, then the merged ones.
    fn build_relations(&self, rules: &Rules, houses: &HouseTable) -> Vec<Relation> {
        let (shape, sight) = (rules.shape(), self.sight(rules, houses));
        let kinds = houses.houses.iter().map(|house| house.kind);
        let house_sets: Vec<_> = kinds.zip(houses.sets().houses().iter().copied()).collect();
        let sum = |terms: &[_], total| {
            propagators::sum(terms, total, shape.digit_count(), sight, &house_sets)
        };

        let stated = self.stated.iter().filter_map(|(index, primitive)| {
            let propagator = match primitive {
                &Primitive::Sum(cells, total) => sum(&[(cells, 1)], total.into()),
                Primitive::Equation(terms) => sum(terms, 0),
                Primitive::Chain(cells, pairing) => {
                    propagators::chain(cells.clone(), pairing.clone(), sight)
                }
                Primitive::Other(propagator) => propagator.clone(),
                Primitive::Distinct(_) | Primitive::Differ(_) | Primitive::Allowed(..) => {
                    return None;
                }
            };
            Some(Relation {
                propagator,
                source: Source::Constraint(*index),
            })
        });

        let cages = self.stated_sums().map(|(_, cells, total)| (cells, total));
        let implied = implied_sums::find(shape, &houses.houses, cages);
        let implied = implied.into_iter().map(|implied| Relation {
            propagator: if implied.inside.is_empty() {
                sum(&[(implied.outside, 1)], -implied.total)
            } else {
                sum(&[(implied.inside, 1), (implied.outside, -1)], implied.total)
            },
            source: Source::Implied(implied),
        });

        let house_total = shape.house_total() as u16;
        let diagonals = diagonal_sums(rules, house_total);
        let merged = merged_sums::find(self.stated_sums(), diagonals, house_total, houses, sight);
        let merged = merged.into_iter().map(|merged| Relation {
            propagator: sum(&[(merged.added, 1), (merged.subtracted, -1)], merged.total),
            source: Source::Merged(merged.parts),
        });

        stated.chain(implied).chain(merged).collect()
    }

    fn stated_sums(&self) -> impl Iterator<Item = Sum> {
        self.stated
            .iter()
            .filter_map(|(index, primitive)| match *primitive {
                Primitive::Sum(cells, total) => Some((*index, cells, total)),
                _ => None,
            })
    }
}

/// A long diagonal holds each digit once, so it is also a sum with the total of a house.
fn diagonal_sums(rules: &Rules, house_total: u16) -> impl Iterator<Item = Sum> {
    let constraints = rules.constraints().iter().enumerate();
    let diagonals = constraints.filter(|(_, rule)| matches!(rule, Constraint::Diagonal(_)));
    diagonals.flat_map(move |(index, rule)| {
        let houses = rule.houses(rules).into_iter();
        houses.map(move |house| (index, house.cells[..].into(), house_total))
    })
}
