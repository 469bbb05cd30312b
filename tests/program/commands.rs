//! The command line's contract, checked by running the real program.

use std::fs;

use crate::program::{CONFLICT, EMPTY, PUZZLE, SOLVED, VERSION_1, ninefold};

#[test]
fn input_is_an_argument_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle");
    fs::write(&file, PUZZLE).unwrap();
    for input in [PUZZLE, file.to_str().unwrap()] {
        ninefold(&["solve", input, "--to", "line"], "").expect(0, &[SOLVED], "");
    }
    ninefold(&["solve", "--to", "line"], PUZZLE).expect(0, &[SOLVED], "");
    ninefold(&["solve", "-", "--to", "line"], PUZZLE).expect(0, &[SOLVED], "");
}

#[test]
fn solve_prints_a_grid_by_default() {
    let rows = "1 2 | 4 3\n3 4 | 2 1\n----+----\n4 3 | 1 2\n2 1 | 3 4";
    ninefold(&["solve", PUZZLE], "").expect(0, &rows.lines().collect::<Vec<_>>(), "");
}

#[test]
fn solve_says_why_there_is_no_single_solution() {
    ninefold(&["solve", CONFLICT], "").expect(1, &["no solution"], "1 is twice in row 1");
    ninefold(&["solve", "12.....3...4...."], "").expect(1, &["no solution"], "none conflict");
    let several = ninefold(&["solve", EMPTY, "--to", "line"], "");
    several.expect(0, &[several.out.trim()], "several solutions");
    ninefold(&["count", several.out.trim()], "").expect(0, &["1"], "");
}

#[test]
fn count_marks_where_it_stopped() {
    let input = [CONFLICT, PUZZLE, EMPTY, &".".repeat(81)].join("\n");
    ninefold(&["count"], &input).expect(0, &["0", "1", "288", "1000+"], "");
    ninefold(&["count", "--limit", "2"], &input).expect(0, &["0", "1", "2+", "2+"], "");
}

#[test]
fn a_long_collection_is_answered_in_order() {
    let cycle = |items: [&'static str; 3]| items.into_iter().cycle().take(2500);
    let input: Vec<_> = cycle([CONFLICT, PUZZLE, EMPTY]).collect();
    let expected: Vec<_> = cycle(["0", "1", "2+"]).collect();
    for threads in ["1", "2"] {
        let arguments = ["count", "--limit", "2", "--threads", threads];
        ninefold(&arguments, &input.join("\n")).expect(0, &expected, "");
    }
}

#[test]
fn a_bad_entry_keeps_its_place() {
    let input = ["12", PUZZLE, CONFLICT, "1..2"].join("\n");
    let expected = ["unreadable", SOLVED, "no solution", "unreadable"];
    let run = ninefold(&["solve", "--to", "line"], &input);
    run.expect(2, &expected, "standard input, line 4, column 1");
}

#[test]
fn hopeless_input_and_wrong_calls_print_nothing() {
    ninefold(&["solve"], "12\n34\n").expect(2, &[], "line 1");
    ninefold(&["solve"], "").expect(2, &[], "holds no puzzle");
    ninefold(&["solve", "absent.txt"], "").expect(2, &[], "absent.txt: ");
    ninefold(&["solve", "absent (1).ron"], "").expect(2, &[], "absent (1).ron: ");
    ninefold(&["solve", &PUZZLE[1..]], "").expect(2, &[], "has 15 cells");
    ninefold(&["count", "--limit", "0"], PUZZLE).expect(2, &[], "--limit");
    ninefold(&["slove", PUZZLE], "").expect(2, &[], "`slove` is not a command");
    ninefold(&["convert"], PUZZLE).expect(2, &[], "--to");
}

#[test]
fn convert_picks_the_clues_or_the_board() {
    let convert = |part| ninefold(&["convert", VERSION_1, "--to", "line", "--part", part], "");
    convert("clues").expect(
        0,
        &[".4.3..13......4.134..2.......2.63..."],
        "the answers and notes are left out",
    );
    convert("board").expect(
        0,
        &["24.3..13..6...4.134..2.......2.63..1"],
        "the answers will read back as clues",
    );
}

#[test]
fn a_collection_goes_to_a_ron_file_and_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.ron");
    let file = file.to_str().unwrap();
    let to_file = ["convert", "--to", "ron", "-o", file];
    ninefold(&to_file, &[PUZZLE, CONFLICT].join("\n")).expect(0, &[], "");
    ninefold(&to_file, "nothing to read").expect(2, &[], "was not written");
    ninefold(&["convert", file, "--to", "line"], "").expect(0, &[PUZZLE, CONFLICT], "");
}

