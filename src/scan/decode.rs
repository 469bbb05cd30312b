//! Files to pictures, within limits.

use std::io::{self, Cursor, Read};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder as _, ImageError, ImageFormat, ImageReader, Limits};

use super::picture::Picture;
use crate::text::{Text, one_line, text};

/// The largest phone cameras have 200.
const MOST_MEGAPIXELS: u64 = 250;
/// As in JPEG. A thin strip would not shrink to what is kept of it.
const LONGEST_SIDE: u32 = 65_535;
const MOST_FILE_MEBIBYTES: u64 = 256;
const MOST_DECODED_BYTES: u64 = 1 << 30;

/// Why a file gave no picture.
#[derive(Debug)]
pub(crate) enum PictureError {
    FileTooLong,
    TooManyPixels {
        width: u32,
        height: u32,
    },
    SideTooLong(u32),
    TooLargeUnpacked,
    CutShort,
    NoPixels,
    /// With the decoder's own words.
    Damaged(Text),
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
            PictureError::TooLargeUnpacked => {
                let gibibytes = MOST_DECODED_BYTES >> 30;
                text!(picture_too_large_unpacked, gibibytes)
            }
            PictureError::CutShort => text!(picture_cut_short),
            PictureError::NoPixels => text!(picture_no_pixels),
            PictureError::Damaged(ref detail) => text!(picture_damaged, detail),
            PictureError::Unreadable(ref error) => error.into(),
        }
    }
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLargeUnpacked,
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

pub(crate) fn decode(format: ImageFormat, file: impl Read) -> Result<Picture, PictureError> {
    let (mut bytes, most) = (Vec::new(), MOST_FILE_MEBIBYTES << 20);
    let length = file.take(most + 1).read_to_end(&mut bytes);
    if length.map_err(PictureError::Unreadable)? as u64 > most {
        return Err(PictureError::FileTooLong);
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(&bytes), format);
    reader.limits(limits);

    // Only the header is read until the size is known to be within the limits.
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooManyPixels { width, height });
    }
    if width.max(height) > LONGEST_SIDE {
        return Err(PictureError::SideTooLong(width.max(height)));
    }
    if decoder.total_bytes() > MOST_DECODED_BYTES {
        return Err(PictureError::TooLargeUnpacked);
    }
    if format == ImageFormat::Jpeg && !reaches_its_end(&bytes) {
        return Err(PictureError::CutShort);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let picture = Picture::new(DynamicImage::from_decoder(decoder)?, orientation);
    picture.ok_or(PictureError::NoPixels)
}

/// The decoder paints the missing part of a JPEG grey, which would read as empty cells.
fn reaches_its_end(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    // The headers are stepped over, since one may hold a thumbnail with an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xFF, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        let step = if marker == 0xFF { 1 } else { 2 + length };
        rest = rest.get(step..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
