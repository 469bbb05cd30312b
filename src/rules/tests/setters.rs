//! Each of the setters' rules against the plain checker, and in words.

use super::*;
use crate::basics::{Digit, DigitSet};
use crate::solve::{Allowance, Search};
use crate::testing::variants::{any_of_one_rule, drawn};

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_rule_has_the_checker_s_solutions_and_conflicts(clues in any_of_one_rule(4)) {
        let solutions = Checker::new(&clues).solutions(300);
        prop_assert_eq!(crate::solve::count(&clues, 300), solutions.len() as u64);
        let blocked = clues.blocked_digits();
        for (rows, cell) in solutions.iter().flat_map(|rows| clues.empty_cells().map(move |cell| (rows, cell))) {
            prop_assert!(blocked[cell].iter().all(|digit| digit.value() != rows[cell.row()][cell.column()]));
        }
        prop_assert!(solutions.is_empty() || clues.violations().is_empty());
        let plain = clues.on(&clues.layout().cleared());
        let mut boards = Search::new(&plain);
        for _ in 0..6 {
            if let Some(board) = boards.next(&Allowance::of(1000)).unwrap() {
                let board = board.on(clues.layout());
                prop_assert_eq!(board.violations().is_empty(), !Checker::new(&board).has_conflict());
            }
        }
    }

    #[test]
    fn no_relation_loses_a_solution_or_rests_on_too_little(
        clues in prop_oneof![any_of_one_rule(6), any_of_one_rule(9), any_of_one_rule(16)],
        sets in prop::collection::vec(prop::collection::vec(any_digit(9), 1..6).prop_map(DigitSet::from_iter), 16),
    ) {
        let (layout, all) = (clues.layout(), clues.layout().digits());
        let solution = Search::new(&clues).next(&Allowance::of(300)).ok().flatten();
        let fitting = |set: DigitSet| if (set & all).is_empty() { Digit::ONE.into() } else { set & all };
        for relation in layout.relations().iter().take(4) {
            let candidates: Vec<_> = relation.cells().iter().zip(sets.iter().cycle()).map(|(_, &set)| fitting(set)).collect();
            let mut reason = candidates.clone();
            if relation.narrow(&mut candidates.clone()).is_none() {
                relation.widen(&mut reason, &vec![all; candidates.len()]);
                prop_assert!(candidates.iter().zip(&reason).all(|(own, wider)| own.is_subset(*wider)));
                prop_assert!(relation.narrow(&mut reason).is_none() || relation.combinations(&reason).is_some());
            }
            if let Some(solution) = &solution {
                prop_assert!(!Checker::new(solution).has_conflict());
                let digits: Vec<_> = relation.cells().iter().filter_map(|&cell| solution.get(cell)).collect();
                let mut wider: Vec<_> = digits.iter().zip(candidates).map(|(&digit, set)| set | digit.into()).collect();
                prop_assert!(relation.narrow(&mut wider).unwrap().is_subset(digits.iter().copied().collect()));
                prop_assert!(wider.iter().zip(digits).all(|(set, digit)| set.contains(digit)));
            }
        }
    }
}

