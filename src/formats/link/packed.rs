//! Links and codes that are compressed JSON: those of f-puzzles, SudokuPad, SudokuMaker and sudoku.coach.

use std::io::Read as _;

use flate2::read::ZlibDecoder;

use crate::formats::entry::EntryResult;
use crate::formats::error::Fault;
use crate::formats::nested;
use crate::formats::source::WINDOW;
use crate::text::{Text, text};

/// lz-string cannot be stopped halfway, and this much may swell to 60 MB. Real links take 3 KiB.
const LONGEST_PACKED: usize = 16 << 10;

/// Reads what follows the host in a link of f-puzzles, SudokuPad or SudokuMaker.
pub(super) fn read_setters_link(path: &str) -> Option<EntryResult<'_>> {
    let (start, marker) = ["load=", "puzzle=", "fpuzzles", "fpuz", "scl", "ctc"]
        .into_iter()
        // Packed, an opening brace always becomes an N.
        .filter_map(|marker| Some((path.find(&format!("{marker}N"))?, marker)))
        .filter(|&(start, _)| start == 0 || path[..start].ends_with(['/', '?', '&', '=']))
        .min()?;
    let packed = path[start + marker.len()..].split(['?', '&', '#']).next()?;
    let unpack = || {
        if packed.len() > LONGEST_PACKED {
            return Err(too_large());
        }
        let units = if marker == "puzzle=" {
            lz_str::decompress_from_encoded_uri_component(packed)
        } else {
            lz_str::decompress_from_base64(packed)
        };
        let units = units.ok_or(text!(read_link_damaged))?;
        (units.len() <= WINDOW)
            .then(|| String::from_utf16_lossy(&units))
            .ok_or_else(too_large)
    };
    (packed.len() > 20).then(|| read_unpacked(unpack(), packed))
}

/// Reads `SCv7_32_`, and then zlib's bytes in base32hex.
pub(super) fn read_coach_code(code: &str) -> Option<EntryResult<'_>> {
    let (_, packed) = code.strip_prefix("SCv")?.split_once("_32_")?;
    let unpack = || {
        let bytes = data_encoding::BASE32_DNSSEC
            .decode(packed.as_bytes())
            .or(Err(text!(read_link_damaged)))?;
        let mut json = Vec::new();
        let unpacked = ZlibDecoder::new(&bytes[..])
            .take(WINDOW as u64 + 1)
            .read_to_end(&mut json);
        let length = unpacked.or(Err(text!(read_link_damaged)))?;
        (length <= WINDOW)
            .then(|| String::from_utf8_lossy(&json).into_owned())
            .ok_or_else(too_large)
    };
    Some(read_unpacked(unpack(), code))
}

fn too_large() -> Text {
    text!(
        read_link_too_large,
        kibibytes = LONGEST_PACKED >> 10,
        mebibytes = WINDOW >> 20
    )
}

fn read_unpacked(json: Result<String, Text>, at: &str) -> EntryResult<'_> {
    let json = json.map_err(|cause| Fault::new(at, cause))?;
    let found =
        nested::read_shared(&json).ok_or_else(|| Fault::new(at, text!(read_link_packing)))?;
    found.map_err(|fault| fault.moved_to(at))
}
