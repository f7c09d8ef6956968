//! What the user can choose about printing.

use serde::{Deserialize, Serialize};

/// The part of a night to print. By default it is all of it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Selection {
    /// A list of ids and ranges.
    pub cards: Option<String>,
    /// A game's number.
    pub game: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallerSheets {
    /// After the cards
    Last,
    /// Without the cards
    Only,
    /// Leave them out
    None,
}

/// How the cards of several games make books.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// Each book has pages of its own, and needs no cutting
    Pages,
    /// Each page has one game of several books: staple a page for each game, then cut them apart
    Stacks,
}

#[derive(Debug, Default)]
pub struct Options {
    pub paper: Paper,
    pub per_page: Option<usize>,
    pub caller_sheets: Option<CallerSheets>,
    /// A TrueType or OpenType file, to use in place of the built-in font.
    pub font: Option<Vec<u8>>,
}
