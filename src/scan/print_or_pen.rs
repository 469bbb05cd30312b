//! Tells print from handwriting better than one cell can, by comparing the grid's digits.
//!
//! A grid's clues share one ink and one size, and most often a symmetry. Its answers share their ink
//! and size too, more loosely.

use glam::Vec4;

use super::appearance::Appearance;
use super::chances::Chances;
use super::symmetry;
use crate::grid::{Cell, CellMap, CellSet, Symmetry};

/// The least spread of each trait among clues. Among answers it is wider.
const SPREAD: Vec4 = Vec4::new(0.08, 0.08, 0.15, 0.07);
const HAND_SPREAD: f32 = 1.5;
/// The spread of handwriting in general, for a digit that is like no other in the grid.
const ANY_PEN: f32 = 3.5;

/// Neither the shape nor the traits may count for more than these odds, since either can mislead.
const MOST_FOR_SHAPE: f32 = 9.0;
const MOST_FOR_TRAITS: f32 = 8.0;
/// The most that symmetry adds to the odds.
const FOR_SYMMETRY: f32 = 8.0;
/// A symmetry counts only if it is spoilt by at most one clue in this many.
const CLUES_PER_LONE_CLUE: usize = 6;
const PLAINLY_WRITTEN: f32 = 2.0;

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
    let for_symmetry = by_symmetry(&members, chances.size());
    for Member { cell, odds, .. } in members {
        chances[cell] = chances[cell].with_answer_share(chance_of(odds + for_symmetry[cell]));
    }
}

/// The chance that has these `odds`.
fn chance_of(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// What the cells opposite each one add to the odds that it is written.
fn by_symmetry(members: &[Member], size: usize) -> CellMap<f32> {
    let clues: CellSet = members
        .iter()
        .filter(|member| member.odds < 0.0)
        .map(|member| member.cell)
        .collect();
    let fewest = symmetry::fits(clues, size)
        .map(|(_, lone)| lone)
        .min()
        .unwrap_or(0);
    // Some puzzles are only nearly symmetric, so a lone clue is no sign that anyone has written.
    let has_writing = members.iter().any(|member| member.odds > PLAINLY_WRITTEN);
    let holds = |lone| {
        has_writing
            && clues.len() > 2 * size
            && lone <= (fewest + 2).min(clues.len() / CLUES_PER_LONE_CLUE)
    };
    let symmetries: Vec<Symmetry> = symmetry::fits(clues, size)
        .filter_map(|(symmetry, lone)| holds(lone).then_some(symmetry))
        .collect();
    let odds_at = |cell| {
        let member = members.iter().find(|member| member.cell == cell);
        member.map_or(FOR_SYMMETRY, |member| {
            member.odds.clamp(-FOR_SYMMETRY, FOR_SYMMETRY)
        })
    };
    CellMap::from_fn(size, |cell| {
        let images = symmetries.iter().map(|symmetry| symmetry.image(cell, size));
        // Two neat answers may stand opposite each other, but seldom in every way.
        images
            .filter(|&image| image != cell)
            .map(odds_at)
            .reduce(f32::max)
            .unwrap_or(0.0)
    })
}

/// What the `others` add to the odds that a digit with these `traits` is written.
fn evidence<'a>(traits: Vec4, others: &(impl Iterator<Item = &'a Member> + Clone)) -> f32 {
    let group = |sign: f32, least| {
        let share = move |member: &Member| chance_of(sign * member.odds);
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
