//! Encodings and limits.

use std::io::{self, Read};

use super::*;
use crate::testing::grid;

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text = format!("Café\n{}", ruled(GENTLE));
    let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{text}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let mut variants = vec![
        format!("\u{FEFF}{text}").into_bytes(),
        text.replace(' ', "\u{a0}")
            .chars()
            .map(|latin1| latin1 as u8)
            .collect(),
        // The first byte that is not ASCII comes after the first chunk.
        ("\n".repeat(70_000) + &text)
            .chars()
            .map(|latin1| latin1 as u8)
            .collect(),
    ];
    for mark in ["", "\u{FEFF}"] {
        variants.extend([utf16(mark, u16::to_le_bytes), utf16(mark, u16::to_be_bytes)]);
    }
    variants.extend(
        ["\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}"]
            .map(|end| text.replace('\n', end).into_bytes()),
    );
    for bytes in variants {
        let game = read(bytes).unwrap();
        assert_eq!((game.title(), game.clues()), ("Café", grid(GENTLE)));
    }
}

#[test]
fn the_blanks_and_bars_of_windows_1252_are_not_taken_for_another_script() {
    for blank in ["·", "•", "–", "—"] {
        for pattern in ["?????????", "???¦???¦???", "? ? ? ¦ ? ? ? ¦ ? ? ?"] {
            for space in [" ", "\u{a0}"] {
                let text = drawn(GENTLE, blank, &pattern.replace(' ', space), "");
                let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&text);
                assert_eq!(
                    read(bytes).map(|game| game.clues()),
                    Ok(grid(GENTLE)),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    let first_error =
        |input: Box<dyn Read>| game_or_words(Reader::new(input).next().unwrap()).unwrap_err();
    assert!(first_error(Box::new(io::repeat(0))).contains("not a text file"));
    assert!(first_error(Box::new(io::repeat(b'1'))).contains("longer than 1 MiB"));
    assert!(first_error(Box::new(io::repeat(b'['))).contains("nested more than 16 deep"));
    assert!(first_error(Box::new(io::repeat(b'\n'))).contains("4 MiB of it hold no puzzle"));
    let deep = format!("[{{\"a\": {}{}}}]", "[".repeat(30_000), "]".repeat(30_000));
    refuses([
        (
            format!("g = [{}]", "\"0123456789\",".repeat(1_400_000)),
            "this is too long",
        ),
        (deep, "nested more than 16 deep"),
    ]);
}

#[test]
fn long_runs_of_nothing_are_passed_once() {
    let sheet = drawn(GENTLE, "", "?,?,?,?,?,?,?,?,?", "");
    let (empty_rows, rules) = (",,,,,,,,\n".repeat(40_000), "-----\n".repeat(60_000));
    all_give(&[GENTLE], [sheet + &empty_rows, rules + GENTLE]);
}

#[test]
fn length_does_not_change_what_a_text_means() {
    for count in [3, 15_000] {
        let list = |line: &str| format!("{:?}", vec![line; count]);
        let (puzzles, solutions) = (list(GENTLE), list(GENTLE_SOLVED));
        all_give(
            &vec![GENTLE; count],
            [
                format!(r#"{{"solutions": {solutions}, "puzzles": {puzzles}}}"#),
                format!("puzzles = {puzzles}"),
                format!(
                    "Hard ones :( [from the forum\n{}",
                    format!("{GENTLE}\n").repeat(count)
                ),
            ],
        );
        refuses([(
            format!(r#"{{"puzzles": {puzzles}, "variant": "killer"}}"#),
            "variant (killer)",
        )]);
    }
}

#[test]
fn faults_that_are_found_out_of_order_keep_their_places() {
    let text = "{\"a\": [[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,9]],\n\"puzzle\": [[7,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]}";
    let mut places = Vec::new();
    for entry in Reader::new(text.as_bytes()) {
        let Err(Failure::Entry(error)) = entry else {
            panic!("{entry:?}");
        };
        places.push((error.line(), error.column()));
    }
    places.sort_unstable();
    assert_eq!(places, [(1, 45), (2, 13)]);
}
