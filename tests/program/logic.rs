//! The contracts of `explain`, `rate` and `generate`.

use serde_json::{Value, json};

use crate::program::{CONFLICT, EMPTY, PUZZLE, SOLVED, ninefold};

/// It takes a skyscraper.
const STUCK: &str =
    "564273918139685.2.2789..3658463271597251.9.8391385.27.69173854248259..3.3574.289.";

fn record(arguments: &[&str]) -> (i32, Value) {
    let run = ninefold(&[arguments, &["--json"]].concat(), "");
    (run.code, serde_json::from_str(&run.out).unwrap())
}

fn steps(record: &Value) -> &[Value] {
    record["steps"].as_array().unwrap()
}

#[test]
fn the_path_leads_to_the_solution() {
    let (code, path) = record(&["explain", PUZZLE]);
    assert_eq!((code, &path["solved"]), (0, &json!(true)));
    let mut board = PUZZLE.as_bytes().to_vec();
    for step in steps(&path) {
        let place = step["place"][0].as_str().unwrap().as_bytes();
        board[usize::from(4 * (place[1] - b'1') + place[3] - b'1')] = place[5];
    }
    assert_eq!(board, SOLVED.as_bytes());

    let prose = ninefold(&["explain", STUCK], "").out;
    assert!(
        prose.starts_with("1. Skyscraper. In ") && prose.ends_with("\nSolved.\n"),
        "{prose}"
    );
}

#[test]
fn available_steps_take_the_inputs_candidates_and_need_no_solution() {
    let has = |record: &Value, id: &str| steps(record).iter().any(|step| step["technique"] == id);
    let (_, plain) = record(&["explain", "--available", STUCK]);
    assert!(has(&plain, "skyscraper") && !has(&plain, "naked-single"));
    let (_, narrowed) = record(&["explain", "--available", &format!(":0000:x:{STUCK}:687:::")]);
    assert!(has(&narrowed, "hidden-single"));

    let nothing = json!({"solved": false, "steps": []});
    assert_eq!(record(&["explain", "--available", EMPTY]), (0, nothing));
    assert_eq!(record(&["explain", "--available", CONFLICT]).0, 0);
}

#[test]
fn a_rating_has_a_level_a_score_and_a_technique() {
    let rating = json!({"level": "hard", "score": 4.0, "hardest": "skyscraper"});
    assert_eq!(record(&["rate", STUCK]), (0, rating));
}

#[test]
fn a_broken_puzzle_is_reported_as_such_and_the_rest_go_on() {
    for command in ["explain", "rate"] {
        for (puzzle, verdict) in [(EMPTY, "multiple"), (CONFLICT, "unsolvable")] {
            let (code, found) = record(&[command, puzzle]);
            assert_eq!((code, &found["puzzle"]), (1, &json!(verdict)));
        }
    }
    let out = [
        "broken: it has several solutions",
        "unreadable",
        "hard, 4.0 (skyscraper)",
    ];
    ninefold(&["rate"], &format!("{EMPTY}\n{}\n{STUCK}\n", &STUCK[1..])).expect(
        2,
        &out,
        "is broken",
    );
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let generate = |more: &str| {
        let call = format!("generate --level hard --seed 5 --to line {more}");
        ninefold(&call.split(' ').collect::<Vec<_>>(), "").out
    };
    let puzzles = generate("--count 12 --threads 1");
    assert_eq!(puzzles, generate("--count 12 --threads 4"));
    assert!(puzzles.starts_with(&generate("--count 2")));
    let ratings = ninefold(&["rate"], &puzzles).out;
    assert_eq!(
        ratings
            .lines()
            .filter(|line| line.starts_with("hard, "))
            .count(),
        12
    );
}

#[test]
fn what_cannot_be_made_is_refused() {
    ninefold(&["generate", "--size", "4", "--level", "hard"], "").expect(
        2,
        &[],
        "a 4×4 is never hard",
    );
    ninefold(&["generate", "--size", "7"], "").expect(2, &[], "4, 6, 8, 9");
    ninefold(&["generate", "--technique", "hidden-quad"], "").expect(2, &[], "too rare");
    ninefold(&["generate", "--variant", "killer", "--to", "line"], "").expect(2, &[], "killer");
}

#[test]
fn a_variant_and_a_technique_can_be_asked_for() {
    let killer = ninefold(
        &["generate", "--variant", "killer", "--level", "medium"],
        "",
    )
    .out;
    assert!(killer.contains("Cage(") && ninefold(&["rate"], &killer).out.starts_with("medium, "));
    let puzzle = ninefold(&["generate", "--technique", "x-wing", "--to", "line"], "").out;
    assert!(
        ninefold(&["explain", "--json"], &puzzle)
            .out
            .contains(r#""technique":"x-wing""#)
    );
}
