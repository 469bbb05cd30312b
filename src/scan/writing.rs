//! Tells print from handwriting better than one cell can, by comparing the grid's digits.
//!
//! A grid's clues share one ink and one size. So do its answers, more loosely.

use glam::Vec4;

use super::appearance::Appearance;
use super::chances::Chances;
use crate::grid::{Cell, CellMap};

/// The least spread of each trait among clues. Among answers it is wider.
const SPREAD: Vec4 = Vec4::new(0.08, 0.08, 0.15, 0.07);
const HAND_SPREAD: f32 = 1.5;
/// The spread of handwriting in general, for a digit that is like no other in the grid.
const ANY_PEN: f32 = 3.5;

/// Neither the shape nor the traits may count for more than these odds, since either can mislead.
const MOST_FOR_SHAPE: f32 = 9.0;
const MOST_FOR_TRAITS: f32 = 8.0;

#[derive(Clone, Copy)]
struct Member {
    cell: Cell,
    traits: Vec4,
    /// The logarithm of the odds that it is written: by its shape, and by all that is known.
    shape_odds: f32,
    odds: f32,
}

/// Expectation–maximisation over two groups, in which each digit is judged by the others.
pub(super) fn compare(chances: &mut CellMap<Chances>, digits: &[(Cell, Appearance)]) {
    let member = |&(cell, appearance): &(Cell, Appearance)| {
        let odds = chances[cell]
            .odds_of_writing()
            .clamp(-MOST_FOR_SHAPE, MOST_FOR_SHAPE);
        let (hue, height) = (appearance.hue(), appearance.height.max(0.1));
        Member {
            cell,
            traits: Vec4::new(hue.x, hue.y, appearance.darkness().ln(), height.ln()),
            shape_odds: odds,
            odds,
        }
    };
    let mut members: Vec<Member> = digits.iter().map(member).collect();
    for _ in 0..4 {
        let before = members.clone();
        for member in &mut members {
            let others = before.iter().filter(|other| other.cell != member.cell);
            member.odds = member.shape_odds + evidence(member.traits, &others);
        }
    }
    for Member { cell, odds, .. } in members {
        chances[cell] = chances[cell].with_odds_of_writing(odds);
    }
}

/// What the `others` add to the odds that a digit with these `traits` is written.
fn evidence<'a>(traits: Vec4, others: &(impl Iterator<Item = &'a Member> + Clone)) -> f32 {
    let group = |sign: f32, least| {
        let share = move |member: &Member| 1.0 / (1.0 + (-sign * member.odds).exp());
        Group::of(
            &others.clone().map(|member| (member.traits, share(member))),
            least,
        )
    };
    let (print, hand) = (group(-1.0, SPREAD), group(1.0, SPREAD * HAND_SPREAD));
    let any_pen = Group {
        size: 0.5,
        spread: SPREAD * ANY_PEN,
        ..print
    };
    let written = hand.density(traits) + any_pen.density(traits);
    let printed = print.density(traits) + 0.1 * any_pen.density(traits);
    (written / printed)
        .ln()
        .clamp(-MOST_FOR_TRAITS, MOST_FOR_TRAITS)
}

struct Group {
    size: f32,
    centre: Vec4,
    spread: Vec4,
}

impl Group {
    /// Each member belongs to it by a share.
    fn of(members: &(impl Iterator<Item = (Vec4, f32)> + Clone), least_spread: Vec4) -> Self {
        let size = members.clone().map(|(_, share)| share).sum::<f32>() + f32::EPSILON;
        let mean = |value: &dyn Fn(Vec4) -> Vec4| {
            members
                .clone()
                .map(|(traits, share)| value(traits) * share)
                .sum::<Vec4>()
                / size
        };
        let centre = mean(&|traits| traits);
        let variance = mean(&|traits| (traits - centre) * (traits - centre));
        let spread = variance.map(f32::sqrt).max(least_spread);
        Self {
            size,
            centre,
            spread,
        }
    }

    /// Student's t, whose long tails forgive a smudge or a glint.
    fn density(&self, traits: Vec4) -> f32 {
        const FREEDOM: f32 = 5.0;
        let distance = ((traits - self.centre) / self.spread).length_squared();
        let falloff = (1.0 + distance / FREEDOM).powf(-(FREEDOM + 4.0) / 2.0);
        self.size * falloff / self.spread.element_product()
    }
}
