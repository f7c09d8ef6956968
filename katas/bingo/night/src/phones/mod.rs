//! Who is playing on a phone, and who may join.

mod codes;
mod playing;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use self::codes::Code;
pub use self::playing::Marks;
use crate::names::tidy;
use crate::store::{Change, HallTables, PlayerRow};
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

/// Who is in the hall and who may join it, as the night's file says.
#[derive(Debug)]
pub struct Roster {
    pub host: Key,
    pub joining: Joining,
    /// The book that each phone holds.
    pub books: HashMap<Key, usize>,
    pub names: BTreeMap<usize, String>,
    /// The door codes that have not been used, oldest first.
    pub codes: Vec<String>,
}

impl Joining {
    fn name(self) -> &'static str {
        match self {
            Self::Closed => "closed",
            Self::Open => "open",
            Self::Code => "code",
        }
    }

    fn read(hall: HallTables) -> Result<Self> {
        Ok(serde_json::from_value(hall.joining()?.into())?)
    }
}

impl Roster {
    pub fn read(hall: HallTables) -> Result<Self> {
        let players = hall.players()?;
        Ok(Self {
            host: Key::of(&hall.host_secret()?),
            joining: Joining::read(hall)?,
            books: players.iter().map(|player| (Key(player.key), player.book)).collect(),
            names: players.into_iter().map(|player| (player.book, player.name)).collect(),
            codes: codes::unused(hall)?,
        })
    }
}

impl Night {
    /// The secret in the host's link. It becomes this `new` one if there is none, or if it is renewed.
    pub(crate) fn host_secret(&mut self, new: &str, renew: bool) -> Result<String> {
        self.change(|Change { hall, .. }| {
            hall.set_up(new, Joining::Closed.name())?;
            if renew {
                hall.set_host_secret(new)?;
            }
            hall.host_secret()
        })
    }

    pub(crate) fn set_joining(&mut self, joining: Joining) -> Result<()> {
        self.change(|Change { hall, state, .. }| {
            ensure!(
                joining == Joining::Closed || state.books().on_phones().next().is_some(),
                "this night has no cards for phones"
            );
            hall.set_joining(joining.name())
        })
    }

    /// Gives a phone the next free card, or the card that its code restores. A phone that has a card keeps it.
    pub(crate) fn join(&mut self, key: Key, name: &str, code: &str) -> Result<usize> {
        self.change(|Change { hall, state, at }| {
            if let Some(book) = hall.book_of(key.0)? {
                return Ok(book);
            }
            let code = codes::spend(hall, code)?;
            match (code, Joining::read(hall)?) {
                (Some(Code::Restore(book)), _) => {
                    hall.move_to_phone(book, key.0)?;
                    return Ok(book);
                }
                (None, Joining::Closed) => bail!("joining is closed"),
                (None, Joining::Code) => bail!("you need a code from the door"),
                _ => {}
            }
            give_card(&mut Change { hall, state, at }, key, name, code)
        })
    }

    /// Lets a phone that holds a card take another with a code. Its old card stays its player's, so the
    /// host can move that to another phone.
    pub(crate) fn use_code(&mut self, key: Key, code: &str) -> Result<usize> {
        self.change(|mut change| {
            let hall = change.hall;
            let old = hall.players()?.into_iter().find(|player| player.key == key.0).context("this phone has no card")?;
            let code = codes::spend(hall, code)?.context("type the code first")?;
            hall.move_to_phone(old.book, draw::random()?)?;
            if let Code::Restore(book) = code {
                return hall.move_to_phone(book, key.0).map(|()| book);
            }
            ensure!(!change.state.sales()[old.book].is_paid(), "this phone has a card already, so the code is still unused; type it on another phone");
            give_card(&mut change, key, &old.name, Some(code))
        })
    }
}

fn give_card(
    Change { hall, state, at }: &mut Change,
    key: Key,
    name: &str,
    code: Option<Code>,
) -> Result<usize> {
    let name = tidy("your name", name, LONGEST_NAME)?;
    ensure!(!state.is_over(), "the night is over");
    // Someone may have paid for a door code, so a card is kept for each.
    let kept = if code == Some(Code::Door) { 0 } else { hall.door_codes()?.len() };
    let free = state.free_phone_books();
    ensure!(
        free.len() > kept,
        "every phone card is taken{}",
        if free.is_empty() { "" } else { ", or kept for a door code" }
    );
    let book = free[0];
    state.sell_to_phone(book, at)?;
    hall.add_player(&PlayerRow { book, name, key: key.0 })?;
    Ok(book)
}
