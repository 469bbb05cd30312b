use super::*;
use crate::grid::Layout;
use crate::rules::{Cage, Diagonal};
use crate::testing::variants::with_rules;

/// Each letter is a cage. Those of the last two rows are upright.
const LABELS: &str =
    "aaabbbcccdddeeefffggghhhiiijjjkkklllmmmnnnooopppqqqrrrssstttuuuvwxyzABCDvwxyzABCD";

/// A cage's label, its total in [`GENTLE_SOLVED`], and the indexes of its cells.
type Listed = (char, u32, Vec<usize>);

fn cages() -> Vec<Listed> {
    let cage = |label| {
        let cells: Vec<usize> = LABELS
            .match_indices(label)
            .map(|(index, _)| index)
            .collect();
        let digit = |&index: &usize| u32::from(GENTLE_SOLVED.as_bytes()[index] - b'0');
        (label, cells.iter().map(digit).sum(), cells)
    };
    ('a'..='z').chain('A'..='D').map(cage).collect()
}

fn killer() -> Grid {
    let layout = Layout::default();
    let cage = |(_, total, cells): Listed| {
        let cells = cells
            .iter()
            .filter_map(|index| layout.cell(index / 9, index % 9));
        Cage::new(cells.collect(), total as u16).into()
    };
    with_rules(&Grid::empty(&layout), cages().into_iter().map(cage))
}

/// A text for each cell, from its index, its cage's number and its cage.
fn each_cell(spell: impl Fn(usize, usize, &Listed) -> String) -> Vec<String> {
    let cages = cages();
    let cell = |index| {
        let number = cages
            .iter()
            .position(|cage| cage.2.contains(&index))
            .unwrap();
        spell(index, number, &cages[number])
    };
    (0..81).map(cell).collect()
}

fn table(cells: &[String], gap: &str) -> String {
    cells.chunks(9).map(|row| row.join(gap) + "\n").collect()
}

fn totals(blank: &str) -> Vec<String> {
    each_cell(|index, _, (_, total, cells)| {
        if index == cells[0] {
            total.to_string()
        } else {
            blank.into()
        }
    })
}

fn each_cage(spell: impl Fn(&Listed) -> String, gap: &str) -> String {
    cages().iter().map(spell).collect::<Vec<_>>().join(gap)
}

/// A cage to a line. In `line`, `T` is its total and `C` its cells.
fn cage_lines(line: &str, gap: &str, name: impl Fn(usize, usize) -> String) -> String {
    let spell = |(_, total, cells): &Listed| {
        let names = cells
            .iter()
            .map(|index| name(index / 9, index % 9))
            .collect::<Vec<_>>();
        line.replace('T', &total.to_string())
            .replace('C', &names.join(gap))
            + "\n"
    };
    each_cage(spell, "")
}

fn name(row: usize, column: usize) -> String {
    format!("r{}c{}", row + 1, column + 1)
}

fn jsudoku() -> String {
    let cells = each_cell(|_, number, cage| format!("{}:", cage.1 as usize * 256 + number));
    "3x3::k:".to_owned() + &cells.concat()
}

fn pointers() -> String {
    let cell = |index, _, (_, total, cells): &Listed| match index - cells[0] {
        0 => char::from_digit(*total, 36)
            .unwrap()
            .to_uppercase()
            .to_string(),
        9 => "^".into(),
        _ => "<".into(),
    };
    each_cell(cell).concat()
}

fn wiki() -> String {
    let colours = each_cell(|_, number, _| (1 + number % 4 + number / 21 * 4).to_string());
    let totals = totals("0")
        .iter()
        .map(|total| format!("{total:0>2}"))
        .collect::<Vec<_>>();
    format!(
        "https://www.sudokuwiki.org/killersudoku.htm?bd={},{}",
        colours.concat(),
        totals.concat()
    )
}

