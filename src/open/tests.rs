use std::io::{Cursor, Write as _};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::{Caveat, Input};
use crate::rules::Shape;
use crate::testing::{GENTLE, grid};

#[test]
fn other_kinds_of_file_are_named() {
    let cases: [(&[u8], _); 11] = [
        (b"%PDF-1.7", "the PDF is cut short"),
        (b"PK\x03\x04", "an archive"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "an office document"),
        (b"\x1F\x8B\x08", "it is compressed"),
        (b"\xFF\xFE\0\x001\0\0\0", "UTF-32"),
        (b"\0\0\xFE\xFF\0\0\x001", "UTF-32"),
        (&[0; 99], "not a text file"),
        (
            b"\0\0\0\x18ftypheic",
            "HEIC picture, which Ninefold cannot read. Export it as JPEG",
        ),
        (b"\0\0\0\x1cftypavif", "an AVIF picture"),
        (b"\xFF\x0A\xFA\x7F", "a JPEG XL picture"),
        (b"II*\0\x10\0\0\0CR\x02\0", "a raw picture"),
    ];
    for (start, expected) in cases {
        let entries: Vec<_> = Input::from_bytes(start, "file").collect();
        assert!(
            matches!(&entries[..], [Err(error)] if error.to_string().contains(expected)),
            "{entries:?} for {expected}"
        );
    }
}

