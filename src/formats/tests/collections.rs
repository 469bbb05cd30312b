use super::*;

#[test]
fn grids_follow_each_other_with_anything_between() {
    for draw in [compact, ruled] {
        let between = [
            "",
            "\n",
            "\n\n\n",
            "Grid 02\n",
            "# Two\n",
            "=========\n",
            "\n0002\n",
        ];
        let texts = between.map(|between| format!("{}{between}{}", draw(GENTLE), draw(&other())));
        all_give(&[GENTLE, &other()], texts);
    }
    let small = "1.....2..3.....4";
    all_give(
        &[small, GENTLE, "4.....2..3.....1"],
        [format!(
            "1...\n..2.\n.3..\n...4\n\n{}\n4.....2..3.....1",
            compact(GENTLE)
        )],
    );
}

#[test]
fn each_grid_takes_the_heading_above_it() {
    let text = format!(
        "Grid 01\n{0}Grid 02\n{0}Difficulty: Easy\n{0}",
        compact(GENTLE)
    );
    let titles: Vec<String> = read_all(text)
        .into_iter()
        .map(|p| p.unwrap().title().into())
        .collect();
    assert_eq!(titles, ["Grid 01", "Grid 02", ""]);
}

#[test]
fn a_grid_that_lacks_a_row_never_borrows_one() {
    for (draw, lines) in [(compact as fn(&str) -> String, 9), (ruled, 11)] {
        let (whole, next) = (draw(GENTLE), draw(&other()));
        for lost in 1..=4 {
            let short = whole
                .lines()
                .take(lines - lost)
                .collect::<Vec<_>>()
                .join("\n");
            let error = format!("line {}, column 1: this grid has", lines + 2);
            all_give(
                &[&other(), &error, &other()],
                [format!("{next}\n{short}\n\n{next}")],
            );
        }
    }
    let gapless = format!("{}{}", &compact(GENTLE)[10..], compact(&other()));
    refuses([(gapless, "this grid has 17 rows")]);
}

#[test]
fn a_bad_line_in_a_list_keeps_its_place() {
    let bad = [
        &GENTLE[..80],
        &GENTLE[..20],
        "12345",
        &"z".repeat(81),
        "unreadable",
        "no solution",
    ];
    all_give(
        &[GENTLE, "line 2, column 1", GENTLE],
        bad.map(|bad| format!("{GENTLE}\n{bad}\n{GENTLE}")),
    );
    all_give(
        &[GENTLE; 2],
        [
            format!("1\n{GENTLE}\n2\n{GENTLE}"),
            format!("Easy\n{GENTLE}\nHard\n{GENTLE}"),
        ],
    );
}

#[test]
fn a_number_above_a_list_is_its_length_or_else_a_bad_entry() {
    all_give(&[GENTLE; 2], [format!("2\n{GENTLE}\n{GENTLE}")]);
    all_give(&["line 1", GENTLE], [format!("40012\n{GENTLE}")]);
}

#[test]
fn only_a_puzzles_own_solution_is_passed_over() {
    let empty = ".".repeat(81);
    for first in [&empty, &other(), GENTLE_SOLVED] {
        all_give(
            &[first, GENTLE_SOLVED],
            [format!("{first}\n{GENTLE_SOLVED}")],
        );
    }
    let mut both = reader(format!("{GENTLE}\n{GENTLE_SOLVED}"));
    both.expect_answers(&[]);
    assert_eq!(both.count(), 2);
}

#[test]
fn a_damaged_item_costs_only_itself() {
    let object = format!(r#"{{"puzzle": "{GENTLE}"}}"#);
    let array = format!("[{}]", rows(GENTLE, "0", "[?,?,?,?,?,?,?,?,?]").join(","));
    let game = format!("<game data=\"{GENTLE}\"/>");
    let grid = compact(GENTLE);
    all_give(
        &[GENTLE, "line ", GENTLE],
        [
            format!("[{object}, {}, {object}]", &object[..50]),
            format!(
                "[\n        {object},\n        {},\n        {object}\n]",
                &object[..94]
            ),
            format!("{array}\n{}\n{array}", &array[..100]),
            format!(
                "<opensudoku>{game}{}{game}</opensudoku>",
                game.replace("\"/", "/")
            ),
            format!("{grid}\n{}\n{grid}", grid.replace('.', "¿")),
            format!("id,puzzle\n1,{GENTLE}\n2,#VALUE!\n3,{GENTLE}"),
        ],
    );
    all_give(
        &[GENTLE, GENTLE, "line "],
        [format!("[{array}, {array}, {}", &array[..100])],
    );
}

#[test]
fn a_stray_comma_or_quote_costs_a_table_no_puzzle() {
    let table = |row: &str| format!("id,puzzle,solution\n1,{GENTLE},\n{row}\n3,{GENTLE},");
    let rows = [
        format!("Leeds, UK,{GENTLE},"),
        format!("{GENTLE},{GENTLE_SOLVED}"),
        format!("\"2,{GENTLE},"),
        format!("Hard\n2,{GENTLE},"),
    ];
    all_give(&[GENTLE; 3], rows.map(|row| table(&row)));
}

#[test]
fn a_variants_heading_reaches_as_far_as_its_section() {
    let grid = compact(GENTLE);
    let doubted = |text: String| {
        reader(text)
            .map(|entry| entry.unwrap().caveat.is_some())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        doubted(format!(
            "Diagonal Sudoku\nNo. 1\n{grid}No. 2\n{grid}Classic\n{grid}"
        )),
        [true, true, false]
    );
    assert_eq!(
        doubted(format!("# Windoku\n{grid}Monday\n{grid}")),
        [true, false]
    );
    assert_eq!(
        doubted(format!("Killer Sudoku\nid,puzzle\n1,{GENTLE}")),
        [true]
    );
    assert_eq!(
        doubted(format!(r#"{{"title": "Sudoku X", "puzzle": "{GENTLE}"}}"#)),
        [true]
    );
    all_give(
        &["line ", GENTLE],
        [format!("{grid}\nCages:\nsee the picture\n\n{grid}")],
    );
}
