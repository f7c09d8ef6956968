//! The requests and answers of the Jelly vs Tower kata.

use serde::{Deserialize, Serialize};

use crate::protocol::{self, Refusal, Reply};

/// The kata's operations. Each answers "not yet" until it is connected.
pub trait Driver {
    /// Plays some rounds of a fight.
    ///
    /// # Errors
    ///
    /// An [`Error`], if the towers and jellies break a rule.
    fn fight(&self, _request: FightRequest) -> Answer<FightAnswer> {
        Err(Refusal::NotYet)
    }
}

/// What an operation gives back. `?` turns an [`Error`] into a refusal.
pub type Answer<T> = Result<T, Refusal<Error>>;

/// What the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// A tower's level is not 1 to 4.
    InvalidLevel,
    /// A tower's or a jelly's health is 0 or less.
    InvalidHealth,
    /// Two of the towers and jellies have the same id.
    DuplicateId,
}

/// Who fights, for how long, and with what dice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FightRequest {
    /// How many rounds to play, unless the jellies run out first.
    pub rounds: u32,
    /// A script for the dice: each draw takes the next roll, and the list repeats. Without it, the
    /// dice are real.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<Vec<Roll>>,
    /// A seed for real dice, to use or ignore.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The towers, in the order in which they fire.
    pub towers: Vec<TowerSpec>,
    /// The jellies, in the order in which they are attacked.
    pub jellies: Vec<JellySpec>,
}

/// A tower to set up.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TowerSpec {
    /// Its name.
    pub id: String,
    /// Its colour.
    pub color: Color,
    /// Its level, which may not be a legal one.
    pub level: i32,
    /// Its health, which may not be a legal one.
    pub health: i32,
}

/// A jelly to set up.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct JellySpec {
    /// Its name.
    pub id: String,
    /// Its colour.
    pub color: Color,
    /// Its health, which may not be a legal one.
    pub health: i32,
}

/// The colour of a tower or a jelly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Color {
    /// `"blue"`.
    Blue,
    /// `"red"`.
    Red,
    /// `"blue-red"`.
    BlueRed,
}

/// One scripted draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Roll {
    /// The low end of the range.
    Min,
    /// The high end of the range.
    Max,
}

/// What happened. Start from `default()`, and add the fields that you have.
#[derive(Clone, Debug, Default, Serialize)]
pub struct FightAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<Vec<Hit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    alive: Option<Vec<Survivor>>,
}

impl FightAnswer {
    /// Lists every hit, in order.
    pub fn log(self, log: Vec<Hit>) -> Self {
        Self { log: Some(log), ..self }
    }

    /// Lists the jellies that are left, in the request's order.
    pub fn alive(self, alive: Vec<Survivor>) -> Self {
        Self { alive: Some(alive), ..self }
    }
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    pub(crate) round: u32,
    pub(crate) tower: String,
    pub(crate) jelly: String,
    pub(crate) damage: i64,
}

impl Hit {
    /// In this round, counted from 1, the tower with this id rolled `damage` against that jelly.
    pub fn new(round: u32, tower: &str, jelly: &str, damage: impl Into<i64>) -> Self {
        Self { round, tower: tower.to_owned(), jelly: jelly.to_owned(), damage: damage.into() }
    }
}

/// A jelly that is left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survivor {
    pub(crate) id: String,
    pub(crate) health: i64,
}

impl Survivor {
    /// The jelly with this id has this much health.
    pub fn new(id: &str, health: impl Into<i64>) -> Self {
        Self { id: id.to_owned(), health: health.into() }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub(crate) enum Request {
    Fight(FightRequest),
    #[serde(other)]
    Unknown,
}

/// Reads one request and has `driver` answer it.
pub fn answer(driver: &dyn Driver, line: &str) -> Reply {
    protocol::respond(line, |request| match request {
        Request::Fight(request) => Reply::new(driver.fight(request)),
        Request::Unknown => Reply::not_yet(),
    })
}
