//! The parts that a file of cards is cut into.

use anyhow::Result;

use super::field::Field;

/// Receives the pieces of a file one at a time, so that they need not all be in memory.
pub type TakePiece<'a> = &'a mut dyn FnMut(Piece) -> Result<()>;

/// Hands over each piece of a file, from the start each time that it is called.
pub type Pieces<'a> = &'a dyn Fn(TakePiece) -> Result<()>;

/// A part of a card file.
#[derive(Clone, Debug)]
pub enum Piece {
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
    Skipped(Field),
}