#[test]
fn any_format_comes_in_as_an_argument_and_goes_out_solved() {
    for format in ["grid", "pencil-marks", "csv", "json", "array", "ron"] {
        let solved = ninefold(&["solve", PUZZLE, "--to", format], "").out;
        let checked = ninefold(&["convert", &solved, "--to", "line", "--part", "board"], "");
        let expected = if format == "ron" { PUZZLE } else { SOLVED };
        assert_eq!(checked.out.trim(), expected, "{format}");
    }
    let marks = "1 24 34 3\n34 4 2 13\n24 3 1 12\n2 12 13 4";
    ninefold(&["count", marks], "").expect(0, &["1"], "was read as a clue");
}

#[test]
fn pictures_and_pages_go_to_files() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out");
    let convert = |options: &[&str], input: &str| {
        ninefold(
            &[&["convert", "-o", file.to_str().unwrap(), "--to"], options].concat(),
            input,
        )
    };
    let two = [PUZZLE, EMPTY].join("\n");
    convert(&["png"], &two).expect(2, &[], "a picture holds one puzzle");
    convert(&["png", "--solutions"], PUZZLE).expect(2, &[], "are for --to pdf");
    assert!(!file.exists());
    let pdf = ["pdf", "--paper", "Letter", "--per-page", "6", "--solutions"];
    for (options, input, start) in [
        (&["png"][..], PUZZLE, &b"\x89PNG"[..]),
        (&["svg"], PUZZLE, b"<svg"),
        (&pdf, &two, b"%PDF"),
    ] {
        convert(options, input).expect(0, &[], "");
        assert!(fs::read(&file).unwrap().starts_with(start));
    }
}

#[test]
fn converting_in_place_never_loses_a_bad_entry() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let (name, text) = (file.to_str().unwrap(), format!("{PUZZLE}\n123\n"));
    fs::write(&file, &text).unwrap();
    ninefold(&["convert", name, "--to", "line", "-o", name], "").expect(2, &[], "not written");
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept.ron");
    fs::write(&file, "old").unwrap();
    // A limit on file size stands in for a disk that fills up.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" convert --to ron -o "$1""#;
    let mut shell = assert_cmd::Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_ninefold")])
        .arg(&file);
    let output = shell.write_stdin([PUZZLE; 50].join("\n")).output().unwrap();

    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("kept.ron: file too large"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn every_example_has_one_solution() {
    let examples: Vec<_> = fs::read_dir("assets/examples").unwrap().collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let path = example.unwrap().path();
        ninefold(&["count", path.to_str().unwrap()], "").expect(0, &["1"], "");
    }
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn with_no_display_the_window_says_what_to_do() {
    let run = ninefold(&[], "");
    run.expect(2, &[], "there is no display");
    assert!(run.err.contains("ninefold solve"));
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    for shell in ["bash", "fish", "zsh"] {
        let run = ninefold(&["completions", shell], "");
        assert!(
            run.code == 0 && run.out.contains("dancing-links"),
            "{shell}"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    ninefold(&["manual", folder.path().to_str().unwrap()], "").expect(0, &[], "");
    let page = std::fs::read_to_string(folder.path().join("ninefold-check.1")).unwrap();
    assert!(page.contains(r"\-\-answer"));
}

#[test]
fn commands_never_touch_my_puzzles() {
    let home = tempfile::tempdir().unwrap();
    let puzzle = "1.....2..3.....4";
    let calls: [&[&str]; 7] = [
        &["solve", puzzle],
        &["count", puzzle],
        &["check", puzzle],
        &["explain", puzzle],
        &["rate", puzzle],
        &["convert", puzzle, "--to", "ron"],
        &["generate"],
    ];
    for call in calls {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command
            .env("HOME", home.path())
            .env("XDG_DATA_HOME", home.path());
        command.args(call).assert().success();
    }
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_puzzle_is_not_taken_for_a_folder_of_the_same_name() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join(PUZZLE)).unwrap();
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("ninefold");
    let command = command.current_dir(&home).args(["count", PUZZLE]);
    command.assert().success().stdout("1\n");
}
