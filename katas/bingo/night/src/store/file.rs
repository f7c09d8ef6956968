//! Telling a night's file from any other, and saying what has gone wrong with one.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use kata_console::files;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::Event;

/// SQLite's `application_id`.
const OURS: i32 = i32::from_be_bytes(*b"BNGO");

/// How long a process waits for its turn.
const LOCK_TIMEOUT: Duration = Duration::from_secs(30);

/// A failure to use the night's file. An action that the rules refuse is a different error.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(String);

/// A night in memory, with empty tables.
pub fn blank() -> Result<Connection> {
    let db = Connection::open_in_memory()?;
    db.pragma_update(None, "application_id", OURS)?;
    db.pragma_update(None, "user_version", 1)?;
    db.execute_batch(include_str!("schema.sql"))?;
    Ok(db)
}

/// Raises the file's format number to this one, if it is lower.
pub fn raise_version(db: &Connection, needed: u32) -> Result<()> {
    let version: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version < needed {
        db.pragma_update(None, "user_version", needed)?;
    }
    Ok(())
}

/// Writes a night's bytes as a file.
pub fn put(path: &Path, bytes: &[u8]) -> Result<()> {
    ensure!(path != "-", "a night is a file, so it cannot be -");
    // SQLite would apply a leftover journal to the new file. Connecting first applies it to the old
    // file. If that fails, the journal is removed.
    let journal = journal(path);
    if journal.exists() && connect(path).is_err() {
        fs::remove_file(&journal)
            .with_context(|| format!("cannot remove {}", journal.display()))?;
    }
    // It holds every game's seed, and the host's link.
    files::write_secret(path, bytes)
}

/// Where SQLite keeps a change that is under way.
pub fn journal(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-journal");
    name.into()
}

pub fn connect(path: &Path) -> Result<Connection> {
    check_header(path)?;
    // An absolute path cannot be taken for `:memory:` or a `file:` address.
    let db =
        Connection::open_with_flags(std::path::absolute(path)?, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(LOCK_TIMEOUT)?;
    // The rollback journal keeps a night in one file. With it, only EXTRA outlasts a power cut.
    db.execute_batch(
        "PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON",
    )?;
    // The first read finishes off any change that a crash cut short.
    db.query_one("PRAGMA schema_version", [], |_| Ok(()))?;
    Ok(db)
}

/// Reads the header by hand, since SQLite may write to a database even as it opens it. Closing a file
/// drops all of a Unix process's locks on it, so a process opens each night only once.
fn check_header(path: &Path) -> Result<()> {
    let name = path.display();
    let mut header = Vec::new();
    ensure!(path != "-", "a night is a file, so it cannot be -");
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("there is no night {name}; `bingo game new` makes one")
        }
        Ok(found) if !found.is_file() => bail!("{name} is not a bingo night"),
        _ => {}
    }
    let read = File::open(path).and_then(|file| file.take(100).read_to_end(&mut header));
    read.with_context(|| format!("cannot read {name}"))?;
    ensure!(
        header.starts_with(b"SQLite format 3\0"),
        "{name} is not a bingo night, or its start is damaged"
    );
    ensure!(header.len() == 100, damaged(path, "it is cut short"));
    let word = |offset: usize| i32::from_be_bytes(header.as_chunks().0[offset / 4]);
    ensure!(word(68) == OURS, "{name} is another program's database, not a bingo night");
    let version = word(60);
    let newest = Event::NEWEST_VERSION.cast_signed();
    ensure!(
        version <= newest,
        "{name} has format {version}, and this bingo reads up to format {newest}; use a newer bingo"
    );
    ensure!(version > 0, damaged(path, "it has no format number"));
    Ok(())
}

pub fn check_pages(db: &Connection, path: &Path) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", damaged(path, verdict.lines().last().unwrap_or_default()));
    Ok(())
}

pub fn damaged(path: &Path, how: &str) -> StoreError {
    StoreError(format!(
        "{} is damaged ({how}); nothing was changed, so carry on from a backup",
        path.display()
    ))
}

/// Puts SQLite's errors in the host's terms. Others are left as they are.
pub fn explained(error: Error, path: &Path) -> Error {
    let Some(failure) = error.downcast_ref::<rusqlite::Error>() else { return error };
    let cause = match failure.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "the disk is full".to_owned(),
        Some(ErrorCode::SystemIoFailure) => "the disk failed, and may be full".to_owned(),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            "it or its folder is read-only or full, or it has been moved".to_owned()
        }
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            format!("another program has held it for {} seconds", LOCK_TIMEOUT.as_secs())
        }
        Some(ErrorCode::OutOfMemory) => "there is not enough memory".to_owned(),
        _ => return damaged(path, &failure.to_string()).into(),
    };
    StoreError(format!("cannot use {}: {cause}; nothing was changed", path.display())).into()
}
