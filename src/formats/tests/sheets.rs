use super::*;

fn sheet(line: &str, pattern: &str) -> String {
    drawn(line, "", pattern, "")
}

const COMMAS: &str = "?,?,?,?,?,?,?,?,?";

#[test]
fn a_sheet_reads_as_spreadsheets_save_it() {
    for line in [GENTLE, &hollow()] {
        let plain = sheet(line, COMMAS);
        let indexed: Vec<String> = plain
            .lines()
            .enumerate()
            .map(|(index, row)| format!("{index},{row}"))
            .collect();
        all_give(
            &[line],
            [
                plain.clone(),
                plain.replace(',', ";"),
                plain.replace(',', "\t"),
                plain.replace(',', ", "),
                plain.replace('\n', "\n\n"),
                plain.replace('4', "4.0"),
                plain.replacen('\n', "\n  \n", 1) + "\u{1A}",
                drawn(line, "0", "?,?,?,?,?,?,?,?,?,", ""),
                sheet(line, r#""?","?","?","?","?","?","?","?","?""#),
                format!("sep=,\nMonday,,,,,,,,\n{plain}"),
                format!("Monday\n\n{plain}"),
                format!("A,B,C,D,E,F,G,H,I\n{plain}"),
                format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{plain}"),
                format!(",0,1,2,3,4,5,6,7,8\n{}", indexed.join("\n")),
                drawn(line, "", "?,?,?,,?,?,?,,?,?,?", ",,,,,,,,,,\n"),
                drawn(line, "", "?,?,?,,?,?,?,,?,?,?", ""),
                drawn(line, "?", COMMAS, ""),
                drawn(line, "0", &["?.000000000000000000e+00"; 9].join(","), ""),
                drawn(line, "0", "Row,?,?,?,?,?,?,?,?,?", ""),
            ],
        );
    }
}

#[test]
fn a_sparse_square_keeps_its_size() {
    for (size, corner) in [
        (6, ",1,2\n3\n4"),
        (9, "\n,1,2\n,3,4\n,2"),
        (25, "1\n,,,20\n,3"),
    ] {
        let rows = corner.lines().chain(std::iter::repeat("")).take(size);
        let padded = |row: &str| row.to_owned() + &",".repeat(size - row.split(',').count());
        let game = read(rows.map(padded).collect::<Vec<_>>().join("\n")).unwrap();
        assert_eq!(game.layout().size(), size);
    }
}

#[test]
fn an_empty_margin_is_dropped_where_that_leaves_no_doubt() {
    let empty = ",,,,,,,,,,,\n";
    let framed = |line| {
        format!(
            "Monday{empty}{empty}{}{empty}",
            sheet(line, ",?,?,?,?,?,?,?,?,?,,")
        )
    };
    all_give(
        &[GENTLE],
        [
            framed(GENTLE),
            sheet(GENTLE, "?,?,?,?,?,?,?,?,?,"),
            sheet(GENTLE, "?,?,?,?,?,?,?,?,?,,,").replacen(",,,\n", ",,Level,easy\n", 1),
        ],
    );
    assert_eq!(read(framed(GENTLE)).unwrap().title(), "Monday");
    refuses([
        (
            format!("{},,,,,,,,", sheet(&hollow(), COMMAS)),
            "there are 10 rows, and no telling which",
        ),
        (
            sheet(&hollow(), "?,?,?,?,?,?,?,?,?,"),
            "there are 10 columns, and no telling which",
        ),
        (framed(&hollow()), "line 2"),
    ]);
}

#[test]
fn a_grid_whose_place_is_in_doubt_offers_each_place() {
    let raised = format!("{:.<81}", &hollow()[9..]);
    assert_eq!(
        readings(&format!("{},,,,,,,,", sheet(&hollow(), COMMAS))),
        [hollow(), raised]
    );
}

#[test]
fn a_solution_may_stand_beside_its_puzzle() {
    let (puzzle, solution) = (sheet(GENTLE, COMMAS), sheet(GENTLE_SOLVED, COMMAS));
    let beside = |gap| {
        puzzle
            .lines()
            .zip(solution.lines())
            .map(|(left, right)| [left, gap, right, "\n"].concat())
            .collect::<String>()
    };
    all_give(&[GENTLE], [",,", ",,,"].map(beside));
}

#[test]
fn a_table_in_a_web_page_is_a_sheet() {
    let table = |line: &str, cell: &str| {
        let rows = rows(line, "", &format!("<tr>{}</tr>", cell.repeat(9)));
        format!("<TABLE class=grid>\n{}\n</TABLE>", rows.join("\n"))
    };
    let a_box = |index: usize| {
        let row = |row: usize| {
            GENTLE[(index / 3 * 3 + row) * 9 + index % 3 * 3..][..3]
                .chars()
                .flat_map(|cell| "<td>".chars().chain([cell]))
                .collect::<String>()
        };
        format!(
            "<td><table><tr>{}<tr>{}<tr>{}</table>",
            row(0),
            row(1),
            row(2)
        )
    };
    let boxes: Vec<String> = (0..9).map(a_box).collect();
    let bands: Vec<String> = boxes.chunks(3).map(<[String]>::concat).collect();
    all_give(
        &[GENTLE],
        [
            table(GENTLE, "<td>?</td>"),
            format!(
                "<!DOCTYPE html><html><body><p>Monday</p>{}</body></html>",
                table(GENTLE, "<td class='a'>&nbsp;<b>?</b>").replace('\n', "")
            ),
            format!(
                "<table><tr><td>Menu<td>\n{}</table>",
                table(GENTLE, "<td><input value='?'>")
            ),
            format!("<table><tr>{}</table>", bands.join("<tr>")),
        ],
    );
    let played = table(GENTLE, "<td><input readonly value='?'>").replacen(
        "readonly value=''",
        "value='7'",
        1,
    );
    holds(played, "r1c1=7");
    let classed = table(
        GENTLE,
        "<td class=given>?<b hidden>1</b><i class=notes><u>2</u></i>",
    );
    holds(classed.replacen("given><", "user>7<", 1), "r1c1=7");
    holds(
        format!("<p>{}</p>", ruled(GENTLE).replace('\n', "<br/>")),
        "",
    );
    holds(format!("<html><body><pre>{}</pre>", compact(GENTLE)), "");
}

#[test]
fn a_damaged_sheet_is_refused_with_its_line() {
    let plain = sheet(GENTLE, COMMAS);
    refuses([
        (
            plain.replacen("9,6,2,,", "9,6,2,", 1),
            "line 2, column 1: row 2 has 8 cells, not 9",
        ),
        (
            plain.replacen("9,6,2,,,,,,", "9,6,2", 1),
            "line 2, column 1: row 2 has 3 cells, not 9",
        ),
        (
            plain.replacen("9,6,2", "9,16,2", 1),
            "line 2, column 1: `16` is not a digit",
        ),
        (
            plain.replacen("9,6,2", "9,?,2", 1),
            "line 2, column 1: `?` is not a digit",
        ),
        (
            plain.replacen("9,6,2,,,,,,\n", "", 1),
            "this grid has 8 rows, not 9",
        ),
    ]);
}

#[test]
fn a_row_that_is_cut_off_from_its_grid_is_reported() {
    let parted = sheet(GENTLE, COMMAS).replacen('\n', "\nMonday,,,,,,,,\n", 1);
    all_give(
        &[
            "line 1, column 1: this grid has 1 row",
            "line 3, column 1: this grid has 8 rows",
        ],
        [parted],
    );
}

#[test]
fn sheets_stack() {
    let [first, second] = [GENTLE, &other()].map(|line| sheet(line, COMMAS));
    let between = [
        "",
        "\n",
        ",,,,,,,,\n",
        "Tuesday,,,,,,,,\n",
        ",,,,,,,,\nTuesday,,,,,,,,\n",
    ];
    all_give(
        &[GENTLE, &other()],
        between.map(|between| format!("{first}{between}{second}")),
    );
}

#[test]
fn spacer_rows_never_put_grids_out_of_step() {
    let grid = sheet(GENTLE, COMMAS);
    all_give(&[GENTLE; 10], [[grid.as_str(); 10].join(",,,,,,,,\n")]);
    let spacers = |count| ",,,,,,,,\n".repeat(count);
    refuses([(
        format!("{grid}{}{grid}{}{grid}", spacers(4), spacers(5)),
        "this grid has 36 rows",
    )]);
}

#[test]
fn a_table_gives_its_puzzle_column() {
    let (zeros, other) = (GENTLE.replace('.', "0"), other());
    all_give(
        &[GENTLE, &other],
        [
            format!("quizzes,solutions\n{zeros},{GENTLE_SOLVED}\n{other},"),
            format!("solution;clues;puzzle\n{GENTLE_SOLVED};32;'{zeros}\n;;\n\n;32;\"{other}\""),
            format!("My puzzles,\nname,grid\n\"a, b\",{zeros}\nc,{other}\n2 puzzles in all."),
        ],
    );
    let titled = read(format!("id,puzzle,difficulty\n17,{GENTLE},Easy"));
    assert_eq!(titled.unwrap().title(), "17 · Easy");
    let bad = format!(
        "puzzle,solution,type\n{},{GENTLE_SOLVED},\n4.012E+79,1,\n,{GENTLE_SOLVED},\n{zeros},,killer\n{zeros},,",
        &zeros[1..]
    );
    refuses([(
        format!("quizzes,solutions\n{:0<81},{:0<81}", 53007, 53468),
        "a spreadsheet has rounded",
    )]);
    let causes = [
        "line 2, column 1: this puzzle has 80 cells",
        "line 3, column 1: a spreadsheet has rounded",
        "line 4, column 1: this puzzle has 0 cells",
        "line 5, column 1: this is a variant (killer)",
        GENTLE,
    ];
    all_give(&causes, [bad]);
}
