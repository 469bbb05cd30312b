//! Where the program keeps files of its own.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub(crate) struct Folders {
    pub settings_file: PathBuf,
    /// My puzzles.
    pub store_file: PathBuf,
    /// Where the first release kept unsaved work.
    pub recovery: PathBuf,
    pub printouts: PathBuf,
}

impl Folders {
    /// The system's usual places. An account with no home gets the temporary folder.
    pub fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "Ninefold") {
            Some(system) => Self::within(
                system.config_dir(),
                system.data_local_dir(),
                system.cache_dir(),
            ),
            None => Self::under(&std::env::temp_dir().join("ninefold")),
        }
    }

    pub fn under(root: &Path) -> Self {
        Self::within(root, root, root)
    }

    fn within(settings: &Path, data: &Path, cache: &Path) -> Self {
        Self {
            settings_file: settings.join("settings.ron"),
            store_file: data.join("my-puzzles.sqlite"),
            recovery: data.join("recovery"),
            printouts: cache.join("printouts"),
        }
    }
}
