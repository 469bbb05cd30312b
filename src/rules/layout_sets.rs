//! A layout's houses and peers as sets of bits, for searches that combine them by the thousand.

use super::house::{House, HouseIndex};
use super::slot_set::SlotSet;
use crate::basics::{Cell, CellMap, CellSet};

pub(crate) struct LayoutSets {
    peers: CellMap<CellSet>,
    houses: Vec<CellSet>,
    slots: CellMap<Vec<(HouseIndex, SlotSet)>>,
    /// For each house, a row with an entry for each other house.
    crossings: Vec<SlotSet>,
}

impl LayoutSets {
    pub(super) fn of(size: usize, houses: &[House], houses_of: &CellMap<Vec<HouseIndex>>) -> Self {
        let count = houses.len();
        let mut slots = CellMap::from_fn(size, |_| Vec::new());
        let mut crossings = vec![SlotSet::default(); count * count];
        for (house, row) in crossings.chunks_mut(count).enumerate() {
            for (slot, &cell) in houses[house].cells.iter().enumerate() {
                slots[cell].push((house, SlotSet::only(slot)));
                for &other in &houses_of[cell] {
                    row[other] = row[other] | SlotSet::only(slot);
                }
            }
        }
        let houses: Vec<CellSet> = houses.iter().map(|h| h.cells[..].into()).collect();
        let peers = |cell: Cell| {
            let own = houses_of[cell].iter();
            own.fold(CellSet::EMPTY, |all, &house| all | houses[house]) - cell.into()
        };
        Self {
            peers: CellMap::from_fn(size, peers),
            houses,
            slots,
            crossings,
        }
    }

    /// The other cells that share a house with `cell`.
    pub fn peers(&self, cell: Cell) -> &CellSet {
        &self.peers[cell]
    }

    pub fn houses(&self) -> &[CellSet] {
        &self.houses
    }

    pub fn cells(&self, house: HouseIndex) -> &CellSet {
        &self.houses[house]
    }

    /// The houses that `cell` is in, and its slot in each.
    pub fn slots(&self, cell: Cell) -> &[(HouseIndex, SlotSet)] {
        &self.slots[cell]
    }

    /// The slots of `house` that are also in `other`.
    pub fn crossing(&self, house: HouseIndex, other: HouseIndex) -> SlotSet {
        self.crossings[house * self.houses.len() + other]
    }

    /// The houses that hold every one of `cells`.
    pub fn houses_around(&self, cells: CellSet) -> impl Iterator<Item = HouseIndex> {
        let first = cells.first();
        let houses = first.into_iter().flat_map(|cell| self.slots(cell));
        (houses.map(|&(house, _)| house)).filter(move |&house| cells.is_subset(self.cells(house)))
    }
}
