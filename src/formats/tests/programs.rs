//! The files of other Sudoku programs.

use super::*;
use crate::grid::Colour;
use crate::testing::cell;

#[test]
fn a_plain_grid_may_follow_sadmans_sections() {
    let (grid, marks) = (compact(GENTLE), ",,,,,,,,\n".repeat(9));
    let text = format!("[Puzzle]\n{grid}[PencilMarks]\n{marks}\n{grid}");
    all_give(&[GENTLE, GENTLE], [text]);
}

#[test]
fn sadman() {
    let state = GENTLE.replacen('.', "7", 1);
    let marks = format!(",,58,,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let text = format!(
        "#A Me\n#D Half done\n#B 25/12/2026\n[Puzzle]\n{}[State]\n{}[PencilMarks]\n{marks}[Colours]\n{}",
        compact(GENTLE),
        compact(&state),
        compact(&format!("{:.<81}", "3.3.1"))
    );
    holds(&text, WORK);
    let colours =
        |text: &str| [1, 2, 3, 5].map(|column| read(text).unwrap().markup(cell(1, column)).colour);
    assert_eq!(
        colours(&text),
        [
            Some(Colour::Yellow),
            None,
            Some(Colour::Yellow),
            Some(Colour::Green)
        ]
    );
    assert_eq!(colours(&text.replace("3.3.1", "3.3")), [None; 4]);
    assert_eq!(read(&text).unwrap().title(), "Half done");
    refuses([
        (
            text.replacen("74.", "75.", 1),
            "line 14, column 1: r1c2 has the clue 4, so it cannot also hold 5",
        ),
        (
            text.replacen(",,58,", ",,58", 1),
            "line 25, column 1: row 1 has 8 cells",
        ),
    ]);
}

#[test]
fn simple_sudoku() {
    let grid = drawn(GENTLE, ".", "???|???|???", "-----------\n");
    holds(format!("{grid}\n\nI007\nI025"), "r1c1=7 r1c3=5");
    assert!(
        work(&read(format!("{grid}\nI007\nE02008")).unwrap()).starts_with("r1c1=7 r1c3:5 r1c6:")
    );
    refuses([(
        format!("{grid}I817"),
        "line 12, column 1: `I817` is not a move",
    )]);
}

#[test]
fn hodoku() {
    let grid = GENTLE.replacen('.', "+7", 1);
    holds(format!(":0000:x:{grid}:::513:"), "r1c1=7");
    let with_deleted = read(format!("name\t:0100-1:3:{grid}:813 316:::\tr1c1=1")).unwrap();
    assert!(
        work(&with_deleted).starts_with("r1c1=7 r1c3:5 r1c6:589 "),
        "{}",
        work(&with_deleted)
    );
    refuses([(
        format!(":0000:x:{grid}:81:::"),
        "`81` is not a digit, a row and a column",
    )]);
}

#[test]
fn open_sudoku() {
    let file = |data: &str| {
        format!(
            "<?xml version='1.0'?>\n<opensudoku version='2'><folder name='Tea &amp; toast'><game time='65000' data='{data}'/></folder></opensudoku>"
        )
    };
    let old = cells(
        |digit| format!("{digit}|-|0|"),
        ["0|-|1|", "7|-|1|", "0|5,8,|1|"],
    );
    let new = cells(
        |digit| format!("{digit}|0|0|"),
        ["0|0|1|", "7|0|1|", "0|144|1|"],
    );
    holds(file(&format!("version: 1&#10;{old}")), WORK);
    holds(
        file(&format!("version: 2\n{}", new.replace("144|", "144||"))),
        WORK,
    );
    holds(file(&format!("version: 3&#10;{new}")), WORK);
    let marked = cells(
        |digit| format!("{digit}|0|0|0|0|"),
        ["0|0|0|0|1|", "7|0|0|0|1|", "0|144|3|2|1|"],
    );
    let marked = file(&format!("version: 5&#10;{marked}")).replace("data=", "cells_data=");
    holds(&marked, WORK);
    assert_eq!(read(&marked).unwrap().seconds(), 65);
    let markup = read(&marked).unwrap().markup(cell(1, 3));
    assert_eq!(
        (markup.corner_notes.to_string(), markup.colour),
        ("12".into(), Some(Colour::Yellow))
    );
    assert_eq!(
        read(file(&GENTLE.replace('.', "0"))).unwrap().title(),
        "Tea & toast"
    );
    refuses([
        (
            file(&format!("version: 9&#10;{new}")),
            "line 2, column 56: these cells are in version `9`",
        ),
        (file(&format!("version: 3&#10;{}", &new[2..])), "242 fields"),
    ]);
    let cut = format!(
        "<opensudoku><game data='{GENTLE}'/><game data='1'/><game data='{GENTLE}'/><game da"
    );
    all_give(&[GENTLE, "line 1", GENTLE, "line 1"], [cut]);
}

