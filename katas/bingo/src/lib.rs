#![doc = include_str!("../README.md")]

mod ball;
mod caller;
mod card;
mod cell;
mod game;
mod shuffle;
mod validation;
mod variant;
mod win;

pub use ball::{Ball, NumberOutOfRangeError};
pub use caller::Caller;
pub use card::Card;
pub use cell::Cell;
pub use game::{Game, Winner};
pub use validation::{CardFault, InvalidCardError};
pub use variant::Variant;
pub use win::WinPattern;
