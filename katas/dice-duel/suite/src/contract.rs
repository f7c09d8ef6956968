//! The requests and answers of the dice duel kata.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::protocol::{self, Refusal, Reply};

/// The kata's operations. Each answers "not yet" until it is connected.
pub trait Driver {
    /// Plays turns that need no dice.
    ///
    /// # Errors
    ///
    /// [`Error::BattleOver`] if a turn comes after the end.
    fn turns(&self, _request: TurnsRequest) -> Answer<BattleAnswer> {
        Err(Refusal::NotYet)
    }

    /// Gives a new battle some commands, going on after any that it refuses.
    ///
    /// # Errors
    ///
    /// None, once it is connected.
    fn duel(&self, _request: DuelRequest) -> Answer<BattleAnswer> {
        Err(Refusal::NotYet)
    }

    /// Stores new battles, and handles some messages for them, going on after any that fails.
    ///
    /// # Errors
    ///
    /// None, once it is connected.
    fn stored(&self, _request: StoredRequest) -> Answer<BattleAnswer> {
        Err(Refusal::NotYet)
    }
}

/// What an operation gives back. `?` turns an [`Error`] into a refusal.
pub type Answer<T> = Result<T, Refusal<Error>>;

/// What the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// The battle has ended.
    BattleOver,
    /// A second roll in one turn.
    AlreadyRolled,
    /// Anything else before the roll.
    NotRolled,
    /// A fourth throw.
    NoThrowsLeft,
    /// A reroll of no dice, of one die twice, or of one that is not there.
    BadPositions,
    /// Not one face for each die that is thrown.
    WrongFaceCount,
    /// The hero is not the mover's.
    WrongHero,
    /// The hero has no such ability, or the dice do not meet it.
    NotOffered,
    /// No battle is stored under the id.
    NoBattle,
    /// The rules accept the command, but the repository fails to save it.
    NotSaved,
}

/// Turns, from the first side's.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurnsRequest {
    /// What each does.
    pub turns: Vec<Turn>,
}

/// A turn without dice.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// The damage to the other fighter.
    pub damage: i32,
    /// The healing of the mover.
    pub heal: i32,
}

/// Two heroes, and what their players do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DuelRequest {
    /// The first side's hero, and the second's.
    pub heroes: [HeroSpec; 2],
    /// Each is for the side whose turn it is.
    pub commands: Vec<Command>,
}

/// Battles in a repository, and what their players do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StoredRequest {
    /// The first side's hero and the second's, in every battle.
    pub heroes: [HeroSpec; 2],
    /// The ids under which new battles are stored at the start.
    pub battles: Vec<String>,
    /// The messages, in order.
    pub messages: Vec<Message>,
    /// The id of the battle to load and describe at the end.
    pub show: String,
}

/// A command for one stored battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    /// The battle's id. It may be unknown.
    pub battle: String,
    /// What its mover does.
    pub command: Command,
    /// Whether the repository fails if it is asked to save during this message.
    pub save_fails: bool,
}

/// A player's intent, with the faces that the dice came to show. A face is 1 to 6.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Command {
    /// Throws all five dice.
    Roll {
        /// What they show.
        faces: [i32; 5],
    },
    /// Throws some again.
    Reroll {
        /// Which, from 0. They may not be legal.
        positions: Vec<i32>,
        /// What each comes to show.
        faces: Vec<i32>,
    },
    /// Uses an ability, and ends the turn.
    Use {
        /// The id of the hero whose ability it is.
        hero: String,
        /// The ability's id.
        ability: String,
        /// What the defence dice show.
        faces: Vec<i32>,
    },
    /// Ends the turn with no ability.
    Pass,
}

/// A number for each of some symbols.
pub type BySymbol = BTreeMap<String, i32>;

/// A legal hero.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeroSpec {
    /// Its name.
    pub id: String,
    /// The symbols on faces 1 to 6.
    pub faces: [String; 6],
    /// All its abilities but the ultimate.
    pub abilities: Vec<AbilitySpec>,
    /// Its defence.
    pub defence: DefenceSpec,
    /// What five sixes do.
    pub ultimate: UltimateSpec,
}

/// Something that a hero can do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AbilitySpec {
    /// Its name.
    pub id: String,
    /// Of those that the dice meet, the last applies.
    pub tiers: Vec<TierSpec>,
}

/// One requirement and its effect. The other two requirements are empty or 0.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TierSpec {
    /// At least so many of each of these.
    pub symbols: BySymbol,
    /// At least so many numbers in sequence.
    pub straight: i32,
    /// At least so many equal numbers.
    pub alike: i32,
    /// The damage to the other fighter.
    pub damage: i32,
    /// The healing of its user.
    pub heal: i32,
    /// Whether the damage allows no defence.
    pub undefendable: bool,
}

/// A hero's defence dice, and what each does by its symbol.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DefenceSpec {
    /// How many are thrown.
    pub dice: i32,
    /// The damage that a symbol prevents.
    pub prevent: BySymbol,
    /// What it heals.
    pub heal: BySymbol,
    /// The damage that it deals to the attacker.
    pub hit_back: BySymbol,
}

/// Undefendable damage, on five sixes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct UltimateSpec {
    /// Its name.
    pub id: String,
    /// Its damage.
    pub damage: i32,
}

/// How a battle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// It has not ended.
    Playing,
    /// The side that started has won.
    FirstWins,
    /// The other has.
    SecondWins,
    /// Neither has.
    Draw,
}

/// The battle at the end. Start from `default()`, and add the fields that you have.
#[derive(Clone, Debug, Default, Serialize)]
pub struct BattleAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mover: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<Vec<Error>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offers: Option<BTreeMap<String, usize>>,
}

impl BattleAnswer {
    /// Gives the first side's health, and the second's.
    pub fn health(self, health: [i32; 2]) -> Self {
        Self { health: Some(health), ..self }
    }

    /// Says whose turn it is: 0 or 1.
    pub fn mover(self, side: usize) -> Self {
        Self { mover: Some(side), ..self }
    }

    /// Says how the battle stands.
    pub fn outcome(self, outcome: Outcome) -> Self {
        Self { outcome: Some(outcome), ..self }
    }

    /// Lists why each refused command was refused, in order.
    pub fn refused(self, refused: Vec<Error>) -> Self {
        Self { refused: Some(refused), ..self }
    }

    /// Gives the five faces by position, or none before the turn's roll.
    pub fn dice(self, faces: Vec<i32>) -> Self {
        Self { dice: Some(faces), ..self }
    }

    /// Gives each ability that the dice meet, with the index of the tier that applies.
    pub fn offers(self, offers: impl IntoIterator<Item = (String, usize)>) -> Self {
        Self { offers: Some(offers.into_iter().collect()), ..self }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub(crate) enum Request {
    Turns(TurnsRequest),
    Duel(Box<DuelRequest>),
    Stored(Box<StoredRequest>),
    #[serde(other)]
    Unknown,
}

/// Reads one request and has `driver` answer it.
pub fn answer(driver: &dyn Driver, line: &str) -> Reply {
    protocol::respond(line, |request| match request {
        Request::Turns(request) => Reply::new(driver.turns(request)),
        Request::Duel(request) => Reply::new(driver.duel(*request)),
        Request::Stored(request) => Reply::new(driver.stored(*request)),
        Request::Unknown => Reply::not_yet(),
    })
}
