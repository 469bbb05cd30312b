//! The options of `solve` and `count` that are for studying a search.

use std::collections::BTreeSet;
use std::io::{BufRead as _, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::program::{CONFLICT, EMPTY, PUZZLE, SOLVED, ninefold};

const NAMES: [&str; 7] = [
    "naive",
    "auto",
    "backtracking",
    "forward-checking",
    "mrv",
    "propagation",
    "dancing-links",
];
const SMALL: &str = "1.433.2.43.2.1.4";
const TWO_WAYS: &str = "12343412.1.3.3.1";
const BOTH_WAYS: [&str; 2] = ["1234341221434321", "1234341241232341"];

#[test]
fn every_algorithm_keeps_the_contract() {
    for name in NAMES {
        let run =
            |command: &[&str], input| ninefold(&[command, &["--algorithm", name]].concat(), input);
        let solve = ["solve", "--to", "line"];
        run(&solve, SMALL).expect(0, &[SOLVED], "");
        run(&solve, TWO_WAYS).expect(0, &BOTH_WAYS[..1], "several solutions");
        run(&solve, CONFLICT).expect(1, &["no solution"], "1 is twice in row 1");
        run(&solve, "12.....3...4.321").expect(1, &["no solution"], "none conflict");
        run(&["solve", "--to", "line", "--all"], TWO_WAYS).expect(
            0,
            &BOTH_WAYS,
            "2 solutions in all",
        );
        run(&["count"], TWO_WAYS).expect(0, &["2"], "");
    }
    ninefold(&["solve", "--algorithm", "magic"], SMALL).expect(2, &[], "dancing-links");
}

#[test]
fn all_lists_each_solution_once_as_far_as_the_limit() {
    for name in &NAMES[1..] {
        let run = ninefold(
            &["solve", "--all", "--to", "line", "--algorithm", name],
            EMPTY,
        );
        let distinct: BTreeSet<_> = run.out.lines().collect();
        assert_eq!((run.out.lines().count(), distinct.len()), (288, 288));
    }
    let input = [TWO_WAYS, "12", CONFLICT, PUZZLE].join("\n");
    let expected = [BOTH_WAYS[0], "unreadable", "no solution", SOLVED];
    let limited = ninefold(&["solve", "--all", "--limit", "1", "--to", "line"], &input);
    limited.expect(
        2,
        &expected,
        "puzzle 1: stopped at 1 solution, and there may be more",
    );
    ninefold(&["solve", "--limit", "2"], PUZZLE).expect(2, &[], "--all");
}

#[test]
fn several_solutions_of_one_puzzle_make_one_well_formed_file() {
    let file = ninefold(
        &["solve", "--all", "--show-puzzle", "--to", "ron"],
        TWO_WAYS,
    )
    .out;
    let read = ninefold(&["convert", "--to", "line"], &file);
    read.expect(0, &[TWO_WAYS; 3], "");
}

#[test]
fn show_puzzle_prints_the_grid_before_and_after() {
    let grid = |command| ninefold(&[command, PUZZLE, "--to", "grid"], "").out;
    let both = ninefold(&["solve", PUZZLE, "--show-puzzle"], "").out;
    assert_eq!(both, format!("{}\n{}", grid("convert"), grid("solve")));
    let lines = ninefold(&["solve", "--show-puzzle", "--to", "line"], CONFLICT);
    lines.expect(1, &[CONFLICT, "no solution"], "conflict");
    ninefold(&["solve", "--show-puzzle", "--to", "svg"], PUZZLE).expect(2, &[], "holds one grid");
}

#[test]
fn stats_count_the_steps_on_standard_error() {
    // Naive counts from 111111 to 241123 in base four: 1,799 grids, of which the last is right.
    let naive = ninefold(
        &["solve", "--stats", "--to", "line", "--algorithm", "naive"],
        SMALL,
    );
    naive.expect(0, &[SOLVED], "tries 0, rejections 1798, ");
    let mrv = ninefold(
        &["solve", "--stats", "--to", "line", "--algorithm", "mrv"],
        SMALL,
    );
    mrv.expect(
        0,
        &[SOLVED],
        "mrv, to the first solution: placements 6, backtracks 0, ",
    );
    let auto = ninefold(&["solve", "--stats", "--to", "line"], SMALL);
    auto.expect(
        0,
        &[SOLVED],
        "auto, to the first solution: guesses 0, time ",
    );
}

/// A program that is still at work, and is killed when this is dropped.
struct Running(Child);

impl Running {
    fn start(arguments: &[&str]) -> Self {
        Self::printing_to(Stdio::piped(), arguments)
    }

    fn printing_to(out: impl Into<Stdio>, arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        let command = command.args(arguments).stdout(out);
        Self(command.stderr(Stdio::piped()).spawn().unwrap())
    }

    fn expect_quiet_end(mut self) {
        assert_eq!(first_lines(self.0.stderr.take(), 1), [""; 0]);
        assert!(self.0.wait().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Reads up to `count` lines, and closes the pipe. The limit only turns a hang into a failure.
fn first_lines(pipe: Option<impl Read + Send + 'static>, count: usize) -> Vec<String> {
    let (sender, result) = mpsc::channel();
    let lines = BufReader::new(pipe.unwrap()).lines().take(count);
    thread::spawn(move || sender.send(lines.map(Result::unwrap).collect()));
    result.recv_timeout(Duration::from_mins(1)).unwrap()
}

#[test]
fn a_hopeless_search_says_so_and_holds_back_nothing_before_it() {
    let input = format!("{SMALL}\n{}", ".".repeat(81));
    let mut running = Running::start(&["solve", &input, "--algorithm", "naive", "--to", "line"]);
    assert_eq!(first_lines(running.0.stdout.take(), 1), [SOLVED]);
    let warning = first_lines(running.0.stderr.take(), 2);
    assert!(warning[0].contains("puzzle 2: naive cannot finish in a lifetime"));
    assert!(warning[0].contains("9^81 grids"));
    let offered: Vec<_> = warning[1].split_whitespace().skip(1).collect();
    assert_eq!(ninefold(&offered, "").code, 0);
}

#[test]
fn an_endless_list_streams_and_ends_with_its_reader() {
    let (empty, limit) = (".".repeat(81), u64::MAX.to_string());
    let mut running =
        Running::start(&["solve", &empty, "--all", "--limit", &limit, "--to", "line"]);
    assert_eq!(first_lines(running.0.stdout.take(), 3).len(), 3);
    running.expect_quiet_end();
}

#[test]
fn a_solution_does_not_wait_for_the_search_for_a_second() {
    // Its first grid is the solution, and 16^16 are left.
    let solved = ninefold(&["solve", "--to", "line"], &".".repeat(256)).out;
    let puzzle = solved.trim().replace('1', ".");
    let mut running = Running::start(&["solve", &puzzle, "--algorithm", "naive", "--to", "line"]);
    assert_eq!(first_lines(running.0.stdout.take(), 1), [solved.trim()]);
}

#[test]
fn a_closed_output_stops_the_search_that_is_under_way() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let input = format!("{SMALL}\n{}", ".".repeat(81));
    Running::printing_to(writer, &["count", &input, "--algorithm", "naive"]).expect_quiet_end();
}
