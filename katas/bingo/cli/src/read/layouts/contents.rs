//! The cards that were found in a file, and the text around them.

use super::candidate::Candidate;
use crate::read::cells::field::Field;

/// What stood in a file as one card, good or faulty.
pub struct FoundCard {
    pub line: usize,
    /// The id that its own rows give.
    pub label: Option<String>,
    /// The text between the card before and this one.
    pub above: TextBetween,
    pub is_one_line: bool,
    /// Whether the file shows it as it is printed, so that its lines cannot be its columns.
    pub is_as_printed: bool,
    pub candidate: Candidate,
}

/// The lines of text between two cards.
#[derive(Default)]
pub struct TextBetween {
    pub texts: Vec<Field>,
    /// Whether the first text follows the card before with no blank line between.
    pub touches_last: bool,
    /// Whether the next card follows the last text with no blank line between.
    pub touches_next: bool,
    /// Whether a blank line stands between two of the texts.
    pub is_split: bool,
}

/// All that a file held.
#[derive(Default)]
pub struct Contents {
    pub cards: Vec<FoundCard>,
    /// The text after the last card.
    pub end: TextBetween,
    pub skipped: Vec<Field>,
    /// Whether a header names the cells.
    pub has_header: bool,
    /// How well the variant and margin suit the file.
    pub score: i64,
}
