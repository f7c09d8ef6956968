//! A bingo night, for the `bingo` program. None of it is public API.
//!
//! A night is its fixed `Setup` and a list of `Event`s. An `Action` is what the host asks for: the
//! `State` turns it into events, and the `Night` keeps them. The terminal and the hall's pages both
//! go that way, and a transcript is verified by applying the same events again.
#![doc(hidden)]

mod acting;
mod action;
mod addition;
mod books;
mod bounded;
mod check;
mod commitment;
mod describe;
mod draw;
mod error;
mod event;
mod form;
mod game;
mod hashing;
mod ids;
mod money;
pub mod names;
mod nicknames;
mod phones;
pub mod print;
mod programme;
mod report;
mod sales;
mod setup;
mod state;
mod status;
mod store;
pub mod transcript;
mod variant;
pub mod web;
mod words;

pub use action::{Action, Done};
pub use books::Books;
pub use check::Check;
pub use error::{NeedsConfirmation, RuleError};
pub use event::{Entry, Event};
pub use form::{GameForm, NightForm, PrizeForm};
pub use game::Source;
pub use money::Currency;
pub use nicknames::{Nicknames, read_language};
pub use programme::{GamePlan, PrizePlan, Programme, Reward};
pub use report::{DecimalMark, Report, spreadsheet_text};
pub use setup::Setup;
pub use state::State;
pub use status::{PrizeStatus, Status};
pub use store::Night;
pub use words::Words;
