//! Writing a file so that it is always whole: the old one or the new one, never a mix.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use backon::{BlockingRetryable as _, ConstantBuilder};
use tempfile::NamedTempFile;

use crate::text::text;

/// New contents go to a draft beside the file, which then takes its place. These mark its name.
const DRAFT_PREFIX: &str = ".ninefold-";
const DRAFT_SUFFIX: &str = ".tmp";

/// Windows may refuse to replace a file while anything looks at it, as our own store does.
const RETRIES: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(50))
    .with_max_times(20);

/// Replaces or creates the file at `path`. A symbolic link is followed, and permissions are kept.
///
/// A hard link to it keeps the old contents. Only writing in place would reach those, and a crash
/// could then leave half a file.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |out| out.write_all(bytes))
}

/// [`write`], for contents that come piece by piece. If `fill` fails, the file stays as it was.
pub(crate) fn write_with<T, E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let buffered = |file: &File| {
        let mut out = BufWriter::new(file);
        let result = fill(&mut out)?;
        out.flush()?;
        Ok(result)
    };
    let old = match fs::metadata(path) {
        // A device or a pipe cannot be replaced, only written to. A folder refuses that, too.
        Ok(old) if !old.is_file() => return buffered(&File::create(path)?),
        // Replacing needs no permission on the file itself, so that has to be honoured here.
        Ok(old) if old.permissions().readonly() => {
            let cause = text!(write_read_only);
            return Err(io::Error::new(ErrorKind::PermissionDenied, cause).into());
        }
        // Its permissions may also allow only its owner or its group.
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let path = follow_links(path)?;
    let draft = draft_beside(&path, old.as_ref())?;
    let result = buffered(draft.as_file())?;
    put_in_place(draft, &path)?;
    Ok(result)
}

fn draft_beside(path: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    if !folder.try_exists()? {
        let cause = text!(write_no_folder, folder);
        return Err(io::Error::new(ErrorKind::NotFound, cause));
    }
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Some(old) = old {
        // Some file systems have no permissions to set, and the contents matter more.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    Ok(draft)
}

fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    // Unlike `persist`, this can replace a file that a virus scanner has open on Windows.
    let mut draft = draft.into_temp_path();
    (|| fs::rename(&draft, path)).retry(RETRIES).call()?;
    draft.disable_cleanup(true);
    // Makes the new name survive a power cut. Not every system can sync a folder.
    let _ = File::open(path.parent().unwrap_or(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes what killed writes have left in `folder`.
pub(crate) fn remove_old_drafts(folder: &Path) {
    remove_old(folder, |name| {
        name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX)
    });
}

/// Removes each file that `is_ours` by its name, once it is a day old and so no longer in use.
pub(crate) fn remove_old(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    for file in files.filter(|file| is_ours(&file.file_name().to_string_lossy())) {
        let written = file.metadata().and_then(|file| file.modified());
        if written.is_ok_and(|time| {
            time.elapsed()
                .is_ok_and(|age| age > Duration::from_hours(24))
        }) {
            // A file that cannot be removed does no harm, so the failure is ignored.
            let _ = fs::remove_file(file.path());
        }
    }
}

/// Whether both name one file that exists.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    real(first).is_some_and(|first| Some(first) == real(second))
}

/// Unlike `canonicalize`, this also finds a target that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 64;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(text!(write_too_many_links)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.ron");
        write(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        let error = write(&path, b"new").unwrap_err();
        assert_eq!(error.to_string(), "the file is read-only");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_write_waits_for_what_is_in_its_way_for_a_moment() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("busy.ron");
        std::thread::scope(|scope| {
            // No system lets a file replace a folder.
            let obstruct = |out: &mut dyn Write| {
                fs::create_dir(&path)?;
                scope.spawn(|| {
                    std::thread::sleep(Duration::from_millis(100));
                    fs::remove_dir(&path).unwrap();
                });
                out.write_all(b"new")
            };
            write_with(&path, obstruct).unwrap();
        });
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[cfg(unix)]
    #[test]
    fn a_file_is_replaced_only_by_someone_who_may_write_to_it() {
        use std::os::unix::fs::PermissionsExt as _;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("theirs.ron");
        write(&path, b"old").unwrap();
        // Its group may write, and its owner may not, unless that is root.
        fs::set_permissions(&path, fs::Permissions::from_mode(0o460)).unwrap();
        let may_write = File::options().append(true).open(&path).is_ok();
        assert_eq!(write(&path, b"new").is_ok(), may_write);
        assert_eq!(
            fs::read(&path).unwrap(),
            if may_write { b"new" } else { b"old" }
        );
    }

    #[test]
    fn only_old_drafts_are_cleared_away() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            (".ninefold-old.tmp", 25),
            (".ninefold-new.tmp", 1),
            ("theirs.tmp", 25),
        ];
        for (name, hours) in files {
            let file = File::create(folder.path().join(name)).unwrap();
            file.set_modified(std::time::SystemTime::now() - Duration::from_hours(hours))
                .unwrap();
        }
        remove_old_drafts(folder.path());
        assert_eq!(
            files.map(|(name, _)| folder.path().join(name).exists()),
            [false, true, true]
        );
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive_and_a_reader_keeps_the_whole_old_file() {
        use std::os::unix::fs::{PermissionsExt as _, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join("link"), folder.path().join("target"));
        symlink("target", &link).unwrap();
        write(&link, b"old").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        let reader = File::open(&target).unwrap();

        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"new");
        let mode = fs::metadata(&target).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o640);
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
    }
}
