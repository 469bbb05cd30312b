//! The SQLite file, and a transaction on it. Everything here waits for the disk.
//!
//! Each transaction opens the file afresh. That costs little, and so none can miss that another
//! window has set the file aside, or that a newer release has upgraded it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::fault::Fault;
use super::schema::{self, MIGRATIONS};

#[derive(Clone)]
pub(crate) struct Database {
    path: PathBuf,
    /// How long to wait for another program's lock.
    patience: Duration,
    /// Hears where a damaged file has gone.
    on_set_aside: Sender<PathBuf>,
}

impl Database {
    pub(super) fn new(path: &Path, patience: Duration, on_set_aside: Sender<PathBuf>) -> Self {
        Self {
            path: path.to_owned(),
            patience,
            on_set_aside,
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// A store that does not exist yet gives the default, and is not created.
    pub(super) fn read<T: Default>(
        &self,
        work: impl Fn(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.despite_damage(|| {
            if !self.path.try_exists()? {
                return Ok(T::default());
            }
            let mut connection = self.connect()?;
            let transaction = connection.transaction()?;
            if schema::version(&transaction, MIGRATIONS)? == MIGRATIONS.len() {
                return work(&transaction);
            }
            drop(transaction);
            self.write_once(&work)
        })
    }

    /// All of `work` is on the disk when this returns, or else none of it is.
    pub(super) fn write<T>(
        &self,
        work: impl Fn(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.despite_damage(|| self.write_once(&work))
    }

    fn write_once<T>(&self, work: impl Fn(&Connection) -> Result<T, Fault>) -> Result<T, Fault> {
        fs::create_dir_all(self.folder())?;
        let mut connection = self.connect()?;
        if connection.pragma_query_one::<i64>(None, "page_count")? == 0 {
            // The file shrinks when puzzles are deleted. This can be set only while it is empty.
            connection.pragma_update(None, "auto_vacuum", "FULL")?;
        }
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::upgrade(&transaction, MIGRATIONS)?;
        let result = work(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }

    fn connect(&self) -> Result<Connection, Fault> {
        // By default, a path could be taken for an address with options.
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(&self.path, flags)?;
        connection.busy_timeout(self.patience)?;
        // A later release may use a write-ahead log, and closing must not write that back.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST")?;
        Ok(connection)
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn despite_damage<T>(&self, attempt: impl Fn() -> Result<T, Fault>) -> Result<T, Fault> {
        match attempt() {
            Err(Fault::Damaged) => self.set_aside().and_then(|()| attempt()),
            result => result,
        }
    }

    fn set_aside(&self) -> Result<(), Fault> {
        // Another window may have been quicker, and its new store must not go the same way.
        let turn = File::create(self.path.with_extension("lock"))?;
        turn.lock().ok();
        if !self.path.try_exists()? || self.check() != Err(Fault::Damaged) {
            return Ok(());
        }
        let mut names = tempfile::Builder::new();
        let names = names.prefix("my-puzzles-").suffix(".damaged");
        let aside = names.tempfile_in(self.folder())?.into_temp_path();
        fs::rename(&self.path, &aside)?;
        let aside = aside.keep().map_err(|error| error.error)?;
        // The window may have closed.
        self.on_set_aside.send(aside).ok();
        Ok(())
    }

    fn check(&self) -> Result<(), Fault> {
        let connection = self.connect()?;
        schema::version(&connection, MIGRATIONS)?;
        let verdict: String =
            connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        (verdict == "ok").then_some(()).ok_or(Fault::Damaged)
    }
}
