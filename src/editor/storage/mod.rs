//! What the program keeps in its own folders: the settings, and a copy of unsaved work.

mod folders;
mod recovery;
mod settings;
mod writer;

pub(crate) use self::folders::Folders;
pub(crate) use self::recovery::{Recovery, UnsavedWork};
pub(crate) use self::settings::{Settings, SettingsStore};
#[cfg(any(test, fuzzing))]
pub(crate) use self::{recovery::assert_work_survives, settings::assert_settings_survive};
