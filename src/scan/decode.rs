//! Files to pictures, within limits.

use std::io::{self, Cursor, Read};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder as _, ImageError, ImageFormat, ImageReader, Limits};

use super::picture::Picture;
use crate::words::{grouped, lowercase_first, one_line, reason};

/// The largest phone cameras have 200.
const MOST_MEGAPIXELS: u64 = 250;
/// As in JPEG. A thin strip would not shrink to what is kept of it.
const LONGEST_SIDE: u32 = 65_535;
const MOST_FILE_MEBIBYTES: u64 = 256;
const MOST_DECODED_BYTES: u64 = 1 << 30;

/// So many bytes tell what kind a file is.
pub(crate) const SIGNATURE_LENGTH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureKind {
    Readable(ImageFormat),
    Heic,
    /// A kind that is not read, by its name.
    Other(&'static str),
}

impl PictureKind {
    /// The kind of picture that a file with this `start` is, if it is one.
    pub fn of(start: &[u8]) -> Option<Self> {
        let (first, _) = start.split_first_chunk::<4>()?;
        Some(match (first, start.get(4..8), start.get(8..12)) {
            ([0xFF, 0xD8, 0xFF, _], ..) => Self::Readable(ImageFormat::Jpeg),
            (b"\x89PNG", ..) => Self::Readable(ImageFormat::Png),
            (b"RIFF", _, Some(b"WEBP")) => Self::Readable(ImageFormat::WebP),
            (_, Some(b"ftyp"), Some(b"avif" | b"avis")) => Self::Other("an AVIF"),
            (_, Some(b"ftyp"), Some([b'h', b'e', ..] | b"mif1" | b"msf1")) => Self::Heic,
            (b"GIF8", Some([b'7' | b'9', b'a', ..]), _) => Self::Other("a GIF"),
            (b"II*\0" | b"MM\0*", ..) => Self::Other("a TIFF or raw"),
            ([b'B', b'M', ..], Some([_, _, 0, 0]), _) => Self::Other("a BMP"),
            ([0xFF, 0x0A, ..], ..) | (_, Some(b"JXL "), _) => Self::Other("a JPEG XL"),
            _ => return None,
        })
    }
}

/// Why a file gave no picture.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error(
        "it is a HEIC picture, which Ninefold cannot read. Export it as JPEG from a photo app, \
         or run `heif-convert photo.heic photo.jpg`. An iPhone takes JPEG once Settings > Camera \
         > Formats is Most Compatible"
    )]
    Heic,
    #[error("it is {0} picture. Save it as JPEG, PNG or WebP, or take a screenshot of it")]
    OtherKind(&'static str),
    #[error("the picture's file is over the limit of {MOST_FILE_MEBIBYTES} MiB")]
    LongFile,
    #[error(
        "the picture has {} × {} pixels, over the limit of {MOST_MEGAPIXELS} megapixels",
        grouped(*.0),
        grouped(*.1)
    )]
    TooManyPixels(u32, u32),
    #[error(
        "the picture has a side of {} pixels, over the limit of {}",
        grouped(*.0),
        grouped(LONGEST_SIDE)
    )]
    LongSide(u32),
    #[error("unpacked, the picture would be over the limit of {} GiB", MOST_DECODED_BYTES >> 30)]
    TooDeep,
    #[error("the picture is cut short. Copy or download it again")]
    CutShort,
    #[error("the picture is damaged ({0})")]
    Damaged(String),
    #[error("{}", reason(.0))]
    Unreadable(#[from] io::Error),
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooDeep,
            ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::CutShort
            }
            error => {
                let text = one_line(&error.to_string());
                Self::Damaged(lowercase_first(text.trim_end_matches(['.', ' '])))
            }
        }
    }
}

pub(crate) fn decode(kind: PictureKind, file: impl Read) -> Result<Picture, PictureError> {
    let format = match kind {
        PictureKind::Readable(format) => format,
        PictureKind::Heic => return Err(PictureError::Heic),
        PictureKind::Other(name) => return Err(PictureError::OtherKind(name)),
    };
    let (mut bytes, most) = (Vec::new(), MOST_FILE_MEBIBYTES << 20);
    if file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(PictureError::LongFile);
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(&bytes), format);
    reader.limits(limits);

    // Only the header is read until the size is known to be fair.
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooManyPixels(width, height));
    }
    if width.max(height) > LONGEST_SIDE {
        return Err(PictureError::LongSide(width.max(height)));
    }
    if decoder.total_bytes() > MOST_DECODED_BYTES {
        return Err(PictureError::TooDeep);
    }
    if format == ImageFormat::Jpeg && !reaches_its_end(&bytes) {
        return Err(PictureError::CutShort);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let picture = Picture::new(DynamicImage::from_decoder(decoder)?, orientation);
    picture.ok_or_else(|| PictureError::Damaged("it has no pixels".into()))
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
