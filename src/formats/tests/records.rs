//! What a small Sudoku program saves, in RON, JSON, YAML or XML.

use super::*;

/// `GENTLE` with the answer r1c1=7.
fn board() -> String {
    GENTLE.replacen('.', "7", 1)
}

/// Rows with `clue` for each clue of `GENTLE`, and `other` for the rest.
fn mask(clue: &str, other: &str) -> String {
    let bits: String = GENTLE
        .chars()
        .map(|cell| if cell == '.' { 'o' } else { 'c' })
        .collect();
    let spelled = numbers(&bits).replace('o', "\0");
    spelled.replace('c', clue).replace('\0', other)
}

#[test]
fn a_mask_tells_clues_from_answers() {
    let (board, flags) = (numbers(&board()), mask("true", "false"));
    let indexes = |first: usize| {
        GENTLE
            .match_indices(char::is_numeric)
            .map(|(index, _)| index + first)
            .collect::<Vec<_>>()
    };
    let places = GENTLE
        .match_indices(char::is_numeric)
        .map(|(index, _)| (index / 9, index % 9));
    for text in [
        format!("(grid: {board}, fixed: {flags})"),
        format!("(is_given: {}, puzzle: {board})", mask("1", "0")),
        format!(
            r#"{{"board": {board}, "editable": {}}}"#,
            mask("false", "true")
        ),
        format!("(board: Board(cells: {board}), mask: Mask(cells: {flags}))"),
        format!("Game({board}, {flags})"),
        format!("(grid: {board}, locked: {:?})", places.collect::<Vec<_>>()),
        format!(
            "(grid: {board}, solution: {}, errors: {}, fixed: {flags})",
            numbers(GENTLE_SOLVED),
            mask("0", "1")
        ),
        format!("grid = {board}\nfixed = {}", mask("True", "False")),
        format!("grid = {board}\n\nm = {}", mask("1", "0")),
        format!("(grid: {board}, fixed: {:?})", indexes(0)),
        format!("(grid: {board}, fixed: {:?})", indexes(1)),
        format!(
            "board,fixed\n{},{}",
            self::board(),
            mask("1", "0").replace(|c: char| !c.is_numeric(), "")
        ),
    ] {
        holds(text, "r1c1=7");
    }
    holds(
        format!("(grid: {}, fixed: {})", numbers(GENTLE), mask("1", "0")),
        "",
    );
    holds(
        format!(
            "(grid: {}, fixed: {})",
            numbers(GENTLE),
            mask("false", "false")
        ),
        "",
    );
}

#[test]
fn a_mask_keeps_a_solution_hidden() {
    let (full, flags) = (numbers(GENTLE_SOLVED), mask("true", "false"));
    holds(format!("(solution: {full}, given: {flags})"), "");
    holds(format!("(grid: {full}, visible: {flags})"), "");
    holds(format!("(grid: {full}, hidden: {})", mask("0", "1")), "");
    holds(
        format!("(grid: {full}, mask: {})", mask("false", "true")),
        "",
    );
    let finished = read(format!("(grid: {full}, fixed: {flags})")).unwrap();
    assert!(finished.is_solved() && finished.clues().to_string() == GENTLE);
}

