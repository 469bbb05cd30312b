//! A recovery file that belongs to one window.
//!
//! The window holds a lock on a file beside it, and the system frees that lock however the window
//! ends. So a recovery file whose lock is free has lost its window.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::atomic_file;

pub(crate) struct Slot {
    path: PathBuf,
    /// A file of its own, since an atomic write would replace a locked recovery file.
    lock: File,
}

impl Slot {
    pub fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut names = tempfile::Builder::new();
        let draft = names.prefix("work-").suffix(".lock").tempfile_in(folder)?;
        draft.as_file().try_lock()?;
        let (lock, path) = draft.keep()?;
        let path = path.with_extension("ron");
        Ok(Self { path, lock })
    }

    /// Removes what kills have left in `folder`: half-written files, and locks that guard nothing.
    pub fn tidy(folder: &Path) {
        atomic_file::remove_old_drafts(folder);
        atomic_file::remove_old(folder, |name| {
            let stem = name.strip_suffix(".lock");
            stem.is_some_and(|stem| !folder.join(format!("{stem}.ron")).exists())
        });
    }

    /// Claims every slot in `folder` that has lost its window, latest first.
    pub fn abandoned(folder: &Path) -> Vec<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end == "ron"));
        paths.sort_by_cached_key(|path| path.metadata().and_then(|m| m.modified()).ok());
        paths.into_iter().rev().filter_map(Self::claim).collect()
    }

    fn claim(path: PathBuf) -> Option<Self> {
        let lock = File::create(path.with_extension("lock")).ok()?;
        lock.try_lock().ok()?;
        Some(Self { path, lock })
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        fs::read(&self.path)
    }

    pub fn write(&self, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        atomic_file::write(&self.path, text.as_bytes())
    }

    /// Keeps the file where no later start will try it again, and returns that place.
    pub fn set_aside(self) -> io::Result<PathBuf> {
        let aside = self.path.with_extension("damaged");
        fs::rename(&self.path, &aside)?;
        self.remove();
        Ok(aside)
    }

    /// A file that stays behind only brings back old work, so a failure here is no error.
    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
