//! Values that are too large for one tree, and long lists in RON.

use super::*;
use crate::formats::ron;
use crate::testing::grid;

/// Makes a value longer than the reader's window, at little cost.
fn padding() -> String {
    " ".repeat(1 << 20)
}

#[test]
fn a_large_value_gives_its_puzzles_in_order() {
    let (padding, other) = (padding(), other());
    let list = format!(r#"["{GENTLE}", {padding} "{other}"]"#);
    all_give(
        &[GENTLE, &other, GENTLE, &other],
        [
            format!(
                r#"{{"easy": {list}, "solutions": {list}, "hard": "{GENTLE}"}} {{"a": "{other}"}}"#
            ),
            format!(r#"{{"data": {{"easy": {list}}}, "hard": ["{GENTLE}", "{other}"]}}"#),
            format!("Book(\n  easy: {list}, hard: {list})"),
            format!(
                "const book = {{sizes: {:?}, easy: {list}, hard: {list}}};",
                [9; 12]
            ),
        ],
    );
}

#[test]
fn one_game_is_still_one_beside_a_large_field() {
    let log = format!("[1, 2,{} 3]", padding());
    let board = GENTLE.replacen('.', "7", 1);
    holds(
        format!(r#"{{"grid": "{GENTLE}", "log": {log}, "state": "{board}"}}"#),
        "r1c1=7",
    );
}

#[test]
fn the_quick_way_through_a_list_in_ron_reads_what_the_slow_way_does() {
    for (line, title) in [
        (GENTLE.into(), ""),
        (large_line(16), "Café, (1)"),
        (large_line(6), "A \"quote\"\\"),
    ] {
        let mut game = Game::from_clues(&grid(&line));
        game.set_title(title);
        let item = ron::write_in_list(&game).unwrap();
        assert_eq!(ron::read_untouched(&item).is_some(), !title.contains('"'));
        assert_eq!(read(format!("[{item}]")), Ok(game.clone()));
        assert_eq!(read(item), Ok(game));
    }
}

#[test]
fn as_many_bad_entries_as_the_limit_allows_may_come_before_a_good_one() {
    let last = |bad: usize| {
        let text = format!("{}\n", &GENTLE[..50]).repeat(bad) + GENTLE;
        game_or_words(reader(text).last().unwrap()).map(|game| game.clues())
    };
    assert_eq!(last(100_000), Ok(grid(GENTLE)));
    assert!(last(100_001).unwrap_err().contains("more than 100,000"));
}
