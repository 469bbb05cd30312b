//! What the program keeps in its own folders: the settings, and My puzzles.

mod folders;
mod settings;
mod store;
mod writer;

pub(crate) use self::folders::Folders;
pub(crate) use self::settings::{Settings, SettingsStore};
pub(crate) use self::store::{
    Database, Fault, Imported, LastOpen, Listing, Record, ReviewState, Standing, Store,
};
#[cfg(any(test, fuzzing))]
pub(crate) use self::{settings::assert_settings_survive, store::assert_work_survives};
