//! Cards that stand side by side, handed over as if each stood under the last.

use anyhow::{Result, ensure};
use bingo::Variant;

use super::lines::{is_gap_number, numbers_in_row};
use crate::read::cells::field::{Field, expand_lists, is_numeric, joined};
use crate::read::cells::piece::{Piece, Pieces, TakePiece};
use crate::read::limits::MOST_ACROSS;

/// Hands over the leftmost cards from top to bottom, then those beside them, and so on.
pub fn read(pieces: Pieces, variant: &Variant, take: TakePiece) -> Result<()> {
    let mut counts = Vec::new();
    pieces(&mut |piece| {
        if let Piece::Line(fields) = piece
            && let Some(rows) = rows(variant, counts.len(), &fields)
        {
            let line = fields[0].line;
            ensure!(rows.len() <= MOST_ACROSS, "line {line} has more than {MOST_ACROSS} cards");
            counts.push(rows.len());
        }
        Ok(())
    })?;

    for place in 0..counts.iter().copied().max().unwrap_or(0) {
        let mut rows_read = 0;
        pieces(&mut |piece| {
            let fields = match piece {
                Piece::Line(fields) => fields,
                Piece::Comment(text) => vec![text],
                other => return take(other),
            };
            if let Some(rows) = rows(variant, rows_read, &fields) {
                rows_read += 1;
                return rows.into_iter().nth(place).map_or(Ok(()), |row| take(Piece::Line(row)));
            }
            // If there are fewer names than cards, it is unknown which card has no name.
            let names = names(&fields);
            let mut counts_around = counts.iter().take(rows_read + 1).skip(rows_read.max(1) - 1);
            if counts_around.any(|&count| count == names.len()) {
                names.into_iter().nth(place).map_or(Ok(()), |name| take(Piece::Comment(name)))
            } else if place == 0 && !names.is_empty() {
                take(Piece::Skipped(Field::label(fields[0].line, &joined(&fields))))
            } else {
                Ok(())
            }
        })?;
        take(Piece::Blank)?;
    }
    Ok(())
}

/// One row of each card, without its gaps, if this is a line of numbers.
fn rows(variant: &Variant, rows_read: usize, fields: &[Field]) -> Option<Vec<Vec<Field>>> {
    let mut cells = Some(expand_lists(fields.to_vec())).filter(|cells| is_numeric(cells))?;
    let width = numbers_in_row(variant, rows_read % variant.rows()).max(1);
    let has_free_space = !variant.has_blanks() && width < variant.columns();
    let is_filler = |cell: &Field| {
        cell.is_gap() || is_gap_number(variant, cell) || has_free_space && cell.is_text()
    };
    cells.retain(|cell| !is_filler(cell));

    // The last row takes what is left over, so that a wrong count shows as a fault of a card.
    let count = ((cells.len() + width / 2) / width).max(1);
    let last = cells.split_off((count - 1) * width);
    let rows = cells.chunks(width).map(<[Field]>::to_vec).chain([last]);
    Some(rows.filter(|row| !row.is_empty()).collect())
}

/// The card names in a line, split at separators or double spaces. A `B I N G O` heading gives
/// none.
fn names(fields: &[Field]) -> Vec<Field> {
    let letters = joined(fields).to_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
    if letters.replace("BINGO", "").is_empty() {
        return Vec::new();
    }
    let parts = fields.iter().flat_map(|field| field.text.split("  "));
    let names = parts.map(|part| Field::label(fields[0].line, part));
    names.filter(|name| !name.text.is_empty()).collect()
}
