//! Every command takes a picture where it takes text.

use std::fs;
use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::program::ninefold;

const GENTLE: &str = "assets/examples/gentle.ron";

/// The program's own drawing of `puzzle`.
fn drawn(puzzle: &str, format: ImageFormat) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("drawn.png");
    let arguments = [
        "convert",
        puzzle,
        "--to",
        "png",
        "-o",
        file.to_str().unwrap(),
    ];
    assert_eq!(ninefold(&arguments, "").code, 0);
    encoded(&image::open(file).unwrap().into_rgb8(), format)
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn each_command_answers_a_picture_as_it_answers_the_text() {
    let pictures =
        [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP].map(|f| drawn(GENTLE, f));
    let line = ninefold(&["convert", GENTLE, "--to", "line"], "").out;
    let calls: [&[&str]; 6] = [
        &["solve"],
        &["count"],
        &["check", "--json"],
        &["convert", "--to", "line"],
        &["explain"],
        &["rate"],
    ];
    for (call, picture) in calls.into_iter().zip(pictures.iter().cycle()) {
        let expected = ninefold(call, &line).out;
        ninefold(call, picture).expect(0, &expected.lines().collect::<Vec<_>>(), "");
    }
}

#[test]
fn an_answer_may_be_a_picture_under_any_name_and_its_doubts_are_told() {
    let solution = ninefold(&["solve", GENTLE, "--to", "line"], "").out;
    let wrong = format!("4{}", solution[1..].trim());
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("answer.txt");
    fs::write(&file, drawn(&wrong, ImageFormat::Png)).unwrap();

    let check = |answer| ninefold(&["check", GENTLE, "--answer", answer], "");
    let expected = check(&wrong).out;
    let remark = "answer.txt: r1c1 is doubtful: read as clue 4, which makes a conflict";
    check(file.to_str().unwrap()).expect(1, &expected.lines().collect::<Vec<_>>(), remark);
}

#[test]
fn a_picture_that_gives_no_puzzle_says_why() {
    let grey = encoded(
        &RgbImage::from_pixel(300, 200, [128; 3].into()),
        ImageFormat::Png,
    );
    let cases: [(&[u8], _); 3] = [
        (&grey, "standard input: no 9×9 Sudoku grid was found"),
        (&grey[..100], "standard input: the picture is cut short"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "it is a HEIC picture"),
    ];
    for (file, cause) in cases {
        ninefold(&["solve"], file).expect(2, &[], cause);
    }
}
