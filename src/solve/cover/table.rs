//! Which choices meet which needs.

use super::fact::{Choice, Fact, Need};
use super::lists::Lists;
use crate::grid::{Cell, CellMap, Demand, Digit, DigitSet, Grid, HouseIndex, Layout, Placement};

pub(crate) struct Cover<'a> {
    pub clues: &'a Grid,
    placements: Vec<Placement>,
    needs_of_choices: Lists<Need>,
    choices_of_needs: Lists<Choice>,
    cell_needs: CellMap<Option<Need>>,
    /// For each house, for each digit.
    house_needs: Vec<[Option<Need>; Digit::HIGHEST]>,
}

impl<'a> Cover<'a> {
    /// `None` if the clues conflict.
    pub fn new(clues: &'a Grid) -> Option<Self> {
        Self::within(clues, |_| clues.layout().digits())
    }

    /// A cell's choices are only those of `allowed` that the clues leave.
    pub fn within(clues: &'a Grid, allowed: impl Fn(Cell) -> DigitSet) -> Option<Self> {
        let layout = clues.layout();
        let lacking = lacking_digits(clues)?;
        let mut needs = 0;
        let mut new_need = || {
            needs += 1;
            Need(needs - 1)
        };
        let cell_needs = CellMap::from_fn(layout.size(), |cell| {
            clues.get(cell).is_none().then(&mut new_need)
        });
        let mut house_needs = vec![[None; Digit::HIGHEST]; lacking.len()];
        for (needs, digits) in house_needs.iter_mut().zip(&lacking) {
            digits
                .iter()
                .for_each(|d| needs[d.index()] = Some(new_need()));
        }

        let (mut placements, mut needs_of_choices) = (Vec::new(), Lists::new());
        for cell in clues.empty_cells() {
            let houses = layout.houses_of(cell).iter();
            let candidates = (houses.clone()).fold(allowed(cell), |set, &h| set & lacking[h]);
            for digit in candidates.iter() {
                placements.push((cell, digit));
                let places = houses.clone().map(|&h| house_needs[h][digit.index()]);
                needs_of_choices.push([cell_needs[cell]].into_iter().chain(places).flatten());
            }
        }
        Some(Self {
            clues,
            placements,
            choices_of_needs: needs_of_choices.inverted(needs.into()),
            needs_of_choices,
            cell_needs,
            house_needs,
        })
    }

    pub fn layout(&self) -> &Layout {
        self.clues.layout()
    }

    pub fn choice_count(&self) -> usize {
        self.placements.len()
    }

    pub fn choices(&self) -> impl Iterator<Item = Choice> + use<> {
        (0..self.placements.len() as u16).map(Choice)
    }

    pub fn needs(&self) -> impl ExactSizeIterator<Item = Need> + use<> {
        (0..self.choices_of_needs.len() as u16).map(Need)
    }

    pub fn placement(&self, choice: Choice) -> Placement {
        self.placements[choice.index()]
    }

    /// Its cell's need first, and then one for each of the cell's houses.
    pub fn needs_of(&self, choice: Choice) -> &[Need] {
        &self.needs_of_choices[choice.index()]
    }

    pub fn choices_of(&self, need: Need) -> &[Choice] {
        &self.choices_of_needs[need.index()]
    }

    /// What `need` stands for, unless it has no choice at all.
    pub fn demand(&self, need: Need) -> Option<Demand> {
        let choice = *self.choices_of(need).first()?;
        let (cell, digit) = self.placement(choice);
        let mut places = self.needs_of(choice)[1..]
            .iter()
            .zip(self.layout().houses_of(cell));
        let place = places.find(|&(&other, _)| other == need);
        Some(place.map_or(Demand::DigitFor(cell), |(_, &house)| {
            Demand::PlaceFor(digit, house)
        }))
    }

    /// That one of the need's choices is taken.
    pub fn clause_of(&self, need: Need) -> impl Iterator<Item = Fact> {
        self.choices_of(need).iter().copied().map(Fact::taken)
    }

    /// `None` where a clue meets it.
    pub fn digit_for(&self, cell: Cell) -> Option<Need> {
        self.cell_needs[cell]
    }

    /// `None` where a clue meets it.
    pub fn place_for(&self, digit: Digit, house: HouseIndex) -> Option<Need> {
        self.house_needs[house][digit.index()]
    }
}

/// The digits that each house has no clue for, unless it has one twice.
fn lacking_digits(clues: &Grid) -> Option<Vec<DigitSet>> {
    let layout = clues.layout();
    let mut lacking = vec![layout.digits(); layout.houses().len()];
    for (cell, digit) in clues.filled() {
        for &house in layout.houses_of(cell) {
            if !lacking[house].contains(digit) {
                return None;
            }
            lacking[house].remove(digit);
        }
    }
    Some(lacking)
}