#[test]
fn a_title_that_looks_like_a_signature_is_a_title() {
    let titles = [
        "BMW's puzzles",
        "GIF8 is a title",
        "From my WEBP",
        "100%PDF",
        "MZ 12",
        "ID3",
    ];
    for title in titles {
        let input = Input::from_bytes(format!("{title}\n{GENTLE}"), "file");
        let game = input.first().unwrap();
        assert_eq!((game.title(), game.clues()), (title, grid(GENTLE)));
    }
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook with numbers at these rows and columns, counted from 0.
fn xlsx(cells: impl Iterator<Item = (usize, usize, String)>) -> Vec<u8> {
    let cell = |(row, column, number)| {
        format!(
            "<row><c r='{}{}'><v>{number}</v></c></row>",
            char::from(b'A' + column as u8),
            row + 1_usize
        )
    };
    let cells: String = cells.map(cell).collect();
    let links = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    zipped(&[
        ("_rels/.rels", &links("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name='A' sheetId='1' r:id='a'/></sheets></workbook>",
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &links("worksheet", "worksheets/a.xml"),
        ),
        (
            "xl/worksheets/a.xml",
            &format!("<worksheet><sheetData>{cells}</sheetData></worksheet>"),
        ),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:spreadsheet><table:table table:name='A'>{rows}</table:table></office:spreadsheet>"
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

fn opened(bytes: Vec<u8>) -> String {
    let game = Input::from_bytes(bytes, "file").first();
    game.map_or_else(|error| error.to_string(), |game| game.clues().to_string())
}

#[test]
fn a_spreadsheet_opens_wherever_its_grid_stands() {
    let at = |line: &str, top: usize, left: usize| {
        let clues = line.match_indices(char::is_numeric);
        opened(xlsx(clues.map(|(index, digit)| {
            (top + index / 9, left + index % 9, digit.into())
        })))
    };
    assert_eq!([at(GENTLE, 0, 0), at(GENTLE, 3, 2)], [GENTLE; 2]);
    let short = format!("{:.<81}", &GENTLE[..72]);
    assert_eq!(at(&short, 0, 0), short);
    assert!(at(&short, 1, 1).contains("no telling which"));
    let cell = |symbol| match symbol {
        '.' => "<table:table-cell/>".to_owned(),
        digit => format!("<table:table-cell office:value-type='float' office:value='{digit}'/>"),
    };
    let row = |row: usize| {
        format!(
            "<table:table-row>{}</table:table-row>",
            GENTLE[row * 9..][..9].chars().map(cell).collect::<String>()
        )
    };
    assert_eq!(opened(ods(&(0..9).map(row).collect::<String>())), GENTLE);
    let rounded = xlsx([(0, 0, "5.30070000600195E+80".into())].into_iter());
    assert!(opened(rounded).contains("a spreadsheet has rounded"));
}

#[test]
fn a_zip_that_would_swell_is_refused() {
    let mut lying = zipped(&[("SudokuData", GENTLE)]);
    assert_eq!(opened(lying.clone()), GENTLE);
    // The size when unpacked stands 24 bytes into a file's entry in the directory.
    let entry = lying
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    lying[entry + 27] = 0x40;
    let repeated = "<table:table-row table:number-rows-repeated='999999'>\
        <table:table-cell table:number-columns-repeated='9999' office:value-type='float' office:value='1'/></table:table-row>";
    let far_apart = xlsx([(0, 0, "1".into()), (999_999, 25, "1".into())].into_iter());
    for bytes in [lying, ods(repeated), far_apart] {
        assert!(opened(bytes).contains("it is too large"));
    }
    assert!(opened(zipped(&[("a.txt", GENTLE)])).contains("an archive"));
}

/// The five grids of a samurai with a few clues, in reading order.
fn five_grids() -> [String; 5] {
    let with = |clues: [(usize, char); 2]| {
        let symbol = |index| {
            clues
                .iter()
                .find(|clue| clue.0 == index)
                .map_or('.', |clue| clue.1)
        };
        (0..81).map(symbol).collect()
    };
    [
        with([(0, '1'), (80, '5')]),
        with([(0, '2'), (72, '6')]),
        with([(20, '5'), (24, '6')]),
        with([(0, '3'), (80, '7')]),
        with([(8, '4'), (80, '8')]),
    ]
}

fn sizes(lines: &[String]) -> Vec<usize> {
    let entries = Input::from_bytes(lines.join("\n"), "file");
    entries
        .map(|entry| entry.unwrap().game.layout().size())
        .collect()
}

#[test]
fn five_lines_with_identical_overlaps_are_a_samurai_with_a_caveat() {
    let mut grids = five_grids();
    for _ in 0..2 {
        let entries: Vec<_> = Input::from_bytes(grids.join("\n"), "file")
            .flatten()
            .collect();
        let [entry] = &entries[..] else {
            panic!("{} entries", entries.len())
        };
        let clues = entry.game.clues();
        let clues = clues
            .filled()
            .map(|(cell, digit)| format!("{cell}={digit}"));
        assert_eq!(
            clues.collect::<Vec<_>>().join(" "),
            "r1c1=1 r1c13=2 r9c9=5 r9c13=6 r13c1=3 r13c21=4 r21c9=7 r21c21=8"
        );
        assert_eq!(entry.caveat, Some(Caveat::FiveGrids));
        // The centre may also come last.
        grids[2..].rotate_left(1);
    }
}

#[test]
fn any_other_list_stays_a_list() {
    let grids = five_grids();
    assert_eq!(sizes(&grids[..4]), [9; 4]);
    assert_eq!(sizes(&[&grids[..], &grids[..1]].concat()), [9; 6]);
    let mut unequal = grids.clone();
    unequal[2] = unequal[2].replace('5', ".");
    assert_eq!(sizes(&unequal), [9; 5]);
    assert_eq!(
        sizes(&grids.map(|line| format!(r#"{{"puzzle": "{line}"}}"#))),
        [9; 5]
    );

    // One grid is a puzzle by itself.
    let mut solvable = [(); 5].map(|()| ".".repeat(81));
    solvable[0] = GENTLE.to_owned();
    for row in 0..3 {
        solvable[2].replace_range(row * 9..row * 9 + 3, &GENTLE[60 + row * 9..][..3]);
    }
    assert_eq!(sizes(&solvable), [9; 5]);
    solvable[0].replace_range(..27, &".".repeat(27));
    assert_eq!(sizes(&solvable), [21]);
}

#[test]
fn bare_digits_of_a_jigsaws_size_are_read_only_as_its_answer() {
    let rows = ["12345", "34512", "51234", "23451", "45123"];
    let shape = Shape::square(5).unwrap();
    for text in [rows.concat(), rows.join("\n")] {
        let input = || Input::from_bytes(text.clone(), "file");
        assert!(input().first().is_err());
        let answer = input()
            .expecting_answers(std::slice::from_ref(&shape))
            .first();
        assert_eq!(answer.unwrap().clues().to_string(), rows.concat());
    }
}
