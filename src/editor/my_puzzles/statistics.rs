//! How many puzzles of each level have been solved, and how fast.

use std::collections::BTreeMap;

use super::MyPuzzles;
use super::catalogue::Catalogue;
use crate::editor::document::Solved;
use crate::editor::view::{LevelStatistics, Times};
use crate::logic::Level;
use crate::text::{Text, text};

/// The plot has room for so many solves.
const PLOTTED: usize = 60;

impl MyPuzzles {
    /// Every level of the 9×9, and then those of other sizes that have a solve. Or why there are none.
    pub fn statistics(&self) -> Result<Vec<LevelStatistics>, Text> {
        let Some(Ok(catalogue)) = &self.catalogue else {
            return Err(self.unavailable_reason().unwrap_or_default());
        };
        // A time on one size or kind says nothing of another. The classic 9×9 has no label.
        let mut labels = vec![Text::EMPTY];
        let mut groups = BTreeMap::from(Level::ALL.map(|level| ((0, 0, level), Vec::new())));
        for listing in &catalogue.listings {
            if let (Some(level), Some(solved)) = (listing.level, listing.solved) {
                let label = listing.layout.label();
                let size = if label.is_empty() {
                    0
                } else {
                    listing.layout.size()
                };
                let kind = labels
                    .iter()
                    .position(|known| *known == label)
                    .unwrap_or(labels.len());
                labels.extend((kind == labels.len()).then_some(label));
                groups.entry((size, kind, level)).or_default().push(solved);
            }
        }
        let statistics =
            |((_, kind, level), solves): ((usize, usize, Level), Vec<Solved>)| LevelStatistics {
                name: if kind == 0 {
                    level.label()
                } else {
                    text!(statistics_other_kind, level, kind = &labels[kind])
                },
                solved: solves.len(),
                times: times(&solves, catalogue),
            };
        Ok(groups.into_iter().map(statistics).collect())
    }
}

fn times(solves: &[Solved], catalogue: &Catalogue) -> Option<Times> {
    let mut timed: Vec<(i64, u32)> = solves
        .iter()
        .filter_map(|solved| Some((solved.at, solved.seconds?)))
        .collect();
    timed.sort_by_key(|&(at, _)| at);
    let mut sorted: Vec<u32> = timed.iter().map(|&(_, seconds)| seconds).collect();
    sorted.sort_unstable();
    let latest = &timed[timed.len().saturating_sub(PLOTTED)..];
    Some(Times {
        best: *sorted.first()?,
        median: sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2]),
        latest: latest.iter().map(|&(_, seconds)| seconds).collect(),
        days: [latest.first()?, latest.last()?]
            .map(|&(at, _)| Text::verbatim(catalogue.local(at).date())),
    })
}
