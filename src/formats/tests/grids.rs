use super::*;

/// The rows in `pattern`, each after one of the `labels`.
fn labelled(line: &str, labels: &str, pattern: &str) -> String {
    let rows = rows(line, ".", pattern).into_iter().zip(labels.split(' '));
    rows.map(|(row, label)| format!("{label}{row}\n"))
        .collect::<Vec<_>>()
        .concat()
}

fn drawings(line: &str) -> Vec<String> {
    let framed =
        |blank, pattern, rule: &str| format!("{rule}{}{rule}", drawn(line, blank, pattern, rule));
    let labelled = |labels, pattern| labelled(line, labels, pattern);
    vec![
        compact(line),
        ruled(line),
        ruled(line).replace('\n', "\n\n"),
        ruled(line).replace(' ', "\u{a0}"),
        ruled(line).replace('4', "４").replace('|', "｜"),
        drawn(line, "0", "??? ??? ???", "\n"),
        drawn(line, "x", "?\t?\t?|?\t?\t?|?\t?\t?", ""),
        drawn(line, "_", "> ? ? ?  ? ? ?  ? ? ?", ">\n"),
        drawn(
            line,
            "*",
            "? ? ? ! ? ? ? ! ? ? ?",
            "- - - + - - - + - - -\n",
        ),
        drawn(line, "-", "?????????", ""),
        drawn(line, "-", "???|???|???", "---|---|---\n"),
        drawn(line, "-", "???|???|???", "-----------\n"),
        drawn(line, ".", "???|???|???", "---|---|---\n"),
        drawn(line, "0", "    \"?????????\" +", ""),
        drawn(line, " ", "?????????", ""),
        drawn(line, " ", "? ? ?|? ? ?|? ? ?", "-----+-----+-----\n"),
        framed(
            "-",
            "| ? ? ? | ? ? ? | ? ? ? |",
            "+-------+-------+-------+\n",
        ),
        framed(
            " ",
            "│ ? ? ? │ ? ? ? │ ? ? ? │",
            "├───────┼───────┼───────┤\n",
        ),
        framed(
            " ",
            "║ ? │ ? │ ? ║ ? │ ? │ ? ║ ? │ ? │ ? ║",
            "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣\n",
        ),
        format!(
            "|{}\n|{}\n{}",
            "   |".repeat(9),
            "---|".repeat(9),
            drawn(line, " ", "| ? | ? | ? | ? | ? | ? | ? | ? | ? |", "")
        ),
        format!(
            "1 2 3   4 5 6   7 8 9\n---------------------\n{}",
            ruled(line)
        ),
        format!(
            "   1 2 3 4 5 6 7 8 9\n{}",
            labelled("A B C D E F G H J", "  ? ? ? ? ? ? ? ? ?")
        ),
        format!(
            "    A B C D E F G H I\n{}",
            labelled("1 2 3 4 5 6 7 8 9", " | ? ? ? ? ? ? ? ? ?")
        ),
        labelled("r1 r2 r3 r4 r5 r6 r7 r8 r9", ": ?????????"),
        labelled("r1 r2 r3 r4 r5 r6 r7 r8 r9", " ??? ??? ???"),
        format!(
            "Stuck on no. 314, any ideas?\n[code]{}[/code]\nIs r4c5 a 7?",
            ruled(line).trim_end()
        ),
        format!("2026-12-25\n1234\n{}20 minutes", compact(line)),
        format!("SUDOKU\n======\n```\n{}```", compact(line)),
        format!("Here it is: {}", compact(line)),
        format!("grid = \"\"\"{}\"\"\"", compact(line).trim_end()),
        format!(
            "I am stuck :(\n{}",
            drawn(line, "0", "? ? ? ? ? ? ? ? ?", "")
        ),
        drawn(line, " ", "[?][?][?][?][?][?][?][?][?]", ""),
        format!("[Puzzle]\n{}", ruled(line)),
    ]
}

