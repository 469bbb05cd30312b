//! The ways in which a variant's rules are miscopied.

use crate::grid::{Cell, CellSet};
use crate::rules::{Cage, Rules};
use crate::text::{Text, text};

/// One slip in a total, a cage or a region. A cage is known by any of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Misdrawing {
    /// `cell` is the cage's first.
    Total { cell: Cell, total: u16, meant: u16 },
    /// `cell` belongs in the cage of its `neighbour`.
    Cage { cell: Cell, neighbour: Cell },
    /// `cell` belongs in the region of its `neighbour`.
    Region { cell: Cell, neighbour: Cell },
    /// Each of the two belongs in the region of the other.
    Regions(Cell, Cell),
}

impl Misdrawing {
    /// The totals that may have been meant for `cage`.
    pub(super) fn all_of_total(cage: &Cage, rules: &Rules) -> Vec<Self> {
        let (cell, Some(total)) = (cage.first_cell(), cage.total) else {
            return Vec::new();
        };
        let mends_the_sum = |meant: &usize| {
            rules
                .sum_of_totals()
                .is_none_or(|(sum, wanted)| sum + meant == wanted + usize::from(total))
        };
        let others = cage
            .possible_totals(rules.shape())
            .filter(mends_the_sum)
            .map(|meant| meant as u16);
        others
            .filter(|&meant| meant != total)
            .map(|meant| Self::Total { cell, total, meant })
            .collect()
    }

    /// Each way in which a cell may have been drawn on the wrong side of a border.
    pub(super) fn all_of_borders(rules: &Rules) -> Vec<Self> {
        let cages: Vec<_> = rules.cages().map(|cage| cage.cells).collect();
        let regions = rules.regions().drawn();
        let region_of = |cell| rules.regions().drawn_index_of(cell);
        let moves = crossings(regions, rules);
        let mut all: Vec<_> = crossings(&cages, rules)
            .into_iter()
            .map(|(cell, neighbour)| Self::Cage { cell, neighbour })
            .collect();
        if rules.has_unfinished_regions() {
            all.extend(
                moves
                    .into_iter()
                    .map(|(cell, neighbour)| Self::Region { cell, neighbour }),
            );
            return all;
        }
        for (index, &(cell, neighbour)) in moves.iter().enumerate() {
            let goes_back = |&&(other, its): &&(Cell, Cell)| {
                (region_of(other), region_of(its)) == (region_of(neighbour), region_of(cell))
            };
            all.extend(
                moves[index..]
                    .iter()
                    .filter(goes_back)
                    .map(|&(other, _)| Self::Regions(cell, other)),
            );
        }
        all
    }

    /// The cells to compare with the paper.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Total { cell, .. } | Self::Cage { cell, .. } | Self::Region { cell, .. } => {
                vec![cell]
            }
            Self::Regions(one, other) => vec![one, other],
        }
    }

    /// The rules as they were meant. `None` if that would tear a cage or a region apart, or leave a
    /// region of the wrong size.
    pub(super) fn undone(self, rules: &Rules) -> Option<Rules> {
        let mut mended = rules.clone();
        let regions = rules.regions().drawn();
        let region_of = |cell| rules.regions().drawn_index_of(cell);
        match self {
            Self::Total { cell, total, meant } => {
                let cage = *rules
                    .cages()
                    .find(|cage| (cage.first_cell(), cage.total) == (cell, Some(total)))?;
                mended
                    .replace_cages(&[cage], &[Cage::new(cage.cells, meant)])
                    .ok()?;
            }
            Self::Cage { cell, neighbour } => {
                let (from, &to) = (rules.cage_at(cell).copied(), rules.cage_at(neighbour)?);
                let smaller = from.map(|cage| Cage {
                    cells: cage.cells - cell.into(),
                    ..cage
                });
                if smaller.is_some_and(|cage| cage.cells.pieces().len() != 1) {
                    return None;
                }
                let larger = Cage {
                    cells: to.cells | cell.into(),
                    ..to
                };
                let [old, new] = [(from, to), (smaller, larger)]
                    .map(|(one, other)| one.into_iter().chain([other]).collect::<Vec<_>>());
                mended.replace_cages(&old, &new).ok()?;
            }
            Self::Region { cell, neighbour } => mended.paint(cell.into(), region_of(neighbour)),
            Self::Regions(one, other) => {
                mended.paint(one.into(), region_of(other));
                mended.paint(other.into(), region_of(one));
            }
        }
        let tears = |(new, old): (&CellSet, &CellSet)| {
            new != old && new.pieces().len() > old.pieces().len()
        };
        let is_torn = mended.regions().drawn().iter().zip(regions).any(tears);
        (!is_torn && !mended.has_unfinished_regions()).then_some(mended)
    }
}

/// Each cell with a neighbour in one of `groups` that it is not in: once for each such group.
fn crossings(groups: &[CellSet], rules: &Rules) -> Vec<(Cell, Cell)> {
    let mut crossings = Vec::new();
    for &group in groups {
        let around: CellSet = group.into_iter().flat_map(Cell::neighbours).collect();
        for cell in (around - group) & *rules.shape().cells() {
            crossings.extend(
                cell.neighbours()
                    .find(|&neighbour| group.contains(neighbour))
                    .map(|neighbour| (cell, neighbour)),
            );
        }
    }
    crossings
}

/// What to do about it, as it stands inside a sentence.
impl From<Misdrawing> for Text {
    fn from(misdrawing: Misdrawing) -> Self {
        match misdrawing {
            Misdrawing::Total { cell, total, meant } => {
                text!(check_repair_total, cell, total, meant)
            }
            Misdrawing::Cage { cell, neighbour } => text!(check_repair_cage, cell, neighbour),
            Misdrawing::Region { cell, neighbour } => text!(check_repair_region, cell, neighbour),
            Misdrawing::Regions(cell, other) => text!(check_repair_regions, cell, other),
        }
    }
}
