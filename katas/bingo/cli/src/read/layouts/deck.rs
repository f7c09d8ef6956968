//! Several cards in one list, with nothing to mark where each one ends.

use bingo::Variant;

use super::arrange::{best_candidate, rows_within};
use super::lines::{NUMBERS_IN_LABELS, Row};
use crate::read::cells::field::Field;

/// Cuts a list into its cards, if it is long enough for several and at least half of them are
/// legal. Any other row comes back as it is.
pub fn split(variant: &Variant, row: Row) -> Vec<Row> {
    let numbers = row.cells.iter().filter_map(Field::number).count();
    // Where cards are very small, a few more numbers are still the labels of one card.
    let is_long = numbers > variant.numbers() + NUMBERS_IN_LABELS.max(variant.numbers() / 2);
    if !is_long || rows_within(variant, &row.cells).is_some() {
        return vec![row];
    }
    let has_gaps = numbers < row.cells.len();
    let length = if has_gaps { variant.rows() * variant.columns() } else { variant.numbers() };
    let cards: Vec<Row> = (1..)
        .zip(row.cells.chunks(length))
        .map(|(place, cells)| card_at(&row, place, cells))
        .collect();

    let is_legal =
        |card: &&Row| best_candidate(variant, std::slice::from_ref(card), None).card.is_ok();
    if 2 * cards.iter().filter(is_legal).count() >= cards.len() { cards } else { vec![row] }
}

/// One card of a list. The cards of a list labelled `Ann` are `Ann 1`, `Ann 2` and so on.
fn card_at(list: &Row, place: usize, cells: &[Field]) -> Row {
    let line = cells[0].line;
    let mut labels = list.labels.clone();
    if !labels.is_empty() {
        labels.push(Field::label(line, &place.to_string()));
    }
    Row { line, labels, cells: cells.to_vec(), ..*list }
}
