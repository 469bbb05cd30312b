//! Other sizes and other rules, as Ninefold prints them.

use image::imageops;

use super::*;
use crate::grid::{Game, Layout};
use crate::testing::page::printed;
use crate::testing::variants::variant;

fn example(ron: &str) -> Game {
    Game::from_clues(&variant(ron))
}

fn killer() -> Game {
    example(include_str!("../../../assets/examples/killer.ron"))
}

/// A gentle camera, since a total is small.
fn photographed(game: &Game, seed: u64) -> RgbImage {
    Camera {
        blur: 0.6,
        noise: 0.015,
        ..Camera::any(seed)
    }
    .shoot(&printed(game))
}

#[test]
fn cages_regions_diagonals_and_windows_are_read_from_a_photo() {
    let games = [
        killer(),
        example(include_str!("../../../assets/examples/jigsaw.ron")),
        example(include_str!("../../../assets/examples/diagonal.ron")),
        example(include_str!("../../../assets/examples/windoku.ron")),
    ];
    for (seed, game) in (30..).zip(games) {
        let draft = read(photographed(&game, seed));
        assert_eq!((draft.game.clues(), draft.warning), (game.clues(), None));
    }
}

#[test]
fn a_killer_with_no_digit_is_turned_by_its_totals() {
    let game = killer();
    assert_eq!(
        read(imageops::rotate90(&printed(&game))).game.clues(),
        game.clues()
    );
}

#[test]
fn a_misprinted_total_is_kept_and_some_cage_is_marked() {
    let (mut game, mut rules) = (killer(), killer().layout().rules().clone());
    let cage = *rules.cage_at(cell(1, 1)).unwrap();
    rules
        .replace_cages(&[cage], &[crate::rules::Cage::new(cage.cells, 21)])
        .unwrap();
    game.set_rules(rules);
    let draft = read(printed(&game));
    assert_eq!(draft.game.clues(), game.clues());
    assert!(draft.doubtful().any(|(_, doubt)| doubt == Doubt::Cage));
}

#[test]
fn each_size_is_read_with_its_boxes_either_way() {
    for (seed, layout) in (40..).zip(Layout::all().filter(|layout| layout.size() <= 16)) {
        let solution = crate::solve::solve(&crate::grid::Grid::empty(&layout))
            .solution()
            .unwrap()
            .clone();
        let blanks = layout
            .cells()
            .filter(|cell| (cell.row() * 2 + cell.column()) % 5 < 2);
        let clues = solution.changed(blanks.map(|cell| (cell, None)));
        assert_eq!(
            read(photographed(&Game::from_clues(&clues), seed))
                .game
                .clues(),
            clues,
            "{layout:?}"
        );
    }
}

#[test]
fn signs_of_another_rule_bring_a_warning_even_where_the_clues_have_one_solution() {
    let line = [(2, 2), (2, 5), (5, 5), (5, 7)];
    let pages = [
        Page::blank(NEWSPRINT)
            .with_line(&line, 0.25)
            .ruled(9, 3)
            .printed(GENTLE),
        Page::newspaper(GENTLE).with_dots(&[(1, 1), (4, 4), (6, 7), (8, 2)]),
    ];
    for page in pages {
        let draft = read(Camera::any(17).shoot(&page.image()));
        assert_eq!(
            (&*lines(&draft)[0], draft.warning),
            (GENTLE, Some(Warning::Signs))
        );
    }
}

#[test]
fn no_grid_of_a_samurai_opens_without_a_warning() {
    let samurai = picture(printed(&example(include_str!(
        "../../../assets/examples/samurai.ron"
    ))));
    let page = crate::scan::scan(&samurai, Grids::Every, &Monitor::default()).unwrap();
    assert!(
        page.scans
            .iter()
            .all(|scan| scan.draft.warning == Some(Warning::Signs))
    );
}

#[test]
fn a_rule_that_does_not_show_is_suspected_from_the_solutions() {
    let hidden = example(include_str!("../../../assets/examples/diagonal.ron"))
        .clues()
        .to_string();
    assert_eq!(
        read(Page::newspaper(&hidden).image()).warning,
        Some(Warning::SeveralSolutions)
    );
}
