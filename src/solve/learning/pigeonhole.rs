//! Contradictions by counting, such as five cells of a row with four digits between them.
//!
//! Clauses alone take exponentially long to show one. A matching shows it at once.

use crate::grid::{Digit, HouseKind};
use crate::solve::cover::{Choice, Fact, Need, Trail};

/// A bit for each hole.
type Holes = u32;

/// A conflict among the needs around `choice`: the cells of one of its houses have too few digits,
/// or the rows have too few columns for its digit.
pub(super) fn conflict_around(choice: Choice, trail: &Trail) -> Option<Vec<Fact>> {
    let (cover, layout) = (&trail.cover, trail.cover.layout());
    let (cell, digit) = cover.placement(choice);
    let in_a_house = layout.houses_of(cell).iter().find_map(|&house| {
        let cells = layout[house].cells.iter();
        let pigeons = cells.filter_map(|&cell| cover.digit_for(cell));
        conflict(pigeons, |choice| cover.placement(choice).1.index(), trail)
    });
    in_a_house.or_else(|| {
        // The rows of two grids may have a digit in the same column.
        if !layout.shape().is_one_grid() {
            return None;
        }
        let rows = layout.houses_of_kind(HouseKind::Row);
        let pigeons = rows.filter_map(|row| cover.place_for(digit, row));
        conflict(pigeons, |choice| cover.placement(choice).0.column(), trail)
    })
}

/// Each pigeon needs a hole of its own. If some have too few between them, returns the clause that
/// one of those takes another hole, all of which are ruled out.
fn conflict(
    pigeons: impl Iterator<Item = Need>,
    hole_of: impl Fn(Choice) -> usize,
    trail: &Trail,
) -> Option<Vec<Fact>> {
    let choices_of = |need| trail.cover.choices_of(need).iter().copied();
    let mut matching = Matching::default();
    for need in pigeons.filter(|&need| !trail.is_met(need)) {
        let open = |choice| Holes::from(trail.is_open(choice)) << hole_of(choice);
        let holes = choices_of(need).map(open).sum();
        let mut tried = 0;
        if !matching.assign(Pigeon { need, holes }, &mut tried) {
            let is_tried = |hole: usize| tried >> hole & 1 == 1;
            let tried_holes = (0..Digit::HIGHEST).filter(|&hole| is_tried(hole));
            let crowd = tried_holes
                .map(|hole| matching.occupants[hole].need)
                .chain([need]);
            let ways_out = crowd
                .flat_map(choices_of)
                .filter(|&c| !is_tried(hole_of(c)));
            return Some(ways_out.map(Fact::taken).collect());
        }
    }
    None
}

#[derive(Clone, Copy, Default)]
struct Pigeon {
    need: Need,
    holes: Holes,
}

#[derive(Default)]
struct Matching {
    occupied: Holes,
    occupants: [Pigeon; Digit::HIGHEST],
}

impl Matching {
    /// Finds `pigeon` a hole, moving others if need be. If there is none, `tried` ends as all the
    /// holes that it and those others could take.
    fn assign(&mut self, pigeon: Pigeon, tried: &mut Holes) -> bool {
        let free = pigeon.holes & !self.occupied;
        let mut hole = free.trailing_zeros() as usize;
        if free == 0 {
            loop {
                let untried = pigeon.holes & !*tried;
                if untried == 0 {
                    return false;
                }
                hole = untried.trailing_zeros() as usize;
                *tried |= 1 << hole;
                if self.assign(self.occupants[hole], tried) {
                    break;
                }
            }
        }
        self.occupied |= 1 << hole;
        self.occupants[hole] = pigeon;
        true
    }
}
