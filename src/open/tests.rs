use super::Input;
use crate::testing::{GENTLE, grid};

#[test]
fn other_kinds_of_file_are_named() {
    let cases: [(&[u8], _); 14] = [
        (b"%PDF-1.7", "a PDF"),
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
        (b"GIF89a\x01\0\x01\0\0\0", "a GIF picture"),
        (b"BM6\x10\0\0\0\0\0\0\x36\0", "a BMP picture"),
        (b"\xFF\x0A\xFA\x7F", "a JPEG XL picture"),
        (b"MM\0*\0\0\0\x08", "a TIFF or raw picture"),
        (b"II*\0\x10\0\0\0CR\x02\0", "a TIFF or raw picture"),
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
