use super::*;

fn lists(line: &str, blank: &str, pattern: &str) -> String {
    rows(line, blank, pattern).join("\n")
}

#[test]
fn matlab_and_r_read_as_their_languages_do() {
    let by_columns: String = (0..81)
        .map(|index| &GENTLE[index % 9 * 9 + index / 9..][..1])
        .collect();
    let flat = |line: &str| rows(line, "0", "?,?,?,?,?,?,?,?,?").join(",\n");
    let vectors = |line: &str| rows(line, "NA", "c(?,?,?,?,?,?,?,?,?)").join(",\n");
    let matlab = |pattern| format!("A = [{}\n];", lists(GENTLE, "0", pattern));
    all_give(
        &[GENTLE],
        [
            matlab("? ? ? ? ? ? ? ? ?; % a row"),
            matlab("?,?,?,?,?,?,?,?,?; ..."),
            format!(
                "A = [{}]",
                rows(GENTLE, "0", "? ? ? ? ? ? ? ? ?").join("; ")
            ),
            format!("m <- matrix(c({}), nrow = 9, byrow = TRUE)", flat(GENTLE)),
            format!("m <- matrix(c({}), 9, 9)", flat(&by_columns)),
            format!("m <- t(matrix(c({}), ncol=9))", flat(GENTLE)),
            format!("m <- rbind({})", vectors(GENTLE)),
            format!("m <- cbind({})", vectors(&by_columns)),
            format!("m = np.matrix({})", numbers(GENTLE)),
            lists(GENTLE, "0", "- [?, ?, ?, ?, ?, ?, ?, ?, ?]"),
            lists(GENTLE, "0", "Row: [?, ?, ?, ?, ?, ?, ?, ?, ?]"),
        ],
    );
    refuses([(
        matlab("? ? ? ? ? ? ? ? ?;").replacen("9 6 2", "9 2", 1),
        "row 2 has 8 cells",
    )]);
}

#[test]
fn an_array_reads_from_any_language() {
    let braces = lists(GENTLE, "0", "  {?, ?, ?, ?, ?, ?, ?, ?, ?}, // row [1]");
    let brackets = |blank| lists(GENTLE, blank, "  [?, ?, ?, ?, ?, ?, ?, ?, ?],");
    let zeros = numbers(GENTLE);
    all_give(
        &[GENTLE],
        [
            format!("#define N 9\nint grid[9][9] = {{\n{braces}\n}};"),
            format!(
                "int main() {{\n  /* 0 is empty */ std::array<std::array<int, 9>, 9> g{{{{\n{braces}\n}}}};\n  return 0;\n}}"
            ),
            format!(
                "int[][] board = new int[][] {{\n{}\n}};",
                braces.replace("  {", "new int[]{")
            ),
            format!(
                "char[][] b = {{{}}};",
                lists(GENTLE, ".", "{'?','?','?','?','?','?','?','?','?'},")
            ),
            format!(
                "int g[81] = {{\n{}\n}};",
                lists(GENTLE, "0", "?,?,?, ?,?,?, ?,?,?,")
            ),
            format!(
                "board = [  # the first (easy) one\n{}\n]\nsolve(board, 0, 0)",
                brackets("None")
            ),
            format!("grid = np.array({zeros}, dtype=int)"),
            format!("[{}]", lists(GENTLE, "0", " [?. ?. ?. ?. ?. ?. ?. ?. ?.]")),
            lists(GENTLE, "0", "[?, ?, ?, ?, ?, ?, ?, ?, ?]"),
            format!("rows = [{}]", lists(GENTLE, ".", "'?????????',")),
            format!("const board = [\n{}\n];", brackets("null")),
            format!(
                "const game = {{ size: 9, puzzle: {zeros}, solution: {} }};",
                numbers(GENTLE_SOLVED)
            ),
            format!(
                "let grid: [[u8; 9]; 9] = {};",
                zeros.replacen('0', "0u8", 1)
            ),
            format!("let grid = {};", zeros.replace('[', "vec![")),
            format!("puzzle = {zeros}\nsolution = {}", numbers(GENTLE_SOLVED)),
            format!("Here it is:\n```json\n{zeros}\n```"),
            format!("[{}]", brackets("-1"))
                .replace(' ', "\u{a0}")
                .replace('4', "４"),
        ],
    );
}

