//! The ways in which typed digits fall into two styles: by tint, ink, weight or size.

use glam::Vec3;

use super::answer_split::AnswerSplit;
use super::appearance::Appearance;
use super::statistics::median;
use super::tint;
use crate::grid::{Cell, CellMap, CellSet, DigitSet, Grid, Layout};

/// Two inks are the same if they are nearer than this.
const SAME_INK: f32 = 0.22;
/// One digit differs between two styles by more than this share of its weight or its size.
const LEAST_STEP: f32 = 0.11;
/// Fewer digits may well be lighter or smaller than the rest by chance.
const FEWEST_LESSER: usize = 3;

/// A split that the styles suggest. It is yet to be judged by the clues that it leaves.
pub(super) struct ProposedSplit {
    pub split: AnswerSplit,
    /// The difference in style is plain to see, and programs most often mean it this way round.
    pub is_usual: bool,
}

pub(super) fn filled(printed: &Grid) -> CellSet {
    printed.filled().map(|(cell, _)| cell).collect()
}

/// About the fewest that a published puzzle with these rules has.
pub(super) fn fewest_clues(layout: &Layout) -> usize {
    let cells = layout.size() * layout.size();
    match (layout.is_classic(), layout.tells_digits_apart()) {
        (true, _) => cells / 5 + 1,
        (false, false) => cells / 8,
        (false, true) => 0,
    }
}

pub(super) fn proposed_splits(
    printed: &Grid,
    appearances: &CellMap<Appearance>,
    is_screenshot: bool,
) -> Vec<ProposedSplit> {
    let (all, papers) = (
        filled(printed),
        appearances.map(|appearance| appearance.paper),
    );
    let by_paper = is_screenshot
        .then(|| tint::splits(&papers, all, printed.layout()))
        .into_iter()
        .flatten();
    let mut splits: Vec<_> = by_paper
        .map(|split| ProposedSplit {
            split,
            is_usual: true,
        })
        .collect();

    splits.extend(is_screenshot.then(|| ProposedSplit {
        split: tint::like_empty_cells(&papers, all),
        is_usual: false,
    }));

    let inks = appearances.map(|appearance| appearance.ink);
    for (rank, ink) in common_inks(printed, &inks).into_iter().enumerate() {
        splits.extend(by_ink(ink, printed, &inks).map(|split| ProposedSplit {
            split,
            is_usual: rank == 0,
        }));
    }
    // Where there may be no clue at all, nothing would tell a slight difference from chance.
    if fewest_clues(printed.layout()) == 0 {
        return splits;
    }
    let traits: [fn(&Appearance) -> f32; 2] = [|it| it.weight, |it| it.height];
    for answers in traits
        .into_iter()
        .filter_map(|measure| lesser_digits(printed, &appearances.map(measure)))
    {
        splits.push(ProposedSplit {
            split: AnswerSplit::certain(answers),
            is_usual: false,
        });
    }
    splits
}

fn distance(one: Vec3, other: Vec3) -> f32 {
    (one - other).abs().max_element()
}

/// The inks that are shared by enough digits to be most of the clues, darkest first.
fn common_inks(printed: &Grid, inks: &CellMap<Vec3>) -> Vec<Vec3> {
    let mut all: Vec<Vec3> = filled(printed).into_iter().map(|cell| inks[cell]).collect();
    all.sort_by(|a, b| a.max_element().total_cmp(&b.max_element()));
    let mut common: Vec<Vec3> = Vec::new();
    for &ink in &all {
        let alike = all
            .iter()
            .filter(|&&other| distance(ink, other) < SAME_INK / 2.0)
            .count();
        let is_new = common.iter().all(|&other| distance(ink, other) > SAME_INK);
        common.extend((is_new && 5 * alike >= 3 * fewest_clues(printed.layout())).then_some(ink));
    }
    common
}

/// The split in which the clues are the digits with this `ink`. `None` if no clear gap parts it
/// from the other inks.
fn by_ink(ink: Vec3, printed: &Grid, inks: &CellMap<Vec3>) -> Option<AnswerSplit> {
    let all = filled(printed);
    let like = |ink: Vec3, reach: f32| {
        all.into_iter()
            .filter(|&cell| distance(inks[cell], ink) <= reach)
            .collect::<CellSet>()
    };
    let others = all - like(ink, SAME_INK);
    // Across a photo, ink changes by degrees.
    let is_apart = others
        .into_iter()
        .all(|cell| like(inks[cell], SAME_INK / 2.0).is_subset(&others));
    // A third ink that only one digit has is a highlight, which lights clues and answers alike.
    let is_lit = |&cell: &Cell| {
        let alike = like(inks[cell], SAME_INK);
        alike != others && alike.len() > 1 && digits_in(alike, printed).len() == 1
    };
    let unsure =
        (others & printed.cells_in_conflict()) | others.into_iter().filter(is_lit).collect();
    is_apart.then_some(AnswerSplit {
        answers: others - unsure,
        unsure,
    })
}

fn digits_in(cells: CellSet, printed: &Grid) -> DigitSet {
    cells
        .into_iter()
        .filter_map(|cell| printed.get(cell))
        .collect()
}

/// The digits that are lighter or smaller than the rest by this `measure`, if some plainly are.
fn lesser_digits(printed: &Grid, measure: &CellMap<f32>) -> Option<CellSet> {
    let mut cells: Vec<Cell> = filled(printed).into_iter().collect();
    cells.sort_by(|&a, &b| measure[a].total_cmp(&measure[b]));
    let step = |at: usize| measure[cells[at]] / measure[cells[at - 1]];
    let latest = cells.len().saturating_sub(fewest_clues(printed.layout()));
    let cut = (FEWEST_LESSER..=latest).max_by(|&a, &b| step(a).total_cmp(&step(b)))?;
    let (lesser, greater) = (CellSet::from(&cells[..cut]), CellSet::from(&cells[cut..]));
    // Digits differ among themselves, so only the same digit in both styles shows that there are two.
    let shared = digits_in(lesser, printed) & digits_in(greater, printed);
    let usual = |cells: CellSet, digit| {
        median(
            cells
                .into_iter()
                .filter(|&cell| printed.holds((cell, digit)))
                .map(|cell| measure[cell]),
        )
    };
    let ratio = median(
        shared
            .iter()
            .map(|digit| usual(greater, digit) / usual(lesser, digit)),
    );
    (ratio > 1.0 + LEAST_STEP && step(cut) > 1.0 + LEAST_STEP / 2.0).then_some(lesser)
}
