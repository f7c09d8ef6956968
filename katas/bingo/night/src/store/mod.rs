//! A night in its SQLite file.
//!
//! A change takes the file's lock, catches up with what other processes have done, and is on the disk
//! before its caller hears of it. The file keeps a running hash of the setup, the cards and every
//! event, because SQLite does not notice a changed byte inside a value.

mod export;
mod file;
mod hall;
mod row;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use kata_console::files;
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};
use sha2::{Digest, Sha256};

pub(crate) use self::file::StoreError;
use self::file::{damaged, explained};
pub(crate) use self::hall::{HallTables, PlayerRow, RequestRow};
use crate::{Action, Books, Done, Setup, State};

type Link = [u8; 32];

pub struct Night {
    path: PathBuf,
    db: Connection,
    state: Arc<State>,
    /// The running hash, up to the last event that `state` has.
    link: Link,
}

/// A change that is not yet kept.
pub(crate) struct Change<'a> {
    pub hall: HallTables<'a>,
    pub state: &'a mut State,
    /// The local time.
    pub at: &'a str,
}

impl Night {
    /// Writes the whole file or none of it, in the place of any that is there.
    pub fn create(path: &Path, setup: &Setup, books: &Books) -> Result<Self> {
        let mut db = file::blank()?;
        let json = setup.to_json(books)?;
        file::raise_version(&db, setup.version(books))?;
        db.execute("INSERT INTO setup VALUES (?)", [&json])?;
        for deck in &books.decks {
            db.execute("INSERT INTO decks (cells) VALUES (?)", [deck])?;
        }
        db.execute("INSERT INTO head VALUES (?)", [first_link(&json, &books.decks)])?;
        file::put(path, &db.serialize(MAIN_DB)?)?;
        Self::open(path)
    }

    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let mut db = file::connect(path)?;
            let reading = db.transaction()?;
            file::check_pages(&reading, path)?;
            let (mut state, link) = beginning(&reading, path)?;
            let link = catch_up(&reading, path, &mut state, link)?;
            drop(reading);
            Ok(Self { path: path.to_owned(), db, state: Arc::new(state), link })
        };
        open().map_err(|error| explained(error, path))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How the night stood when the file was last read.
    pub fn state(&self) -> &Arc<State> {
        &self.state
    }

    pub fn act(&mut self, action: &Action) -> Result<Done> {
        self.change(|change| Ok(change.state.act(action, change.at)?))
    }

    /// Keeps all that `make` does to the state and the file or, on any error, none of it.
    pub(crate) fn change<T>(&mut self, make: impl FnOnce(Change) -> Result<T>) -> Result<T> {
        let change = || {
            let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut state = State::clone(&self.state);
            let mut link = catch_up(&db, &self.path, &mut state, self.link)?;
            let known = state.record().len();
            let at = jiff::ZonedDateTime::now().strftime("%FT%T%:z").to_string();
            let result = make(Change { hall: HallTables(&db), state: &mut state, at: &at })?;
            for entry in state.record().skip(known) {
                file::raise_version(&db, entry.event.version())?;
                let json = row::write(entry)?;
                link = next_link(link, json.as_bytes());
                db.execute("INSERT INTO events (entry) VALUES (?)", [json])?;
                db.execute("UPDATE head SET link = ?", [link])?;
            }
            db.commit()?;
            Ok((result, state, link))
        };
        let (result, state, link) = change().map_err(|error| explained(error, &self.path))?;
        self.state = Arc::new(state);
        self.link = link;
        Ok(result)
    }

    /// Reads from the file as it is at one moment, having caught up with other processes.
    pub(crate) fn read<T>(
        &mut self,
        look: impl FnOnce(HallTables, &State) -> Result<T>,
    ) -> Result<T> {
        let read = || {
            let db = self.db.transaction()?;
            if head(&db)? != self.link {
                let mut state = State::clone(&self.state);
                self.link = catch_up(&db, &self.path, &mut state, self.link)?;
                self.state = Arc::new(state);
            }
            look(HallTables(&db), &self.state)
        };
        read().map_err(|error| explained(error, &self.path))
    }

    /// The whole file as it is at one moment, even while others write to it.
    pub(crate) fn copy(&mut self) -> Result<Vec<u8>> {
        let mut copy = || {
            self.db.execute_batch("BEGIN; SELECT count(*) FROM head")?;
            let bytes = self.db.serialize(MAIN_DB).map(|bytes| bytes.to_vec());
            self.db.execute_batch("ROLLBACK")?;
            Ok(bytes?)
        };
        copy().map_err(|error| explained(error, &self.path))
    }

    /// Writes a copy, and opens it to be sure of it.
    pub fn back_up(&mut self, to: &Path) -> Result<Self> {
        file::put(to, &self.copy()?)?;
        Self::open(to)
    }

    /// Refuses an output file that would take the night's place.
    pub fn must_not_be(&self, output: &Path) -> Result<()> {
        let is_same = files::is_same(output, &self.path)
            || files::is_same(output, &file::journal(&self.path));
        ensure!(
            !is_same,
            "{} is the night itself, or its journal; write to another name",
            files::name(output)
        );
        Ok(())
    }
}

/// The night before its first event, and the hash up to there.
fn beginning(db: &Connection, path: &Path) -> Result<(State, Link)> {
    let json: String = db.query_one("SELECT json FROM setup", [], |row| row.get(0))?;
    let mut decks = db.prepare("SELECT cells FROM decks ORDER BY game")?;
    let decks: Vec<Vec<u8>> = decks.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let link = first_link(&json, &decks);
    let state = || {
        let (setup, books) = Setup::from_json(&json, decks)?;
        anyhow::Ok(State::new(setup, books)?)
    };
    Ok((state().map_err(|error| damaged(path, &format!("{error:#}")))?, link))
}

/// Applies the events that `state` lacks, and gives the hash up to the last.
fn catch_up(db: &Connection, path: &Path, state: &mut State, link: Link) -> Result<Link> {
    let mut later = db.prepare("SELECT entry FROM events WHERE id > ? ORDER BY id")?;
    let later = later.query_map([i64::try_from(state.record().len())?], |row| row.get(0))?;
    let later: Vec<String> = later.collect::<Result<_, _>>()?;
    let link = later.iter().fold(link, |link, json| next_link(link, json.as_bytes()));
    ensure!(link == head(db)?, damaged(path, "its contents do not match their hash"));
    for json in later {
        let mut apply = || anyhow::Ok(state.apply(row::read(&json)?)?);
        apply()
            .context("an event cannot be replayed")
            .map_err(|error| damaged(path, &format!("{error:#}")))?;
    }
    Ok(link)
}

fn head(db: &Connection) -> Result<Link> {
    Ok(db.query_one("SELECT link FROM head", [], |row| row.get(0))?)
}

fn first_link(setup: &str, decks: &[Vec<u8>]) -> Link {
    decks.iter().fold(Sha256::digest(setup).into(), |link, deck| next_link(link, deck))
}

fn next_link(link: Link, bytes: &[u8]) -> Link {
    Sha256::new().chain_update(link).chain_update(bytes).finalize().into()
}