#[test]
fn json_reads_as_numbers_or_strings() {
    let strings = rows(GENTLE, "", r#"["?","?","?","?","?","?","?","?","?"]"#).join(",");
    all_give(
        &[GENTLE],
        [
            format!("[{strings}]"),
            format!("\"{GENTLE}\""),
            format!(
                r#"{{"puzzle": "{GENTLE}", "solution": "{GENTLE_SOLVED}", "diagonal": false, "cages": []}}"#
            ),
            format!(
                r#"{{"version": 3, "data": {{"grids": [{{"value": {}, "level": "Hard"}}]}}}}"#,
                numbers(GENTLE)
            ),
            format!(
                r#"{{"rows": {:?}, "notes": "from the paper"}}"#,
                rows(GENTLE, "0", "?????????")
            ),
        ],
    );
    all_give(
        &[&hollow()],
        [format!(
            "let g = {};",
            numbers(&hollow()).replace("[0, 0, 0, 0, 0, 0, 0, 0, 0]", "[0; 9]")
        )],
    );
    let (first, second) = (
        format!(r#"{{"puzzle": "{GENTLE}"}}"#),
        format!(r#"{{"puzzle": "{}"}}"#, other()),
    );
    all_give(
        &[GENTLE, &other()],
        [
            format!("[{first}, {second}]"),
            format!("{first}\n{second}"),
            format!(r#"{{"easy": {first}, "hard": {second}}}"#),
            format!(r#"{{"puzzles": [{first}, {second}]}}"#),
            format!(r#"{{"easy": [{first}], "hard": [{second}]}}"#),
            format!("{:?}", [GENTLE, &other()]),
            format!("[{}, {}]", numbers(GENTLE), numbers(&other())),
        ],
    );
}

#[test]
fn a_damaged_array_or_a_variant_is_refused() {
    let code = format!("grid = {};", numbers(GENTLE));
    let json = |field: &str| format!(r#"{{"grid": {}, {field}}}"#, numbers(GENTLE));
    refuses([
        (
            code.replacen("9, 6, 2", "9, 2", 1),
            "line 2, column 1: row 2 has 8 cells, not 9",
        ),
        (
            code.replacen("9, 6, 2", "9, N2, 2", 1),
            "line 2, column 5: `N2` is not a digit",
        ),
        (
            code.replacen("9, 6, 2", "9, 6.5, 2", 1),
            "line 2, column 5: `6.5` is not a digit",
        ),
        (
            code.replace("]];", "]"),
            "line 1, column 8: this bracket is never closed",
        ),
        (json(r#""cages": [[0, 1]]"#), "variant (killer)"),
        (json(r#""diagonal+": true"#), "variant (diagonal)"),
        (
            json(r#""options": {"variant": "Jigsaw"}"#),
            "variant (jigsaw)",
        ),
        (
            json(r#""regions": [[0, 1, 2], [3, 4, 5]]"#),
            "variant (jigsaw)",
        ),
        (
            json(r#""level" 1"#),
            "line 9, column 39: this JSON is damaged",
        ),
        (
            json("").replace("grid", "columns").replace(", }", "}"),
            "`columns` is not the rows",
        ),
        (json("")[..150].into(), "the JSON ends too soon"),
        (
            format!(
                r#"{{"puzzle": "{}", "solution": "{GENTLE_SOLVED}"}}"#,
                &GENTLE[40..]
            ),
            "has 41 cells",
        ),
    ]);
}
