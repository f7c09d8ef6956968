//! Who is playing on a phone, and who may join.

mod codes;
mod playing;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::playing::Marks;
use crate::names::tidy;
use crate::sales::Sale;
use crate::store::Change;
use crate::{Night, draw};

/// The most characters in a player's name.
const LONGEST_NAME: usize = 30;

/// The hash of someone's secret. Only hashes are compared, so the time that takes gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key([u8; 32]);

impl Key {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Joining {
    Closed,
    Open,
    /// Only with a code from the door.
    Code,
}

/// The hall's people, as the file has them.
#[derive(Debug)]
pub struct Seats {
    pub host: Key,
    pub joining: Joining,
    /// The book that each phone holds.
    pub books: HashMap<Key, usize>,
    pub names: BTreeMap<usize, String>,
    /// The door codes that have not been used, oldest first.
    pub codes: Vec<String>,
}

impl Seats {
    pub fn read(db: &Connection) -> Result<Self> {
        let host: String = db.query_one("SELECT host FROM hall", [], |row| row.get(0))?;
        let (mut books, mut names) = (HashMap::new(), BTreeMap::new());
        let mut players = db.prepare("SELECT book, name, key FROM players")?;
        for player in players.query_map([], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))? {
            let (book, name, key) = player?;
            books.insert(Key(key), book);
            names.insert(book, name);
        }
        Ok(Self {
            host: Key::of(&host),
            joining: joining(db)?,
            books,
            names,
            codes: codes::unused(db)?,
        })
    }
}

fn joining(db: &Connection) -> Result<Joining> {
    let name: String = db.query_one("SELECT joining FROM hall", [], |row| row.get(0))?;
    Ok(serde_json::from_str(&name)?)
}

impl Night {
    /// The secret in the host's link. It is made once, and lasts until it is renewed.
    pub(crate) fn host_secret(&mut self, renew: bool) -> Result<String> {
        let (new, closed) = (draw::secret::<16>()?, serde_json::to_string(&Joining::Closed)?);
        self.change(|Change { db, .. }| {
            db.execute(
                "INSERT INTO hall SELECT ?, ? WHERE NOT EXISTS (SELECT * FROM hall)",
                [&new, &closed],
            )?;
            if renew {
                db.execute("UPDATE hall SET host = ?", [&new])?;
            }
            Ok(db.query_one("SELECT host FROM hall", [], |row| row.get(0))?)
        })
    }

    pub(crate) fn set_joining(&mut self, joining: Joining) -> Result<()> {
        self.change(|Change { db, state, .. }| {
            ensure!(
                joining == Joining::Closed || state.books().phones > 0,
                "this night has no cards for phones"
            );
            db.execute("UPDATE hall SET joining = ?", [serde_json::to_string(&joining)?])?;
            Ok(())
        })
    }

    /// Gives a phone the next free card, or the card that its code restores. A phone that has a card keeps it.
    pub(crate) fn join(&mut self, key: Key, name: &str, code: &str) -> Result<usize> {
        self.change(|Change { db, state, at }| {
            let held =
                db.query_one("SELECT book FROM players WHERE key = ?", [key.0], |row| row.get(0));
            if let Some(book) = held.optional()? {
                return Ok(book);
            }
            match (codes::spend(db, code)?, joining(db)?) {
                (codes::Spent::Restore(book), _) => {
                    db.execute("UPDATE players SET key = ? WHERE book = ?", (key.0, book))?;
                    return Ok(book);
                }
                (_, Joining::Closed) => bail!("joining is closed"),
                (codes::Spent::Nothing, Joining::Code) => bail!("you need a code from the door"),
                _ => {}
            }
            let (name, last) = (tidy("your name", name, LONGEST_NAME)?, state.games().last());
            ensure!(last.is_some_and(|game| game.closing.is_none()), "the night is over");
            let free = state
                .books_that(|sale| sale == Sale::Unsold)
                .find(|&book| book >= state.books().printed());
            let book = free.context("every phone card is taken")?;
            state.sell_to_phone(book, at)?;
            db.execute("INSERT INTO players VALUES (?, ?, ?)", (book, name, key.0))?;
            Ok(book)
        })
    }
}
