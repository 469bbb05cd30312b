//! Tells clues from answers, once the puzzle's rules are known.

use glam::Vec2;

use super::chances::Chances;
use super::classify::Digits;
use super::draft::{Reading, clues_of};
use super::solving::is_sound;
use super::statistics::median;
use super::tint::AnswerSplit;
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

pub(super) fn attribute(digits: &Digits, layout: &Layout) -> Attribution {
    let mut chances = digits.chances.clone();
    let readings = chances.map(Reading::likeliest);
    let count =
        |kind: fn(Reading) -> Option<Digit>| readings.values().copied().filter_map(kind).count();
    // A few neat digits of a copy may pass for print.
    let is_copied =
        2 * count(Reading::clue) < styles::fewest_clues(layout).min(count(Reading::answer));
    let has_pen = !is_copied && digits.in_pen.len() >= FEWEST_IN_PEN;
    // On a screen, a digit that only stands out as a pen would is typed.
    let is_typed = |cell| digits.is_flat && !has_pen && !digits.in_pen.contains(cell);
    for cell in layout
        .cells()
        .filter(|&cell| readings[cell] != Reading::Empty)
    {
        if is_copied || is_typed(cell) {
            chances[cell] = chances[cell].with_answer_share(0.0);
        }
    }
    let printed = clues_of(&chances.map(Reading::likeliest), layout);
    let mut split = match (has_pen, digits.is_flat) {
        (false, is_flat) => typed::split(&printed, &digits.appearances, is_flat),
        (true, true) => in_the_pen_s_ink(&printed, digits),
        (true, false) => AnswerSplit::default(),
    };
    if digits.is_flat {
        split = of_killer(&printed, split, digits).unwrap_or(split);
    }
    for (cell, share) in layout
        .cells()
        .filter_map(|cell| Some((cell, split.share(cell)?)))
    {
        chances[cell] = chances[cell].with_answer_share(share);
    }
    Attribution { chances, is_copied }
}

/// A program may type its answers in a script, and some of those pass for print.
fn in_the_pen_s_ink(printed: &Grid, digits: &Digits) -> AnswerSplit {
    let (all, hue) = (styles::filled(printed), |cell| {
        digits.appearances[cell].hue()
    });
    let pen = Vec2::from(
        [0, 1].map(|axis| median(digits.in_pen.into_iter().map(|cell| hue(cell)[axis]))),
    );
    let is_alike = |&cell: &Cell| hue(cell).length() > COLOURED.max(2.0 * hue(cell).distance(pen));
    let answers: CellSet = all.into_iter().filter(is_alike).collect();
    let leaves_a_puzzle = (all - answers).len() >= styles::fewest_clues(printed.layout());
    AnswerSplit {
        answers: if leaves_a_puzzle {
            answers
        } else {
            CellSet::EMPTY
        },
        odd: CellSet::EMPTY,
    }
}

/// A killer needs no clues, so all its digits may be answers. Those in colour are. With none in colour
/// all are, unless they are black on white and all right, as a publisher's would be.
fn of_killer(printed: &Grid, split: AnswerSplit, digits: &Digits) -> Option<AnswerSplit> {
    let rules = printed.layout().rules();
    let caged = styles::filled(printed)
        .into_iter()
        .filter(|&cell| rules.cage_at(cell).is_some());
    let caged: CellSet = caged.collect();
    let is_coloured = |&cell: &Cell| digits.appearances[cell].hue().length() > COLOURED;
    let coloured: CellSet = caged.into_iter().filter(is_coloured).collect();
    let answers = if !coloured.is_empty() {
        coloured | split.answers
    } else if !caged.is_empty() && (digits.is_negative || !is_sound(printed)) {
        caged
    } else {
        return None;
    };
    let clues = printed.changed(answers.into_iter().map(|cell| (cell, None)));
    is_sound(&clues).then_some(AnswerSplit {
        answers,
        odd: CellSet::EMPTY,
    })
}
