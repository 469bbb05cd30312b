//! The formats of setters' programs, and what Ninefold writes of their rules.

use proptest::prelude::*;

use super::*;
use crate::formats::{json, link, ron};
use crate::rules::Constraint;
use crate::testing::seeded;
use crate::testing::variants::{any_of_one_rule, any_variant, drawn};

/// A 9×9 of f-puzzles, with a 5 in its first cell.
fn f_puzzle(fields: &str) -> String {
    let rows = vec![format!("[{}]", ["{}"; 9].join(",")); 9].join(",");
    format!(
        r#"{{"size":9,"grid":[{}],{fields}}}"#,
        rows.replacen("{}", r#"{"value":5,"given":true}"#, 1)
    )
}

fn sudoku_maker(constraints: &str) -> String {
    let boxes: Vec<_> = (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3).collect();
    let json = format!(
        r#"{{"formatVersion":"1.5.0","puzzle":{{"cells":[{{"value":5,"given":true}},{{"value":1}}{}],"constraints":[{{"type":1,"regions":{boxes:?}}},{constraints}]}}}}"#,
        ",{}".repeat(79)
    );
    format!(
        "https://sudokumaker.app/?puzzle={}",
        lz_str::compress_to_encoded_uri_component(json.as_str())
    )
}

#[test]
fn each_program_s_way_to_write_a_rule_gives_the_same_rule() {
    #[rustfmt::skip]
    let cases = [
        ("AntiKnight()", r#""antiknight":true"#, r#"{"type":13},{"type":12,"disabled":true}"#, ".AntiKnight"),
        ("NonConsecutive()", r#""nonconsecutive":true"#, r#"{"type":15}"#, ".AntiConsecutive"),
        ("Diagonal(Rising)", r#""diagonal+":true"#, r#"{"type":11}"#, ".Diagonal~1"),
        (r#"Odd(cell: "r2c1")"#, r#""odd":[{"cell":"R2C1"}]"#, r#"{"type":101,"cells":[9]}"#, ".~r2c1_1_3_5_7_9"),
        (
            r#"WhiteDot(cells: "r2c2 r3c2"), AllWhiteDots(), AllBlackDots()"#,
            r#""difference":[{"cells":["R3C2","R2C2"]}],"nonconsecutive":true,"negative":["ratio"]"#,
            r#"{"type":200,"clues":[{"value":1,"edge":28}],"negative":[1]},{"type":201,"clues":[],"negative":[2]}"#,
            ".WhiteDot~R2C2~R3C2~R9C9.StrictKropki",
        ),
        (r#"X(cells: "r2c1 r2c2")"#, r#""xv":[{"cells":["R2C1","R2C2"],"value":"X"}]"#, r#"{"type":202,"clues":[{"value":10,"edge":19}]}"#, ".X~R2C2~R2C1"),
        (r#"Thermo(cells: "r2c2 r1c3")"#, r#""thermometer":[{"lines":[["R2C2","R1C3"]]}]"#, r#"{"type":300,"thermometers":[[10,2]]}"#, ".Thermo~R2C2~R1C3"),
        (r#"Whispers(cells: "r2c2 r1c3", gap: 5)"#, r#""whispers":[{"lines":[["R2C2","R1C3"]]}]"#, r#"{"type":401,"lines":[[10,2]],"minDifference":5}"#, ".Whisper~R2C2~R1C3"),
        (
            r#"Arrow(circle: "r2c1 r2c2", shaft: "r3c1 r4c1")"#,
            r#""arrow":[{"cells":["R2C2","R2C1"],"lines":[["R2C1","R3C1","R4C1"]]}]"#,
            r#"{"type":408,"bulbsWithArrows":[{"bulbCells":[9,10],"arrows":[[9,18,27]]}]}"#,
            ".PillArrow~2~R2C2~R2C1~R3C1~R4C1",
        ),
        (
            r#"Quadruple(cell: "r2c3", digits: "117")"#,
            r#""quadruple":[{"cells":["R3C4","R2C3","R2C4","R3C3"],"values":[7,1,1]}]"#,
            r#"{"type":303,"clues":[{"corner":23,"digits":[1,7,1]}]}"#,
            ".Quad~R2C3~1~7~1",
        ),
        (r#"Sandwich(total: 0, start: "r1c3", direction: Down)"#, r#""sandwichsum":[{"cell":"R0C3","value":"0"},{"cell":"R0C4"}]"#, r#"{"type":501,"clues":[{"value":0,"outerCell":3}]}"#, ".Sandwich~0~C3"),
        (
            r#"LittleKiller(total: 12, start: "r3c9", direction: UpLeft)"#,
            r#""littlekillersum":[{"cell":"R4C10","direction":"UL","value":"12"}]"#,
            r#"{"type":500,"clues":[{"value":12,"outerCell":54,"diagonal":-1}]}"#,
            ".LittleKiller~12~R3C9",
        ),
    ];
    for (rules, fields, constraints, items) in cases {
        let link = format!("https://example.org/solver/?q={items}.%7ER1C1_5");
        for text in [
            f_puzzle(fields),
            sudoku_maker(constraints),
            format!("{items}\r\n\r\n  .~R1C1_5.\r\n"),
            link,
        ] {
            let game = read(&text).unwrap();
            assert_eq!(game.clues(), drawn("5", rules), "{text}");
            assert!(!game.has_work() && game.published().is_none(), "{text}");
        }
    }
}

#[test]
fn a_whole_number_may_have_a_point() {
    let game = read(sudoku_maker(
        r#"{"type":301.0,"cages":[{"cells":[9.0,10.0],"value":7.0}]},{"type":202,"negative":[5.0]}"#,
    ));
    assert_eq!(
        game.unwrap().clues(),
        drawn("5", r#"Cage(total: 7, cells: "r2c1 r2c2"), AllV()"#)
    );
}

#[test]
fn what_is_not_played_is_refused_by_name() {
    refuses([
        (
            f_puzzle(r#""clone":[{"cells":["R1C1"]}]"#),
            "rule that Ninefold does not play: `clone`",
        ),
        (f_puzzle(r#""negative":["foglight"]"#), "`foglight`"),
        (
            f_puzzle(r#""odd":[{"cell":"R1C10"}]"#),
            "R1C10\"` is no place",
        ),
        (
            f_puzzle(r#""ratio":[{"cells":["R1C1","R2C2"]}]"#),
            "share an edge",
        ),
        (
            sudoku_maker(r#"{"type":1000,"definition":{"code":"alert(1)"}}"#),
            "`custom script`",
        ),
        (
            sudoku_maker(r#"{"type":300,"slow":true}"#),
            "`slow thermometer`",
        ),
        (sudoku_maker(r#"{"type":777}"#), "`type 777`"),
        (
            ".~R1C1_5\n.GlobalEntropy".into(),
            "line 2, column 2: this puzzle has a rule that Ninefold does not play: `GlobalEntropy`",
        ),
        (".Shape~6x6~9.AntiKing".into(), "does not play"),
        (".Thermo~R1C1~R1Ca".into(), "`R1Ca` is no place"),
        (".Cage~x~R1C1".into(), "`x` is not the number"),
        ("https://sudokupad.app/abcdefghij".into(), "only an id"),
        (
            format!(
                "https://example.org/penpa-edit/#m=solve&p={}",
                "zVZ".repeat(30)
            ),
            "Penpa",
        ),
        (
            sudoku_maker(&format!(
                r#"{{"type":13,"name":"{}"}}"#,
                "a".repeat(2 << 20)
            )),
            "too large",
        ),
    ]);
}

#[test]
fn a_drawing_is_unread_unless_it_shows_a_rule() {
    let is_unread = |fields: &str| {
        read(f_puzzle(fields))
            .unwrap()
            .published()
            .is_some_and(|file| file.has_unread_drawings)
    };
    let renban = r#""renban":[{"lines":[["R2C1","R2C2","R2C3"]]}]"#;
    assert!(is_unread(r#""circle":[{"cells":["R1C1"]}]"#));
    assert!(is_unread(
        r#""killercage":[{"cells":["R2C1","R2C2"],"value":"?"}]"#
    ));
    assert!(is_unread(&format!(
        r#"{renban},"line":[{{"lines":[["R2C3","R2C4"]]}}]"#
    )));
    assert!(!is_unread(&format!(
        r#"{renban},"line":[{{"lines":[["R2C3","R2C2"]]}}]"#
    )));
    assert!(!is_unread(
        r#""line":[{"lines":[["R2C3","R2C4"]],"fromConstraint":"Renban"}],"ruleset":"Knights, arrows and cages""#
    ));
}

#[test]
fn a_setter_s_words_and_solution_are_kept_until_the_puzzle_changes() {
    let solution: Vec<u32> = GENTLE_SOLVED
        .chars()
        .filter_map(|digit| digit.to_digit(10))
        .collect();
    let mut game = read(f_puzzle(&format!(
        r#""author":"Jo","ruleset":"One \"rule\".\nTwo.","solution":{solution:?}"#
    )))
    .unwrap();
    for text in [
        ron::write_in_list(&game).unwrap(),
        json::write(&game).unwrap(),
        link::write(&game.clues(), &game),
    ] {
        let again = read(text).unwrap();
        assert_eq!(
            (again.about().setter(), again.about().text()),
            ("Jo", "One \"rule\".\nTwo.")
        );
        assert_eq!(
            again.published_solution().unwrap().to_string(),
            GENTLE_SOLVED
        );
    }
    game.set_clue(crate::testing::cell(1, 1), None);
    assert!(game.published().is_none() && !ron::write(&game).unwrap().contains("solution"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_rule_comes_back_from_a_file_and_from_a_link(clues in prop_oneof![any_variant(), any_of_one_rule(4)]) {
        let (game, rules) = (Game::from_clues(&clues), clues.layout().rules());
        prop_assert_eq!(&read(ron::write(&game).unwrap()).unwrap().clues(), &clues);
        prop_assume!(!clues.layout().is_classic());
        prop_assert_eq!(&read(json::write(&game).unwrap()).unwrap().clues(), &clues);
        if link::unsupported_rule(rules).is_none() {
            let again = read(link::write(&clues, &game)).unwrap().clues();
            prop_assert_eq!((again.to_string(), crate::solve::count(&again, 300)), (clues.to_string(), crate::solve::count(&clues, 300)));
        } else if let [only] = rules.constraints() && rules.shape().is_one_grid() && !rules.has_unfinished_regions() {
            use Constraint as C;
            prop_assert!(matches!(only, C::SumCage(_) | C::AllX(_) | C::AllV(_)), "{only:?}");
        }
    }
}
