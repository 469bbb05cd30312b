//! Links and share codes.

use std::io::Write as _;

use super::*;
use crate::formats::link;
use crate::testing::grid;

fn in_base(base: u32, number: u32) -> String {
    [number / base, number % base]
        .map(|part| char::from_digit(part, base).unwrap())
        .iter()
        .collect()
}

#[test]
fn links_that_spell_their_cells() {
    let zeros = GENTLE.replace('.', "0");
    all_give(
        &[GENTLE],
        [
            format!("See https://sudokuexchange.com/play/?s={zeros}&l=2, or not."),
            format!("[url]sudokuwiki.org/sudoku.htm?bd={zeros}[/url]"),
            format!("It is at https://example.org/p/{zeros}."),
            format!("https://example.org/narrow/regional/{zeros}"),
        ],
    );
    refuses([
        (
            format!("https://example.org/sudokux.aspx?bd={zeros}"),
            "variant (diagonal)",
        ),
        (
            format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={zeros}"),
            "variant (jigsaw)",
        ),
    ]);
}

#[test]
fn only_a_link_with_no_room_for_a_puzzle_is_said_to_have_none() {
    refuses([
        (
            "https://example.org/puzzle/17".into(),
            "does not carry its puzzle",
        ),
        ("https://sudokupad.app/b7xq2mnp4k".into(), "only an id"),
        (
            format!("https://example.org/sudoku/?code={}", "N4Igq7".repeat(9)),
            "may be packed",
        ),
        (
            "https://www.sudokuwiki.org/sudoku.htm?bd=Q7B0a0b".into(),
            "a way that Ninefold does not know",
        ),
        (
            "https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a0b".into(),
            "may be cut short",
        ),
        (
            "https://sudokuexchange.com/play/?s=4bP7".into(),
            "may be cut short",
        ),
    ]);
}

#[test]
fn sudoku_wiki() {
    let old = cells(
        |digit| in_base(32, 1 << digit | 1),
        ["00", &in_base(32, 1 << 7), &in_base(32, 1 << 5 | 1 << 8)],
    );
    let new = cells(
        |digit| in_base(36, digit),
        ["00", &in_base(36, 9 + 7), &in_base(36, 18 + 144)],
    );
    holds(
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={old}"),
        WORK,
    );
    holds(
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{new}"),
        WORK,
    );
    holds(format!("Mine is S9B{new}."), WORK);
}

#[test]
fn sudoku_exchange() {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut numbers: Vec<usize> = Vec::new();
    for cell in GENTLE
        .chars()
        .map(|cell| cell.to_digit(10).unwrap_or(0) as usize)
    {
        match numbers.last_mut() {
            Some(last) if cell == 0 && *last < 50 => *last += 10,
            _ => numbers.push(cell),
        }
    }
    let code: String = numbers.iter().map(|&number| alphabet[number]).collect();
    holds(format!("https://sudokuexchange.com/play/?s={code}&d=2"), "");
}

#[test]
fn gnome_sudokus_code() {
    let code = |line: &str| {
        let places = |digit| {
            line.match_indices(char::from_digit(digit, 10).unwrap())
                .map(|(index, _)| index / 9 + index % 9 * 9)
        };
        let count = |digit| if digit > 9 { 0 } else { places(digit).count() };
        let counts = [1, 3, 5, 7, 9].map(|digit| count(digit) + 9 * count(digit + 1));
        let numbers = counts.into_iter().chain((1..=9).flat_map(places));
        format!(
            "#{}",
            numbers
                .map(|number| char::from(33 + number as u8))
                .collect::<String>()
        )
    };
    holds(code(GENTLE), "");
    holds(format!("Try mine: {}", code(GENTLE)), "");
    let all_threes: String = GENTLE
        .chars()
        .zip(GENTLE_SOLVED.chars())
        .map(|(clue, digit)| if digit == '3' { digit } else { clue })
        .collect();
    all_give(&[&all_threes], [code(&all_threes)]);
    refuses([(code(GENTLE)[..25].into(), "cut short")]);
}

fn coach_code(json: &str) -> String {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(json.as_bytes()).unwrap();
    format!(
        "SCv7_32_{}",
        data_encoding::BASE32_DNSSEC.encode(&packer.finish().unwrap())
    )
}

