use super::*;
use crate::grid::CellSet;
use crate::testing::{GENTLE, GENTLE_SOLVED};

fn repaired(clues: &Grid, repair: &Repair) -> Grid {
    clues.changed(repair.miscopy.changes())
}

/// The sample's clues after a miscopy of one of the four kinds, if there is room for it.
fn miscopied(sample: &Sample, kind: u8, pick: usize) -> Option<Grid> {
    let (given, open) = (sample.given(), sample.open());
    let (first, second) = (given[0], given[1]);
    Some(match kind {
        0 => sample.clues.with([sample.other_than(first, pick)]),
        1 => {
            let is_beside = |(cell, _): &&Placement| matches!(cell.distance(first.0), (0..2, 0..2));
            let (place, _) = *open.iter().find(is_beside)?;
            without(&sample.clues, &[first.0]).with([(place, first.1)])
        }
        2 => sample
            .clues
            .with([(first.0, second.1), (second.0, first.1)]),
        _ => sample.clues.with([sample.other_than(open[0], pick)]),
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_true_repair_is_listed_and_every_repair_does_what_it_claims(
        sample in any_sample(9),
        (kind, pick) in (0..4_u8, any::<usize>()),
        answers in 0..40_usize,
    ) {
        let clues = miscopied(&sample, kind, pick).unwrap_or_else(|| sample.clues.clone());
        let game = answered(&clues, sample.open().into_iter().take(answers));
        let report = checked(&game);
        let mended: Vec<Grid> = report.repairs().iter().map(|r| repaired(&clues, r)).collect();
        if report.marking().is_none() {
            prop_assert!(mended.contains(&sample.clues));
        }
        for (index, repair) in report.repairs().iter().enumerate() {
            let Verdict::Unique(solution) = solve(&mended[index]) else {
                panic!("{:?} does not mend {clues}", repair.miscopy);
            };
            let wrong = game.answers().into_iter().filter(|&answer| !solution.holds(answer));
            prop_assert_eq!(wrong.count(), repair.mistakes);
            prop_assert!(!mended[..index].contains(&mended[index]));
        }
    }

    #[test]
    fn with_every_answer_right_the_likeliest_repair_leaves_no_mistake(
        sample in any_sample(9),
        (kind, pick) in (0..4_u8, any::<usize>()),
    ) {
        let clues = miscopied(&sample, kind, pick).filter(|clues| *clues != sample.clues);
        let clues = clues.or(miscopied(&sample, 0, pick)).unwrap();
        let report = checked(&answered(&clues, sample.open()));
        // So few mistakes do not speak for a far-fetched miscopy.
        prop_assume!(kind == 0 || report.marking().is_none_or(|m| m.mistakes.len() >= 4));
        let fitting = report.repairs().iter().find(|repair| repair.mistakes == 0);
        prop_assert_eq!(solve(&repaired(&clues, fitting.unwrap())), Verdict::Unique(sample.solution));
        if clues.size() == 9 {
            // A swap of distant clues is rarer than a wrong digit and one mistake together.
            prop_assert!(report.repairs()[0].mistakes <= usize::from(kind == 2));
        }
    }

    #[test]
    fn the_contradiction_is_minimal(
        sample in any_sample(9),
        picks in prop::collection::vec(any::<usize>(), 3),
    ) {
        let mut clues = sample.clues.clone();
        for ((cell, right), pick) in sample.open().into_iter().zip(picks) {
            let quiet = clues.candidates(cell).iter().find(|&digit| digit != right);
            clues.set(cell, quiet.or(Some(sample.other_than((cell, right), pick).1)));
        }
        let report = checked(&Game::from_clues(&clues));
        let blamed = report.contradiction();
        prop_assert_eq!(blamed.is_empty(), count(&clues, 1) == 1);
        let alone = Grid::from_fn(clues.layout(), |c| clues.get(c).filter(|_| blamed.contains(&c)));
        prop_assert_eq!(count(&alone, 1) == 0, !blamed.is_empty());
        for &cell in blamed {
            prop_assert_eq!(count(&without(&alone, &[cell]), 1), 1);
        }
    }

    #[test]
    fn the_ambiguous_cells_are_those_that_can_take_two_digits(
        sample in any_sample(9),
        clues_dropped in 1..8_usize,
    ) {
        let given = sample.given().into_iter().skip(clues_dropped);
        let clues = Grid::empty(sample.clues.layout()).with(given);
        let takes_two = |&cell: &Cell| {
            let digits = clues.layout().digits().iter();
            let possible = digits.filter(|&digit| count(&clues.with([(cell, digit)]), 1) == 1);
            clues.get(cell).is_none() && possible.count() > 1
        };
        let expected: Vec<Cell> = clues.layout().cells().filter(takes_two).collect();
        let report = checked(&Game::from_clues(&clues));
        prop_assert_eq!(report.ambiguity().map_or(&[][..], |a| &a.cells), expected);
        let counted = report.ambiguity().map_or(1, Ambiguity::count);
        prop_assert_eq!(counted as u64, count(&clues, Ambiguity::CAP as u64));
    }
}

#[test]
fn a_clue_that_is_left_out_of_a_symmetric_pattern_is_missed() {
    let mut missed = 0;
    for (cell, _) in grid(GENTLE).filled() {
        let report = checked(&Game::from_clues(&without(&grid(GENTLE), &[cell])));
        if let Some(ambiguity) = report.ambiguity() {
            let expected = format!("A clue may be missing at {cell}.");
            assert_eq!(ambiguity.missing_clue().unwrap().to_string(), expected);
            missed += 1;
        }
    }
    assert!(missed > 0);
    let lopsided = checked(&Game::from_clues(&grid(&format!("{:.<81}", &GENTLE[..50]))));
    let ambiguity = lopsided.ambiguity().unwrap();
    assert_eq!(ambiguity.missing_clue(), None);
    assert_eq!(ambiguity.headline().to_string(), "At least 1,000 solutions");
}

#[test]
fn symmetry_puts_a_misplaced_clue_first() {
    let clues = without(&grid(GENTLE), &[cell(1, 2)]).with([(cell(1, 3), digit(4))]);
    let report = checked(&Game::from_clues(&clues));
    let first = &report.repairs()[0];
    assert_eq!(
        Text::from(first.miscopy).to_string(),
        "move the 4 from r1c3 to r1c2"
    );
    assert_eq!(
        Text::from(first.merits.unwrap()).to_string(),
        "restores symmetry"
    );
}

#[test]
fn suspects_are_ranked_by_all_their_repairs_together() {
    let mut overtaken = 0;
    for (cell, right) in grid(GENTLE).filled() {
        for wrong in grid(GENTLE).candidates(cell).without(right).iter() {
            let report = checked(&Game::from_clues(&grid(GENTLE).with([(cell, wrong)])));
            let mut by_appearance = Vec::new();
            for (cell, _) in report
                .repairs()
                .iter()
                .flat_map(|repair| repair.miscopy.changes())
            {
                if !by_appearance.contains(&cell) {
                    by_appearance.push(cell);
                }
            }
            let suspects = report.suspects();
            assert_eq!(
                CellSet::from(&suspects[..]),
                CellSet::from(&by_appearance[..])
            );
            assert_eq!(suspects.len(), by_appearance.len());
            overtaken += usize::from(suspects != by_appearance);
        }
    }
    assert!(overtaken > 0);
}

#[test]
fn a_digit_typed_over_a_clue_puts_its_repair_first() {
    let mut promoted = 0;
    for (cell, right) in grid(GENTLE).filled() {
        let others = grid(GENTLE).candidates(cell).iter().filter(|&d| d != right);
        for wrong in others {
            let game = Game::from_clues(&grid(GENTLE).with([(cell, wrong)]));
            let is_true =
                |report: &Report| report.repairs()[0].miscopy.changes() == [(cell, Some(right))];
            let unaided = checked(&game);
            if unaided.marking().is_none() {
                assert!(is_true(&check_within(AMPLE, &game, &[(cell, right)])));
                promoted += usize::from(!is_true(&unaided));
            }
        }
    }
    assert!(promoted > 0);
}

#[test]
fn a_full_grid_with_one_wrong_digit_gets_that_digit_back() {
    let clues = grid(GENTLE_SOLVED).with([(cell(5, 5), digit(1))]);
    let report = checked(&Game::from_clues(&clues));
    assert_eq!(
        Text::from(report.repairs()[0].miscopy).to_string(),
        "change r5c5 from 1 to 7"
    );
}

#[test]
fn out_of_time_a_diagnosis_says_so_and_claims_nothing_false() {
    let broken = grid(GENTLE).with([(cell(1, 1), digit(8))]);
    let report = check_within(Duration::ZERO, &Game::from_clues(&broken), &[]);
    assert!(report.is_cut_short() && report.repairs().is_empty());
    assert_eq!(report.contradiction().len(), broken.filled().count());

    let report = check_within(Duration::ZERO, &Game::empty(&Layout::default()), &[]);
    assert!(report.is_cut_short());
    assert_eq!(
        report.ambiguity().unwrap().sentence().to_string(),
        "The clues have at least 2 solutions."
    );
}