/// As Markdown, R and NumPy write a grid, and as people add to it.
fn pastes(line: &str) -> Vec<String> {
    let labelled = |labels, pattern| labelled(line, labels, pattern);
    vec![
        compact(line).replace('.', "?"),
        ruled(line).replace('.', "?"),
        ruled(line).replace('.', "\\_"),
        compact(line).replace('.', "\\*").replace('\n', "\n\n"),
        drawn(line, ".", "- ?????????", ""),
        drawn(line, "0", "* ? ? ? ? ? ? ? ? ?", ""),
        labelled("1. 2. 3. 4. 5. 6. 7. 8. 9.", " ?????????"),
        labelled("1) 2) 3) 4) 5) 6) 7) 8) 9)", " ? ? ? ? ? ? ? ? ?"),
        labelled("A: B: C: D: E: F: G: H: I:", " ??? ??? ???"),
        labelled("@1 @2 @3 @4 @5 @6 @7 @8 @9", "  ? ? ? ? ? ? ? ? ?").replace('@', "Row "),
        format!(
            "     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{}",
            labelled(
                "[1,] [2,] [3,] [4,] [5,] [6,] [7,] [8,] [9,]",
                " ? ? ? ? ? ? ? ? ?"
            )
            .replace('.', "NA")
        ),
        drawn(
            line,
            "0",
            "?.000e+00 ?.000e+00 ?.000e+00 ?.000e+00 ?.000e+00 ?.000e+00 ?.000e+00 ?.000e+00 ?.000e+00",
            "",
        ),
        format!("{} [mine]", ruled(line).trim_end()),
        compact(line).replacen('\n', "  <- the top row\n", 1),
    ]
}

#[test]
fn a_grid_reads_however_it_is_drawn() {
    all_give(&[GENTLE], drawings(GENTLE));
    all_give(&[GENTLE], pastes(GENTLE));
}

#[test]
fn empty_rows_and_columns_keep_their_places() {
    all_give(&[&hollow()], drawings(&hollow()));
    all_give(&[&hollow()], pastes(&hollow()));
}

#[test]
fn a_first_row_or_column_that_counts_up_is_no_label() {
    let row = format!("123456789{}", ".".repeat(72));
    let column: String = (1..=9)
        .map(|digit| format!("{digit}........"))
        .collect::<Vec<_>>()
        .concat();
    for line in [row, column] {
        all_give(
            &[&line],
            [
                compact(&line),
                ruled(&line),
                drawn(&line, "", "?,?,?,?,?,?,?,?,?", ""),
            ],
        );
    }
}

#[test]
fn grids_may_stand_side_by_side() {
    let beside = |left: &str, gap, right: &str| {
        let rows = left
            .lines()
            .zip(right.lines())
            .map(|(left, right)| format!("{left}{gap}{right}\n"));
        rows.collect::<Vec<_>>().concat()
    };
    for draw in [compact, ruled] {
        all_give(
            &[GENTLE],
            [format!(
                "Puzzle      Solution\n{}",
                beside(&draw(GENTLE), "   ", &draw(GENTLE_SOLVED))
            )],
        );
        all_give(
            &[GENTLE, &other()],
            [beside(&draw(GENTLE), "\t", &draw(&other()))],
        );
    }
}

#[test]
fn bars_tell_how_the_boxes_lie() {
    let shape = |pattern| {
        let text = rows(&format!("{:.<36}", 1), ".", pattern).join("\n");
        read(text).unwrap().layout().box_shape()
    };
    assert_eq!(shape("???|???"), (2, 3));
    assert_eq!(shape("? ? | ? ? | ? ?"), (3, 2));
}