#[test]
fn sudoku_coach() {
    let json = format!(
        r#"{{"gridSize":9,"givenDigits":"{}","userDigits":"{:0<81}","userCellCandidates":"0-0-288-0"}}"#,
        GENTLE.replace('.', "0"),
        7
    );
    holds(coach_code(&json), WORK);
    holds(
        format!("https://sudoku.coach/en/s/{}", coach_code(&json)),
        WORK,
    );
    refuses([
        (
            coach_code(&json.replace('}', r#","givenConstraints":{"cages":[[1]]}}"#)),
            "variant (killer)",
        ),
        (coach_code(&json)[..80].into(), "cut short"),
        (coach_code(&" ".repeat(2 << 20)), "this link is too large"),
    ]);
}

fn packed(address: &str, text: &str) -> String {
    format!("https://{address}{}", lz_str::compress_to_base64(text))
}

#[test]
fn f_puzzles() {
    let cells = cells(
        |digit| format!(r#"{{"value":{digit},"given":true}};"#),
        ["{};", r#"{"value":7};"#, r#"{"centerPencilMarks":[5,8]};"#],
    );
    let cells: Vec<&str> = cells.split_terminator(';').collect();
    let rows: Vec<String> = cells.chunks(9).map(|row| row.join(",")).collect();
    let json = |more: &str| {
        format!(
            r#"{{"size":9,"title":"Monday","grid":[[{}]]{more}}}"#,
            rows.join("],[")
        )
    };
    let link = |more| packed("f-puzzles.com/?load=", &json(more));
    holds(
        link(r#","antiknight":false,"killercage":[],"highlightConflicts":true"#),
        WORK,
    );
    holds(
        packed("sudokupad.app/fpuzzles", &json("")) + "?setting-nogrid=1",
        WORK,
    );
    holds(
        packed(
            "app.crackingthecryptic.com/sudoku/?puzzleid=fpuz",
            &json(""),
        )
        .replace('+', "%2B"),
        WORK,
    );
    assert_eq!(read(json("")).unwrap().title(), "Monday");
    refuses([
        (
            link(r#","nabner":[{"lines":[["R1C1"]]}]"#),
            "does not play: `nabner`",
        ),
        (json("").replacen("{}", r#"{"region":8}"#, 1), "the region"),
        (link("")[..200].into(), "cut short"),
        (
            packed(
                "f-puzzles.com/?load=",
                &format!("{{{}", " ".repeat(1 << 20)),
            ),
            "this link is too large",
        ),
    ]);
}

#[test]
fn sudoku_pads_shorthand() {
    let rows = rows(
        GENTLE,
        "",
        "[{v:?},{v:?},{v:?},{v:?},{v:?},{v:?},{v:?},{v:?},{v:?}]",
    )
    .join(",")
    .replace("{v:}", "");
    let link = |more: &str| {
        packed(
            "sudokupad.app/scl",
            &format!(r"{{id:'a',ce:[{rows}],ca:[{{v:'title: Jo\'s #1'}}{more}],c1:#F}}"),
        )
    };
    holds(link(""), "");
    assert_eq!(read(link("")).unwrap().title(), "Jo's #1");
    let killer = read(link(",{unique:t,sum:3,ce:[[0,0],[0,1]]}")).unwrap();
    assert_eq!(
        killer.layout().rules().constraints(),
        [crate::testing::variants::cage(3, "r1c1 r1c2")]
    );
}

#[test]
fn a_written_link_is_json_that_sudoku_pad_takes() {
    let mut game = Game::from_clues(&grid("1.......1..........................."));
    game.set_title("Tall \"one\"");
    let written = link::write(&game.clues(), &game);
    let packed = written
        .strip_prefix("https://sudokupad.app/fpuzzles")
        .unwrap();
    let json = String::from_utf16(&lz_str::decompress_from_base64(packed).unwrap()).unwrap();
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(
        (&json["size"], &json["title"]),
        (&6.into(), &"Tall \"one\"".into())
    );
    assert_eq!(
        json["grid"][1][2],
        serde_json::json!({"value": 1, "given": true, "region": 1})
    );
    assert_eq!(read(written).unwrap().layout().box_shape(), (3, 2));
}
