//! A layout's rules beyond its houses, in the forms that the engines use.

use std::sync::OnceLock;

use super::house_table::HouseTable;
use super::implied_sums;
use super::primitive::Primitive;
use super::propagators;
use super::relation::{Relation, Source};
use super::rule_set::Rules;
use crate::basics::{CellMap, CellSet, DigitSet};

pub(super) struct Lowering {
    /// Cells with no digit twice, which lie in no one house.
    pub groups: Vec<CellSet>,
    /// The digits that each cell may hold, whatever the others do.
    pub allowed: CellMap<DigitSet>,
    /// Each with the place of its constraint.
    sums: Vec<(usize, CellSet, u16)>,
    sight: OnceLock<CellMap<CellSet>>,
    relations: OnceLock<Vec<Relation>>,
}

impl Lowering {
    pub fn of(rules: &Rules, houses: &HouseTable) -> Self {
        let shape = rules.shape();
        let mut groups = rules.regions().drawn().to_vec();
        let (mut allowed, mut sums) = (
            CellMap::from_fn(shape.size(), |_| shape.digits()),
            Vec::new(),
        );
        for (index, constraint) in rules.constraints().iter().enumerate() {
            for primitive in constraint.primitives(shape) {
                match primitive {
                    Primitive::Distinct(cells) => groups.push(cells),
                    Primitive::Allowed(cell, digits) => allowed[cell] = allowed[cell] & digits,
                    Primitive::Sum(cells, total) => sums.push((index, cells, total)),
                }
            }
        }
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
            allowed,
            sums,
            sight: OnceLock::new(),
            relations: OnceLock::new(),
        }
    }

    pub fn has_relations(&self) -> bool {
        !self.sums.is_empty()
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
            sight
        })
    }

    pub fn relations(&self, rules: &Rules, houses: &HouseTable) -> &[Relation] {
        if !self.has_relations() {
            return &[];
        }
        self.relations.get_or_init(|| {
            let (shape, sight) = (rules.shape(), self.sight(rules, houses));
            let sum = |sides, total| propagators::sum(sides, total, shape.digit_count(), sight);
            let stated = self.sums.iter().map(|&(index, cells, total)| Relation {
                propagator: sum([cells, CellSet::EMPTY], total.into()),
                source: Source::Constraint(index),
            });
            let sums = self.sums.iter().map(|&(_, cells, total)| (cells, total));
            let implied = implied_sums::find(shape, &houses.houses, sums)
                .into_iter()
                .map(|implied| Relation {
                    propagator: if implied.inside.is_empty() {
                        sum([implied.outside, CellSet::EMPTY], -implied.total)
                    } else {
                        sum([implied.inside, implied.outside], implied.total)
                    },
                    source: Source::Implied(implied),
                });
            stated.chain(implied).collect()
        })
    }
}
