use std::io::{self, Cursor, Read as _};

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder as _, ImageFormat};
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::text::Text;

const FORMATS: [ImageFormat; 6] = [
    ImageFormat::Jpeg,
    ImageFormat::Png,
    ImageFormat::WebP,
    ImageFormat::Gif,
    ImageFormat::Bmp,
    ImageFormat::Tiff,
];

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn small() -> RgbImage {
    RgbImage::from_fn(48, 32, |x, y| {
        [(x * 5) as u8, (y * 7) as u8, (x * y) as u8].into()
    })
}

fn open(file: &[u8], format: ImageFormat) -> Result<Picture, String> {
    decode(format, file).map_err(|error| Text::from(&error).to_string())
}

#[test]
fn each_format_opens_and_is_refused_when_cut_short() {
    for format in FORMATS {
        let file = encoded(&small(), format);
        assert_eq!(open(&file, format).unwrap().dimensions(), (48, 32));
        let error = open(&file[..file.len() * 9 / 10], format).unwrap_err();
        assert!(
            error.contains("cut short") || error.contains("damaged"),
            "{error}"
        );
    }
}

#[test]
fn exif_is_honoured_and_a_stale_one_does_no_harm() {
    let mut page = Page::newspaper(GENTLE).image();
    page = image::imageops::crop(&mut page, 0, 0, 600, 560).to_image();
    let quarter_turn = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(quarter_turn.to_vec()).unwrap();
    page.write_with_encoder(encoder).unwrap();

    let turned = open(&file, ImageFormat::Jpeg).unwrap();
    assert_eq!(turned.dimensions(), (560, 600));
    assert_eq!(lines(&scan(&turned).unwrap().draft), [GENTLE; 2]);
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut file = encoded(&small(), ImageFormat::Jpeg);
    let frame = file
        .windows(2)
        .position(|marker| marker == [0xFF, 0xC0])
        .unwrap();
    file[frame + 5..][..4].copy_from_slice(&[0x4E, 0x20, 0x75, 0x30]);
    let expected = "the picture has 30,000 × 20,000 pixels, over the limit of 250 megapixels";
    assert_eq!(open(&file, ImageFormat::Jpeg).unwrap_err(), expected);
}

#[test]
fn a_progressive_jpeg_that_would_not_fit_in_memory_is_refused_as_such() {
    let mut file = encoded(&small(), ImageFormat::Jpeg);
    let frame = file
        .windows(2)
        .position(|marker| marker == [0xFF, 0xC0])
        .unwrap();
    file[frame + 1] = 0xC2;
    // 12,240 by 16,320, as the largest phone cameras have.
    file[frame + 5..][..4].copy_from_slice(&[0x2F, 0xD0, 0x3F, 0xC0]);
    let error = open(&file, ImageFormat::Jpeg).unwrap_err();
    assert!(
        error.starts_with("the picture is a progressive JPEG"),
        "{error}"
    );
}

#[test]
fn a_large_picture_is_reduced_alike_whatever_its_kind_of_pixel() {
    let large = image::GrayImage::from_fn(3101, 3001, |x, y| [(x / 7 + y) as u8].into());
    let grey = Picture::new(large.clone().into(), Orientation::NoTransforms).unwrap();
    assert_eq!(grey.dimensions(), (1551, 1501));
    assert!(grey == picture(image::DynamicImage::from(large).into_rgb8()));
}

#[test]
fn a_thin_strip_is_refused() {
    let mut file = io::Cursor::new(Vec::new());
    let strip = RgbImage::new(70_000, 1);
    strip.write_to(&mut file, ImageFormat::Png).unwrap();
    let expected = "the picture has a side of 70,000 pixels, over the limit of 65,535";
    assert_eq!(
        open(file.get_ref(), ImageFormat::Png).unwrap_err(),
        expected
    );
}

#[test]
fn an_endless_file_is_refused() {
    let endless = [0xFF, 0xD8].chain(io::repeat(0xFF));
    let error = decode(ImageFormat::Jpeg, endless).unwrap_err();
    assert_eq!(
        Text::from(&error).to_string(),
        "the picture's file is over the limit of 256 MiB"
    );
}

#[test]
fn a_smaller_copy_averages_its_pixels_up_to_the_edge() {
    let ramp = picture(RgbImage::from_fn(5, 3, |x, y| {
        [(10 * x + 100 * y) as u8; 3].into()
    }));
    let greys: Vec<u8> = ramp.thumbnail(3).pixels().map(|pixel| pixel[0]).collect();
    assert_eq!(greys, [55, 75, 90, 205, 225, 240]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_file_gives_a_picture_or_a_line_that_says_why_not(
        format in prop::sample::select(&FORMATS),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut file = encoded(&small(), format);
        for (place, byte) in damage {
            *place.get_mut(&mut file) = byte;
        }
        match open(&file, format) {
            Ok(picture) => prop_assert!(!picture.is_empty()),
            Err(error) => prop_assert!(error.contains("picture") && !error.contains('\n'), "{}", error),
        }
    }
}
