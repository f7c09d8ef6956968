#![doc = include_str!("../README.md")]

// The kata.
mod battle;
mod command;
mod dice;
mod exchange;
mod hand;
mod health;
mod hero;
mod refusal;
mod roll;

// What is built on it.
mod holds;
mod odds;
mod strategy;
mod tally;

pub use battle::{Battle, ImpossibleBattleError, Outcome, Side};
pub use command::Command;
pub use dice::{Dice, Face, InvalidFaceError, RngDice, ScriptedDice};
pub use exchange::{Effect, Exchange, Guard};
pub use hand::Hand;
pub use health::{Health, InvalidHealthError};
pub use hero::{
    Ability, Defence, Hero, HeroFault, HeroId, HeroSetup, InvalidHeroError, InvalidHeroIdError,
    Offer, Requirement, Tier,
};
pub use kata_estimate::Estimate;
pub use odds::{Chance, Hold, Odds};
pub use refusal::Refusal;
pub use roll::{InvalidRollError, Roll};
pub use strategy::{Choice, Forecast, Greedy, Solution, Strategy, play_out};
pub use tally::Tally;

/// The version of `rand` whose generators this crate takes.
pub use rand;
