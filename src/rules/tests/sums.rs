//! Sums against every way of filling their cells.

use super::*;
use crate::basics::{Cell, CellSet, Digit, DigitSet};
use crate::rules::combinations::combinations;
use crate::rules::propagators;
use crate::testing::any_cell;

#[derive(Debug)]
struct Case {
    layout: Layout,
    sides: [CellSet; 2],
    total: i32,
    candidates: Vec<DigitSet>,
}

fn any_case() -> impl Strategy<Value = Case> {
    let cells = |most| prop::collection::vec(any_cell(4), 0..most).prop_map(CellSet::from_iter);
    let sets = prop::collection::vec(
        prop::collection::vec(any_digit(9), 1..7).prop_map(DigitSet::from_iter),
        6,
    );
    (
        prop::bool::weighted(0.8),
        cells(5),
        prop_oneof![Just(CellSet::EMPTY), cells(3)],
        -6..26,
        sets,
    )
        .prop_map(|(is_small, added, subtracted, total, mut candidates)| {
            candidates.truncate((added | subtracted).len());
            let layout = if is_small {
                Layout::default()
            } else {
                Layout::with_boxes(5, 5).unwrap()
            };
            Case {
                layout,
                sides: [added, subtracted - added],
                total,
                candidates,
            }
        })
}

impl Case {
    fn relation(&self) -> Relation {
        let houses = self
            .layout
            .houses()
            .iter()
            .map(|house| (house.kind, house.cells[..].into()));
        let propagator = propagators::sum(
            &[(self.sides[0], 1), (self.sides[1], -1)],
            self.total,
            self.layout.digit_count(),
            self.layout.peer_sets(),
            &houses.collect::<Vec<_>>(),
        );
        Relation {
            source: Source::Constraint(0),
            propagator,
        }
    }

    /// Each way to make the total from `candidates`, with no digit twice among peers.
    fn fillings(&self, cells: &[Cell], candidates: &[DigitSet]) -> Vec<Vec<Digit>> {
        let mut all = vec![Vec::new()];
        for (&cell, digits) in cells.iter().zip(candidates) {
            let is_free = |start: &[Digit], digit| {
                cells
                    .iter()
                    .zip(start)
                    .all(|(other, &its)| its != digit || !self.layout.peers(cell).contains(other))
            };
            let longer = all.iter().flat_map(|start| {
                digits
                    .iter()
                    .filter(|&digit| is_free(start, digit))
                    .map(|digit| [&start[..], &[digit]].concat())
            });
            all = longer.collect();
        }
        let term = |(&cell, digit): (&Cell, &Digit)| {
            if self.sides[0].contains(cell) {
                digit.signed()
            } else {
                -digit.signed()
            }
        };
        all.retain(|digits| cells.iter().zip(digits).map(term).sum::<i32>() == self.total);
        all
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn narrowing_loses_no_way_to_make_the_total(case in any_case()) {
        let (relation, mut narrowed) = (case.relation(), case.candidates.clone());
        let required = relation.narrow(&mut narrowed);
        for filling in case.fillings(relation.cells(), &case.candidates) {

            prop_assert!(required.unwrap().is_subset(filling.iter().copied().collect()));
            prop_assert!(narrowed.iter().zip(filling).all(|(digits, digit)| digits.contains(digit)));
        }
    }

    #[test]
    fn what_a_dead_end_rests_on_is_enough_for_it(case in any_case()) {
        let (relation, mut reason) = (case.relation(), case.candidates.clone());
        if relation.narrow(&mut reason.clone()).is_none() {
            relation.widen(&mut reason, &vec![DigitSet::up_to(9); relation.cells().len()]);
            prop_assert!(case.candidates.iter().zip(&reason).all(|(own, wider)| own.is_subset(*wider)));
            prop_assert!(case.fillings(relation.cells(), &reason).is_empty());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_implied_sum_holds_in_every_solution(clues in any_variant()) {
        for solution in Checker::new(&clues).solutions(5) {
            let sum = |cells: CellSet| cells.into_iter().map(|cell| i64::try_from(solution[cell.row()][cell.column()]).unwrap()).sum::<i64>();
            for relation in clues.layout().relations() {
                if let Source::Implied(implied) = &relation.source {
                    prop_assert_eq!(sum(implied.inside) - sum(implied.outside), i64::from(implied.total));
                }
                let mut digits: Vec<_> = relation.cells().iter().map(|cell| DigitSet::only(crate::testing::digit(solution[cell.row()][cell.column()]))).collect();
                prop_assert!(relation.narrow(&mut digits).is_some());
            }
        }
    }
}

#[test]
fn a_row_gives_its_innie_and_its_outie() {
    let cages = [
        cage(20, "r1c1 r1c2 r1c3 r1c4"),
        cage(18, "r1c5 r1c6 r1c7 r1c8"),
        cage(10, "r1c9 r2c9"),
    ];
    let killer = with_rules(&Grid::empty(&Layout::default()), cages);
    let equations =
        killer
            .layout()
            .relations()
            .iter()
            .filter_map(|relation| match &relation.source {
                Source::Implied(sum) if sum.houses == [0] => Some(sum.equation().to_string()),
                _ => None,
            });
    assert_eq!(equations.collect::<Vec<_>>(), ["r1c9 = 7", "r2c9 = 3"]);
}

#[test]
fn diagonals_side_by_side_are_summed_together() {
    let solution = grid(crate::testing::GENTLE_SOLVED);
    let diagonal = |(row, column): (usize, usize)| {
        let cells = (0..9 - row - column).map(|step| Cell::new(row + step, column + step));
        let total = cells
            .filter_map(|cell| solution.get(cell))
            .map(|digit| digit.value() as u16)
            .sum();
        LittleKiller {
            total,
            start: Cell::new(row, column),
            direction: Direction::DownRight,
        }
        .into()
    };
    let puzzle = with_rules(&solution, [(0, 0), (0, 1), (1, 0)].map(diagonal));
    let merged = puzzle
        .layout()
        .relations()
        .iter()
        .filter(|relation| matches!(relation.source, Source::Merged(_)));
    for relation in merged.clone() {
        let mut digits: Vec<_> = relation
            .cells()
            .iter()
            .filter_map(|&cell| solution.get(cell))
            .map(DigitSet::only)
            .collect();
        assert!(relation.narrow(&mut digits).is_some());
    }
    // The three leave out two cells of each box, and stick out at four.
    assert_eq!(
        merged.map(|relation| relation.cells().len()).min(),
        Some(10)
    );
}

#[test]
fn combinations_come_in_order_and_at_once() {
    let written = |highest, count, total| {
        combinations(DigitSet::up_to(highest), count, total)
            .take(4)
            .map(|set| set.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(written(9, 3, 9), ["126", "135", "234"]);
    assert_eq!(written(25, 12, 234), ["EFGHIJKLMNOP"]);
    assert!(written(9, 10, 55).is_empty() && written(9, 2, 2).is_empty());
    assert_eq!(
        (0..=45)
            .map(|total| combinations(DigitSet::up_to(9), 4, total).count())
            .sum::<usize>(),
        126
    );
}
