//! Reads a grid's rules: its boxes or regions, its cages, its diagonals and windows, and the signs
//! of any rule that is not played.

mod cages;
mod groups;
mod markings;
mod regions;
mod sides;
mod signs;
mod totals;

use self::cages::Cages;
use self::sides::{Sides, WallStyle};
use super::classify::{ClassifiedGrid, SeenDigits};
use super::draft::Doubt;
use crate::grid::{Cell, Layout};
use crate::rules::{Rules, Shape};

/// One way to read the rules, with the cells at which that is unsure.
#[derive(Clone)]
pub(super) struct RulesReading {
    pub layout: Layout,
    pub doubts: Vec<(Cell, Doubt)>,
}

pub(super) struct SeenRules {
    /// There is at least one, and the likeliest by its looks comes first.
    pub readings: Vec<RulesReading>,
    /// How many signs there are of other rules.
    pub signs: usize,
}

/// `None` if no board has the grid's size.
pub(super) fn read(grid: &ClassifiedGrid, digits: &SeenDigits) -> Option<SeenRules> {
    let shape = Shape::square(grid.size()).ok()?;
    let papers = digits.appearances.map(|appearance| appearance.paper);
    let sides = Sides::measure(&grid.patches.image, &papers);
    let cages = Cages::find(&grid.patches.image, &sides, digits, &shape);
    // The style of wall that marks the cages cannot mark the regions too.
    let is_free = |style: WallStyle| {
        cages
            .as_ref()
            .is_none_or(|cages| !cages.style.is_like(style))
    };
    let empty = papers
        .cells()
        .filter(|&cell| digits.chances[cell].empty() > 0.5)
        .collect();
    let markings = markings::find(&grid.patches.image, &papers, empty, &shape);
    let mut readings = Vec::new();
    for (regions, doubts) in regions::find(&sides, is_free, &shape) {
        for marked in &markings {
            let (mut rules, mut doubts) = (
                Rules::new(shape.clone(), regions.clone()).ok()?,
                doubts.clone(),
            );
            // One that does not fit the board is left out.
            for rule in marked {
                _ = rules.add(rule.clone());
            }
            if let Some(cages) = &cages {
                doubts.extend(
                    cages
                        .add_to(&mut rules)
                        .into_iter()
                        .map(|cell| (cell, Doubt::Cage)),
                );
            }
            readings.push(RulesReading {
                layout: Layout::new(rules),
                doubts,
            });
        }
    }
    let signs = signs::count(grid, &sides, cages.is_some());
    Some(SeenRules { readings, signs })
}
