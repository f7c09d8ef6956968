//! Trying the layouts that a card's rows may have: by rows, by columns, or without blanks.

use bingo::{Cell, Variant};
use kata_console::words::counted;

use super::candidate::Candidate;
use super::fault::Fault;
use super::grid::line_up;
use super::lines::Row;
use super::ticket;
use crate::read::cells::field::Field;
use crate::read::cells::separator::Separator;
use crate::read::settings::Layout;

/// Reads rows, or one list of cells. Without a layout, column ranges tell rows from columns.
pub fn best_candidate(variant: &Variant, rows: &[Row], layout: Option<Layout>) -> Candidate {
    let lines: Vec<&[Field]> = match rows {
        [row] if row.is_whole => match rows_within(variant, &row.cells) {
            Some(lines) => lines,
            None => return from_one_list(variant, row.line, &row.cells, layout),
        },
        _ => rows.iter().map(|row| &row.cells[..]).collect(),
    };
    let mut candidate = from_lines(variant, rows[0].line, &lines, layout);
    if candidate.card.is_err() {
        // If the cells make a card when they are run together, the variant is right.
        let together = from_one_list(variant, rows[0].line, &lines.concat(), None);
        if together.card.is_ok() && together.has_rows {
            candidate.evidence = candidate.evidence.max(together.evidence);
        }
    }
    candidate
}

/// The rows of a card on one line, if its separators show any. The usual separator stands between
/// cells, and any other ends a row.
pub fn rows_within<'a>(variant: &Variant, cells: &'a [Field]) -> Option<Vec<&'a [Field]>> {
    let last = cells.iter().rposition(|cell| cell.number().is_some())?;
    let mut separators: Vec<Separator> = cells[..last].iter().map(|cell| cell.separator).collect();
    separators.sort_unstable();
    let usual = separators.chunk_by(PartialEq::eq).rev().max_by_key(|same| same.len())?[0];
    separators.retain(|&separator| separator != usual);

    let count = separators.len() + 1;
    let are_rows = separators.iter().any(|separator| separator.is_deliberate())
        || count > 1 && (count == variant.rows() || count == variant.columns());
    // Any further part has no number: it is the `}` that closes an object, for example.
    are_rows.then(|| cells.split_inclusive(|cell| cell.separator != usual).take(count).collect())
}

fn from_one_list(
    variant: &Variant,
    line: usize,
    cells: &[Field],
    layout: Option<Layout>,
) -> Candidate {
    if variant.has_blanks() && !cells.iter().any(Field::is_gap) {
        return ticket::from_numbers(variant, line, cells);
    }
    let read = |by_rows| from_list(variant, line, cells, by_rows);
    let numbers = || cells.iter().filter_map(Field::number);
    // A ticket that is listed by columns always rises, and its blanks show where each number is.
    let is_sorted = !variant.has_blanks()
        && variant.rows() > 1
        && numbers().count() > 4
        && numbers().is_sorted();
    Candidate { is_sorted, ..by_rows_or_columns(layout, read) }
}

fn from_lines(
    variant: &Variant,
    line: usize,
    lines: &[&[Field]],
    layout: Option<Layout>,
) -> Candidate {
    if variant.has_blanks() && !lines.iter().copied().flatten().any(Field::is_gap) {
        return ticket::from_rows(variant, line, lines);
    }
    let may_be_columns =
        lines.len() == variant.columns() && lines.iter().all(|cells| cells.len() <= variant.rows());
    by_rows_or_columns(if may_be_columns { layout } else { Some(Layout::Rows) }, |by_rows| {
        if !by_rows {
            return from_columns(variant, line, lines);
        }
        let grid = lines.iter().enumerate().map(|(row, cells)| {
            line_up(variant, cells, variant.columns(), |column| Cell::new(row, column))
        });
        Candidate::new(variant, line, &grid.collect())
    })
}

/// Reads by rows or by columns, as the layout says or else as fits better.
fn by_rows_or_columns(layout: Option<Layout>, read: impl Fn(bool) -> Candidate) -> Candidate {
    let first = read(layout != Some(Layout::Columns));
    if layout.is_some() || first.card.is_ok() {
        return first;
    }
    let second = read(false);
    if second.card.is_ok() || second.score() > first.score() { second } else { first }
}

fn from_list(variant: &Variant, line: usize, fields: &[Field], by_rows: bool) -> Candidate {
    let height = variant.rows();
    let width = variant.columns();
    let cell = |index| {
        if by_rows {
            Cell::new(index / width, index % width)
        } else {
            Cell::new(index % height, index / height)
        }
    };
    let cells = line_up(variant, fields, height * width, cell);
    if cells.len() != height * width {
        let text = format!("it has {} instead of {}", counted(cells.len(), "cell"), height * width);
        return Candidate::miscounted(Fault { line, text }, cells.len(), height * width);
    }
    let mut grid = vec![vec![None; width]; height];
    for (index, field) in cells.into_iter().enumerate() {
        grid[cell(index).row][cell(index).column] = field;
    }
    Candidate::new(variant, line, &grid)
}

fn from_columns(variant: &Variant, line: usize, columns: &[&[Field]]) -> Candidate {
    let mut grid = vec![vec![None; variant.columns()]; variant.rows()];
    for (column, fields) in columns.iter().enumerate() {
        for (row, field) in grid
            .iter_mut()
            .zip(line_up(variant, fields, variant.rows(), |row| Cell::new(row, column)))
        {
            row[column] = field;
        }
    }
    Candidate::new(variant, line, &grid)
}
