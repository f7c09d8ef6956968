#![doc = include_str!("../README.md")]

// The kata.
mod battle;
mod battle_id;
mod command;
mod dice;
mod exchange;
mod hand;
mod handler;
mod health;
mod hero;
mod poison;
mod refusal;
mod repository;
mod roll;
mod side;

// What is built on it.
mod holds;
mod odds;
mod strategy;
mod tally;

pub use battle::{Battle, ImpossibleBattleError};
pub use battle_id::BattleId;
pub use command::Command;
pub use dice::{Dice, Face, InvalidFaceError, RngDice, ScriptedDice};
pub use exchange::{Effect, Exchange, Guard};
pub use hand::Hand;
pub use handler::{HandleError, handle};
pub use health::{Health, InvalidHealthError};
pub use hero::{
    Ability, Defence, Hero, HeroFault, HeroId, HeroSetup, InvalidHeroError, InvalidHeroIdError,
    Offer, Requirement, Tier,
};
pub use kata_estimate::Estimate;
pub use odds::{Chance, Hold, Odds};
pub use poison::{InvalidPoisonError, Poison};
pub use refusal::Refusal;
pub use repository::{BattleRepository, MemoryRepository};
pub use roll::{InvalidRollError, Roll};
pub use side::{Outcome, Side};
pub use strategy::{Choice, Forecast, Greedy, Solution, Strategy, TooLargeError, play_out};
pub use tally::Tally;

/// The version of `rand` whose generators this crate takes.
pub use rand;
