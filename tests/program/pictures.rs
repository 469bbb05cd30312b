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
    let pictures = [
        ImageFormat::Jpeg,
        ImageFormat::Png,
        ImageFormat::WebP,
        ImageFormat::Gif,
        ImageFormat::Bmp,
        ImageFormat::Tiff,
    ]
    .map(|f| drawn(GENTLE, f));
    let line = ninefold(&["convert", GENTLE, "--to", "line"], "").out;
    let calls: [&[&str]; 6] = [
        &["solve"],
        &["count"],
        &["check"],
        &["convert", "--to", "line"],
        &["explain"],
        &["rate"],
    ];
    for (call, picture) in calls.into_iter().zip(pictures) {
        let expected = ninefold(call, &line).out;
        ninefold(call, &picture).expect(0, &expected.lines().collect::<Vec<_>>(), "");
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
fn check_lists_a_picture_s_doubts_and_leaves_a_doubtful_answer_unjudged() {
    let solution = ninefold(&["solve", GENTLE, "--to", "line"], "").out;
    // A 7 and an 8 are printed over each other in r1c1.
    let [right, wrong] = ["7", "8"].map(|digit| {
        let file = drawn(
            &format!("{digit}{}", solution[1..].trim()),
            ImageFormat::Png,
        );
        image::load_from_memory(&file).unwrap().into_rgb8()
    });
    let blend = |x, y| {
        [0, 1, 2]
            .map(|at| (50 * u32::from(right[(x, y)][at]) + 50 * u32::from(wrong[(x, y)][at])) / 100)
    };
    let blurred = RgbImage::from_fn(right.width(), right.height(), |x, y| {
        blend(x, y).map(|value| value as u8).into()
    });
    let check = |picture| {
        ninefold(
            &["check", GENTLE, "--json", "--answer", "-"],
            &encoded(picture, ImageFormat::Png),
        )
    };
    let fields = |answers, mistakes, doubtful| {
        format!(
            r#"{{"puzzle":"unique","answers":"{answers}","conflicts":[],"mistakes":[{mistakes}],"ambiguous":[],"repairs":[],"doubtful":[{doubtful}]}}"#
        )
    };
    check(&right).expect(0, &[&fields("solved", "", "")], "");
    check(&blurred).expect(0, &[&fields("correct", "", r#""r1c1""#)], "r1c1 is");
}

#[test]
fn a_command_takes_the_main_grid_unless_it_is_asked_for_every_one() {
    let puzzles = [GENTLE, "assets/examples/tough.ron"];
    let [small, large] =
        puzzles.map(|file| image::load_from_memory(&drawn(file, ImageFormat::Png)).unwrap());
    let mut page = RgbImage::from_pixel(1700, 1100, [255; 3].into());
    image::imageops::replace(&mut page, &small.thumbnail(600, 600).into_rgb8(), 20, 200);
    image::imageops::replace(&mut page, &large.into_rgb8(), 700, 20);
    let (page, lines) = (
        encoded(&page, ImageFormat::Png),
        puzzles.map(|file| ninefold(&["convert", file, "--to", "line"], "").out),
    );
    ninefold(&["convert", "--to", "line"], &page).expect(0, &[lines[1].trim()], "--every-grid");
    ninefold(&["convert", "--to", "line", "--every-grid"], &page).expect(
        0,
        &[lines[0].trim(), lines[1].trim()],
        "",
    );
}

#[test]
fn a_picture_that_gives_no_puzzle_says_why() {
    let grey = encoded(
        &RgbImage::from_pixel(300, 200, [128; 3].into()),
        ImageFormat::Png,
    );
    let cases: [(&[u8], _); 3] = [
        (&grey, "standard input: no Sudoku grid was found"),
        (&grey[..100], "standard input: the picture is cut short"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "it is a HEIC picture"),
    ];
    for (file, cause) in cases {
        ninefold(&["solve"], file).expect(2, &[], cause);
    }
}