#[test]
fn doubt_about_a_digit_or_its_place_is_refused() {
    let without_line = |text: &str, gone: usize| {
        let lines = text.lines().enumerate().filter(|&(index, _)| index != gone);
        lines.map(|(_, line)| line).collect::<Vec<_>>().join("\n")
    };
    let mark = |(index, cell)| {
        if cell == '.' && (index % 10 == 0 || index % 8 == 0) {
            '_'
        } else {
            cell
        }
    };
    let diagonal: String = GENTLE.chars().enumerate().map(mark).collect();
    let kind = read(ruled(&diagonal)).unwrap().layout().rules().kind();
    assert_eq!(kind.to_string(), "diagonal");
    let spaced = drawn(GENTLE, " ", "| ? ? ? | ? ? ? | ? ? ? |", "");
    assert_eq!(
        readings(&compact(GENTLE).replace('9', "0"))[0],
        GENTLE.replace('9', ".")
    );
    refuses([
        (
            compact(GENTLE).replacen("962.", "962", 1),
            "line 2, column 1: row 2 has 8 cells, not 9",
        ),
        (
            compact(GENTLE).replacen(".4.", ".4", 1),
            "line 1, column 1: row 1 has 8 cells, not 9",
        ),
        (
            ruled(GENTLE).replacen("9 6 2", "9 6 2 .", 1),
            "line 2, column 1: row 2 has 10 cells, not 9",
        ),
        (
            without_line(&ruled(GENTLE), 5),
            "line 1, column 1: this grid has 8 rows, not 9",
        ),
        (
            compact(GENTLE) + "123......",
            "this grid has 10 rows, not 9",
        ),
        (
            ruled(GENTLE).replacen('9', "o", 1),
            "line 2, column 1: `o` is not a digit",
        ),
        (
            ruled(GENTLE).replacen('9', "12", 1),
            "line 2, column 1: `12` is not a digit",
        ),
        (
            ruled(GENTLE).replacen("9 6 2 |", "9 6 | 2", 1),
            "line 2, column 1: the bars in this row",
        ),
        (
            spaced.replacen("|   4  ", "|  4   ", 1),
            "line 1, column 4: this digit stands between",
        ),
        (
            "1 2 3 4 5 6 7 8 9\n".to_owned() + &compact(GENTLE)[10..],
            "under its header, this grid has 8 rows",
        ),
        (
            compact(GENTLE).replace('9', "0"),
            "may be a digit or a blank",
        ),
        (["1.2.3"; 5].join("\n"), "these rows have 5 cells"),
    ]);
}

const MARKS: &str = "1 24 | 34 3\n34 (4) | 2 13\n-----+-----\n24 3 | 1 12\n2 12 | 13 4";

#[test]
fn pencil_marks_are_notes_and_their_lone_digits_doubtful_clues() {
    let entry = reader(MARKS).next().unwrap().unwrap();
    assert_eq!(entry.game.clues().to_string(), "1..3..2..31.2..4");
    assert!(work(&entry.game).starts_with("r1c2:24 r1c3:34 r2c1:34 r2c2:4 r2c4:13"));
    assert_eq!(entry.caveat, Some(Caveat::LoneDigits));
    assert_eq!(reader(GENTLE).next().unwrap().unwrap().caveat, None);
    assert_eq!(
        read(MARKS.replace("24", "*24").replace("13", "a13")),
        read(MARKS)
    );
    assert_eq!(
        read(
            MARKS
                .replace("24", "2-4")
                .replace("13", "A13")
                .replace("34", "-34")
        ),
        read(MARKS)
    );
    let sdx = read("1 u2 34 3\n34 4 2 13\n24 3 1 12\n2 12 13 4").unwrap();
    assert!(work(&sdx).starts_with("r1c2=2 r1c3:34"));
}

#[test]
fn the_grids_above_pencil_marks_settle_their_lone_digits() {
    let text = format!("1...\n..2.\n.3..\n...4\n\n\n1..3\n..2.\n.3..\n...4\n\n\n{MARKS}");
    let entry = reader(&text).next().unwrap().unwrap();
    assert_eq!(read(text).unwrap().clues().to_string(), "1.....2..3.....4");
    assert!(work(&entry.game).contains("r1c4=3") && work(&entry.game).contains("r3c3:1"));
    assert_eq!(entry.caveat, None);
}
