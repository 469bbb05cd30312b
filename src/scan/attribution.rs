//! Tells clues from answers, once the puzzle's rules are known.

use glam::Vec2;

use super::answer_split::AnswerSplit;
use super::chances::Chances;
use super::classify::SeenDigits;
use super::draft::{Reading, clues_of};
use super::solving::has_one_solution;
use super::statistics::median;
use super::{styles, typed};
use crate::grid::{Cell, CellMap, CellSet, Digit, Grid, Layout};

/// A grid with so many handwritten answers has no typed ones.
const FEWEST_IN_PEN: usize = 3;
/// An ink with more of a hue than this is coloured.
const COLOURED: f32 = 0.3;

/// The chances in which "printed" means a clue, and "written" an answer.
pub(super) struct Attribution {
    pub chances: CellMap<Chances>,
    /// The clues are handwritten too.
    pub is_copied: bool,
}

pub(super) fn attribute(digits: &SeenDigits, layout: &Layout) -> Attribution {
    let mut chances = digits.chances.clone();
    let readings = chances.map(Reading::likeliest);
    let count =
        |kind: fn(Reading) -> Option<Digit>| readings.values().copied().filter_map(kind).count();
    // A few neat digits of a copy may pass for print.
    let is_copied =
        2 * count(Reading::clue) < styles::fewest_clues(layout).min(count(Reading::answer));
    let has_pen = !is_copied && digits.in_pen.len() >= FEWEST_IN_PEN;
    // In a screenshot with no handwriting, a digit is typed even if its colour suggests a pen.
    let is_typed = |cell| digits.is_screenshot && !has_pen && !digits.in_pen.contains(cell);
    for cell in layout
        .cells()
        .filter(|&cell| readings[cell] != Reading::Empty)
    {
        if is_copied || is_typed(cell) {
            chances[cell] = chances[cell].with_answer_share(0.0);
        }
    }
    let printed = clues_of(&chances.map(Reading::likeliest), layout);
    let mut split = match (has_pen, digits.is_screenshot) {
        (false, is_screenshot) => typed::split(&printed, &digits.appearances, is_screenshot),
        (true, true) => split_by_pen_colour(&printed, digits),
        (true, false) => AnswerSplit::default(),
    };
    if digits.is_screenshot {
        split = split_in_killer(&printed, split, digits).unwrap_or(split);
    }
    for (cell, share) in layout
        .cells()
        .filter_map(|cell| Some((cell, split.share(cell)?)))
    {
        chances[cell] = chances[cell].with_answer_share(share);
    }
    Attribution { chances, is_copied }
}

/// A program may type its answers in a handwriting font, and some of those pass for print. They
/// still have the colour of the ones that pass for pen.
fn split_by_pen_colour(printed: &Grid, digits: &SeenDigits) -> AnswerSplit {
    let (all, hue) = (styles::filled(printed), |cell| {
        digits.appearances[cell].hue()
    });
    let pen = Vec2::from(
        [0, 1].map(|axis| median(digits.in_pen.into_iter().map(|cell| hue(cell)[axis]))),
    );
    let is_alike = |&cell: &Cell| hue(cell).length() > COLOURED.max(2.0 * hue(cell).distance(pen));
    let answers: CellSet = all.into_iter().filter(is_alike).collect();
    let leaves_a_puzzle = (all - answers).len() >= styles::fewest_clues(printed.layout());
    if leaves_a_puzzle {
        AnswerSplit::certain(answers)
    } else {
        AnswerSplit::default()
    }
}

/// A killer needs no clues, so all its digits may be answers. If some are coloured, those are the
/// answers. Otherwise all are, unless they are dark on light paper and give one solution, as a
/// publisher's clues would.
fn split_in_killer(printed: &Grid, split: AnswerSplit, digits: &SeenDigits) -> Option<AnswerSplit> {
    let rules = printed.layout().rules();
    let caged = styles::filled(printed)
        .into_iter()
        .filter(|&cell| rules.cage_at(cell).is_some());
    let caged: CellSet = caged.collect();
    let is_coloured = |&cell: &Cell| digits.appearances[cell].hue().length() > COLOURED;
    let coloured: CellSet = caged.into_iter().filter(is_coloured).collect();
    let answers = if !coloured.is_empty() {
        coloured | split.answers
    } else if !caged.is_empty() && (digits.is_negative || !has_one_solution(printed)) {
        caged
    } else {
        return None;
    };
    let clues = printed.changed(answers.into_iter().map(|cell| (cell, None)));
    has_one_solution(&clues).then_some(AnswerSplit::certain(answers))
}
