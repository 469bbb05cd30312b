//! Finds a killer's cages. Each is walled in, and has one total in its first cell.

use super::groups::{agreement, gathered};
use super::sides::{Sides, WallStyle, Walls};
use super::totals::{self, SeenCage};
use crate::grid::{Cell, CellMap, CellSet};
use crate::rules::{Rules, Shape};
use crate::scan::classify::SeenDigits;
use crate::scan::draft::Reading;
use crate::scan::models::TotalPrediction;
use crate::scan::parallel::map_cells;
use crate::scan::patch::{GridImage, TOTAL_FRAME};

/// A side with better odds than these is plainly a wall, or plainly none.
const PLAIN: f32 = 3.0;

/// When a group of cells is taken to have no total, and so joins a neighbour across a wall.
#[derive(Clone, Copy)]
struct Joining {
    /// A total that is less clear than this counts as none.
    clearest_ignored: f32,
    /// The power to which a total's clarity is raised in judging that.
    weight_of_clarity: f32,
    /// A wall with higher odds than these is never crossed.
    plainest_wall: f32,
}

/// A cursor's frame or a shadow's edge may pass for a wall, and a smudge for a total. So a bolder
/// way is tried too.
const JOININGS: [Joining; 2] = [
    Joining {
        clearest_ignored: 0.1,
        weight_of_clarity: 0.0,
        plainest_wall: PLAIN,
    },
    Joining {
        clearest_ignored: 0.5,
        weight_of_clarity: 0.5,
        plainest_wall: f32::INFINITY,
    },
];

pub(super) struct Cages {
    /// How their walls are drawn.
    pub style: WallStyle,
    seen: Vec<SeenCage>,
    /// The sum of the digits that stand alone, in place of cages of one cell.
    uncaged_sum: Option<usize>,
    /// The first cell of each small group that has no total, and so is no cage.
    strays: CellSet,
    /// It is higher the more the groups are like cages.
    merit: f32,
}

impl Cages {
    pub fn find(
        image: &GridImage,
        sides: &Sides,
        digits: &SeenDigits,
        shape: &Shape,
    ) -> Option<Self> {
        let all = WallStyle::ALL.map(|style| (style, sides.walls(style)));
        let starts = all.iter().fold(CellSet::EMPTY, |all, (_, walls)| {
            all | possible_first_cells(walls, shape)
        });
        let predictions = map_cells(shape.size(), |cell| {
            let predict = || total_at(cell, image);
            starts.contains(cell).then(predict).unwrap_or_default()
        });
        let ways = all
            .iter()
            .flat_map(|walls| JOININGS.map(|joining| (walls, joining)));
        let found = ways.filter_map(|((style, walls), joining)| {
            Self::within(*style, walls, joining, &predictions, digits, shape)
        });
        found.reduce(|best, next| if next.merit > best.merit { next } else { best })
    }

    /// The cages that these `walls` enclose, unless too few of the groups are like cages.
    fn within(
        style: WallStyle,
        walls: &Walls,
        joining: Joining,
        predictions: &CellMap<TotalPrediction>,
        digits: &SeenDigits,
        shape: &Shape,
    ) -> Option<Self> {
        let is_total = |cell: Cell, least: f32| {
            predictions[cell].presence * predictions[cell].clarity().powf(joining.weight_of_clarity)
                > least
        };
        let with_totals: CellSet = possible_first_cells(walls, shape)
            .into_iter()
            .filter(|&cell| is_total(cell, 0.5))
            .collect();
        if with_totals.len() < 2 {
            return None;
        }
        let lone_digit = |group: CellSet| {
            let cell = group.first().filter(|_| group.len() == 1)?;
            Reading::likeliest(&digits.chances[cell]).clue()
        };
        let lacks_a_total = |group: CellSet| {
            group
                .into_iter()
                .all(|cell| !is_total(cell, joining.clearest_ignored))
                && lone_digit(group).is_none()
        };
        let groups = gathered(walls, shape.size(), |one, other, odds| {
            match (one.intersects(&with_totals), other.intersects(&with_totals)) {
                (true, true) => odds < -PLAIN,
                _ => {
                    odds < 0.0
                        || (odds < joining.plainest_wall
                            && (lacks_a_total(one) || lacks_a_total(other)))
                }
            }
        });
        let unsure: CellSet = agreement(&groups, walls)
            .filter(|&(_, odds)| odds < PLAIN / 2.0)
            .flat_map(|(cells, _)| cells)
            .collect();

        let mut found = Self {
            style,
            seen: Vec::new(),
            uncaged_sum: Some(0),
            strays: CellSet::EMPTY,
            merit: 0.0,
        };
        let (mut good, mut bad) = (0.0, 0.0);
        for &group in &groups {
            let first = group.first()?;
            if group.len() <= shape.size() && predictions[first].presence > 0.1 {
                let cage =
                    SeenCage::new(group, &predictions[first], group.intersects(&unsure), shape);
                // Pencil marks between a program's tiles pass for cages of one cell.
                good += f32::from(cage.is_possible && group.len() > 1);
                bad += f32::from(!cage.is_possible);
                found.seen.push(cage);
            } else if let Some(digit) = lone_digit(group) {
                found.uncaged_sum = found.uncaged_sum.map(|sum| sum + digit.value());
            } else {
                found.uncaged_sum = None;
                found.strays.insert(first);
                bad += 0.5;
            }
        }
        // A killer with cages on only a part of its board has holes between them.
        if 2 * found
            .seen
            .iter()
            .map(|cage| cage.cells.len())
            .sum::<usize>()
            < shape.cells().len()
        {
            found.strays = CellSet::EMPTY;
        }
        let fit = agreement(&groups, walls)
            .map(|(_, odds)| odds.min(PLAIN))
            .sum::<f32>()
            / walls.len() as f32;
        found.merit = good - bad + fit;
        let fewest = if style == WallStyle::Outline {
            2.0
        } else {
            shape.size() as f32
        };
        (good >= fewest && good > 2.0 * bad).then_some(found)
    }

    /// Returns the first cells of the cages that are in doubt.
    pub fn add_to(&self, rules: &mut Rules) -> CellSet {
        let wanted = rules
            .board_total()
            .zip(self.uncaged_sum)
            .and_then(|(all, uncaged)| all.checked_sub(uncaged));
        totals::settle(&self.seen, wanted, rules) | self.strays
    }
}

/// An unclear total gets more looks. Most are closer ones, since it is often tiny.
fn total_at(cell: Cell, image: &GridImage) -> TotalPrediction {
    let predict = |(shift, span): (f32, f32)| {
        TotalPrediction::of(&image.detail(cell, TOTAL_FRAME, |spot| spot * span + shift))
    };
    let first = predict((0.0, 1.0));
    if first.presence < 0.02 || first.presence * first.clarity() > 0.99 {
        return first;
    }
    let others = [
        (0.0, 0.85),
        (0.02, 0.72),
        (0.04, 0.85),
        (-0.03, 1.0),
        (0.05, 0.72),
        (0.03, 0.6),
        (0.06, 0.6),
    ]
    .map(predict);
    TotalPrediction::combined(&[&[first], &others[..]].concat())
}

/// The cells that may be the first of a cage: those that are not plainly open above or to the left.
fn possible_first_cells(walls: &Walls, shape: &Shape) -> CellSet {
    let open = walls.iter().filter(|&&(_, odds)| odds < -PLAIN);
    *shape.cells() - open.map(|&([_, later], _)| later).collect()
}
