//! Kropki's dots for a full board.

use super::dice::Dice;
use crate::grid::{Cell, Grid};
use crate::rules::{AllBlackDots, AllWhiteDots, BlackDot, Constraint, WhiteDot};

/// With every dot given, a puzzle needs few clues and is seldom hard. Otherwise it gets two dots in three.
pub(super) fn draw(digits: &Grid, gives_all: bool, dice: &mut Dice) -> Vec<Constraint> {
    let edges = dice.shuffled(digits.layout().shape().edges());
    let mut dots: Vec<_> = edges
        .into_iter()
        .filter_map(|edge| dot(digits, edge))
        .collect();
    if gives_all {
        dots.extend([AllWhiteDots::USUAL.into(), AllBlackDots::USUAL.into()]);
    } else {
        dots.truncate(dots.len() * 2 / 3);
    }
    dots
}

fn dot(digits: &Grid, edge: [Cell; 2]) -> Option<Constraint> {
    let (one, other) = (digits.get(edge[0])?.value(), digits.get(edge[1])?.value());
    let cells = edge[..].into();
    if one.max(other) == 2 * one.min(other) {
        return Some(BlackDot::new(cells, None).into());
    }
    (one.abs_diff(other) == 1).then(|| WhiteDot::new(cells, None).into())
}
