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
//! keeps the best.

mod blocks;
mod calls;
mod cards;
mod choice;
mod fault;
mod field;
mod header;
mod json;
mod layout;
mod names;
mod sheet;
mod table;
mod ticket;

use std::path::Path;

use anyhow::{Result, ensure};
use kata_console::files;

pub use self::calls::calls;
pub use self::cards::{Entry, cards};
use self::field::Field;

/// A part of a card file.
#[derive(Clone, Debug)]
enum Piece {
    /// One blank line or more.
    Blank,
    /// The fields of a line, which may be a card, a row of one, a title or a header.
    Line(Vec<Field>),
    /// A line that starts with `# ` or `//`.
    Comment(Field),
    /// Rows that JSON holds together: a card, or a few.
    Grid { name: Option<String>, rows: Vec<Vec<Field>> },
    /// Something that stands among the cards and is not one.
    Stray(Field),
}

/// A file's text. What is not Unicode is taken as Windows-1252, which spreadsheets save.
pub fn text(path: &Path, megabytes: u64) -> Result<String> {
    let (bytes, name) = (files::read(path, megabytes)?, files::name(path));
    let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    ensure!(!is_workbook, "{name} is a spreadsheet or an archive; save it as CSV");
    let mut text = files::decode(bytes)
        .unwrap_or_else(|bytes| encoding_rs::WINDOWS_1252.decode(&bytes).0.into_owned());
    // Old programs end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    ensure!(
        !text.contains('\0') && !text.starts_with("%PDF"),
        "{name} is not text; save it as UTF-8 text, CSV or JSON"
    );
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}
