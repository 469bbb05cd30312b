//! Which entries are one puzzle, and what is said of those that do not open.

use super::*;
use crate::formats::ReadError;

fn link(site: &str, line: &str) -> String {
    format!("https://{site}/play/{}", line.replace('.', "0"))
}

#[test]
fn a_post_that_gives_its_puzzle_twice_or_with_its_solution_has_one() {
    let (first, second) = (link("a.example", GENTLE), link("b.example", GENTLE));
    all_give(
        &[GENTLE],
        [
            format!("String: `{GENTLE}`\n\n[A]({first}) [B]({second})"),
            format!("{first}\n{second}"),
            format!("{}\n{GENTLE}", ruled(GENTLE)),
            format!("{GENTLE}\nHere it is once more:\n{GENTLE}"),
            format!(
                "solution = {}\npuzzle = {}",
                numbers(GENTLE_SOLVED),
                numbers(GENTLE)
            ),
            format!("Solution: {GENTLE_SOLVED}\nPuzzle: {GENTLE}"),
            format!("{}\n{}", compact(GENTLE_SOLVED), compact(GENTLE)),
            format!("{first}\n\n{}", ruled(GENTLE_SOLVED)),
        ],
    );
    all_give(
        &[GENTLE, &other()],
        [format!("{GENTLE}\n{}\nSolutions\n{GENTLE_SOLVED}", other())],
    );
}

#[test]
fn a_later_board_in_a_post_is_the_work_so_far() {
    let board = GENTLE.replacen('.', "7", 1);
    holds(
        format!(
            "The puzzle:\n{}\nWhere I am stuck:\n{}",
            ruled(GENTLE),
            ruled(&board)
        ),
        "r1c1=7",
    );
    holds(
        format!("{board}\nAnd this is how it began:\n{GENTLE}"),
        "r1c1=7",
    );
    holds(
        format!("puzzle = \"{GENTLE}\"\ncurrent = \"{board}\""),
        "r1c1=7",
    );
}

#[test]
fn a_list_keeps_its_repeats_and_its_full_grids() {
    let other = other();
    for list in [
        vec![GENTLE, GENTLE],
        vec![GENTLE_SOLVED, GENTLE],
        vec![GENTLE, GENTLE_SOLVED, &other],
        vec![&other, GENTLE, GENTLE_SOLVED],
        [GENTLE, GENTLE_SOLVED, &other].repeat(9),
    ] {
        let numbered = list
            .iter()
            .zip(1..)
            .map(|(line, number)| format!("Grid {number}\n{}", compact(line)));
        let links = list.iter().map(|line| link("a.example", line) + "\n");
        all_give(
            &list,
            [
                list.join("\n"),
                format!("{list:?}"),
                numbered.collect(),
                links.collect(),
            ],
        );
    }
}

#[test]
fn a_list_of_pairs_is_one_of_puzzles() {
    for count in [1, 2, 20] {
        all_give(
            &vec![GENTLE; count],
            [format!("{GENTLE}\n{GENTLE_SOLVED}\n").repeat(count)],
        );
    }
}

#[test]
fn no_puzzle_is_lost_beside_another() {
    let other = other();
    all_give(
        &[GENTLE, &other],
        [
            format!("Puzzle #: {GENTLE}\nNo. #b {other}"),
            format!("{} and also {other}", link("a.example", GENTLE)),
            format!("{GENTLE} or {}", link("a.example", &other)),
            format!("easy puzzle,hard puzzle\n{GENTLE},{other}"),
            format!("name,puzzle\nA,{GENTLE}\nTotal,{other}\nTotal,2"),
        ],
    );
}

#[test]
fn what_looks_like_a_puzzle_and_does_not_open_is_mentioned() {
    let mentioned = |text: String| {
        let mut reader = reader(text);
        assert_eq!(reader.by_ref().flatten().count(), 1);
        reader
            .take_passed_over()
            .iter()
            .map(ReadError::line)
            .collect::<Vec<_>>()
    };
    let other = other();
    assert_eq!(mentioned(format!("{GENTLE} # was {other}")), [1]);
    assert_eq!(mentioned(format!("{GENTLE}\n// {other}")), [2]);
    assert_eq!(mentioned(format!("{GENTLE} or {}", &other[1..])), [1]);
    assert_eq!(
        mentioned(format!("{}{GENTLE}", drawn(&other, "0", "# ?????????", ""))),
        [9]
    );
    assert_eq!(
        mentioned(format!("{GENTLE}\nAnd https://sudokupad.app/b7xq2mnp4k")),
        [2]
    );
    assert_eq!(
        mentioned(format!(
            "{{\"puzzle\": \"{GENTLE}\",\n\"history\": [\"{other}\"]}}"
        )),
        [2]
    );
    for harmless in [
        format!("# {GENTLE_SOLVED:.9}\n{GENTLE},{GENTLE_SOLVED}"),
        format!("{GENTLE}\nSee https://sudoku.example/learn/x-wing-and-other-strategies"),
        format!(
            "{{\"puzzle\": \"{GENTLE}\", \"history\": [\"{}\"]}}",
            GENTLE.replacen('.', "7", 1)
        ),
    ] {
        assert!(mentioned(harmless).is_empty());
    }
    refuses([(
        format!("# {GENTLE}"),
        "this looks like a puzzle, but was not opened",
    )]);
}