#[test]
fn of_two_boards_the_one_inside_the_other_is_the_puzzle() {
    let (clues, board) = (numbers(GENTLE), numbers(&board()));
    let answers = numbers(&format!("{:.<81}", 7));
    for text in [
        format!("(board: {board}, original: {clues})"),
        format!("(a: {board}, b: {clues})"),
        format!("({clues}, {board})"),
        format!(
            "(puzzle: Grid(cells: {clues}), working: Grid(cells: {board}), undo: [{clues}, {board}])"
        ),
        format!("(initial: {clues}, entries: {answers})"),
        format!(
            "(grid: {clues}, user_grid: {answers}, key: {})",
            numbers(GENTLE_SOLVED)
        ),
        format!("puzzle,current\n{GENTLE},{}", self::board()),
    ] {
        holds(text, "r1c1=7");
    }
    holds(format!(r#"{{"grid": {clues}, "line": "{GENTLE}"}}"#), "");
    assert!(
        read(format!(
            "(start: {clues}, board: {})",
            numbers(GENTLE_SOLVED)
        ))
        .unwrap()
        .is_solved()
    );
    let named = read_all(format!("(easy: {clues}, hard: {})", numbers(&other())));
    assert_eq!(
        named.iter().flatten().map(Game::title).collect::<Vec<_>>(),
        ["easy", "hard"]
    );
}

#[test]
fn a_cell_may_be_a_record_a_tuple_or_a_variant() {
    let spellings = [
        (
            "(value: Some(?), fixed: true)",
            [
                "(value: None, fixed: false)",
                "(value: Some(7), fixed: false)",
                "(value: None, fixed: false, notes: [5, 8])",
            ],
        ),
        (
            r#"{"digit": ?, "readOnly": 1}"#,
            [
                "{}",
                r#"{"digit": 7, "readOnly": 0}"#,
                r#"{"digit": 0, "candidates": 144}"#,
            ],
        ),
        (
            r#"{"v": "?", "editable": false}"#,
            [
                r#"{"v": ""}"#,
                r#"{"v": "7", "editable": true}"#,
                r#"{"v": "", "pencil": "58"}"#,
            ],
        ),
        (
            "(given: Some(?), guess: None)",
            [
                "(given: None, guess: None)",
                "(given: None, guess: Some(7))",
                "(given: None, guess: None, marks: [false, false, false, false, true, false, false, true, false])",
            ],
        ),
        (
            "(value: ?, kind: Given)",
            [
                "(value: 0, kind: Empty)",
                "(value: 7, kind: Guess)",
                "(value: 0, notes: [5, 8])",
            ],
        ),
        (
            "(value: ?, fixed: true, guess: 0)",
            [
                "(value: 1, fixed: false, guess: 0)",
                "(value: 2, fixed: false, guess: 7)",
                "(value: 3, fixed: false, guess: 0, notes: [5, 8])",
            ],
        ),
        (
            r#"{"value": ?, "fixed": true}"#,
            ["{}", r#"{"value": 7}"#, r#"{"notes": [5, 8]}"#],
        ),
        (
            "(initial_value: ?, current_value: 0)",
            [
                "(initial_value: 0, current_value: 0)",
                "(initial_value: 0, current_value: 7)",
                "(initial_value: 0, notes: [5, 8])",
            ],
        ),
        ("Fixed(?)", ["Empty", "Filled(7)", "Notes([5, 8])"]),
        (
            "Some(Given(Digit(?)))",
            ["None", "Some(User(Digit(7)))", "Some(Candidates([5, 8]))"],
        ),
        (
            r#"{"Given": ?}"#,
            [r#""Empty""#, r#"{"Guess": 7}"#, r#"{"Notes": [5, 8]}"#],
        ),
        ("(?, true)", ["(0, false)", "(7, false)", "Notes([5, 8])"]),
    ];
    for (clue, others) in spellings {
        let others = others.map(|cell| format!("{cell};"));
        let cells = cells(
            |digit| clue.replace('?', &digit.to_string()) + ";",
            others.each_ref().map(String::as_str),
        );
        let cells: Vec<&str> = cells.split_terminator(';').collect();
        let rows: Vec<String> = cells
            .chunks(9)
            .map(|row| format!("[{}]", row.join(", ")))
            .collect();
        holds(format!("[{}]", cells.join(",\n")), WORK);
        holds(format!("(cells: [{}])", rows.join(",\n")), WORK);
        holds(format!("[(cells: {})]", rows.join("),\n(cells: ")), WORK);
    }
}

#[test]
fn cells_may_name_their_places() {
    let listed = |first: usize, pattern: &str, separator| {
        let cells = GENTLE
            .match_indices(char::is_numeric)
            .map(|(index, digit)| {
                pattern
                    .replace('R', &(index / 9 + first).to_string())
                    .replace('K', &(index % 9 + first).to_string())
                    .replace('?', digit)
            });
        cells.collect::<Vec<_>>().join(separator)
    };
    for first in [0, 1] {
        all_give(
            &[GENTLE],
            [
                format!(
                    "[{}]",
                    listed(first, r#"{"row": R, "col": K, "value": ?}"#, ",")
                ),
                format!(
                    "(cells: [{}])",
                    listed(first, "(x: K, y: R, digit: ?)", ",")
                ),
                format!(
                    "[{}]",
                    listed(first, "(rowIndex: R, colIndex: K, n: ?)", ",")
                ),
                format!("clues = [{}]", listed(first, "(R, K, ?)", ", ")),
                format!("(cells: {{{}}})", listed(first, "(R, K): ?", ",")),
                format!("{{{}}}", listed(first, r#""rRcK": ?"#, ",")),
                format!(
                    "<sudoku>{}</sudoku>",
                    listed(first, "<cell row='R' column='K'>?</cell>", "\n")
                ),
            ],
        );
    }
    let cells = listed(
        0,
        "<Cell><x>K</x><y>R</y><value>?</value><origin>User</origin></Cell>",
        "",
    );
    let solvers = "<Cell><x>0</x><y>0</y><value>7</value><origin>Calculated</origin></Cell>";
    holds(
        format!("<?xml version='1.0'?>\n<Sudoku version='1'>{solvers}{cells}</Sudoku>"),
        "",
    );
}

#[test]
fn yaml_and_xml_are_trees_too() {
    let each = |pattern| rows(GENTLE, "0", pattern).join("\n");
    let yaml = format!(
        "# Mine\nname: Monday\ngrid:\n{}\n",
        each("- [?, ?, ?, ?, ?, ?, ?, ?, ?]")
    );
    assert_eq!(read(&yaml).unwrap().title(), "Monday");
    all_give(&[GENTLE], [
        format!("Like so:\n```yaml\n{yaml}```\nThanks"),
        format!("---\ncells:\n{}", each("- - ?\n  - ?\n  - ?\n  - ?\n  - ?\n  - ?\n  - ?\n  - ?\n  - ?").replace('0', "null")),
        format!("puzzle: |\n{}\nsolution: {GENTLE_SOLVED}", each("  ?????????")),
        format!("puzzle: {GENTLE} is hard"),
        format!("<puzzle level='3'>\n{}\n</puzzle>", each("<row>? ? ? ? ? ? ? ? ?</row>")),
        format!("<grid>{}</grid>", each("<row><c>?</c><c>?</c><c>?</c><c>?</c><c>?</c><c>?</c><c>?</c><c>?</c><c>?</c></row>").replace("<c>0</c>", "<c/>")),
    ]);
    all_give(
        &[GENTLE, &other()],
        [
            format!(
                "- id: 1\n  puzzle: {GENTLE}\n- id: 2\n  puzzle: {}",
                other()
            ),
            format!(
                "<puzzles><puzzle clues='{GENTLE}' solution='{GENTLE_SOLVED}'/><puzzle clues='{}'/></puzzles>",
                other()
            ),
        ],
    );
    refuses([(
        yaml + "cages:\n- {product: 3, cells: [0, 1]}",
        "line 14, column 1: this is a variant (killer)",
    )]);
}

#[test]
fn eframes_state_file_has_the_program_in_a_string() {
    let app = format!(
        "(board: {}, fixed: {}, elapsed: (secs: 75, nanos: 0))",
        numbers(&board()),
        mask("true", "false")
    );
    let file = format!("{{\n    \"window\": \"(fullscreen:false)\",\n    \"app\": {app:?},\n}}");
    holds(&file, "r1c1=7");
    assert_eq!(read(file).unwrap().seconds(), 75);
}

#[test]
fn a_variant_is_known_by_its_data_and_not_by_a_word() {
    let with = |field: &str| format!("(grid: {}, {field})", numbers(GENTLE));
    let boxes: String = (0..81)
        .map(|index| (index / 27 * 3 + index % 9 / 3).to_string())
        .collect();
    let regions = format!("regions: {}", numbers(&boxes));
    let harmless = [
        "arrow_keys: true",
        "arrows: true",
        "highlight_diagonal: true",
        "region: 1",
        "type: \"Regional final\"",
        "cursor_mode: Arrow",
        "cages: []",
        &regions,
    ];
    all_give(&[GENTLE], harmless.map(with));
    all_give(
        &[GENTLE; 2],
        [format!(
            "type,puzzle\nRegional final,{GENTLE}\nNarrow,{GENTLE}"
        )],
    );
    refuses([
        (with("is_killer: true"), "variant (killer)"),
        (with("game_type: Sudoku_X"), "variant (diagonal)"),
        (with("arrows: [[0, 1, 2]]"), "variant (arrow)"),
        (
            with("constraints: [(type: Thermo, cells: [1, 2])]"),
            "variant (thermometer)",
        ),
        (with("non_consecutive: true"), "variant (`non_consecutive`)"),
    ]);
}

#[test]
fn an_ambiguous_record_offers_its_readings() {
    let (top, bottom) = (
        format!("{:.<81}", &GENTLE[..36]),
        format!("{:.>81}", &GENTLE[36..]),
    );
    let mut halves = readings(&format!("(a: {}, b: {})", numbers(&top), numbers(&bottom)));
    halves.sort();
    assert_eq!(halves, [bottom, top]);
    let wrapped = cells(|digit| format!("A({digit}),"), ["None,", "B(7),", "None,"]);
    assert_eq!(
        readings(&format!("[{wrapped}]")),
        [format!("{:.<81}", 7), GENTLE.into()]
    );
    assert_eq!(
        readings(&format!(
            "(grid: {}, flags: {})",
            numbers(&board()),
            mask("true", "false")
        )),
        [GENTLE.into(), board()]
    );
    let flagged = cells(
        |digit| format!("(v: {digit}, f: true),"),
        [
            "(v: 0, f: false),",
            "(v: 7, f: false),",
            "(v: 0, f: false),",
        ],
    );
    assert_eq!(readings(&format!("[{flagged}]")), [GENTLE.into(), board()]);
    let inner = (2..6)
        .map(|place| format!("(row: {place}, col: {place}, value: 9)"))
        .collect::<Vec<_>>()
        .join(",");
    let starts = readings(&format!("[{inner}]"))
        .into_iter()
        .map(|clues| clues.find('9'));
    assert!(starts.eq([Some(20), Some(10)]));
}

#[test]
fn a_variant_s_code_keeps_its_rules_beside_a_box_shape_or_a_mask() {
    let diagonal_with_one_clue = read("2x2x:1o").unwrap().clues();
    assert!(!diagonal_with_one_clue.layout().is_classic());

    let with_boxes = r#"{"box_rows": 2, "box_columns": 2, "puzzle": "2x2x:1o"}"#;
    assert_eq!(read(with_boxes).unwrap().clues(), diagonal_with_one_clue);

    // The second 1 is a wrong answer.
    let flags = ", false".repeat(15);
    let with_mask = format!(r#"{{"puzzle": "2x2x:1_1n", "fixed": [true{flags}]}}"#);
    let game = read(with_mask).unwrap();
    assert_eq!(game.clues(), diagonal_with_one_clue);
    assert_eq!(work(&game), "r1c2=1");
}
