//! What the first release promised to programs and scripts. Add to this file, and take nothing out.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

use ninefold::{Cell, Conflict, Digit, Grid, ReadError, Verdict, count, run, solve};

use crate::program::{CONFLICT, EMPTY, PUZZLE, SOLVED, ninefold};

#[test]
fn its_types_keep_their_traits_and_its_functions_their_signatures() {
    fn value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {
    }
    fn small<T: Copy + Ord + Hash + Display>() {}
    fn shown<T: Display>() {}
    fn parsed<T: FromStr<Err = ReadError> + Hash + Display>() {}
    fn error<T: Error>() {}

    let _ = [
        value::<Cell>,
        value::<Digit>,
        value::<Conflict>,
        value::<Grid>,
        value::<ReadError>,
        value::<Verdict>,
    ];
    let _ = [
        small::<Cell>,
        small::<Digit>,
        shown::<Conflict>,
        parsed::<Grid>,
        error::<ReadError>,
    ];
    let _: fn() -> ExitCode = run;
    let solve: fn(&Grid) -> Verdict = solve;
    let count: fn(&Grid, u64) -> u64 = count;
    assert_eq!(count(&EMPTY.parse().unwrap(), 1000), 288);
    assert_eq!(
        solve(&PUZZLE.parse().unwrap()).solution(),
        Some(&SOLVED.parse().unwrap())
    );
}

#[test]
fn its_grids_and_verdicts_mean_what_they_meant() {
    let grid: Grid = "3.1..5......6..5.41.4..3......5..2.6".parse().unwrap();
    assert_eq!(
        (grid.size(), grid.box_shape()),
        (6_usize, (2_usize, 3_usize))
    );
    assert_eq!(grid.digit_at(0, 2).map(Digit::value), Some(1_usize));
    assert_eq!((grid.digit_at(0, 1), grid.digit_at(6, 0)), (None, None));
    assert_eq!(grid.digits().flatten().count(), 12);
    assert_eq!(grid.conflicts(), Vec::<Conflict>::new());

    // With no arm for anything else, a fifth case would not compile.
    let told = |line: &str| match solve(&line.parse().unwrap()) {
        Verdict::Unique(solution) => solution.to_string(),
        Verdict::Several(solution) => solution.size().to_string(),
        Verdict::Unsolvable => "none".to_owned(),
        Verdict::Conflicting(conflict) => {
            let [first, second]: [Cell; 2] = conflict.cells().try_into().unwrap();
            assert_eq!(
                (first, second.row(), second.column()),
                (Cell::default(), 0_usize, 1_usize)
            );
            format!("{} in {second}", conflict.digit())
        }
    };
    assert_eq!(
        [PUZZLE, EMPTY, "12....3.......4.", CONFLICT].map(told),
        [SOLVED, "4", "none", "1 in r1c2"]
    );

    let error: ReadError = "1.....2..3..?..4".parse::<Grid>().unwrap_err();
    assert_eq!((error.line(), error.column()), (1_usize, 13_usize));
}

/// The first release wrote this file. Each call has its arguments, its output and its exit code.
#[test]
fn its_commands_and_seeds_give_what_they_gave() {
    let calls: Vec<&str> = include_str!("../fixtures/commands-1.txt")
        .split("$ ninefold ")
        .skip(1)
        .collect();
    assert!(calls.len() > 50);
    for call in calls {
        let (arguments, expected) = call.split_once('\n').unwrap();
        let run = ninefold(&arguments.split(' ').collect::<Vec<_>>(), "");
        let found = format!("{}exit {}\n", run.out, run.code);
        assert_eq!(
            found.lines().count(),
            expected.lines().count(),
            "{arguments}"
        );
        for (found, expected) in found.lines().zip(expected.lines()) {
            match [found, expected].map(serde_json::from_str::<serde_json::Value>) {
                [Ok(found), Ok(expected)] => {
                    assert!(keeps(&found, &expected), "{arguments}: {found}");
                }
                _ => assert_eq!(found, expected, "{arguments}"),
            }
        }
    }
}

/// JSON may gain fields, and its sentences may be reworded. Steps that score above 7.0 may change.
fn keeps(found: &serde_json::Value, expected: &serde_json::Value) -> bool {
    use serde_json::Value::{Array, Object};
    match (found, expected) {
        (Object(_), Object(fields)) => fields.iter().all(|(name, value)| match name.as_str() {
            "text" | "error" => found[name].is_string(),
            _ => found.get(name).is_some_and(|found| keeps(found, value)),
        }),
        (Array(found), Array(expected)) => {
            let is_promised = |item: &&serde_json::Value| item["score"].as_f64() <= Some(7.0);
            let [found, expected] =
                [found, expected].map(|items| items.iter().filter(is_promised).collect::<Vec<_>>());
            found.len() == expected.len()
                && found
                    .iter()
                    .zip(expected)
                    .all(|(found, expected)| keeps(found, expected))
        }
        _ => found == expected,
    }
}
