//! Reading the cards and calls that people already have.
//!
//! Cards pass through these modules in turn:
//!
//! 1. `table` or `json` cuts the text into `Piece`s of `field`s, knowing no variant.
//! 2. `sheet` tells rows of numbers from titles and `header`s.
//! 3. `blocks` gathers rows into cards, and `layout` judges each one.
//! 4. `names` gives each card its id.
//!
//! `choice` runs steps 2 and 3 on the start of the file in every way that could be meant, and
//! keeps the best. `doubts` finds the other readings that are legal, so that a file is refused if
//! they give another result.

mod blocks;
mod calls;
mod cards;
mod choice;
mod deck;
mod doubts;
mod fault;
mod field;
mod header;
mod json;
mod layout;
mod names;
mod separator;
mod settings;
mod sheet;
mod side_by_side;
mod table;
mod ticket;

use anyhow::Result;

pub use self::calls::calls;
pub use self::cards::{Cards, Entry, card_file, cards};
pub use self::doubts::is_full_house;
use self::field::Field;
pub use self::settings::Settings;

/// How many faults, or warnings of one kind, are spelt out. The rest are counted.
const LISTED: usize = 100;

/// Hands each piece of a file to the function that it is given, from the start each time.
type Pieces<'a> = &'a dyn Fn(&mut dyn FnMut(Piece) -> Result<()>) -> Result<()>;

/// A part of a card file.
#[derive(Clone, Debug)]
enum Piece {
    /// One blank line or more.
    Blank,
    /// The fields of a line, which may be a card, a row of one, a title or a header.
    Line(Vec<Field>),
    /// Text that is never a row: a line that starts with `# ` or `//`, for example.
    Comment(Field),
    /// Rows that JSON holds together: a card, or a few.
    Grid { name: Option<String>, rows: Vec<Vec<Field>> },
    /// Lists under the JSON keys `0`, `1` and so on: the rows of one card, or a card each.
    Numbered { name: Option<String>, lists: Vec<(usize, Vec<Field>)> },
    /// Something that stands among the cards and is not one.
    Stray(Field),
}
