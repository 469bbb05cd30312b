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
                visible_printouts().unwrap_or_else(|| system.cache_dir().join("printouts")),
            ),
            None => Self::under(&std::env::temp_dir().join("ninefold")),
        }
    }

    pub fn under(root: &Path) -> Self {
        Self::within(root, root, root.join("printouts"))
    }

    fn within(settings: &Path, data: &Path, printouts: PathBuf) -> Self {
        Self {
            settings_file: settings.join("settings.ron"),
            store_file: data.join("my-puzzles.sqlite"),
            recovery: data.join("recovery"),
            printouts,
        }
    }
}

/// On Linux the viewer may be a snap, which can read neither a hidden folder nor the temporary one.
fn visible_printouts() -> Option<PathBuf> {
    let user = directories::UserDirs::new().filter(|_| cfg!(target_os = "linux"))?;
    Some(
        user.download_dir()
            .unwrap_or(user.home_dir())
            .join("Ninefold printouts"),
    )
}
