//! The kata: cards, their wins, a caller and a game. Start with `us75.rs`.
//!
//! This folder uses nothing from the rest of the crate. `tests/kata_alone.rs` compiles it alone.

pub(crate) mod ball;
pub(crate) mod caller;
pub(crate) mod card;
pub(crate) mod card_fault;
pub(crate) mod cell;
pub(crate) mod deal;
pub(crate) mod game;
pub(crate) mod layout;
pub(crate) mod shuffle;
mod us75;
pub(crate) mod validation;
pub(crate) mod variant;
pub(crate) mod win;
