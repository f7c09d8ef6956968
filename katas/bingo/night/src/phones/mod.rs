//! Who is playing on a phone, and who may join.

mod codes;
mod playing;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, bail, ensure};
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::playing::Marks;
use crate::names::tidy;
use crate::sales::Sale;
use crate::store::Change;
use crate::{Night, State, draw};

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

/// The phone cards that nobody holds: new ones first, then those that were taken back.
fn free_books(state: &State) -> Vec<usize> {
    let books = [Sale::Unsold, Sale::Returned]
        .into_iter()
        .flat_map(|free| state.books_that(move |sale| sale == free));
    books.filter(|&book| book >= state.books().printed()).collect()
}

fn joining(db: &Connection) -> Result<Joining> {
    let name: String = db.query_one("SELECT joining FROM hall", [], |row| row.get(0))?;
    Ok(serde_json::from_value(name.into())?)
}

impl Night {
    /// The secret in the host's link. It is made once, and lasts until it is renewed.
    pub(crate) fn host_secret(&mut self, renew: bool) -> Result<String> {
        let new = draw::secret::<16>()?;
        self.change(|Change { db, .. }| {
            db.execute(
                "INSERT INTO hall SELECT ?, 'closed' WHERE NOT EXISTS (SELECT * FROM hall)",
                [&new],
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
            db.execute("UPDATE hall SET joining = ?", [serde_json::to_value(joining)?.as_str()])?;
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
            let spent = codes::spend(db, code)?;
            match (spent, joining(db)?) {
                (codes::Spent::Restore(book), _) => {
                    db.execute("UPDATE players SET key = ? WHERE book = ?", (key.0, book))?;
                    return Ok(book);
                }
                (_, Joining::Closed) => bail!("joining is closed"),
                (codes::Spent::Nothing, Joining::Code) => bail!("you need a code from the door"),
                _ => {}
            }
            let name = tidy("your name", name, LONGEST_NAME)?;
            ensure!(!state.is_over(), "the night is over");
            // A code that has been sold must still find a card.
            let promised = if spent == codes::Spent::Door { 0 } else { codes::unused(db)?.len() };
            let free = free_books(state);
            ensure!(
                free.len() > promised,
                "every phone card is taken{}",
                if free.is_empty() { "" } else { ", or kept for a door code" }
            );
            let book = free[0];
            for table in ["players", "marks", "codes"] {
                db.execute(&format!("DELETE FROM {table} WHERE book = ?"), [book])?;
            }
            state.sell_to_phone(book, at)?;
            db.execute("INSERT INTO players VALUES (?, ?, ?)", (book, name, key.0))?;
            Ok(book)
        })
    }
}
