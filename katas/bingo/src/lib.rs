#![doc = include_str!("../README.md")]

// The kata.
mod ball;
mod caller;
mod card;
mod cell;
mod deal;
mod game;
mod shuffle;
mod validation;
mod variant;
mod win;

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

pub use ball::{Ball, NumberOutOfRangeError};
pub use caller::Caller;
pub use card::Card;
pub use cell::Cell;
pub use claims::{Admission, HouseRule, Prize, Referee, Refusal, RulingError, Split, Win};
pub use deck::{Deck, DeckError};
pub use draw::{CallError, Draw};
pub use game::{Game, Winner};
pub use hall::{Award, Hall, Race};
#[cfg(feature = "fractions")]
pub use odds::{CardOdds, Fraction};
pub use odds::{HallOdds, NotExactError};
pub use pattern::{Pattern, PatternError, Shape, Standing};
pub use simulation::{Estimate, Simulation, SimulationError, Tally};
pub use validation::{CardFault, InvalidCardError};
pub use variant::{InvalidVariantError, OtherVariantError, Variant, VariantBuilder, VariantFault};
pub use win::WinPattern;

/// The version of `rand` whose generators this crate takes.
pub use rand;