#[test]
fn ksudoku() {
    let letter = |index: usize| match GENTLE.as_bytes()[index % 9 * 9 + index / 9] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    let text = format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game msecs-elapsed='65400'><puzzle><graph order='9' type='sudoku' specific-type='Plain'/>\
         <values>{}</values></puzzle><history><simple-event index='0' value='3'/>\
         <simple-event index='0' value='7'/><simple-event index='18' markers='000010010'/>\
         <complex-event><simple-event index='27' given='true' value='1'/></complex-event></history></game></ksudoku>",
        (0..81).map(letter).collect::<String>()
    );
    assert_eq!(read(&text).unwrap().seconds(), 65);
    holds(&text, WORK);
    refuses([
        (text.replace("Plain", "XSudoku"), "variant (diagonal)"),
        (text.replace("Plain", "KillerSudoku"), "variant (killer)"),
        (text.replace("Plain", "Aztec"), "variant (`Aztec`)"),
        (text.replace("'18'", "'81'"), "this move is off the board"),
    ]);
}

#[test]
fn gnome_sudoku() {
    let cell = |index: usize, value, fixed, earmarks| {
        let position = [index / 9, index % 9];
        format!(
            r#"{{"position": {position:?}, "value": {value}, "fixed": {fixed}, "earmarks": [{earmarks}]}}"#
        )
    };
    let clues = GENTLE
        .char_indices()
        .filter(|&(_, c)| c != '.')
        .map(|(index, c)| cell(index, c, true, ""));
    let cells: Vec<String> = clues
        .chain([cell(0, '7', false, ""), cell(2, '0', false, "5, 8")])
        .collect();
    let text = format!(
        "{{\n  \"time_elapsed\" : 5.03,\n  \"cells\" : [{}]\n}}",
        cells.join(",\n")
    );
    assert_eq!(read(&text).unwrap().seconds(), 5);
    holds(&text, WORK);
    refuses([
        (
            text.replace("[0, 1]", "[0, 9]"),
            "line 3, column 14: this cell has no place on a 9×9 board",
        ),
        (
            "#Xk2b8Qm1zPw07dLrXk2b8Qm1z".into(),
            "a code from GNOME Sudoku's Copy",
        ),
    ]);
}

#[test]
fn solo() {
    let description = cells(|digit| format!("{digit}_"), ["a"; 3]).replace("aaa", "c");
    holds(format!("3x3:{description}"), "");
    holds(
        format!("https://example.org/solo.html#3x3db%3A{description}"),
        "",
    );
    assert_eq!(read("3x2:1zi").unwrap().layout().box_shape(), (3, 2));
    let save = format!(
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :3:3x3\n\
         DESC    :9:{description}\nSTATEPOS:1:6\nMOVE    :6:R0,0,7\nMOVE    :6:P2,0,5\nMOVE    :6:P2,0,3\n\
         MOVE    :6:P2,0,8\nMOVE    :6:P2,0,3\nMOVE    :6:R5,0,9\n"
    );
    holds(&save, WORK);
    refuses([
        (format!("3x3:a{description}"), "has 82 cells, not 81"),
        ("3x3#123456".into(), "a random seed"),
        (
            save.replace(":3x3", ":3x3k"),
            "line 4, column 12: this game id has 1 part",
        ),
        (save.replace(":Solo", ":Keen"), "a save of `Keen`"),
        (
            save.replace("R0,0,7", "R0,9,7"),
            "line 6, column 12: `R0,9,7` makes no sense",
        ),
    ]);
}

