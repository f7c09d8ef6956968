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

    /// Bonus: picks a target among some jellies.
    ///
    /// # Errors
    ///
    /// None, once it is connected.
    fn target(&self, _request: TargetRequest) -> Answer<TargetAnswer> {
        Err(Refusal::NotYet)
    }

    /// Bonus: plays some rounds in which jellies walk a road.
    ///
    /// # Errors
    ///
    /// [`Error::TopLevel`] if a tower of level 4 is upgraded.
    fn defend(&self, _request: DefendRequest) -> Answer<DefendAnswer> {
        Err(Refusal::NotYet)
    }

    /// Bonus: places the gate.
    ///
    /// # Errors
    ///
    /// [`Error::NoPlace`] if it fits nowhere.
    fn gate(&self, _request: GateRequest) -> Answer<GateAnswer> {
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
    /// A tower of level 4 is upgraded.
    TopLevel,
    /// The gate fits nowhere on the road.
    NoPlace,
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

/// Which jelly a tower prefers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Priority {
    /// The one furthest along the road.
    First,
    /// The one nearest to the tower.
    Closest,
    /// The one with the least health.
    Weakest,
    /// The one with the most.
    Strongest,
}

/// A tower's priority, and the jellies in its range.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TargetRequest {
    /// What it prefers.
    pub priority: Priority,
    /// The jellies, in the order in which they entered.
    pub jellies: Vec<Sighting>,
}

/// What a tower knows of a jelly.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sighting {
    /// Its name.
    pub id: String,
    /// How far along the road it is.
    pub progress: f64,
    /// How far it is from the tower.
    pub distance: f64,
    /// The health that it has left.
    pub health: i32,
}

/// The choice. Start from `default()`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct TargetAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[allow(clippy::option_option, reason = "no answer yet is not the same as no target")]
    target: Option<Option<String>>,
}

impl TargetAnswer {
    /// Gives the chosen jelly's id, if there is one.
    pub fn target(mut self, id: Option<&str>) -> Self {
        self.target = Some(id.map(str::to_owned));
        self
    }
}

/// `[x, y]`, from the top left.
pub type Point = [f64; 2];

/// A road, who is on and beside it, and for how long.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DefendRequest {
    /// How many rounds to play, unless every jelly has died or leaked first.
    pub rounds: u32,
    /// A script for the dice, as in a fight.
    pub rolls: Vec<Roll>,
    /// The points that the road runs through.
    pub road: Vec<Point>,
    /// A tower's range at levels 1 to 4.
    pub ranges: [f64; 4],
    /// The towers, in the order in which they fire.
    pub towers: Vec<PostSpec>,
    /// The jellies, in the order in which they enter.
    pub jellies: Vec<WalkerSpec>,
    /// The upgrades, in order.
    #[serde(default)]
    pub upgrades: Vec<Upgrade>,
}

/// A tower beside the road.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PostSpec {
    /// Its name.
    pub id: String,
    /// Its colour.
    pub color: Color,
    /// Its level to start with, 1 to 4.
    pub level: i32,
    /// Where it stands.
    pub at: Point,
    /// Which jelly it prefers.
    pub priority: Priority,
}

/// A jelly that will walk the road.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WalkerSpec {
    /// Its name.
    pub id: String,
    /// Its colour.
    pub color: Color,
    /// Its health, above 0.
    pub health: i32,
    /// How far it walks in a round.
    pub speed: f64,
    /// The round in which it enters, counted from 1.
    pub enters: u32,
}

/// A rise of one level.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Upgrade {
    /// The round that it comes just before.
    pub round: u32,
    /// The tower's id.
    pub tower: String,
}

/// What happened on the road. Start from `default()`, and add the fields that you have.
#[derive(Clone, Debug, Default, Serialize)]
pub struct DefendAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<Vec<Hit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walking: Option<Vec<Walking>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaked: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kills: Option<Vec<u32>>,
}

impl DefendAnswer {
    /// Lists every hit, in order.
    pub fn log(self, log: Vec<Hit>) -> Self {
        Self { log: Some(log), ..self }
    }

    /// Lists the jellies that are on the road, in the request's order.
    pub fn walking(self, walking: Vec<Walking>) -> Self {
        Self { walking: Some(walking), ..self }
    }

    /// Lists the ids of the jellies that have leaked, in the order in which they did.
    pub fn leaked(self, leaked: Vec<String>) -> Self {
        Self { leaked: Some(leaked), ..self }
    }

    /// Gives each tower's kills, in the request's order.
    pub fn kills(self, kills: Vec<u32>) -> Self {
        Self { kills: Some(kills), ..self }
    }
}

/// A jelly that is on the road.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walking {
    pub(crate) id: String,
    pub(crate) at: Point,
}

impl Walking {
    /// The jelly with this id is at this point.
    pub fn new(id: &str, at: Point) -> Self {
        Self { id: id.to_owned(), at }
    }
}

/// A map that needs its gate.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GateRequest {
    /// The field's width and height.
    pub field: [f64; 2],
    /// The gate's.
    pub gate: [f64; 2],
    /// The radius of each slot's ring.
    pub slot_radius: f64,
    /// The points that the road runs through.
    pub road: Vec<Point>,
    /// The slots' centres.
    pub slots: Vec<Point>,
}

/// The gate's place. Start from `default()`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct GateAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<f64>,
}

impl GateAnswer {
    /// Says how far along the road the gate's centre is.
    pub fn distance(mut self, distance: f64) -> Self {
        self.distance = Some(distance);
        self
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub(crate) enum Request {
    Fight(FightRequest),
    Target(TargetRequest),
    Defend(DefendRequest),
    Gate(GateRequest),
    #[serde(other)]
    Unknown,
}

/// Reads one request and has `driver` answer it.
pub fn answer(driver: &dyn Driver, line: &str) -> Reply {
    protocol::respond(line, |request| match request {
        Request::Fight(request) => Reply::new(driver.fight(request)),
        Request::Target(request) => Reply::new(driver.target(request)),
        Request::Defend(request) => Reply::new(driver.defend(request)),
        Request::Gate(request) => Reply::new(driver.gate(request)),
        Request::Unknown => Reply::not_yet(),
    })
}
