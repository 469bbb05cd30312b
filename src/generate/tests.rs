use super::*;
use crate::logic::rate;
use crate::solve::solve;
use crate::testing::grid;

fn recipe(size: usize, level: Level, symmetry: Symmetry) -> Recipe {
    let layout = Layout::of_size(size).next().unwrap();
    Recipe {
        layout,
        level,
        symmetry,
    }
}

fn make(recipe: &Recipe, seed: u64, index: u64) -> Result<Game, RecipeError> {
    recipe.make(seed, index, &Monitor::default()).unwrap()
}

#[track_caller]
fn assert_follows(recipe: &Recipe, seed: u64) {
    let clues = make(recipe, seed, 0).unwrap().clues();
    let verdict = solve(&clues);
    let rating = rate(
        &clues,
        verdict.only_solution().unwrap(),
        &Monitor::default(),
    )
    .unwrap();
    assert_eq!(
        (clues.layout(), rating.level()),
        (&recipe.layout, recipe.level)
    );
    for (cell, _) in clues.filled() {
        assert!(
            clues
                .get(recipe.symmetry.image(cell, clues.size()))
                .is_some()
        );
    }
}

#[test]
fn a_puzzle_has_one_solution_and_the_level_and_symmetry_asked_for() {
    for (seed, symmetry) in (0..).zip(Symmetry::ALL) {
        for level in Level::ALL {
            assert_follows(&recipe(9, level, symmetry), seed);
        }
    }
}

#[test]
fn every_size_is_made() {
    for size in Layout::SIZES {
        let level = if size == 4 {
            Level::Easy
        } else {
            Level::Medium
        };
        assert_follows(&recipe(size, level, Symmetry::HalfTurn), 1);
    }
}

fn line(size: usize, level: Level, seed: u64, index: u64) -> String {
    let game = make(&recipe(size, level, Symmetry::HalfTurn), seed, index);
    game.unwrap().clues().to_string()
}

/// People write seeds down, so these must hold on every machine and in every release.
#[test]
fn a_seed_always_gives_the_same_puzzles() {
    #[rustfmt::skip]
    let starts = [
        (6, Level::Easy, "3.1..5......6..5.41.4..3......5..2.6"),
        (9, Level::Hard, ".......7.....3...13.92.1.5...43...1..67...94..1...57...3.5.84.67...1....."),
        (9, Level::Extreme, "1....6.93.7...1...9..2...74...8....181.....376....7...76...2..9...9...6."),
        (16, Level::Expert, "83..G..A...C.2.7.....C9.6...8.3F.12.6FE8.3..G.B4..F.3...8.2G5C9.4..1.B.D"),
        (25, Level::Medium, "C3D.9IK..P1..A...G...E..........B....M9DE.....4F8.7K.GP..4.A..J82..C..H."),
    ];
    for (size, level, start) in starts {
        assert_eq!(&line(size, level, 1, 0)[..start.len()], start);
    }
}

#[test]
fn another_seed_place_or_level_has_another_solution() {
    let calls = [
        (Level::Easy, 1, 0),
        (Level::Easy, 1, 1),
        (Level::Easy, u64::MAX, 0),
        (Level::Medium, 1, 0),
    ];
    let solution = |(level, seed, index)| solve(&grid(&line(9, level, seed, index)));
    let solutions = calls.map(solution);
    for (place, solution) in solutions.iter().enumerate() {
        assert!(!solutions[..place].contains(solution));
    }
}

#[test]
fn a_level_beyond_a_size_is_refused() {
    let error = make(&recipe(4, Level::Medium, Symmetry::None), 1, 0).unwrap_err();
    let remark = Text::from(&error).to_string();
    assert!(remark.starts_with("a 4×4 is never medium"));
    assert_eq!(error.sentences().to_string(), format!("A{}.", &remark[1..]));
}

#[test]
fn a_title_gives_the_seed_and_the_number_as_they_are_typed() {
    let game = make(&recipe(4, Level::Easy, Symmetry::None), u64::MAX, 1233).unwrap();
    assert_eq!(game.title(), "Easy (seed 18446744073709551615, no. 1234)");
}

/// Every full 4×4 is one of these two, turned, shuffled or with its digits renamed.
#[test]
fn every_4_by_4_is_easy() {
    for solution in ["1234341221434321", "1234341223414123"].map(grid) {
        let layout = solution.layout();
        for kept in 0..=u16::MAX {
            let is_kept = |cell: Cell| kept >> (4 * cell.row() + cell.column()) & 1 == 1;
            let clues = Grid::from_fn(layout, |cell| solution.get(cell).filter(|_| is_kept(cell)));
            if solve(&clues).only_solution().is_some() {
                assert_eq!(
                    rate(&clues, &solution, &Monitor::default())
                        .unwrap()
                        .level(),
                    Level::Easy
                );
            }
        }
    }
}

#[test]
fn making_can_be_stopped() {
    let monitor = Monitor::default();
    monitor.stop();
    assert_eq!(
        recipe(25, Level::Extreme, Symmetry::None).make(1, 0, &monitor),
        Err(Interrupted)
    );
}
