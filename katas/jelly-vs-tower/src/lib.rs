#![doc = include_str!("../README.md")]

// The kata.
mod arena;
mod color;
mod damage;
mod health;
mod id;
mod jelly;
mod level;
mod priority;
mod random;
mod rng_source;
mod table;
mod tower;

// What is built on it.
mod bulk;
mod fault;
mod game;
mod map;
mod warning;

pub use arena::{Arena, DuplicateIdError, Fight, Hit, Outcome, UnknownTowerError};
pub use bulk::roll_in_bulk;
pub use color::Color;
pub use damage::{Damage, DamageRange};
pub use fault::{InvalidStageError, NoPlaceError, Part, StageFault};
pub use game::{
    Ending, FinishedError, Game, Group, InvalidPlanError, Order, OrderError, Plan, PlanFault,
    PlannedGame, Post, Round, Shot, Sighting, Stage, StageSetup, Step, Tally, Walker, Wave,
};
pub use health::{Health, InvalidHealthError};
pub use id::Id;
pub use jelly::Jelly;
pub use kata_estimate::Estimate;
pub use level::{InvalidLevelError, Level};
pub use map::{
    Castle, Decoration, DecorationKind, Gate, Map, MapSetup, Point, Road, Size, Sizes, place_gate,
};
pub use priority::Priority;
pub use random::{EmptyScriptError, RandomSource, Roll, ScriptedSource};
pub use rng_source::RngSource;
pub use table::roll_damage;
pub use tower::{AttackError, Tower};
pub use warning::Warning;

/// The version of `rand` whose generators this crate takes.
pub use rand;
