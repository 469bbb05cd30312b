//! What must hold for any bytes at all. `fuzz/` searches for some that break it.

#![allow(
    clippy::expect_used,
    clippy::missing_panics_doc,
    reason = "a panic reports a find"
)]

use crate::formats::{json, ron};
use crate::open::Input;
use crate::scan::{self, Grids};
use crate::solve::Monitor;

/// Reading text never panics, and a puzzle that it gives is the same after a save.
/// JSON holds less than a save, but it holds the clues and the rules.
pub fn puzzles(bytes: &[u8]) {
    let mut input = Input::from_bytes(bytes, "");
    // Pictures have a target of their own.
    if input.take_scannable().is_some() {
        return;
    }
    for entry in input.flatten().take(4) {
        let saved = ron::write(&entry.game).expect("any puzzle can be saved");
        let reopened = Input::from_bytes(saved, "the save").first();
        assert_eq!(reopened.expect("a save opens"), entry.game);
        if !entry.game.layout().is_classic() {
            let written = json::write(&entry.game).expect("any puzzle can be written");
            let reopened = Input::from_bytes(written, "the JSON").first();
            assert_eq!(
                reopened.expect("the JSON opens").clues(),
                entry.game.clues()
            );
        }
    }
}

/// Decoding and scanning a picture may fail, but never panic.
pub fn picture(bytes: &[u8]) {
    // A large picture of noise takes seconds, and tries no more of the code.
    const MOST_SCANNED: u32 = 200 * 200;
    if let Some(picture) = Input::from_bytes(bytes, "").into_picture()
        && picture.width() * picture.height() <= MOST_SCANNED
    {
        drop(scan::scan(&picture, Grids::Every, &Monitor::default()));
    }
}

/// Settings, recovery files and exports of My puzzles, if they open at all, are written back as they were read.
#[cfg(feature = "gui")]
pub fn stored(bytes: &[u8]) {
    crate::editor::assert_settings_survive(bytes);
    crate::editor::assert_work_survives(bytes);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fs;

    use crate::grid::{Contents, Game};
    use crate::open::{Input, OpenError};

    /// Each file in a folder of `tests/seeds`, by its path from there.
    fn seeds() -> BTreeMap<String, Vec<u8>> {
        let list = |folder| fs::read_dir(folder).unwrap().map(Result::unwrap);
        let mut seeds = BTreeMap::new();
        for family in list("tests/seeds".into()).filter(|entry| entry.path().is_dir()) {
            for file in list(family.path()) {
                let (folder, name) = (family.file_name(), file.file_name());
                let path = format!("{}/{}", folder.display(), name.display());
                seeds.insert(path, fs::read(file.path()).unwrap());
            }
        }
        seeds
    }

    /// The columns of `expected.tsv` that follow the seed's path.
    fn describe(game: &Game) -> String {
        let count = |test: fn(Contents) -> bool| {
            let cells = game.layout().cells();
            cells.filter(|&cell| test(game.at(cell))).count()
        };
        let answers = count(|contents| contents.answer.is_some());
        let noted = count(|contents| !contents.notes.is_empty());
        let row = format!("{}\t{answers}\t{noted}\t{:?}", game.clues(), game.title());
        let rules = game.layout().rules();
        if rules.is_classic() {
            return row;
        }
        format!("{row}\t{}\t{}", rules.kind(), rules.constraints().len())
    }

    /// A row for each entry.
    fn opens_as(bytes: &[u8]) -> Vec<String> {
        let rows = Input::from_bytes(bytes, "").map(|entry| match entry {
            Ok(entry) => describe(&entry.game),
            Err(OpenError::NotInPicture { .. }) => "picture".to_owned(),
            Err(_) => "refused".to_owned(),
        });
        rows.collect()
    }

    /// The seeds, and among them all that the fuzzer has found.
    #[test]
    fn it_holds_for_the_kept_inputs() {
        for bytes in seeds().values() {
            super::puzzles(bytes);
            super::picture(bytes);
            #[cfg(feature = "gui")]
            super::stored(bytes);
        }
    }

    #[test]
    fn each_seed_opens_as_it_did() {
        let table = fs::read_to_string("tests/seeds/expected.tsv").unwrap();
        let mut expected = BTreeMap::<&str, Vec<&str>>::new();
        for line in table.lines().filter(|line| !line.starts_with('#')) {
            let (seed, row) = line.split_once('\t').unwrap();
            expected.entry(seed).or_default().push(row);
        }
        let mut wrong = Vec::new();
        for (seed, bytes) in seeds() {
            match expected.remove(seed.as_str()).unwrap_or_default()[..] {
                #[cfg(feature = "gui")]
                ["settings"] => assert!(crate::editor::assert_settings_survive(&bytes), "{seed}"),
                #[cfg(feature = "gui")]
                ["work"] => assert!(crate::editor::assert_work_survives(&bytes), "{seed}"),
                #[cfg(not(feature = "gui"))]
                ["settings" | "work"] => {}
                ref rows => {
                    let found = opens_as(&bytes);
                    if found != rows {
                        wrong.extend(found.iter().map(|row| format!("{seed}\t{row}")));
                    }
                }
            }
        }
        assert!(
            wrong.is_empty(),
            "these are not as recorded:\n{}",
            wrong.join("\n")
        );
        assert!(expected.is_empty(), "these have no file: {expected:?}");
    }
}
