mod rough;

use std::io::Cursor;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::formats::Reader;
use crate::testing::{GENTLE, any_puzzle, cell, digit, grid, seeded};
use crate::text::one_line;

fn text_formats() -> Vec<Format> {
    let formats = Format::ALL.into_iter();
    formats.filter(|format| !format.is_drawn()).collect()
}

fn written(puzzles: &[Game], options: Options) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    write(
        puzzles.iter().cloned(),
        options,
        &mut bytes,
        &Monitor::default(),
    )?;
    Ok(bytes)
}

fn text_of(game: &Game, format: Format) -> String {
    let bytes = written(
        std::slice::from_ref(game),
        Options::new(format, Part::Clues),
    );
    String::from_utf8(bytes.unwrap()).unwrap()
}

fn read_back(bytes: Vec<u8>) -> Vec<Game> {
    let text = String::from_utf8(bytes.clone()).unwrap();
    let entries = Reader::new(Cursor::new(bytes));
    entries
        .map(|entry| {
            entry
                .map_err(|error| format!("{error:?} in {text}"))
                .unwrap()
                .game
        })
        .collect()
}

fn titled(title: &str) -> Game {
    let mut game = Game::from_clues(&grid(GENTLE));
    game.set_title(title);
    game
}

/// Fails unless `read` has all of `game` that `format` has room for.
fn assert_kept(read: &Game, game: &Game, format: Format) {
    let layer = |game: &Game, digit: fn(Contents) -> Option<_>| game.grid(digit).to_string();
    assert_eq!(
        layer(read, |c| c.clue),
        layer(game, |c| c.clue),
        "{format:?}"
    );
    if format.holds_answers() {
        assert_eq!(
            layer(read, |c| c.answer),
            layer(game, |c| c.answer),
            "{format:?}"
        );
    }
    for cell in game.layout().cells().filter(|_| format.holds_notes()) {
        let Contents { clue, notes, .. } = game.at(cell);
        // A pencil-mark grid has candidates where there are no notes.
        if format != Format::Marks || (clue.is_none() && !notes.is_empty()) {
            assert_eq!(read.at(cell).notes, notes, "{format:?} {cell}");
        }
    }
    if matches!(
        format,
        Format::Grid | Format::Marks | Format::Json | Format::Link
    ) {
        assert_eq!(read.layout(), game.layout(), "{format:?}");
    }
    match format {
        Format::Ron => assert_eq!(read, game),
        Format::Sdk | Format::OpenSudoku | Format::Csv | Format::Json | Format::Link => {
            assert_eq!(read.title(), one_line(game.title()), "{format:?}");
        }
        _ => assert_eq!(read.title(), "", "{format:?}"),
    }
}

#[test]
fn a_text_grid_rules_off_the_boxes() {
    let game = Game::from_clues(&grid("1.....2..3.....4"));
    assert_eq!(
        text_of(&game, Format::Grid),
        "1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4\n"
    );
    let marks = "1   24  | 34  (3)\n34  (4) | 2   13\n--------+--------\n24  3   | (1) 12\n(2) 12  | 13  4\n";
    assert_eq!(text_of(&game, Format::Marks), marks);
}

#[test]
fn a_title_stays_text() {
    let titles = [
        "=1+1",
        "@SUM(A1);=2",
        "\"><script>&amp;]]>",
        "5",
        "a,b\n1,2",
        "[Puzzle]",
        "3x3:a",
        GENTLE,
        "\u{0}x\u{FFFF}y",
    ];
    for game in titles.map(titled) {
        for format in text_formats() {
            let [read] = read_back(text_of(&game, format).into()).try_into().unwrap();
            assert_kept(&read, &game, format);
        }
    }
    assert!(text_of(&titled("=1+1"), Format::Csv).starts_with("\"'=1+1\","));
    let svg = text_of(&titled("<b>&\u{1}"), Format::Svg);
    assert_eq!(svg.matches(">&lt;b&gt;&amp;</").count(), 2, "{svg}");
}

#[test]
fn what_a_format_drops_is_said() {
    let mut game = titled("");
    game.set_answer(cell(1, 1), Some(digit(7)));
    game.fill_candidates();
    let said = |format, part| Text::from(Loss::of(&game, format, part)).to_string();
    assert_eq!(
        said(Format::Line, Part::Clues),
        "the answers and notes are left out"
    );
    assert_eq!(said(Format::Ss, Part::Clues), "the notes are left out");
    assert_eq!(
        said(Format::Marks, Part::Board),
        "the answers will read back as clues"
    );
    assert_eq!(said(Format::Sdk, Part::Clues), "nothing is left out");
    assert_eq!(said(Format::Png, Part::Board), "nothing is left out");
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    let refusal = |puzzles: &[Game], format| {
        written(puzzles, Options::new(format, Part::Clues))
            .unwrap_err()
            .to_string()
    };
    let small = Game::from_clues(&grid("1.....2..3.....4"));
    assert!(refusal(&[small], Format::Sdk).contains("this one is 4×4"));
    assert!(refusal(&[titled(""), titled("")], Format::Png).contains("a picture holds one puzzle"));
    assert!(refusal(&vec![titled(""); MOST_PRINTED + 1], Format::Pdf).contains("at most 10,000"));
}

#[test]
fn a_pdf_has_a_page_for_each_few_puzzles_and_solutions_after_them() {
    let pages = |per_page, solutions| {
        let pages = PageSetup {
            paper: Paper::Letter,
            per_page,
        };
        let options = Options {
            pages,
            solutions,
            ..Options::new(Format::Pdf, Part::Clues)
        };
        let pdf = written(&vec![titled("A"); 7], options).unwrap();
        let pdf = String::from_utf8_lossy(&pdf).replace(' ', "");
        assert!(pdf.contains("/FontFile") && !pdf.contains("/Subtype/Image"));
        pdf.matches("/MediaBox[00612792]").count()
    };
    assert_eq!(
        PerPage::ALL.map(|per_page| pages(per_page, false)),
        [7, 4, 2, 2]
    );
    assert_eq!(pages(PerPage::Two, true), 6);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_writers_text_reads_back_the_same(
        puzzles in prop::collection::vec(any_puzzle(), 1..4),
        format in select(text_formats()),
    ) {
        let puzzles: Vec<Game> = puzzles.iter().map(|game| fitted(game, format)).collect();
        let read = read_back(written(&puzzles, Options::new(format, Part::Clues)).unwrap());
        prop_assert_eq!(read.len(), puzzles.len(), "{:?}", format);
        for (read, game) in read.iter().zip(&puzzles) {
            assert_kept(read, game, format);
        }
    }
}

/// `game`, or if `format` does not hold it, as much of it as lies on a 9×9.
fn fitted(game: &Game, format: Format) -> Game {
    if format.holds(game) {
        return game.clone();
    }
    let mut nine = Game::empty(&crate::grid::Layout::default());
    let digits = nine.layout().digits();
    nine.set_title(game.title());
    for cell in nine
        .layout()
        .cells()
        .filter(|cell| cell.row().max(cell.column()) < game.layout().size())
    {
        let Contents {
            clue,
            answer,
            notes,
            ..
        } = game.at(cell);
        nine.set_clue(cell, clue.filter(|&digit| digits.contains(digit)));
        nine.set_answer(cell, answer.filter(|&digit| digits.contains(digit)));
        nine.set_notes(cell, notes & digits);
    }
    nine
}
