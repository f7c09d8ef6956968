//! What is wrong with a card, in words for the user.

use bingo::{CardFault, Cell, Variant};
use bingo_night::names;
use kata_console::words::counted;

use super::grid::Grid;
use crate::read::cells::field::Field;

pub struct Fault {
    pub line: usize,
    pub text: String,
}

pub fn not_a_number(field: &Field) -> Fault {
    Fault { line: field.line, text: format!("{} is not a number", field.quoted()) }
}

/// A card's fault, at the line where it shows.
pub fn describe(variant: &Variant, line: usize, grid: &Grid, fault: &CardFault) -> Fault {
    let of_row = |row: usize| grid[row].iter().flatten().next().map_or(line, |field| field.line);
    let of = |cell: &Cell| {
        grid[cell.row][cell.column].map_or_else(|| of_row(cell.row), |field| field.line)
    };
    let column = |column: usize| names::column(variant, column);
    let (line, text) = match fault {
        CardFault::RowCount { expected, found, .. } => {
            (line, format!("it has {} instead of {expected}", counted(found, "row")))
        }
        CardFault::RowLength { row, expected, found, .. } => (
            of_row(*row),
            format!("row {} has {} instead of {expected}", row + 1, counted(found, "cell")),
        ),
        CardFault::NumbersInRow { row, expected, found, .. } => (
            of_row(*row),
            format!("row {} has {} instead of {expected}", row + 1, counted(found, "number")),
        ),
        CardFault::Missing { cell, .. } => {
            (of(cell), format!("row {} has no number in {}", cell.row + 1, column(cell.column)))
        }
        CardFault::NotFree { cell, number, .. } => {
            (of(cell), format!("the free space holds {number}"))
        }
        CardFault::WrongColumn { cell, number, range, .. } => (
            of(cell),
            format!(
                "{number} is in {}, which holds {} to {}",
                column(cell.column),
                range.start(),
                range.end()
            ),
        ),
        CardFault::Repeated { cell, number, .. } => {
            (of(cell), format!("{number} is on the card twice"))
        }
        other => (line, other.to_string()),
    };
    Fault { line, text }
}