#[test]
fn each_rule_says_how_it_is_broken() {
    #[rustfmt::skip]
    let cases = [
        ("..5..........5", "AntiKnight()", "the 5 in r1c3 and the 5 in r2c5 are a knight's move apart"),
        ("..5.........5", "AntiKing()", "the 5 in r1c3 and the 5 in r2c4 are a king's move apart"),
        ("45", "NonConsecutive()", "the 4 in r1c1 and the 5 in r1c2 are neighbours, and are consecutive"),
        ("5.............................5", "DisjointGroups()", "5 is twice in the disjoint group of r1c1 (r1c1 and r4c4)"),
        ("4", r#"Odd(cell: "r1c1")"#, "r1c1 must be odd, and holds 4"),
        ("45", r#"Maximum(cell: "r1c1")"#, "the 4 in r1c1 is a maximum, and must be greater than the 5 in r1c2"),
        ("45", r#"GreaterThan(greater: "r1c1", smaller: "r1c2")"#, "the 4 in r1c1 must be greater than the 5 in r1c2"),
        ("46", r#"WhiteDot(cells: "r1c1 r1c2")"#, "the 4 in r1c1 and the 6 in r1c2 have a white dot between them, and do not differ by 1"),
        ("124", r#"WhiteDot(cells: "r1c1 r1c2"), AllBlackDots()"#, "the 2 in r1c2 and the 4 in r1c3 have a ratio of 2, and no dot between them"),
        ("46", "AllX()", "the 4 in r1c1 and the 6 in r1c2 sum to 10, and have no X between them"),
        ("4.5", r#"Thermo(cells: "r1c1 r1c2 r1c3")"#, "the thermometer from r1c1 to r1c3 has too few digits to rise through, between the 4 in r1c1 and the 5 in r1c3"),
        ("8", r#"Thermo(cells: "r1c1 r1c2 r1c3")"#, "the 8 in r1c1 is too high to leave digits for the rest of the thermometer from r1c1 to r1c3"),
        ("1495", r#"Arrow(circle: "r1c1 r1c2", shaft: "r1c3 r1c4 r1c5")"#, "the arrow from r1c1 and r1c2 to r1c5 sums to at least 15, which is more than 14"),
        ("48", r#"Whispers(cells: "r1c1 r1c2", gap: 5)"#, "the 4 in r1c1 and the 8 in r1c2 are next to each other on a whisper line, and differ by less than 5"),
        ("4.7", r#"Renban(cells: "r1c1 r1c2 r1c3")"#, "the renban line from r1c1 to r1c3 holds 4 and 7, which are too far apart for three consecutive digits"),
        ("4.7", r#"Palindrome(cells: "r1c1 r1c2 r1c3")"#, "the 4 in r1c1 and the 7 in r1c3 mirror each other on a palindrome, and must be the same"),
        ("487", r#"Between(cells: "r1c1 r1c2 r1c3")"#, "the digits on the between line from r1c1 to r1c3 must lie strictly between 4 and 7"),
        (".125", r#"RegionSum(cells: "r1c2 r1c3 r1c4")"#, "the region sum line from r1c2 to r1c4 sums to 5 in its piece at r1c4, and to 3 in its piece at r1c2"),
        ("12.......3", r#"Quadruple(cell: "r1c1", digits: "145")"#, "the quadruple 1 4 5 at the bottom right of r1c1 still needs 4 and 5, and has one cell left"),
        ("159", r#"Sandwich(total: 0, start: "r1c1", direction: Right)"#, "the 0 sandwich of row 1 sums to 5, not 0"),
        (".1.......2", r#"LittleKiller(total: 4, start: "r1c2", direction: DownLeft)"#, "the 4 diagonal that runs down and left from r1c2 sums to 3, not 4"),
    ];
    for (line, rules, expected) in cases {
        let found: Vec<_> = drawn(line, rules)
            .violations()
            .iter()
            .map(|found| found.text.to_string())
            .collect();
        assert_eq!(found, [expected]);
    }
}

#[test]
fn each_tool_draws_a_rule_that_shows_and_can_be_heard() {
    let shape = &Shape::square(9).unwrap();
    for (rank, tool) in Constraint::tools() {
        let tries = ["r1c1 r1c2 r1c3", "r1c1 r2c2 r3c3"].map(|names| Vec::from_iter(cells(names)));
        let fitting = tries.iter().find_map(|cells| {
            let mut rules = Rules::plain(shape.clone());
            let made = tool.make(&Drawn {
                shape,
                cells,
                figures: &[2],
            });
            made.into_iter()
                .try_for_each(|rule| rules.add(rule))
                .ok()
                .map(|()| Layout::new(rules))
        });
        let layout = fitting.unwrap();
        assert!(
            layout.rules().has_kind(rank) && layout.rules().sentences().len() == 1,
            "{}",
            tool.name
        );
        if !tool.is_a_switch() {
            assert!(
                layout.sketch().figures.len() > Layout::default().sketch().figures.len(),
                "{}",
                tool.name
            );
            assert!(
                !layout.names_at(crate::testing::cell(1, 1)).is_empty(),
                "{}",
                tool.name
            );
        }
    }
}

#[test]
fn the_largest_board_takes_every_rule_of_the_whole_board() {
    let (empty, shape) = (
        Grid::empty(&Layout::with_boxes(5, 5).unwrap()),
        &Shape::square(25).unwrap(),
    );
    let switches = Constraint::tools().flat_map(|(_, tool)| {
        tool.make(&Drawn {
            shape,
            cells: &[],
            figures: &[],
        })
    });
    let clues = with_rules(&empty, switches);
    assert_ne!(Search::new(&clues).count(1, &Allowance::of(50)), Ok(0));
}
