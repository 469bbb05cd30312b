//! What kind of file an input is, going by its first bytes.

use image::ImageFormat;
use unicode_bom::Bom;

use crate::text::{Text, text};

/// So many bytes tell what kind a file is.
pub(super) const SIGNATURE_LENGTH: usize = 64;

pub(super) enum FileKind {
    /// Anything else, which the reader of text then reads or refuses.
    Text,
    Picture(ImageFormat),
    Pdf,
    Zip,
    /// A kind that Ninefold does not read, and what to do about it.
    Unsupported(Text),
}

impl FileKind {
    pub fn of(start: &[u8]) -> Self {
        // `infer` knows some kinds only by a whole header, and the file may be cut short.
        let mut header = start.to_vec();
        header.resize(SIGNATURE_LENGTH, 0);
        match infer::get(&header).map_or("", |kind| kind.extension()) {
            // These signatures are letters, which a title may have too. But a title has no NUL.
            "bmp" | "gif" | "webp" if !start.contains(&0) => Self::Text,
            format @ ("bmp" | "gif" | "jpg" | "png" | "tif" | "webp")
                if let Some(format) = ImageFormat::from_extension(format) =>
            {
                Self::Picture(format)
            }
            "heif" => Self::Unsupported(text!(picture_heic)),
            format @ ("avif" | "cr2" | "jxl") => {
                Self::Unsupported(text!(picture_other_format, format = Text::Variant(format)))
            }
            // `infer` also finds this signature in the middle of a sentence.
            "pdf" if start.starts_with(b"%") => Self::Pdf,
            _ if start.starts_with(b"PK\x03\x04") => Self::Zip,
            "zip" | "doc" => Self::Unsupported(text!(read_archive)),
            "gz" => Self::Unsupported(text!(read_compressed)),
            _ if matches!(Bom::from(start), Bom::Utf32Be | Bom::Utf32Le) => {
                Self::Unsupported(text!(read_utf32))
            }
            _ => Self::Text,
        }
    }
}
