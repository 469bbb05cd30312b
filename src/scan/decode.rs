//! Files to pictures, within limits.

use std::io::{self, Cursor, Read};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::jpeg::Jpeg;
use super::picture::Picture;
use crate::text::{Text, one_line, text};

/// The largest phone cameras have 200.
const MOST_MEGAPIXELS: u64 = 250;
/// JPEG's own limit. A longer, thin strip would not shrink to the number of pixels that is kept.
const LONGEST_SIDE: u32 = 65_535;
pub(super) const MOST_FILE_MEBIBYTES: u64 = 256;
/// The file, the picture and its decoder's work, which leaves room for all else in 1 GiB.
const MOST_UNPACKED_MEBIBYTES: u64 = 850;

/// Why a file gave no picture.
#[derive(Debug)]
pub(crate) enum PictureError {
    FileTooLong,
    TooManyPixels {
        width: u32,
        height: u32,
    },
    SideTooLong(u32),
    TooLargeUnpacked {
        is_progressive: bool,
    },
    CutShort,
    NoPixels,
    /// These two have the decoder's own words.
    Damaged(Text),
    Unsupported(Text),
    Unreadable(io::Error),
}

impl From<&PictureError> for Text {
    fn from(error: &PictureError) -> Self {
        match *error {
            PictureError::FileTooLong => {
                text!(picture_file_too_long, mebibytes = MOST_FILE_MEBIBYTES)
            }
            PictureError::TooManyPixels { width, height } => {
                let megapixels = MOST_MEGAPIXELS;
                text!(picture_too_many_pixels, width, height, megapixels)
            }
            PictureError::SideTooLong(pixels) => {
                text!(picture_side_too_long, pixels, limit = LONGEST_SIDE)
            }
            PictureError::TooLargeUnpacked { is_progressive } => {
                text!(
                    picture_too_large_unpacked,
                    is_progressive,
                    mebibytes = MOST_UNPACKED_MEBIBYTES
                )
            }
            PictureError::CutShort => text!(picture_cut_short),
            PictureError::NoPixels => text!(picture_no_pixels),
            PictureError::Damaged(ref detail) => text!(picture_damaged, detail),
            PictureError::Unsupported(ref detail) => text!(picture_unsupported, detail),
            PictureError::Unreadable(ref error) => error.into(),
        }
    }
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLargeUnpacked {
                is_progressive: false,
            },
            ImageError::Unsupported(error) => {
                Self::Unsupported(Text::from_library(one_line(&error.to_string())))
            }
            ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::CutShort
            }
            error => {
                let text = one_line(&error.to_string());
                Self::Damaged(Text::from_library(text.trim_end_matches(['.', ' '])))
            }
        }
    }
}

/// `None` if the file is over the limit.
pub(super) fn read_within_limit(file: impl Read) -> io::Result<Option<Vec<u8>>> {
    let (mut bytes, most) = (Vec::new(), MOST_FILE_MEBIBYTES << 20);
    let length = file.take(most + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok((length as u64 <= most).then_some(bytes))
}

pub(crate) fn decode(format: ImageFormat, file: impl Read) -> Result<Picture, PictureError> {
    let bytes = read_within_limit(file)
        .map_err(PictureError::Unreadable)?
        .ok_or(PictureError::FileTooLong)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_UNPACKED_MEBIBYTES << 20);
    let mut reader = ImageReader::with_format(Cursor::new(&bytes), format);
    reader.limits(limits);

    // Only the header is read until the size is known to be within the limits.
    let mut decoder = reader.into_decoder()?;
    check_before_decoding(&decoder, format, &bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let picture = Picture::new(DynamicImage::from_decoder(decoder)?, orientation);
    picture.ok_or(PictureError::NoPixels)
}

/// Refuses a picture that would take too much memory to unpack, and a JPEG that is cut short.
fn check_before_decoding(
    decoder: &impl ImageDecoder,
    format: ImageFormat,
    bytes: &[u8],
) -> Result<(), PictureError> {
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooManyPixels { width, height });
    }
    if width.max(height) > LONGEST_SIDE {
        return Err(PictureError::SideTooLong(width.max(height)));
    }
    let jpeg = (format == ImageFormat::Jpeg).then(|| Jpeg::of(bytes));
    let (file, pixels, picture) = (
        bytes.len() as f64,
        f64::from(width) * f64::from(height),
        decoder.total_bytes() as f64,
    );
    let held_by_decoder = match (format, &jpeg) {
        (_, Some(jpeg)) => file + jpeg.bytes_held * pixels,
        (ImageFormat::Png | ImageFormat::Bmp, _) => 0.0,
        // The others build a whole picture of their own first.
        _ => file + picture.max(4.0 * pixels),
    };
    if file + picture + held_by_decoder > (MOST_UNPACKED_MEBIBYTES << 20) as f64 {
        let is_progressive = jpeg.is_some_and(|jpeg| jpeg.bytes_held > 0.0);
        return Err(PictureError::TooLargeUnpacked { is_progressive });
    }
    if jpeg.is_some_and(|jpeg| !jpeg.is_whole) {
        return Err(PictureError::CutShort);
    }
    Ok(())
}
