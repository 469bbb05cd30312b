use proptest::prelude::*;

use super::*;
use crate::formats::ron;
use crate::grid::{Colour, Grid};
use crate::testing::variants::any_variant;
use crate::testing::{any_game_on, any_puzzle, cell, digit, grid, seeded};

const VERSION_1: &str = include_str!("../../../tests/fixtures/version-1.ron");

const VERSION_2: &str = include_str!("../../../tests/fixtures/version-2.ron");

const VERSION_3: &str = include_str!("../../../tests/fixtures/version-3.ron");

const VERSION_4: &str = include_str!("../../../tests/fixtures/version-4.ron");

/// `GENTLE` as nine rows, with each cell and each row spelled by the caller.
fn rows(cell: impl Fn(u32) -> String, row: impl Fn(String) -> String) -> String {
    let cells = GENTLE.chars().map(|c| cell(c.to_digit(10).unwrap_or(0)));
    let cells: Vec<String> = cells.collect();
    let rows: Vec<String> = cells.chunks(9).map(|cells| row(cells.join(", "))).collect();
    rows.join(",\n")
}

fn number_lists() -> String {
    format!("[{}]", rows(|n| n.to_string(), |row| format!("[{row}]")))
}

#[test]
fn version_1_opens_whole() {
    let game = read(VERSION_1).unwrap();
    assert_eq!(game.title(), "Café \"Saturday\"");
    assert_eq!(game.layout().box_shape(), (3, 2));
    let clues = ".4.3..13......4.134..2.......2.63...";
    assert_eq!(game.clues().to_string(), clues);
    let answers = [(6, 6, 1), (1, 1, 2), (2, 5, 6)].map(|(r, c, d)| (cell(r, c), digit(d)));
    assert_eq!(game.answers(), answers);
    assert_eq!(game.at(cell(1, 3)).notes.to_string(), "156");
    assert_eq!(game.at(cell(2, 6)).notes.to_string(), "45");
    assert_eq!(game.count(|contents| !contents.notes.is_empty()), 2);
    let solver: Vec<_> = game.grid(|contents| contents.solver).filled().collect();
    assert_eq!(solver, [(cell(1, 3), digit(1)), (cell(2, 5), digit(2))]);
}

#[test]
fn version_2_opens_whole() {
    let game = read(VERSION_2).unwrap();
    assert_eq!((game.title(), game.seconds()), ("Sunday", 75));
    assert_eq!(game.answer_order(), [cell(3, 1), cell(1, 2)]);
    let (noted, cornered) = (game.markup(cell(1, 3)), game.markup(cell(3, 4)));
    assert_eq!(
        (noted.colour, noted.note_colour(digit(4))),
        (Some(Colour::Pink), Some(Colour::Green))
    );
    assert_eq!(
        (cornered.corner_notes, cornered.note_colour(digit(1))),
        (digit(1).into(), Some(Colour::Pink))
    );
    let [first, second] = &game.checkpoints().collect::<Vec<_>>()[..] else {
        panic!("there are two checkpoints")
    };
    assert!(!first.has_work());
    assert_eq!(
        (second.answers(), second.markup(cell(4, 4)).colour),
        (vec![(cell(3, 1), digit(4))], Some(Colour::Blue))
    );
}

#[test]
fn version_3_opens_whole() {
    let game = read(VERSION_3).unwrap();
    let kinds =
        "overlapping grids, jigsaw, diagonal, windoku, extra regions, killer and given candidates";
    assert_eq!(game.layout().rules().kind(), kinds);
    assert_eq!(
        game.layout().names_at(cell(1, 1)),
        "region 1, the extra region at r1c1 and the 7 cage at r1c1"
    );
    assert_eq!(ron::write(&game).unwrap() + "\n", VERSION_3);
}

