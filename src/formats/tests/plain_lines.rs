//! The quick way through bare lines reads what the slow way does.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::seeded;

/// The entries, and how many of them came the quick way.
pub(super) fn read_in_runs(text: &str, most: usize) -> (Vec<Result<Game, String>>, usize) {
    let (mut reader, mut entries, mut quick) = (reader(text), Vec::new(), 0);
    loop {
        let mut grids = Vec::new();
        if reader.read_plain_lines(&mut grids, most) {
            assert!((1..=most).contains(&grids.len()));
            quick += grids.len();
            entries.extend(grids.iter().map(|p| Ok(Game::from_clues(&p.to_grid()))));
        } else if let Some(entry) = reader.next() {
            entries.push(game_or_words(entry));
        } else {
            return (entries, quick);
        }
    }
}

/// What may stand between plain lines, and change how those around it are read.
fn interruptions() -> Vec<String> {
    let lines = [
        "",
        "# Tuesday's",
        "Killer Sudoku",
        "1.....2..3.....4",
        &GENTLE[1..],
        GENTLE_SOLVED,
        &GENTLE.replacen('.', "7", 1),
        &GENTLE.replacen('.', "0", 1),
        &GENTLE.replacen('.', "x", 1),
        &GENTLE.replace('.', "0"),
        &format!("{GENTLE} easy"),
        &ruled(GENTLE),
        "[",
        "<opensudoku>",
    ];
    lines.map(str::to_owned).into()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whatever_stands_between_them(
        stretches in prop::collection::vec((0..9_usize, select(interruptions())), 1..8),
        end in select(vec!["\n", "\r\n"]),
        most in 1..7_usize,
    ) {
        let (plain, mut text) = ([other(), GENTLE.to_owned()], String::new());
        for (length, interruption) in &stretches {
            for line in plain.iter().cycle().take(*length).chain([interruption]) {
                text.extend([line, end]);
            }
        }
        prop_assert_eq!(read_in_runs(&text, most).0, read_all(&text));
    }
}

#[test]
fn nearly_all_of_a_long_list_comes_the_quick_way_and_an_error_keeps_its_line() {
    let text = format!("{GENTLE}\r\n").repeat(40_000) + &GENTLE[1..];
    let (entries, quick) = read_in_runs(&text, 512);
    assert!(entries.len() == 40_001 && quick > 39_900, "{quick}");
    let error = entries[40_000].as_ref().unwrap_err();
    assert!(error.starts_with("line 40001"), "{error}");
}
