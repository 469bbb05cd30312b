//! Gathers cells into the groups that walls enclose.

use std::collections::BTreeMap;

use super::sides::Walls;
use crate::grid::{Cell, CellMap, CellSet};

/// Joins neighbouring groups, first those with the faintest border, for as long as `may_join`
/// allows any. It is given the mean odds of the walls between the two, so one missed wall does
/// little harm.
pub(super) fn gathered(
    walls: &Walls,
    size: usize,
    may_join: impl Fn(CellSet, CellSet, f32) -> bool,
) -> Vec<CellSet> {
    // A group is known by its first cell.
    let mut firsts = CellMap::from_fn(size, |cell| cell);
    let mut groups: BTreeMap<Cell, CellSet> =
        firsts.cells().map(|cell| (cell, cell.into())).collect();
    loop {
        let mut borders = BTreeMap::<[Cell; 2], (f32, f32)>::new();
        for &(cells, odds) in walls {
            let [one, other] = cells.map(|cell| firsts[cell]);
            if one != other {
                let (sum, count) = borders.entry([one.min(other), one.max(other)]).or_default();
                (*sum, *count) = (*sum + odds, *count + 1.0);
            }
        }
        let borders = borders
            .into_iter()
            .map(|(pair, (sum, count))| (pair, sum / count));
        let open =
            borders.filter(|&([one, other], odds)| may_join(groups[&one], groups[&other], odds));
        let Some(([first, later], _)) = open.min_by(|a, b| a.1.total_cmp(&b.1)) else {
            return groups.into_values().collect();
        };
        let joining = groups.remove(&later).unwrap_or_default();
        joining.into_iter().for_each(|cell| firsts[cell] = first);
        groups.insert(first, groups[&first] | joining);
    }
}

/// Each side, with the odds that `groups` have it right: as a wall between two groups, or as none
/// within one.
pub(super) fn agreement<'a>(
    groups: &'a [CellSet],
    walls: &'a Walls,
) -> impl Iterator<Item = ([Cell; 2], f32)> + 'a {
    walls.iter().map(|&(cells @ [one, other], odds)| {
        let is_open = groups
            .iter()
            .any(|group| group.contains(one) && group.contains(other));
        (cells, if is_open { -odds } else { odds })
    })
}
