#![doc = include_str!("../README.md")]

mod arena;
mod color;
mod damage;
mod health;
mod id;
mod jelly;
mod level;
mod random;
mod rng_source;
mod table;
mod tower;

pub use arena::{Arena, DuplicateIdError, Fight, Hit, Outcome, UnknownTowerError};
pub use color::Color;
pub use damage::{Damage, DamageRange};
pub use health::{Health, InvalidHealthError};
pub use id::Id;
pub use jelly::Jelly;
pub use level::{InvalidLevelError, Level};
pub use random::{EmptyScriptError, RandomSource, Roll, ScriptedSource};
pub use rng_source::RngSource;
pub use table::roll_damage;
pub use tower::{AttackError, Tower};
