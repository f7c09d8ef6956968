//! Tickets that are written without their blanks. A number's range gives its column.

use std::cmp::Reverse;

use bingo::Variant;
use bingo_night::names;
use kata_console::words::counted;

use super::candidate::Candidate;
use super::fault::{Fault, not_a_number};
use super::grid::{Grid, holds};
use crate::read::cells::field::Field;

/// A ticket from the numbers of each row.
pub fn from_rows(variant: &Variant, line: usize, rows: &[&[Field]]) -> Candidate {
    let mut grid = Grid::new();
    let mut faults = Vec::new();
    for fields in rows {
        let columns = by_column(variant, fields, &mut faults);
        for (column, numbers) in columns.iter().enumerate() {
            if let [first, second, ..] = numbers[..] {
                let text = format!(
                    "{} and {} are in one row, and both belong in {}",
                    first.text,
                    second.text,
                    names::column(variant, column)
                );
                faults.push(Fault { line: second.line, text });
            }
        }
        grid.push(columns.iter().map(|numbers| numbers.first().copied()).collect());
    }
    let candidate = Candidate::new(variant, line, &grid);
    // Any number fits some column, so these are weaker evidence than numbers in their places.
    let evidence = candidate.evidence / 2;
    Candidate { evidence, ..if faults.is_empty() { candidate } else { Candidate::faulty(faults) } }
}

/// A ticket from one list: its rows in turn if it can be that, and otherwise a set with no rows.
pub fn from_numbers(variant: &Variant, line: usize, cells: &[Field]) -> Candidate {
    let in_row = variant.numbers() / variant.rows();
    if cells.len() != variant.numbers() {
        let text =
            format!("it has {} instead of {}", counted(cells.len(), "number"), variant.numbers());
        return Candidate::miscounted(Fault { line, text }, cells.len(), variant.numbers());
    }
    let rows: Vec<&[Field]> = cells.chunks(in_row).collect();
    if rows.iter().all(|fields| fields.is_sorted_by_key(Field::number)) {
        let candidate = from_rows(variant, line, &rows);
        if candidate.card.is_ok() {
            return candidate;
        }
    }

    let mut faults = Vec::new();
    let columns = by_column(variant, cells, &mut faults);
    for (column, numbers) in columns.iter().enumerate() {
        if numbers.len() > variant.rows() {
            let column = names::column(variant, column);
            let text = format!("{column} has {}", counted(numbers.len(), "number"));
            faults.push(Fault { line, text });
        }
    }
    let candidate = if faults.is_empty() {
        Candidate::new(variant, line, &any_layout(variant, &columns))
    } else {
        Candidate::faulty(faults)
    };
    Candidate { has_rows: false, evidence: columns.iter().flatten().map(|_| 1).sum(), ..candidate }
}

/// Each column's numbers, rising.
fn by_column<'a>(
    variant: &Variant,
    fields: &'a [Field],
    faults: &mut Vec<Fault>,
) -> Vec<Vec<&'a Field>> {
    let mut columns = vec![Vec::new(); variant.columns()];
    for field in fields {
        let Some(number) = field.number() else {
            faults.push(not_a_number(field));
            continue;
        };
        match (0..columns.len()).find(|&column| holds(variant, column, number)) {
            Some(column) => columns[column].push(field),
            None => {
                faults.push(Fault { line: field.line, text: format!("no column holds {number}") })
            }
        }
    }
    for numbers in &mut columns {
        numbers.sort_by_key(|field| field.number());
    }
    columns
}

/// Each column goes into the emptiest rows, so the rows never differ by more than one and end level.
fn any_layout<'a>(variant: &Variant, columns: &[Vec<&'a Field>]) -> Grid<'a> {
    let mut grid = vec![vec![None; columns.len()]; variant.rows()];
    for (column, numbers) in columns.iter().enumerate() {
        let mut rows: Vec<usize> = (0..grid.len()).collect();
        rows.sort_by_key(|&row| Reverse(grid[row].iter().filter(|cell| cell.is_none()).count()));
        rows[..numbers.len()].sort_unstable();
        for (&row, &number) in rows.iter().zip(numbers) {
            grid[row][column] = Some(number);
        }
    }
    grid
}
