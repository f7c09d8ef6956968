//! Tickets that are written without their blanks. A number's range gives its column.

use std::cmp::Reverse;

use bingo::Variant;
use bingo_night::names;
use kata_console::words::counted;

use super::fault::{Fault, not_a_number};
use super::field::Field;
use super::layout::{Grid, Verdict, check};

pub fn holds(variant: &Variant, column: usize, number: i32) -> bool {
    u8::try_from(number).is_ok_and(|number| variant.column_ranges()[column].contains(&number))
}

/// A ticket from the numbers of each row.
pub fn from_rows(variant: &Variant, line: usize, rows: &[&[Field]]) -> Verdict {
    let (mut grid, mut faults): (Grid, _) = (Vec::new(), Vec::new());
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
    let verdict = check(variant, line, &grid);
    // Any number fits some column, so these say less for the variant than those in place do.
    let evidence = verdict.evidence / 2;
    Verdict { evidence, ..if faults.is_empty() { verdict } else { Verdict::faulty(faults) } }
}

/// A ticket from one list: its rows in turn if it can be that, and otherwise a set with no rows.
pub fn from_numbers(variant: &Variant, line: usize, cells: &[Field]) -> Verdict {
    let in_row = variant.numbers() / variant.rows();
    if cells.len() != variant.numbers() {
        let text =
            format!("it has {} instead of {}", counted(cells.len(), "number"), variant.numbers());
        return Verdict::miscounted(Fault { line, text }, cells.len(), variant.numbers());
    }
    let rows: Vec<&[Field]> = cells.chunks(in_row).collect();
    if rows.iter().all(|fields| fields.is_sorted_by_key(Field::number)) {
        let verdict = from_rows(variant, line, &rows);
        if verdict.card.is_ok() {
            return verdict;
        }
    }

    let mut faults = Vec::new();
    let columns = by_column(variant, cells, &mut faults);
    for (column, numbers) in columns.iter().enumerate() {
        let has = match numbers.len() {
            0 => "no number".to_owned(),
            count if count > variant.rows() => counted(count, "number"),
            _ => continue,
        };
        faults.push(Fault { line, text: format!("{} has {has}", names::column(variant, column)) });
    }
    let verdict = if faults.is_empty() {
        check(variant, line, &any_layout(variant, &columns))
    } else {
        Verdict::faulty(faults)
    };
    Verdict { has_rows: false, evidence: columns.iter().flatten().map(|_| 1).sum(), ..verdict }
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