#[test]
fn version_4_opens_whole() {
    let game = read(VERSION_4).unwrap();
    assert_eq!(game.layout().rules().constraints().len(), 28);
    assert_eq!(
        (game.about().setter(), game.about().text()),
        ("Jo", "All \"rules\"\napply.")
    );
    assert!(game.published().unwrap().has_unread_drawings);
    assert_eq!(
        game.published_solution().unwrap().to_string(),
        "1243342143122134"
    );
    assert_eq!(ron::write(&game).unwrap() + "\n", VERSION_4);
}

#[test]
fn a_bad_rule_gets_its_place_and_cause() {
    for (right, wrong, expected) in [
        (
            "r1c1 r1c2",
            "r1c1 r1c5",
            "line 20, column 13: r1c5 is off the board",
        ),
        ("r1c1 r1c2", "r1c1 r1c1", "r1c1 is named twice"),
        ("r1c1 r1c2", "r1c1 a2", "line 20,"),
        ("r4c5 r5c5", "", "line 21, column 13: a cage has no cells"),
        (
            "\"13\"",
            "\"15\"",
            "line 22, column 13: a rule's digits must be",
        ),
        (
            "Windows()",
            "Zipper()",
            "line 18, column 19: this is a variant (`Zipper`), with a rule that",
        ),
        (
            "unfinished: true,",
            "",
            "line 12, column 18: region 6, at r5c3, has 3 cells, not 4",
        ),
        (
            "size: 4",
            "size: 10",
            "a grid has 4, 5, 6, 7, 8, 9, 12, 16 or 25 cells to a side, not 10",
        ),
        (
            "r1c1 r3c3",
            "r1c1 r3c23",
            "line 6, column 17: the grid at r3c23 reaches past",
        ),
        (
            ". . 1 . - -",
            ". . 1 . 2 -",
            "line 26, column 18: r1c5 is off the board",
        ),
    ] {
        let error = read(VERSION_3.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_saved_file_has_a_row_to_a_line_and_the_oldest_version_that_holds_it() {
    for file in [VERSION_1, VERSION_2] {
        let written = ron::write(&read(file).unwrap()).unwrap();
        assert!(written.lines().eq(file.lines()), "{written}");
    }
}

#[test]
fn editors_and_their_encodings_change_nothing() {
    let utf16 = "\u{FEFF}".encode_utf16().chain(VERSION_1.encode_utf16());
    let variants: [Vec<u8>; 7] = [
        format!("\u{FEFF}{VERSION_1}").into(),
        VERSION_1.replace('\n', "\r\n").into(),
        VERSION_1.replace('\n', "\r").into(),
        format!("// Mine\n{VERSION_1}// No line end").into(),
        VERSION_1.replace("Ninefold", "").into(),
        utf16.flat_map(u16::to_le_bytes).collect(),
        VERSION_1.chars().map(|latin1| latin1 as u8).collect(),
    ];
    for variant in variants {
        assert_eq!(read(variant), Ok(read(VERSION_1).unwrap()));
    }
}

#[test]
fn any_valid_spelling_of_our_file_opens() {
    let spellings = [
        ("Ninefold(", "#![enable(implicit_some)] Ninefold("),
        (
            "Ninefold(",
            "#![enable(\nunwrap_newtypes\n)]\n/* a /* b ( */ \" */ Ninefold /* c */ (",
        ),
        ("Ninefold(", "Ninefold\n("),
        ("version: 1,", "r#version: 0x1, /* ) /* ] */ ' */ // \""),
        ("\"1 3  . .  . .\"", "r##\"1 3  . .  . .\"##"),
        ("\"1 3  . .  . .\"", "\"\\u{31}\\t3  . .  . .\""),
    ];
    for (usual, spelled) in spellings {
        let text = VERSION_1.replacen(usual, spelled, 1);
        assert_eq!(read(&text), Ok(read(VERSION_1).unwrap()), "{spelled}");
    }
    let file = VERSION_1.replace(r#""Café \"Saturday\"""#, r##"r#"A 6" grid )"#"##);
    let titles = read_all(format!("[{file}, {file}]"))
        .into_iter()
        .map(|game| game.unwrap().title().to_owned());
    assert!(titles.eq(["A 6\" grid )"; 2]));
    let foreign = format!("Game(r#\"a \" ]\"#, ')', /* /* ( */ */ {})", number_lists());
    all_give(&[GENTLE], [foreign]);
}

#[test]
fn a_hand_edited_file_needs_no_bookkeeping() {
    let game = read(
        r#"Ninefold(version: 1, layout: Classic(box_rows: 2, box_columns: 2),
            clues: ["1000", "..2.", ". 3 . .", "...4"],
            answers: ["12..", "....", "....", "2..."],
            answer_order: ["r4c1 r3c3"])"#,
    );
    let game = game.unwrap();
    assert_eq!(game.answer_order(), [cell(4, 1), cell(1, 2)]);
    let board = game.grid(Contents::entered);
    assert_eq!(board.to_string(), "12....2..3..2..4");
}

#[test]
fn plain_ron_opens_however_it_is_wrapped() {
    let number = |n: u32| n.to_string();
    let option = |n| format!("{:?}", Some(n).filter(|&n| n > 0));
    let lists = number_lists();
    let texts = [
        format!("({})", rows(number, |row| format!("({row})"))),
        format!("[{},]", rows(number, |row| row)),
        format!("({})", rows(option, |row| row)),
        format!("[{}]", rows(option, |row| format!("Row([{row}])"))),
        format!("Sudoku(cells: {lists})"),
        format!("Board({lists})"),
        format!("NinefoldBoard(cells: {lists})"),
        format!("(grid: {lists}, moves: [{}])", "(0, 2, 5),".repeat(27)),
        format!("(version: 4, cursor: (1, 2), anything: Some({lists}))"),
        format!("#![enable(implicit_some)]\nGame(board: Board(grid: {lists}))"),
        format!("/* mine */ {{\"grid\": {lists}}}"),
        lists,
    ];
    for text in texts {
        assert_eq!(read(&text), Ok(Game::from_clues(&grid(GENTLE))), "{text}");
    }
    let named = read(format!("(name: \"Monday\", grid: {})", number_lists()));
    assert_eq!(named.unwrap().title(), "Monday");
}

#[test]
fn a_bad_file_gets_its_line_column_and_cause() {
    let ours = |from, to| VERSION_1.replacen(from, to, 1);
    let plain = |from, to| number_lists().replacen(from, to, 1);

    #[rustfmt::skip]
    let cases = [
        (ours("1 3  . .", "1 3  7 ."), "line 10, column 15: `7` is not a digit of this 6×6 puzzle"),
        (ours("1 3  . .", "1 3  ."), "line 10, column 10: row 2 has 5 cells, not 6"),
        (ours("\"1 3  . .  . .\",", ""), "line 9, column 10: this grid has 5 rows, not 6"),
        (ours("\"2 .", "\"2 5"), "line 17, column 12: r1c2 has the clue 4, so it cannot also hold 5"),
        (ours("156", "1?6"), "line 25, column 20: `?` is not a digit of this 6×6 puzzle"),
        (ours("r1c1", "r7c1"), "line 41, column 15: `r7c1` is not a cell of this board"),
        (ours("box_rows: 3", "box_rows: 7"), "line 4, column 13: Ninefold has no board with 7×2 boxes"),
        (ours("notes:", "ntoes:"), "line 24, column 10: unexpected field named `ntoes`"),
        (ours("version: 1,", "version: 1"), "line 3, column 5: expected comma"),
        (ours("version: 1", "version: 0"), "line 2, column 14: format versions start at 1"),
        (VERSION_2.replace("pink", "puce"), "line 39, column 10: `puce` is not yellow, green, blue, purple, pink or orange"),
        (VERSION_2.replace("r3c4=1", "r3c4=5"), "line 39, column 26: `5` is not a digit"),
        (VERSION_2.replace("blue: r4c4", "blue: r5c4"), "line 54, column 24: `r5c4` is not a cell"),
        (VERSION_2.replace("Checkpoint(),", &"(),".repeat(21)), "line 42, column 69: a puzzle holds no more than 20 checkpoints"),
        (ours("version: 1", "version: 5, cages: []"), "line 2, column 14: this file is from a newer Ninefold"),
        ("(version: 7, board: ())".into(), "line 1, column 11: this file is from a newer Ninefold"),
        (plain("9, 6, 2", "9, 16, 2"), "line 2, column 5: `16` is not a digit of this 9×9 puzzle"),
        (plain("9, 6, 2", "9, -6, 2"), "line 2, column 5: `-6` is not a digit of this 9×9 puzzle"),
        (plain("9, 6, 2", "9, 2"), "line 2, column 1: row 2 has 8 cells, not 9"),
        (plain("[9, 6, 2, 0, 0, 0, 0, 0, 0],", ""), "line 1, column 1: this grid has 8 rows, not 9"),
        (format!("(version: 2, grid: {})", plain("9, 6, 2", "9, 2")), "line 2, column 1: row 2 has 8 cells"),
        
        (plain("9, 6, 2", "Big(9), Small(6), 2"), "line 2, column 16: there are both `Big` and `Small` digits"),
        (ours("1 3  . .  . .\"", "1 3  . .  . ."), "line 10, column 9: a quote is missing"),
        (ours("\"1 3  . .", "1 3  . ."), "line 10, column 9: a quote is missing"),
        (ours("\\\"\",", "\\\","), "line 3, column 5: a quote is missing"),
        ("[1, 2, 3]".into(), "line 1, column 1: this puzzle has 3 cells, but a 9×9 has 81"),
        ("(name: \"x\")".into(), "line 1, column 1: no field here holds a grid"),
    ];
    refuses(cases);
}

#[test]
fn a_bad_entry_does_not_hide_the_rest() {
    let good = read(VERSION_1).unwrap().clues().to_string();
    let unclosed = VERSION_1.replacen("],", ",", 1);
    for bad in ["unreadable", &VERSION_1.replace("156", "1?6"), &unclosed] {
        all_give(
            &[&good, "line ", &good],
            [format!("[\n{VERSION_1},\n{bad},\n{VERSION_1}]")],
        );
    }
    all_give(
        &[&good, "line 45, column 1: the list is never closed"],
        [format!("[{VERSION_1},")],
    );
}

#[test]
fn only_a_file_that_a_save_would_keep_whole_is_native() {
    let is_native = |text: String| {
        let mut reader = reader(text);
        reader.by_ref().for_each(drop);
        reader.is_native()
    };
    assert!(is_native(format!("// Mine\n{VERSION_1}")));
    assert!(is_native(format!("[{VERSION_1}, {VERSION_1}]")));
    assert!(!is_native(format!("[{VERSION_1}, unreadable]")));
    assert!(!is_native(format!("{VERSION_1}\nDear Sam, here it is.")));
    assert!(!is_native(number_lists()));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_is_saved_loads_equal(game in any_puzzle()) {
        let written = ron::write(&game).unwrap();
        prop_assert_eq!(read(written), Ok(game));
    }

    #[test]
    fn a_variant_loads_equal_from_ron_and_from_json(
        game in any_variant().prop_flat_map(|clues| any_game_on(clues.layout().clone())),
    ) {
        prop_assert_eq!(read(ron::write(&game).unwrap()), Ok(game.clone()));
        let again = read(crate::formats::json::write(&game).unwrap()).unwrap();
        prop_assert_eq!(again.clues(), game.clues());
        let own_work = |game: &Game, cell| (game.at(cell).answer, game.at(cell).notes);
        prop_assert!(game.layout().cells().all(|cell| own_work(&again, cell) == own_work(&game, cell)));
    }

    #[test]
    fn a_line_reads_back_the_same(game in any_puzzle()) {
        let line = game.clues().to_string();
        prop_assert_eq!(line.parse::<Grid>().unwrap().to_string(), line);
    }
}
