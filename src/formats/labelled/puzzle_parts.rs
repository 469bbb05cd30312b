//! The parts of one puzzle, as they are found.

use super::block::Block;
use super::part::{self, Part};
use super::total_list;
use crate::formats::alphabet::Symbol;
use crate::formats::entry::{Entry, EntryResult, Form};
use crate::formats::error::Fault;
use crate::formats::listed_cages::{self, ListedCage};
use crate::formats::rule_parts;
use crate::grid::{Cell, CellSet, Game, Grid, Layout};
use crate::rules::Rules;
use crate::text::text;

#[derive(Default)]
pub(super) struct PuzzleParts<'a> {
    /// Unless it is set beforehand, the first block sets it.
    size: Option<usize>,
    clues: Option<Block<'a>>,
    regions: Option<Block<'a>>,
    cages: Option<Block<'a>>,
    totals: Option<Block<'a>>,
    /// From a list: the total of each cell's cage.
    listed_totals: Option<Result<Vec<&'a str>, Fault<'a>>>,
    listed_cages: Option<Result<Vec<ListedCage<'a>>, Fault<'a>>>,
    has_solution: bool,
}

impl<'a> PuzzleParts<'a> {
    pub fn of_size(size: Option<usize>) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    fn blocks(&self) -> impl Iterator<Item = &Block<'a>> {
        let all = [&self.clues, &self.regions, &self.cages, &self.totals];
        all.into_iter().flatten()
    }

    pub fn size(&self) -> Option<usize> {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.blocks().next().is_none() && self.listed_cages.is_none()
    }

    pub fn has_cages(&self) -> bool {
        self.cages.is_some() || self.totals.is_some() || self.listed_cages.is_some()
    }

    fn has_totals(&self) -> bool {
        self.totals.is_some() || self.listed_totals.is_some()
    }

    /// Whether `block` is the one thing that it lacks to be a variant, whatever title stands between.
    pub fn is_waiting_for(&self, block: &Block) -> bool {
        let is_alone = self.blocks().count() == 1 && self.listed_totals.is_none();
        is_alone
            && match Part::of(block) {
                Some(Part::Digits) => self.regions.is_some(),
                Some(Part::Regions) => self.clues.is_some(),
                Some(Part::Cages) => self.totals.is_some(),
                Some(Part::Totals) => self.cages.is_some(),
                None => false,
            }
    }

    /// Returns whether it had room for `block`. If not, that is the next puzzle's.
    pub fn take(&mut self, mut block: Block<'a>) -> bool {
        if *self.size.get_or_insert(block.size) != block.size {
            return false;
        }
        let is_caged = self.listed_cages.is_some() || self.listed_totals.is_some();
        let slot = match Part::of(&block) {
            Some(Part::Digits) if self.is_solved_by(&block) => {
                return !std::mem::replace(&mut self.has_solution, true);
            }
            Some(Part::Digits) => &mut self.clues,
            Some(Part::Regions) => &mut self.regions,
            _ if is_caged => return false,
            Some(Part::Totals) => &mut self.totals,
            Some(Part::Cages) => match &mut self.cages {
                // A total in every cell looks like a label, but fewer of those differ.
                Some(first) if self.totals.is_none() => {
                    let kinds = |block| part::group_sizes(block).len();
                    if part::may_be_totals(first) && kinds(first) < kinds(&block) {
                        std::mem::swap(first, &mut block);
                    } else if !part::may_be_totals(&block) {
                        return false;
                    }
                    &mut self.totals
                }
                cages => cages,
            },
            None => return false,
        };
        let has_room = slot.is_none();
        slot.get_or_insert(block);
        has_room
    }

    fn is_solved_by(&self, block: &Block) -> bool {
        let is_empty = |cell: &&str| Symbol::of(cell).is_empty();
        let agrees = |(clue, digit): (&&str, &&str)| is_empty(clue) || clue == digit;
        !block.cells.iter().any(is_empty)
            && self.clues.as_ref().map_or(self.has_cages(), |clues| {
                clues.cells.iter().any(is_empty) && clues.cells.iter().zip(&block.cells).all(agrees)
            })
    }

    pub fn take_cage_list(&mut self, cages: Result<Vec<ListedCage<'a>>, Fault<'a>>) {
        self.listed_cages = Some(cages);
    }

    /// Takes the list that `text` starts with, if it lacks totals. Returns the text after that.
    pub fn take_total_list(&mut self, text: &'a str) -> Option<&'a str> {
        let cages = self.cages.as_ref().filter(|_| !self.has_totals())?;
        let (totals, rest) = total_list::read(text, cages)?;
        self.listed_totals = Some(totals);
        Some(rest)
    }

    /// `None` unless it is a variant.
    pub fn finish(mut self) -> Option<EntryResult<'a>> {
        // On a small board, cages may look like regions.
        if self.totals.is_some() && self.cages.is_none() {
            self.cages = self.regions.take();
        }
        // A grid of conflicts or of pencil marks has fewer equal neighbours or fewer labels, and
        // an id is shorter.
        let are_surely_cages = |cages: &Block| {
            cages.size >= 6
                && part::equal_neighbours(cages) * 3 >= cages.cells.len()
                && part::group_sizes(cages).len() > cages.size + 1
        };
        let is_killer = self
            .cages
            .as_ref()
            .is_some_and(|cages| self.has_totals() || are_surely_cages(cages));
        let is_jigsaw = self.regions.is_some() && self.clues.is_some();
        (is_killer || is_jigsaw || self.listed_cages.is_some())
            .then(|| Ok(Entry::new(self.into_game()?, Form::Rows)))
    }

    fn into_game(mut self) -> Result<Game, Fault<'a>> {
        let blocks = [
            &mut self.clues,
            &mut self.regions,
            &mut self.cages,
            &mut self.totals,
        ];
        blocks.into_iter().flatten().try_for_each(Block::check)?;
        let listed_cages = self.listed_cages.take().transpose()?.unwrap_or_default();
        let Some((size, at)) = self.blocks().next().map(|block| (block.size, block.at)) else {
            return listed_cages::put_on(None, &listed_cages, listed_cages[0].at);
        };
        let mut rules = match &self.regions {
            Some(regions) => rule_parts::with_labelled_regions(&regions.cells, regions.at)?,
            None => rule_parts::with_boxes(size, at)?,
        };
        if let Some(cages) = &self.cages {
            let totals = self
                .listed_totals
                .or(self.totals.map(|totals| Ok(totals.cells)));
            let totals = totals.ok_or_else(|| Fault::new(cages.at, text!(read_no_totals)))??;
            add_cages(&mut rules, cages, &totals)?;
        }
        let game = Game::from_clues(&match &self.clues {
            Some(clues) => rule_parts::read_clues(rules, &clues.cells, clues.at)?,
            None => Grid::empty(&Layout::new(rules)),
        });
        match listed_cages.first() {
            Some(first) => listed_cages::put_on(Some(game), &listed_cages, first.at),
            None => Ok(game),
        }
    }
}

