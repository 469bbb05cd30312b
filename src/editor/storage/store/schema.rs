//! The versions of the store, and the way from each to the next.

use rusqlite::Connection;

use super::fault::Fault;

/// "9fld", which marks the file as ours.
const APPLICATION_ID: i32 = 0x3966_6c64;

/// Each leads to the next version. One that has been released never changes.
///
/// A new one needs a fixture in `tests/fixtures`. So does any new kind of value in the RON columns,
/// which must come with a version, so that older releases keep their hands off.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("schema.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];

/// How many of the `migrations` the store has had.
pub(super) fn version(connection: &Connection, migrations: &[&str]) -> Result<usize, Fault> {
    let owner: i32 = connection.pragma_query_one(None, "application_id")?;
    let version: i32 = connection.pragma_query_one(None, "user_version")?;

    match usize::try_from(version) {
        Ok(0) if owner == 0 && is_empty(connection)? => Ok(0),
        Ok(version) if owner == APPLICATION_ID && version <= migrations.len() => Ok(version),
        Ok(_) if owner == APPLICATION_ID => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

fn is_empty(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_one("SELECT count(*) = 0 FROM sqlite_schema", [], |row| {
        row.get(0)
    })
}

/// Call it in a transaction, so that a kill leaves the old version or the new one.
pub(super) fn upgrade(connection: &Connection, migrations: &[&str]) -> Result<(), Fault> {
    let due = &migrations[version(connection, migrations)?..];
    for migration in due {
        connection.execute_batch(migration)?;
    }
    if !due.is_empty() {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", migrations.len())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_run_once_each_and_all_or_not_at_all() {
        let mut connection = Connection::open_in_memory().unwrap();
        upgrade(&connection, MIGRATIONS).unwrap();
        let with = |later: &[&'static str]| [MIGRATIONS, later].concat();
        let good = "ALTER TABLE puzzles ADD COLUMN stars INTEGER";

        let transaction = connection.transaction().unwrap();
        assert!(upgrade(&transaction, &with(&[good, "not SQL"])).is_err());
        drop(transaction);
        assert_eq!(version(&connection, MIGRATIONS).unwrap(), MIGRATIONS.len());

        for _ in 0..2 {
            upgrade(&connection, &with(&[good])).unwrap();
        }
        assert!(connection.prepare("SELECT stars FROM puzzles").is_ok());
        assert!(matches!(
            upgrade(&connection, MIGRATIONS),
            Err(Fault::Newer)
        ));
    }
}
