//! Reading the cards and calls that people already have.
//!
//! `cards` takes a file through these steps:
//!
//! 1. `cells` cuts the text into lines and lists of values. It knows no rule of a card.
//! 2. `layouts` puts those values on the cards of one variant, by rows, by columns and so on.
//! 3. `choice` tries step 2 on the start of the file for each variant, and keeps the legal one.
//! 4. `entries` gives each card its id, and refuses the file if any card is faulty.
//! 5. `ambiguity` looks for a second legal reading. If that changes the result, the user must choose.
//!
//! `own_deck` skips all that for a large file that `bingo cards` wrote.

mod ambiguity;
mod calls;
mod cards;
mod cells;
mod choice;
mod entries;
mod layouts;
mod limits;
mod names;
mod own_deck;
mod settings;

pub use self::ambiguity::ignores_places;
pub use self::calls::{Calls, calls};
pub use self::cards::{Cards, card_file, cards};
pub use self::entries::Entry;
pub use self::names::name;
pub use self::own_deck::OwnDeck;
pub use self::settings::Settings;
