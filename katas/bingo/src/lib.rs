#![doc = include_str!("../README.md")]

// The kata. Start with `kata/us75.rs`.
mod kata;

// What is built on it.
mod claims;
mod counting;
mod deck;
mod draw;
mod hall;
mod odds;
mod pattern;
mod simulation;
mod ticket;
mod variants;

use kata::cell;

pub use claims::{Admission, HouseRule, Prize, Referee, Refusal, RulingError, Split, Win};
pub use deck::{Deck, DeckError};
pub use draw::{CallError, Draw};
pub use hall::{Award, Hall, Race};
pub use kata::ball::{Ball, NumberOutOfRangeError};
pub use kata::caller::Caller;
pub use kata::card::Card;
pub use kata::card_fault::{CardFault, InvalidCardError};
pub use kata::cell::Cell;
pub use kata::game::{Game, Winner};
pub use kata::variant::Variant;
pub use kata::win::WinPattern;
pub use kata_estimate::Estimate;
#[cfg(feature = "fractions")]
pub use odds::{CardOdds, Fraction};
pub use odds::{HallOdds, NotExactError};
pub use pattern::{Pattern, PatternError, Shape, Standing};
pub use simulation::{Simulation, SimulationError, Tally};
pub use variants::{InvalidVariantError, OtherVariantError, VariantBuilder, VariantFault};

/// The version of `rand` whose generators this crate takes.
pub use rand;
