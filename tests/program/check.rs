//! The contract of `check`.

use std::fs;

use serde_json::{Value, json};

use crate::program::{CONFLICT, EMPTY, PUZZLE, SOLVED, ninefold};

/// `PUZZLE` with a 1 for its last clue.
const MISCOPIED: &str = "1.....2..3.....1";

fn findings(puzzle: &str, answer: &str) -> (i32, Value) {
    let run = ninefold(&["check", puzzle, "--answer", answer, "--json"], "");
    (run.code, serde_json::from_str(&run.out).unwrap())
}

#[test]
fn answers_are_none_correct_solved_or_wrong() {
    for (answer, code, verdict, conflicts, mistakes) in [
        (EMPTY, 0, "none", &[][..], &[][..]),
        (".2..............", 0, "correct", &[], &[]),
        (SOLVED, 0, "solved", &[], &[]),
        (
            "1234342143122134",
            1,
            "wrong",
            &["r1c3", "r1c4", "r4c3", "r4c4"],
            &["r1c3", "r1c4"],
        ),
    ] {
        let expected = json!({
            "puzzle": "unique", "answers": verdict, "conflicts": conflicts,
            "mistakes": mistakes, "ambiguous": [], "repairs": [],
        });
        assert_eq!(findings(PUZZLE, answer), (code, expected));
    }
}

#[test]
fn the_answer_grid_ranks_the_repairs() {
    let (code, found) = findings(MISCOPIED, SOLVED);
    assert_eq!(code, 1);
    assert_eq!(
        [&found["puzzle"], &found["answers"]],
        ["unsolvable", "unjudged"]
    );
    assert_eq!(found["repairs"][0], json!({"set": ["r4c4=4"], "clear": []}));
    assert_eq!(found["disputes"], json!(["r4c4=4"]));
}

#[test]
fn clues_with_no_repair_or_several_solutions_are_explained() {
    let (code, found) = findings(CONFLICT, EMPTY);
    assert_eq!((code, &found["repairs"]), (1, &json!([])));
    assert_eq!(found["contradiction"], json!(["r1c1", "r1c2"]));

    let (code, found) = findings("..3434....4343..", EMPTY);
    assert_eq!((code, &found["puzzle"]), (1, &json!("multiple")));
    assert_eq!(found["solutions"], json!({"count": 4, "exact": true}));
    assert_eq!(found["ambiguous"].as_array().unwrap().len(), 8);
}

#[test]
fn a_full_grid_with_no_clues_marked_is_a_valid_sudoku() {
    for arguments in [
        &["check", SOLVED][..],
        &["check", EMPTY, "--answer", SOLVED],
    ] {
        ninefold(arguments, "").expect(0, &["This is a valid Sudoku."], "");
    }
}

#[test]
fn people_are_told_the_wrong_cells_and_not_the_right_digits() {
    let run = ninefold(&["check", PUZZLE, "--answer", "1234342143122134"], "");
    let lines = [
        "The clues have one solution.",
        "2 mistakes: r1c3 and r1c4.",
        "Conflict: 3 is twice in column 3 (r1c3 and r4c3).",
        "Conflict: 4 is twice in column 4 (r1c4 and r4c4).",
    ];
    run.expect(1, &lines, "");
}

#[test]
fn collections_pair_up_and_a_bad_entry_keeps_its_place() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let name = file.to_str().unwrap();
    fs::write(
        &file,
        [EMPTY, SOLVED, "123", &".".repeat(81), SOLVED].join("\n"),
    )
    .unwrap();
    let puzzles = [PUZZLE, "12", PUZZLE, PUZZLE, PUZZLE].join("\n");
    let run = ninefold(&["check", "--answer", name, "--json"], &puzzles);
    let gist = |line: &str| {
        let object: Value = serde_json::from_str(line).unwrap();
        object["error"]
            .as_str()
            .or(object["answers"].as_str())
            .unwrap()
            .to_owned()
    };
    let gists: Vec<String> = run.out.lines().map(gist).collect();
    let expected = ["none", "line 2", "line 3", "grid 4 is 9×9", "solved"];
    assert_eq!((run.code, gists.len()), (2, expected.len()));
    for (gist, part) in gists.iter().zip(expected) {
        assert!(gist.contains(part), "{gist}");
    }

    ninefold(&["check", PUZZLE, "--answer", name], "").expect(
        2,
        &[],
        "1 puzzle, but --answer has 5",
    );
    ninefold(&["check", "--answer", "-"], PUZZLE).expect(2, &[], "both come from standard input");
    ninefold(&["check", PUZZLE, "--answer", "absent.txt"], "").expect(2, &[], "absent.txt");
    ninefold(&["check", "--json"], "12\n34").expect(2, &[], "line 1");
}

#[test]
fn people_are_told_which_puzzle_of_a_collection_is_meant() {
    let lines = [
        "Puzzle 1",
        "unreadable",
        "",
        "Puzzle 2",
        "The clues have one solution.",
    ];
    ninefold(&["check"], &["12", PUZZLE].join("\n")).expect(2, &lines, "line 1");
}