#[test]
fn strings_open_in_any_company() {
    for code in [jsudoku(), pointers(), wiki()] {
        let texts = [
            format!("{code}\t{GENTLE_SOLVED}"),
            format!("Have you tried {code} yet?"),
            format!("[code]{code}[/code]"),
            format!("12,{code},hard"),
        ];
        all_open_as(&killer(), texts);
        let titled = [
            format!("Monday\n{code}"),
            format!("{code} {GENTLE_SOLVED} # Monday"),
            format!("name;puzzle\nMonday;{code}"),
        ];
        for text in titled.iter().skip(code.starts_with("http").into()) {
            assert_eq!(read(text).unwrap().title(), "Monday", "{text}");
        }
        assert_eq!(caveat(&format!("Killer Sudoku 3\n{code}")), None);
    }
    all_open_as(
        &killer(),
        [
            format!("{}\n{GENTLE_SOLVED}", jsudoku()),
            compact(&pointers()),
            format!(r#"{{"puzzle": "{}"}}"#, jsudoku()),
        ],
    );
    let with_diagonals = with_rules(&killer(), Diagonal::BOTH.map(Into::into));
    all_open_as(&with_diagonals, [jsudoku().replacen("::", ":d:", 1)]);
}

#[test]
fn labels_and_their_totals() {
    let numbers = each_cell(|_, number, _| (number + 1).to_string());
    let letters = compact(LABELS);
    let texts = [
        format!("9 9\n{}{}", table(&totals("-"), " "), table(&numbers, " ")),
        format!("{}\n{}", table(&numbers, ","), table(&totals(""), ",")),
        format!("Cages:\n{letters}Totals:\n{}", table(&totals("0"), " ")),
        letters.clone() + &table(&each_cell(|_, _, cage| cage.1.to_string()), " "),
        letters.clone() + &each_cage(|(label, total, _)| format!("{label}={total}"), "\n"),
        letters.clone() + &each_cage(|(label, total, _)| format!("{label}: {total}"), ", "),
        letters + &each_cage(|cage| cage.1.to_string(), " "),
    ];
    all_open_as(&killer(), texts);
}

#[test]
fn totals_and_their_cells() {
    let pair = |first| move |row, column| format!("({},{})", row + first, column + first);
    let json = cage_lines(r#"{"sum": T, "cells": [C]},"#, ",", |row, column| {
        format!("[{row},{column}]")
    });
    let texts = [
        cage_lines("T: C", " ", name),
        cage_lines("C=T", "+", name),
        cage_lines("T C", " ", pair(0)),
        cage_lines("T: C", ", ", pair(1)),
        cage_lines("T C", " ", |row, column| {
            format!("{}{}", row + 1, column + 1)
        }),
        cage_lines("T,C", ",", |row, column| (row * 9 + column).to_string()),
        format!(r#"{{"cages": [{}]}}"#, json.trim_end_matches([',', '\n'])),
    ];
    all_open_as(&killer(), texts);
}

#[test]
fn cages_go_with_the_clues_above_them_and_moves_do_not() {
    let game = read(format!("{GENTLE}\nCages:\n11: r1c1 r1c2")).unwrap();
    assert_eq!(game.clues().to_string(), GENTLE);
    assert_eq!(
        game.layout()
            .names_at(game.layout().first_cell())
            .to_string(),
        "the 11 cage at r1c1"
    );
    let with_moves = read(format!("{GENTLE}\nr1c1=7\nr1c3=5\nr1c6=3\nr1c7=8")).unwrap();
    assert!(with_moves.layout().is_classic());
}

#[test]
fn cells_that_may_count_from_either_number_are_ambiguous() {
    assert_eq!(
        readings(&format!("{GENTLE}\nCages:\n11: (2,2) (2,3)")),
        [GENTLE; 2]
    );
}

#[test]
fn bad_cages_get_their_place_and_cause() {
    let list = cage_lines("T: C", " ", name);
    let mut twice = totals("-");
    twice[1] = "3".into();
    let keyed = each_cage(|(label, total, _)| format!("{label}={total}"), "\n");
    refuses([
        (
            list.replace("r1c3", "r1c10"),
            "line 1, column 15: this cell of a cage is off the 9×9 board",
        ),
        (list.replace("r1c3", "r1c2"), "r1c2 is named twice"),
        (list.replace("r2c2", "oops"), "line 4, column 1: `"),
        (compact(LABELS), "no totals go with them"),
        (
            compact(LABELS) + &table(&twice, " "),
            "line 10, column 4: the cage at r1c1 has two totals",
        ),
        (
            compact(LABELS) + &keyed.replace("b=", "Z="),
            "line 11, column 1: no cage has the label `Z`",
        ),
        (
            compact(LABELS) + &"10 ".repeat(29),
            "29 totals for 30 cages",
        ),
        (
            jsudoku().replacen(":k:", ":k:1:", 1),
            "this has 82 cells, not 81",
        ),
        (
            jsudoku().replacen("::", ":w:", 1),
            "variant (`w`), with a rule",
        ),
        (
            format!("^{}", &pointers()[1..]),
            "the arrow in r1c1 points off the board",
        ),
        (
            format!(">{}", &pointers()[1..]),
            "the arrows from r1c1 go round in a ring",
        ),
        (wiki()[..200].into(), "it may be cut short"),
        (
            r#"{"type": "killer x", "cages": [[3, [0, 1]]]}"#.into(),
            "variant (diagonal)",
        ),
    ]);
}

#[test]
fn a_heading_gives_a_warning_only_for_a_rule_that_the_killer_lacks() {
    let under = |heading| {
        caveat(&format!(
            "{heading}\n{}",
            crate::formats::json::write(&Game::from_clues(&killer())).unwrap()
        ))
    };
    assert_eq!(under("Killer Sudoku 12"), None);
    assert!(matches!(
        under("Anti-knight Killer Sudoku"),
        Some(Caveat::CalledVariant(_))
    ));
}
