//! Opening the database: telling whose it is and whether it is whole, and bringing it up to date.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use crate::{Error, Result, message};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

/// Entry `n` turns version `n` into version `n + 1`. Released entries never change.
const MIGRATIONS: &[&str] = &["CREATE TABLE games (
    id TEXT PRIMARY KEY NOT NULL,
    revision INTEGER NOT NULL,
    record TEXT NOT NULL,
    details TEXT NOT NULL
) STRICT"];
const APPLICATION_ID: [u8; 4] = *b"Lif+";
/// How long to wait for another server's commit.
const PATIENCE: Duration = Duration::from_secs(10);

/// Nothing is written to a file that is refused.
pub fn open(file: &Path) -> Result<Connection> {
    check_header(file)?;
    // SQLite takes a relative name that begins with `file:` for a URI.
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
    let mut database = Connection::open_with_flags(std::path::absolute(file)?, flags).map_err(explain)?;
    database.busy_timeout(PATIENCE).map_err(explain)?;
    let verdict: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(explain)?;
    if verdict != "ok" {
        return Err(damaged());
    }
    // A rollback journal keeps all that is committed in the one file, which can then be copied alone.
    database
        .execute_batch("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
        .map_err(explain)?;
    migrate(&mut database, MIGRATIONS)?;
    database.prepare("SELECT id, revision, record, details FROM games").map_err(|_| damaged())?;
    Ok(database)
}

/// Reads the header without SQLite, which would fold a write-ahead log into a file that is not ours to change.
/// The file is opened for writing only to learn now, and not at the first move, that it cannot be.
fn check_header(file: &Path) -> Result<()> {
    let mut header = Vec::new();
    match File::options().read(true).write(true).open(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        opened => opened?.take(100).read_to_end(&mut header)?,
    };
    let field = |offset: usize| header.get(offset..).and_then(<[u8]>::first_chunk::<4>).copied();
    match (field(60), field(68)) {
        _ if header.is_empty() => Ok(()),
        _ if !header.starts_with(b"SQLite format 3\0") => Err(damaged()),
        (Some(version), Some(APPLICATION_ID)) => pending(MIGRATIONS, u32::from_be_bytes(version)).map(drop),
        (_, Some(_)) => Err(Error::invalid(message!("games-database-foreign"))),
        _ => Err(damaged()),
    }
}

fn pending<'a>(migrations: &'a [&str], version: u32) -> Result<&'a [&'a str]> {
    let newer = || Error::invalid(message!("games-database-newer", version = version, known = migrations.len()));
    migrations.get(version as usize..).ok_or_else(newer)
}

/// All or nothing.
fn migrate(database: &mut Connection, migrations: &[&str]) -> Result<()> {
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate).map_err(explain)?;
    let version = change.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(explain)?;
    for (migration, version) in pending(migrations, version)?.iter().zip(version + 1..) {
        change.execute_batch(migration).map_err(explain)?;
        change.pragma_update(None, "user_version", version).map_err(explain)?;
        change.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID)).map_err(explain)?;
    }
    change.commit().map_err(explain)
}

fn damaged() -> Error {
    Error::invalid(message!("games-database-damaged"))
}

pub fn explain(failure: rusqlite::Error) -> Error {
    match failure.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => damaged(),
        Some(ErrorCode::DatabaseBusy) => Error::invalid(message!("games-database-busy")),
        Some(ErrorCode::DiskFull) => io::Error::from(io::ErrorKind::StorageFull).into(),
        Some(ErrorCode::CannotOpen) => Error::invalid(message!("games-database-unopened")),
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            io::Error::from(io::ErrorKind::PermissionDenied).into()
        }
        _ => io::Error::other(failure.to_string()).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_run_once_each_and_fail_together() {
        let mut database = Connection::open_in_memory().unwrap();
        let steps = ["CREATE TABLE t (n); INSERT INTO t VALUES (1)", "UPDATE t SET n = n + 1", "not SQL"];
        let value = |database: &Connection| database.query_row("SELECT n FROM t", [], |row| row.get::<_, u32>(0));
        migrate(&mut database, &steps[..1]).unwrap();
        assert!(migrate(&mut database, &steps).is_err());
        assert_eq!(value(&database), Ok(1));
        for _ in 0..2 {
            migrate(&mut database, &steps[..2]).unwrap();
            assert_eq!(value(&database), Ok(2));
        }
        assert!(migrate(&mut database, &steps[..1]).is_err());
    }
}
