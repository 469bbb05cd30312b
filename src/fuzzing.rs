//! What must hold for any bytes at all. `fuzz/` searches for some that break it.

#![allow(
    clippy::expect_used,
    clippy::missing_panics_doc,
    reason = "a panic reports a find"
)]

use std::io::Cursor;

use crate::formats::{Reader, ron};
use crate::open::Input;
use crate::scan;

/// Text gives errors, or puzzles that a save keeps whole.
pub fn puzzles(bytes: &[u8]) {
    for entry in Reader::new(Cursor::new(bytes.to_vec())).flatten().take(4) {
        let saved = ron::write(&entry.game).expect("any puzzle can be saved");
        let reopened = Input::from_bytes(saved, "the save").first();
        assert_eq!(reopened.expect("a save opens"), entry.game);
    }
}

/// A picture is refused, or read to a puzzle or a miss.
pub fn picture(bytes: &[u8]) {
    // A large picture of noise takes seconds, and tries no more of the code.
    const MOST_SCANNED: u32 = 200 * 200;
    if let Some(Ok(picture)) = Input::from_bytes(bytes, "").take_picture()
        && picture.width() * picture.height() <= MOST_SCANNED
    {
        drop(scan::scan(&picture));
    }
}

/// Settings and recovered work, if they open at all, are written back as they were read.
#[cfg(any(feature = "gui", fuzzing))]
pub fn stored(bytes: &[u8]) {
    crate::editor::assert_settings_survive(bytes);
    crate::editor::assert_work_survives(bytes);
}

#[cfg(test)]
mod tests {
    use std::fs;

    /// The seeds, and among them all that the fuzzer has found.
    #[test]
    fn it_holds_for_the_kept_inputs() {
        let folders = fs::read_dir("tests/seeds").unwrap();
        let files = folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
        for file in files {
            let bytes = fs::read(file.unwrap().path()).unwrap();
            super::puzzles(&bytes);
            super::picture(&bytes);
            #[cfg(feature = "gui")]
            super::stored(&bytes);
        }
    }
}