#[test]
fn ksudokus_small_boards_are_known_by_their_cliques() {
    let save = |cliques: [&str; 4]| {
        let cliques = cliques
            .map(|cells| format!("<clique size='4'>{cells}</clique>"))
            .concat();
        format!(
            "<ksudoku><game><puzzle><graph order='4' type='custom' specific-type='Plain' sizeX='4' sizeY='4'>\
             <sudokugroups at='0' withblocks='0'/>{cliques}</graph><values>b______d_c_____e</values></puzzle></game></ksudoku>"
        )
    };
    all_give(
        &["1.....2......3.4"],
        [save(["0 1 4 5", "2 3 6 7", "8 9 12 13", "10 11 14 15"])],
    );
    let jigsaw = read(save(["0 1 2 5", "3 6 7 11", "4 8 9 12", "10 13 14 15"])).unwrap();
    let first = jigsaw.layout().rules().regions().drawn()[0];
    assert_eq!(first.to_string(), "r1c1 r2c1 r2c2 r3c1");
    refuses([(
        save(["0 1 2 3 5", "3 6 7 11", "4 8 9 12", "10 13 14 15"]),
        "the region at r1c1 has 5 cells, not 4",
    )]);
}

#[test]
fn libre_sudoku() {
    let (clues, other) = (GENTLE.replace('.', "0"), other());
    let board = clues.replacen('0', "7", 1);
    let backup = format!(
        r#"{{"boards":[{{"uid":2,"initialBoard":"{other}","type":"Default9x9"}},
        {{"uid":5,"initialBoard":"{clues}","solvedBoard":"{GENTLE_SOLVED}","type":"Default9x9","killerCages":null}}],
        "savedGames":[{{"uid":5,"currentBoard":"{board}","notes":"0,2,5;0,2,8;","timer":65}}]}}"#
    );
    let games: Vec<Game> = read_all(&backup).into_iter().flatten().collect();
    let found: Vec<_> = games
        .iter()
        .map(|game| (game.clues().to_string(), work(game), game.seconds()))
        .collect();
    assert_eq!(
        found,
        [(other, String::new(), 0), (GENTLE.into(), WORK.into(), 65)]
    );
    all_give(
        &["line 1, column 127: this is a variant (killer)", GENTLE],
        [backup.replacen("Default", "Killer", 1)],
    );
}

#[test]
fn hodokus_saves() {
    let items = |name: &str, values: Vec<(usize, String)>| {
        let items = values.iter().map(|(index, value)| {
            format!("<void index='{index}'><{name}>{value}</{name}></void>\n")
        });
        items.collect::<Vec<_>>().concat()
    };
    let digits = |line: &str| {
        line.match_indices(char::is_numeric)
            .map(|(index, digit)| (index, digit.to_owned()))
            .collect::<Vec<_>>()
    };
    let values = items("int", digits(&GENTLE.replacen('.', "7", 1)));
    let fixed = items(
        "boolean",
        digits(GENTLE)
            .into_iter()
            .map(|(index, _)| (index, "true".into()))
            .collect(),
    );
    let notes = items("short", vec![(2, "144".into())]);
    holds(
        format!(
            "<?xml version='1.0'?><java><object class='sudoku.Sudoku2'><void property='cells'>{notes}</void>\
             <void property='fixed'>{fixed}</void><void property='values'><array class='int' length='81'>{values}</array></void>\
             </object><object class='java.util.ArrayList'><string>{}</string></object></java>",
            other()
        ),
        WORK,
    );
}
