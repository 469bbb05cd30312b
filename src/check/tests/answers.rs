use super::*;
use crate::grid::{Contents, DigitSet};
use crate::testing::{GENTLE, GENTLE_SOLVED, MISCOPY, gentle_miscopied};

/// Tries every set of answers to drop: the smallest first, and of those, sparing the earliest.
fn fewest_to_drop(clues: &Grid, answers: &[Placement]) -> Vec<Cell> {
    let is_dropped = |mask: u32, index: usize| mask >> (answers.len() - 1 - index) & 1 == 1;
    let part = |mask, dropped| {
        let numbered = answers.iter().copied().enumerate();
        numbered.filter_map(move |(i, answer)| (is_dropped(mask, i) == dropped).then_some(answer))
    };
    let mut masks: Vec<u32> = (0..1 << answers.len()).collect();
    masks.sort_by_key(|mask| mask.count_ones());
    let extends = |&mask: &u32| count(&clues.with(part(mask, false)), 1) == 1;
    let best = masks.into_iter().find(extends).unwrap();
    part(best, true).map(|(cell, _)| cell).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn planted_mistakes_and_lost_notes_are_found_exactly(
        sample in any_sample(12),
        plans in prop::collection::vec((0..12, any::<usize>()), 0..60),
    ) {
        let mut game = Game::from_clues(&sample.clues);
        let (mut mistakes, mut lost_notes) = (Vec::new(), Vec::new());
        for (right, (plan, pick)) in sample.open().into_iter().zip(plans) {
            let (cell, wrong) = sample.other_than(right, pick);
            match plan {
                0 => {
                    game.set_answer(cell, Some(wrong));
                    mistakes.push(cell);
                }
                1 => {
                    game.set_notes(cell, DigitSet::only(wrong));
                    lost_notes.push(cell);
                }
                2 => game.set_notes(cell, [wrong, right.1].into_iter().collect()),
                _ => game.set_answer(cell, Some(right.1)),
            }
        }
        lost_notes.sort_unstable();
        // Full notes, so that they count as candidates.
        for (cell, _) in sample.open() {
            if game.at(cell) == Contents::default() {
                game.set_notes(cell, game.layout().digits());
            }
        }
        if 4 * lost_notes.len() > game.count(|contents| contents.entered().is_none()) {
            lost_notes.clear();
        }
        let Report::Unique(marking) = checked(&game) else { panic!("it has one solution") };
        prop_assert_eq!(marking.mistakes, mistakes);
        prop_assert_eq!(marking.lost_notes, lost_notes);
        prop_assert_eq!(marking.solution, sample.solution);
    }

    #[test]
    fn answers_from_any_one_solution_are_never_marked(
        sample in any_sample(9),
        clues_kept in 0..30_usize,
        answers in 0..81_usize,
    ) {
        let given = sample.given().into_iter().take(clues_kept);
        let clues = Grid::empty(sample.clues.layout()).with(given);
        let mut game = answered(&clues, sample.shuffled.iter().copied().take(answers));
        for &(cell, right) in &sample.shuffled {
            game.set_notes(cell, DigitSet::only(right));
        }
        let report = checked(&game);
        let marking = report.marking().unwrap();
        prop_assert_eq!(&marking.mistakes, &[]);
        prop_assert_eq!(&marking.lost_notes, &[]);
        prop_assert!(marking.repairs.is_empty());
    }

    #[test]
    fn among_several_solutions_the_fewest_and_latest_answers_are_mistakes(
        sample in any_sample(9),
        clues_dropped in 1..12_usize,
        picks in prop::collection::vec(any::<usize>(), 1..9),
    ) {
        let given = sample.given().into_iter().skip(clues_dropped);
        let clues = Grid::empty(sample.clues.layout()).with(given);
        // Mostly digits that fit the clues, so that only the search can fault them.
        let guess = |((cell, right), pick): (Placement, usize)| {
            let candidates: Vec<_> = clues.candidates(cell).iter().collect();
            let fitting = (cell, candidates[pick % candidates.len()]);
            if pick % 7 == 0 { sample.other_than((cell, right), pick) } else { fitting }
        };
        let answers: Vec<_> = sample.open().into_iter().zip(picks).map(guess).collect();
        let expected = fewest_to_drop(&clues, &answers);
        let report = checked(&answered(&clues, answers.clone()));
        prop_assert_eq!(&report.marking().unwrap().mistakes, &expected);

        // The way that is taken only when there are too many solutions to look at.
        let monitor = &Monitor::default();
        let mut budget = Budget::new(Limit { monitor, time: AMPLE });
        let solution = nearest::by_contradictions(&clues, &answers, &mut budget).unwrap();
        let dropped = answers.iter().filter(|&&answer| !solution.holds(answer));
        prop_assert_eq!(dropped.map(|answer| answer.0).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn with_no_clues_an_early_mistake_costs_only_itself() {
    let empty = Grid::empty(&Layout::default());
    let wrong = [
        (cell(1, 1), digit(4)),
        (cell(1, 3), digit(9)),
        (cell(5, 5), digit(1)),
    ];
    let game = answered(&empty, grid(GENTLE_SOLVED).with(wrong).filled());
    let mistakes = checked(&game).marking().unwrap().mistakes.clone();
    assert_eq!(mistakes, wrong.map(|(cell, _)| cell));
}

#[test]
fn among_several_solutions_notes_are_lost_only_if_they_fit_none() {
    let mut game = answered(&grid("1..............."), [(cell(1, 2), digit(2))]);
    game.fill_candidates();
    for (row, column, note) in [(1, 3, 3), (1, 4, 3), (2, 1, 2), (2, 2, 1), (4, 4, 1)] {
        game.set_notes(cell(row, column), DigitSet::only(digit(note)));
    }
    let lost = checked(&game).marking().unwrap().lost_notes.clone();
    assert_eq!(lost, [cell(2, 1), cell(2, 2)]);
}

#[test]
fn a_miscopied_clue_is_named_before_the_answers_are_blamed() {
    let right = grid(GENTLE_SOLVED);
    let blunder = (cell(9, 9), digit(1));
    for (answers, mistakes_left) in [(right.clone(), 0), (right.with([blunder]), 1)] {
        let report = checked(&answered(&gentle_miscopied(), answers.filled()));
        assert!(matches!(report, Report::Unique(_)));
        let first = &report.repairs()[0];
        assert_eq!(
            (
                Text::from(first.miscopy).to_string().as_str(),
                first.mistakes
            ),
            (MISCOPY, mistakes_left)
        );
    }
    let honest = answered(&grid(GENTLE), right.with([blunder]).filled());
    assert!(checked(&honest).repairs().is_empty());
}

#[test]
fn out_of_time_the_marking_says_so_and_blames_only_what_it_has_refuted() {
    let empty = Grid::empty(&Layout::default());
    let answers = grid(GENTLE)
        .filled()
        .chain([(cell(1, 1), digit(4))])
        .collect::<Vec<_>>();
    let report = check_within(Duration::ZERO, &answered(&empty, answers), &[]);
    let marking = report.marking().unwrap();
    assert!(marking.is_cut_short);
    assert_eq!(marking.mistakes, [cell(1, 1)]);
    assert!(marking.solution.is_full() && marking.solution.conflicts().is_empty());
}
