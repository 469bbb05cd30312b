use super::*;
use crate::formats::variants::Variant;

#[test]
fn any_blank_and_any_company() {
    let zeros = GENTLE.replace('.', "0");
    let blanks = ["0", "_", "-", "*", "x", "X", " ", "·"].map(|blank| GENTLE.replace('.', blank));
    all_give(&[GENTLE], blanks);
    let spread = |separator: &str| {
        zeros
            .chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(separator)
    };
    all_give(
        &[GENTLE],
        [
            format!("  {GENTLE}  "),
            format!("{GENTLE} # was {}", other()),
            format!("# {}\n{GENTLE}", other()),
            format!("#12: {GENTLE}"),
            format!("1\n{GENTLE}"),
            format!("58c078e377d6 {zeros}  1.2"),
            format!("7,\"{zeros}\",{GENTLE_SOLVED},32"),
            format!("{GENTLE_SOLVED};{GENTLE}"),
            format!("{GENTLE}\n{GENTLE_SOLVED}"),
            format!("{GENTLE} ED=1.2/1.2/1.2"),
            format!("1234123412341234 {GENTLE}"),
            format!("Try this one (from Sunday): {GENTLE} and tell me."),
            format!("Puzzle (source: the paper)\n{GENTLE}"),
            format!("Puzzle (source: Jo's paper; page = 3)\n{GENTLE}"),
            format!("Puzzle (source: the paper,\npage 3)\n{GENTLE}"),
            format!("[Easy]\n2026-12-25\n{}\n{GENTLE}", "-".repeat(81)),
            format!("let puzzle = \"{zeros}\";"),
            format!("[code]{GENTLE}[/code]"),
            GENTLE.replace("...", "…"),
            spread(" "),
            format!("Try this one: {zeros}."),
            format!("Try this one: {GENTLE}."),
            format!("{zeros}."),
            GENTLE.replace('.', "?"),
            GENTLE.replace('.', "\\_"),
            rows(GENTLE, ".", "?????????").join("-"),
            rows(GENTLE, ".", "?????????").join("#"),
            rows(GENTLE, "0", "?????????+").concat(),
            rows(GENTLE, "0", "?????????").join("\\n"),
            spread(","),
            rows(GENTLE, "0", "?????????").join(" "),
            rows(GENTLE, ".", "?????????").join("/"),
        ],
    );
}

#[test]
fn what_stands_beside_a_line_is_its_title() {
    let titles = [
        (format!("{GENTLE} # Monday, page 3"), "Monday, page 3"),
        (format!("a17 {GENTLE}\t{GENTLE_SOLVED}\t2.3"), "a17 · 2.3"),
        (format!("Sunday's hard one\n{GENTLE}"), "Sunday's hard one"),
        (format!("Any ideas?\n{GENTLE}"), ""),
        (format!("{GENTLE} 第１問"), "第１問"),
    ];
    for (text, title) in titles {
        assert_eq!(read(text).unwrap().title(), title);
    }
}

#[test]
fn every_size_reads_in_every_alphabet() {
    let letter = |value: usize| char::from(b'A' + value as u8 - 1).to_string();
    let from_zero = |value: usize| char::from_digit(value as u32 - 1, 26).unwrap().to_string();
    for size in [4, 6, 8, 9, 12, 16, 25] {
        let line = large_line(size);
        let mut grids = vec![
            (large(size, "-", letter), ""),
            (large(size, "0", |value| format!("{value:2}")), " "),
        ];
        if size > 9 {
            grids.push((large(size, ".", from_zero), ""));
            grids.push((large(size, "-1", |value| (value - 1).to_string()), ","));
        }
        for (grid, separator) in grids {
            let rows: Vec<String> = grid.iter().map(|row| row.join(separator)).collect();
            all_give(&[&line], [rows.join("\n"), rows.join(separator)]);
        }
    }
}

#[test]
fn lines_of_sixteen_are_small_puzzles_if_their_digits_are() {
    let small = "1.....2..3.....4";
    let numbered: Vec<String> = (1..=16).map(|number| format!("{number} {small}")).collect();
    all_give(&[small; 16], [[small; 16].join("\n"), numbered.join("\n")]);
}

#[test]
fn a_bad_line_is_refused_with_its_place() {
    refuses([
        (
            format!("\n {}", &GENTLE[1..]),
            "line 2, column 2: this puzzle has 80 cells",
        ),
        (
            format!("id7,{},{GENTLE_SOLVED}", &GENTLE[1..]),
            "line 1, column 5: this puzzle has 80 cells",
        ),
        (
            GENTLE.replacen('4', "A", 1),
            "line 1, column 2: `A` is not a digit of this 9×9 puzzle",
        ),
        (
            GENTLE.replacen('4', "\u{1b}", 1),
            "line 1, column 2: `\\u{1b}` is neither a digit nor",
        ),
        (large_line(16)[1..].into(), "this puzzle has 255 cells"),
        (large_line(16).replacen('1', "0", 1), "`G` is not a digit"),
        (format!("{GENTLE}."), "this puzzle has 82 cells"),
        (
            format!("{:0<81}", "530070000600195"),
            "a spreadsheet has rounded",
        ),
        (
            format!("{:0<80},{:0<81}", "40120803962", "745123869962"),
            "a spreadsheet has rounded",
        ),
        ("5.3007E+80".into(), "a spreadsheet has rounded"),
        ("12345".into(), "this puzzle has 5 cells"),
    ]);
    all_give(&["123......"], [format!("{:0<81}", 123)]);
}

#[test]
fn a_title_that_names_a_variant_earns_a_caveat() {
    assert_eq!(
        caveat(&format!("Killer Sudoku 12\n{GENTLE}")),
        Some(Caveat::CalledVariant(Variant::Killer))
    );
    assert_eq!(
        caveat(&format!("{GENTLE} Sudoku X")),
        Some(Caveat::CalledVariant(Variant::Diagonal))
    );
    for heading in ["A real killer", "Harder than a killer sudoku"] {
        assert_eq!(caveat(&format!("{heading}\n{GENTLE}")), None);
    }
}

#[test]
fn prose_holds_no_puzzle() {
    all_give(
        &[],
        [
            "",
            "Shall we meet at 10:30 on 2026-12-25? Bring 2 pens................ or so.",
            "2021\n2022\n2023\n2024\nMy own card number is 4111111111111111\nHmm................",
            "Responsibilities\n----------------\n* one\n* two",
            "fn main() { let steps = [(0, 1), (1, 0)]; }",
            "da39a3ee5e6b4b0d3255bfef95601890afd80709 123e4567-e89b-12d3-a456-426614174000",
        ],
    );
}

#[test]
fn boxes_are_wide_unless_the_clues_conflict_only_that_way() {
    let shape = |start: &str| read(format!("{start:.<36}")).unwrap().layout().box_shape();
    assert_eq!(shape("1"), (2, 3));
    assert_eq!(shape("1.......1"), (3, 2));
    assert_eq!(shape("1......1"), (2, 3));
}

#[test]
fn conflicting_clues_open() {
    let clashing = GENTLE.replacen('.', "4", 1);
    all_give(&[&clashing], [clashing.clone(), ruled(&clashing)]);
}
