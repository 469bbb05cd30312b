//! Every command takes a PDF as a collection.

use std::fs;
use std::io::Write as _;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::program::ninefold;

fn example(name: &str) -> String {
    fs::read_to_string(format!("assets/examples/{name}.ron")).unwrap()
}

fn booklet(puzzles: &str, options: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("booklet.pdf");
    let call = [
        &["convert", "--to", "pdf", "-o", file.to_str().unwrap()],
        options,
    ]
    .concat();
    assert_eq!(ninefold(&call, puzzles).code, 0);
    fs::read(file).unwrap()
}

/// With `new` in place of each `old`, which is as long, so that nothing moves.
fn replaced(mut file: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = file.windows(old.len()).position(|part| part == old) {
        file[at..][..old.len()].copy_from_slice(new);
    }
    file
}

/// A PDF with a page for each of these `contents`.
fn written(contents: &[Vec<u8>], filter: &str) -> Vec<u8> {
    let kids: Vec<String> = (0..contents.len())
        .map(|page| format!("{} 0 R", 3 + 2 * page))
        .collect();
    let mut file = format!(
        "%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n\
         2 0 obj <</Type /Pages /MediaBox [0 0 600 20] /Count {} /Kids [{}]>> endobj\n",
        kids.len(),
        kids.join(" ")
    )
    .into_bytes();
    for (number, stream) in (3..).step_by(2).zip(contents) {
        let (next, length) = (number + 1, stream.len());
        writeln!(
            file,
            "{number} 0 obj <</Type /Page /Parent 2 0 R /Contents {next} 0 R>> endobj"
        )
        .unwrap();
        writeln!(file, "{next} 0 obj <</Length {length} {filter}>> stream").unwrap();
        file.extend([stream, &b"\nendstream endobj\n"[..]].concat());
    }
    file.extend(b"trailer <</Root 1 0 R>>\n%%EOF\n");
    file
}

/// With a password. Only a PDF that has a table of its objects is asked for one.
fn locked(file: Vec<u8>) -> Vec<u8> {
    let mut file = String::from_utf8(file).unwrap();
    file.truncate(file.find("trailer").unwrap());
    let row = |number| {
        format!(
            "{:010} 00000 n \n",
            file.find(&format!("\n{number} 0 obj")).unwrap() + 1
        )
    };
    let (rows, start, key) = ([1, 2, 3, 4].map(row).concat(), file.len(), "00".repeat(32));
    let lock = format!(
        "/ID [<00> <00>] /Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}>>>"
    );
    format!(
        "{file}xref\n1 4\n{rows}trailer <</Size 5 /Root 1 0 R {lock}>>\nstartxref\n{start}\n%%EOF\n"
    )
    .into()
}

#[test]
fn our_own_booklet_reads_back_exactly_whatever_its_rules() {
    let puzzles = format!(
        "[{}]",
        ["gentle", "killer", "samurai", "jigsaw"]
            .map(example)
            .join(",")
    );
    let expected = ninefold(&["convert", "--to", "json"], &puzzles).out;
    let file = booklet(&puzzles, &["--solutions", "--per-page", "2"]);
    ninefold(&["convert", "--to", "json"], &file).expect(
        0,
        &expected.lines().collect::<Vec<_>>(),
        "",
    );
}

#[test]
fn any_other_is_read_by_its_looks_in_order_and_without_its_solutions() {
    let puzzles = format!("[{}]", ["gentle", "killer", "tough"].map(example).join(","));
    let expected = ninefold(&["solve", "--to", "line"], &puzzles).out;
    let file = replaced(
        booklet(&puzzles, &["--solutions", "--per-page", "4"]),
        b"-page.ron",
        b"-none.ron",
    );
    ninefold(&["solve", "--to", "line"], &file).expect(
        0,
        &expected.lines().collect::<Vec<_>>(),
        "",
    );
}

#[test]
fn a_pdf_that_gives_no_puzzle_says_why() {
    let whole = booklet(&example("gentle"), &[]);
    let empty = written(&[Vec::new()], "");

    let mut swelling = ZlibEncoder::new(Vec::new(), Compression::fast());
    (0..=256).for_each(|_| swelling.write_all(&vec![b' '; 1 << 20]).unwrap());
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "the PDF is cut short"),
        (b"%PDF-1.7\nnothing\n%%EOF".to_vec(), "the PDF is damaged"),
        (
            written(&[b"not packed".to_vec()], "/Filter /ASCIIHexDecode"),
            "page 1 of the PDF is damaged",
        ),
        (locked(empty.clone()), "the PDF is locked with a password"),
        (empty, "no Sudoku was found on the PDF's page"),
        (
            written(&vec![Vec::new(); 2001], ""),
            "2,001 pages, over the limit of 2,000",
        ),
        (
            written(&[Vec::new()], "/Width 20000 /Height 20000"),
            "over the limit of 100 megapixels",
        ),
        (
            written(&[swelling.finish().unwrap()], "/Filter /FlateDecode"),
            "unpacks to over 256 MiB",
        ),
    ];
    for (file, cause) in cases {
        ninefold(&["solve"], &file).expect(2, &[], cause);
    }
}
