//! Which choices meet which needs.

use std::ops::BitAnd;

use super::fact::{Choice, Fact, Need};
use super::lists::Lists;
use crate::grid::{
    Cell, CellMap, CellSet, Demand, Digit, DigitSet, Grid, HouseIndex, Layout, Placement,
};

pub(crate) struct Cover<'a> {
    pub clues: &'a Grid,
    placements: Vec<Placement>,
    needs_of_choices: Lists<Need>,
    choices_of_needs: Lists<Choice>,
    /// The choice for each digit in each cell, cell by cell.
    choices: Vec<Option<Choice>>,
    /// For each cell, those that differ from it though they share no need. Empty if none do.
    rivals: Vec<Vec<Cell>>,
    cell_needs: CellMap<Option<Need>>,
    /// For each house, the need for each digit that it lacks.
    house_needs: Vec<[Option<Need>; Digit::HIGHEST]>,
    /// How many needs must be met. The later ones are of the layout's groups, and are met at most
    /// once.
    required_needs: usize,
}

impl<'a> Cover<'a> {
    /// `None` if the clues plainly break the rules.
    pub fn new(clues: &'a Grid) -> Option<Self> {
        Self::within(clues, |_| clues.layout().digits())
    }

    /// A cell's choices are only those of `allowed` that the clues leave.
    pub fn within(clues: &'a Grid, allowed: impl Fn(Cell) -> DigitSet) -> Option<Self> {
        let layout = clues.layout();
        let (lacking, lacking_in_groups) = (lacking_digits(clues)?, lacking_in_groups(clues)?);
        let mut needs = 0;
        let mut new_need = || {
            needs += 1;
            Need(needs - 1)
        };
        let cell_needs = CellMap::from_fn(layout.size(), |cell| {
            (clues.get(cell).is_none() && layout.shape().cells().contains(cell)).then(&mut new_need)
        });
        let mut house_needs = vec![[None; Digit::HIGHEST]; lacking.len()];
        for (needs, digits) in house_needs.iter_mut().zip(&lacking) {
            digits
                .iter()
                .for_each(|d| needs[d.index()] = Some(new_need()));
        }

        let required_needs = usize::from(needs);
        let group_need = |group: usize, digit: Digit| {
            Need((required_needs + group * layout.digit_count() + digit.index()) as u16)
        };
        let needs = required_needs + lacking_in_groups.len() * layout.digit_count();

        let (mut placements, mut needs_of_choices) = (Vec::new(), Lists::new());
        let (rivals, size) = (rivals(layout), layout.size());
        let (mut groups, mut choices) =
            (Vec::new(), vec![None; size * size * layout.digit_count()]);
        let rival_clues = |cell: Cell| -> DigitSet {
            let cells = rivals.get(cell.index(size)).into_iter().flatten();
            cells.filter_map(|&rival| clues.get(rival)).collect()
        };
        if clues
            .filled()
            .any(|(cell, digit)| rival_clues(cell).contains(digit))
        {
            return None;
        }
        for cell in clues.empty_cells() {
            groups.clear();
            groups.extend(
                (0..lacking_in_groups.len()).filter(|&group| layout.groups()[group].contains(cell)),
            );
            let houses = layout.houses_of(cell).iter();
            let left = houses
                .clone()
                .map(|&h| lacking[h])
                .chain(groups.iter().map(|&g| lacking_in_groups[g]));
            let own = (allowed(cell) & layout.allowed(cell)) - rival_clues(cell);
            for digit in left.fold(own, BitAnd::bitand).iter() {
                choices[cell.index(size) * layout.digit_count() + digit.index()] =
                    Some(Choice(placements.len() as u16));
                placements.push((cell, digit));
                let places = houses.clone().map(|&h| house_needs[h][digit.index()]);
                let required = [cell_needs[cell]].into_iter().chain(places).flatten();
                needs_of_choices.push(required.chain(groups.iter().map(|&g| group_need(g, digit))));
            }
        }
        Some(Self {
            required_needs,
            clues,
            placements,
            choices_of_needs: needs_of_choices.inverted(needs),
            needs_of_choices,
            choices,
            rivals,
            cell_needs,
            house_needs,
        })
    }

    pub fn layout(&self) -> &'a Layout {
        self.clues.layout()
    }

    pub fn choice_count(&self) -> usize {
        self.placements.len()
    }

    pub fn choices(&self) -> impl DoubleEndedIterator<Item = Choice> + use<> {
        (0..self.placements.len() as u16).map(Choice)
    }

    pub fn needs(&self) -> impl ExactSizeIterator<Item = Need> + use<> {
        (0..self.choices_of_needs.len() as u16).map(Need)
    }

    /// How many of the needs must be met. They come first.
    pub fn required_needs(&self) -> usize {
        self.required_needs
    }

    pub fn placement(&self, choice: Choice) -> Placement {
        self.placements[choice.index()]
    }

    /// `None` if the clues leave no such choice.
    pub fn choice(&self, (cell, digit): Placement) -> Option<Choice> {
        let layout = self.layout();
        self.choices[cell.index(layout.size()) * layout.digit_count() + digit.index()]
    }

    /// The choices that cannot be taken with `choice`, though they share no need with it.
    pub fn rivals_of(&self, choice: Choice) -> impl Iterator<Item = Choice> {
        let (cell, digit) = self.placement(choice);
        let cells = self
            .rivals
            .get(cell.index(self.layout().size()))
            .into_iter()
            .flatten();
        cells.filter_map(move |&rival| self.choice((rival, digit)))
    }

    /// Its cell's need first, and then one for each of the cell's houses and groups.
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

fn rivals(layout: &Layout) -> Vec<Vec<Cell>> {
    let (mut rivals, size) = (Vec::new(), layout.size());
    for &[one, other] in layout.rivals() {
        rivals.resize(size * size, Vec::new());
        rivals[one.index(size)].push(other);
        rivals[other.index(size)].push(one);
    }
    rivals
}

/// The digits that each house has no clue for, unless it has one twice.
fn lacking_digits(clues: &Grid) -> Option<Vec<DigitSet>> {
    let layout = clues.layout();
    let mut lacking = vec![layout.digits(); layout.houses().len()];
    for (cell, digit) in clues.filled() {
        if !layout.allowed(cell).contains(digit) {
            return None;
        }
        for &house in layout.houses_of(cell) {
            if !lacking[house].contains(digit) {
                return None;
            }
            lacking[house].remove(digit);
        }
    }
    Some(lacking)
}

/// The same for each group, unless one has more cells than there are digits.
fn lacking_in_groups(clues: &Grid) -> Option<Vec<DigitSet>> {
    let layout = clues.layout();
    let lacking = |group: &CellSet| {
        let mut held = group.into_iter().filter_map(|cell| clues.get(cell));
        let left = held.try_fold(layout.digits(), |left, digit| {
            left.contains(digit).then(|| left.without(digit))
        });
        left.filter(|_| group.len() <= layout.digit_count())
    };
    layout.groups().iter().map(lacking).collect()
}
