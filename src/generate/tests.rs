use super::*;
use crate::grid::{Cell, Game, Grid, Layout, Symmetry};
use crate::logic::{Entry, Level, Position, path, rate};
use crate::solve::{Interrupted, Monitor, solve};
use crate::testing::grid;
use crate::text::Text;

fn recipe(size: usize, level: Level, symmetry: Symmetry) -> Recipe {
    let layout = Layout::of_size(size).next().unwrap();
    Recipe {
        layout,
        symmetry,
        ..Recipe::new(level)
    }
}

fn make(recipe: &Recipe, seed: u64, index: u64) -> Result<Game, RecipeError> {
    recipe.make(seed, index, &Monitor::default()).unwrap()
}

#[track_caller]
fn assert_follows(recipe: &Recipe, seed: u64) -> Grid {
    let clues = make(recipe, seed, 0).unwrap().clues();
    let verdict = solve(&clues);
    let rating = rate(
        &clues,
        verdict.only_solution().unwrap(),
        &Monitor::default(),
    )
    .unwrap();
    assert_eq!(
        (clues.layout().digits(), rating.level()),
        (recipe.layout.digits(), recipe.difficulty.level()),
        "{recipe:?}"
    );
    assert_eq!(
        clues.layout().rules().kind(),
        recipe.variant.map(Text::from).unwrap_or_default()
    );
    for (cell, _) in clues.filled() {
        assert!(
            clues
                .get(recipe.symmetry.image(cell, clues.size()))
                .is_some()
        );
    }
    clues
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

fn variant(kind: VariantKind, difficulty: Difficulty) -> Recipe {
    Recipe {
        variant: Some(kind),
        difficulty,
        ..Recipe::new(Level::Easy)
    }
}

#[test]
fn each_variant_is_made_at_each_level_and_size() {
    for kind in VariantKind::ALL {
        for difficulty in Difficulty::ALL {
            assert_follows(&variant(kind, difficulty), 1);
        }
        for &size in kind.sizes() {
            assert_follows(
                &Recipe {
                    variant: Some(kind),
                    ..recipe(size, Level::Easy, Symmetry::HalfTurn)
                },
                2,
            );
        }
    }
}

#[test]
fn cages_and_regions_are_in_one_piece_and_follow_the_symmetry() {
    for (seed, symmetry) in (0..).zip(Symmetry::ALL) {
        let made = |kind| {
            assert_follows(
                &Recipe {
                    variant: Some(kind),
                    ..recipe(9, Level::Medium, symmetry)
                },
                seed,
            )
        };
        let (killer, jigsaw) = (made(VariantKind::Killer), made(VariantKind::Jigsaw));
        let rules = killer.layout().rules();
        assert_eq!(
            (killer.filled().count(), rules.sum_of_totals()),
            (0, Some((405, 405)))
        );
        let cages: Vec<_> = rules.cages().map(|cage| cage.cells).collect();
        assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 1);
        for parts in [&cages, jigsaw.layout().rules().regions().drawn()] {
            for &part in parts {
                assert_eq!(part.pieces().len(), 1);
                assert!(
                    parts.contains(
                        &part
                            .into_iter()
                            .map(|cell| symmetry.image(cell, 9))
                            .collect()
                    )
                );
            }
        }
    }
}

/// As for classic puzzles, these must hold on every machine and in every release.
#[test]
fn a_seed_always_gives_the_same_variants() {
    let starts = VariantKind::ALL.map(|kind| {
        let clues = make(&variant(kind, Difficulty::Level(Level::Hard)), 1, 0)
            .unwrap()
            .clues();
        let digits = solve(&clues).only_solution().unwrap().to_string();
        format!(
            "{} {} {}",
            &digits[..9],
            clues.filled().count(),
            clues.layout().rules().constraints().len()
        )
    });
    assert_eq!(
        starts,
        [
            "237846195 0 23",
            "478329516 20 0",
            "732695814 26 2",
            "574386921 22 1",
            "153498627 112 0",
            "763849125 18 6",
            "724865391 10 26",
            "357182694 12 13"
        ]
    );
}

#[test]
fn a_beginners_puzzle_is_over_half_full_and_needs_only_its_boxes() {
    for size in [4, 6, 9] {
        let clues = assert_follows(
            &Recipe {
                difficulty: Difficulty::Beginner,
                ..recipe(size, Level::Easy, Symmetry::HalfTurn)
            },
            1,
        );
        assert!((size * size / 2 + 1..=size * size * 2 / 3).contains(&clues.filled().count()));
        let rating = rate(
            &clues,
            solve(&clues).only_solution().unwrap(),
            &Monitor::default(),
        )
        .unwrap();
        assert!(f64::from(rating.score) < 1.3);
    }
}

#[test]
fn a_puzzle_for_a_technique_has_it_on_its_path() {
    for id in [
        "naked-single",
        "claiming",
        "hidden-pair",
        "x-wing",
        "swordfish",
        "xy-wing",
        "wxyz-wing",
        "xy-chain",
        "law-of-leftovers",
        "cage-intersection",
    ] {
        let clues = assert_follows(&Recipe::for_technique(Entry::with_id(id).unwrap()), 1);
        let steps = path(
            &Position::new(&clues, solve(&clues).only_solution()),
            &Monitor::default(),
        )
        .unwrap();
        assert!(steps.iter().any(|step| step.technique.id == id), "{id}");
    }
    let pointing = Recipe::for_technique(Entry::with_id("pointing").unwrap());
    assert_follows(
        &Recipe {
            difficulty: Difficulty::Level(Level::Expert),
            ..pointing
        },
        1,
    );
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let of = |id| Recipe::for_technique(Entry::with_id(id).unwrap());
    for (recipe, cause) in [
        (of("hidden-quad"), "too rare"),
        (of("renban-run"), "makes no puzzles with"),
        (
            Recipe {
                difficulty: Difficulty::Level(Level::Easy),
                ..of("x-wing")
            },
            "Choose hard",
        ),
        (
            Recipe {
                variant: None,
                ..of("innies-and-outies")
            },
            "Choose killer",
        ),
        (
            Recipe {
                variant: Some(VariantKind::Jigsaw),
                ..of("bug-plus-one")
            },
            "only in classic",
        ),
        (
            Recipe {
                variant: Some(VariantKind::Samurai),
                ..recipe(6, Level::Easy, Symmetry::None)
            },
            "as 9×9, and not as 6×6",
        ),
    ] {
        let said = recipe.check().unwrap_err().sentences().to_string();
        assert!(said.contains(cause), "{said}");
    }
}