fn add_cages<'a>(
    rules: &mut Rules,
    labels: &Block<'a>,
    totals: &[&'a str],
) -> Result<(), Fault<'a>> {
    let label = |cell: Cell| labels.cells[cell.index(labels.size)];
    let total = |cell: Cell| totals[cell.index(labels.size)];
    let has_total = |cells: &CellSet| {
        cells
            .into_iter()
            .any(|cell| !Symbol::of(total(cell)).is_empty())
    };
    let mut cages = Vec::new();
    for group in CellSet::grouped(
        rules
            .shape()
            .cells()
            .into_iter()
            .map(|cell| (cell, label(cell))),
    ) {
        let first = group.first().unwrap_or_default();
        let pieces = group.pieces();
        if !part::is_label(label(first)) || (label(first) == "0" && !has_total(&group)) {
            if let Some(cell) = group.into_iter().find(|&cell| has_total(&cell.into())) {
                return Err(Fault::new(
                    total(cell),
                    text!(read_total_without_cage, cell),
                ));
            }
        } else if pieces.iter().filter(|piece| has_total(piece)).count() > 1 {
            // The label is a colour, which cages share that do not touch.
            cages.extend(pieces);
        } else {
            cages.push(group);
        }
    }
    rule_parts::add_cages(rules, cages, |cell| {
        Ok((rule_parts::read_total(total(cell))?, total(cell)))
    })
}
