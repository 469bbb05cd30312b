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

fn make(recipe: &Recipe, seed: u64, index: u64) -> Result<Puzzle, Refusal> {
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
    for size in Layout::sizes() {
        let level = if size == 4 {
            Level::Easy
        } else {
            Level::Medium
        };
        assert_follows(&recipe(size, level, Symmetry::HalfTurn), 1);
    }
}

/// People write seeds down, so these must hold on every machine.
#[test]
fn a_seed_always_gives_the_same_puzzles() {
    let line = |size, level, seed, index| {
        make(&recipe(size, level, Symmetry::HalfTurn), seed, index)
            .unwrap()
            .clues()
            .to_string()
    };
    assert_eq!(
        line(9, Level::Hard, 1, 0),
        ".7...6..3..3.8..72.2....84....8...3..4.5.1.2..3...9....97....1.45..7.3..6..1...5."
    );
    assert_eq!(
        line(6, Level::Easy, u64::MAX, 3),
        "......361....351.41.436....513......"
    );
    assert_ne!(line(9, Level::Easy, 1, 0), line(9, Level::Easy, 1, 1));
    assert_ne!(line(9, Level::Easy, 1, 1), line(9, Level::Easy, 2, 0));
}

#[test]
fn a_level_beyond_a_size_is_refused() {
    let refusal = make(&recipe(4, Level::Medium, Symmetry::None), 1, 0).unwrap_err();
    assert!(refusal.to_string().starts_with("a 4×4 is never medium"));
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
