//! One way to lay out a card's fields: the card or its faults, and how likely that layout is.

use bingo::{Card, CardFault, Cell, Variant};

use super::fault::{Fault, describe, not_a_number};
use super::grid::{Grid, holds};
use crate::read::cells::field::Field;

pub struct Candidate {
    pub card: Result<Card, Vec<Fault>>,
    /// Whether the file shows which row each number is in.
    pub has_rows: bool,
    /// Whether the card came as one rising list, which may have lost its layout.
    pub is_sorted: bool,
    /// Higher when more numbers stand in a column that can hold them.
    pub evidence: i64,
}

impl Candidate {
    /// Checks a grid against the rules. Anything but a number may stand in a free space.
    pub fn new(variant: &Variant, line: usize, grid: &Grid) -> Self {
        let numbers: Vec<Vec<Option<i32>>> = grid
            .iter()
            .map(|row| row.iter().map(|field| field.and_then(Field::number)).collect())
            .collect();
        let mut faults = words_for_numbers(variant, grid);
        let card = match Card::as_printed(variant, &numbers) {
            Ok(card) if faults.is_empty() => Ok(card),
            Ok(_) => Err(faults),
            Err(error) => {
                let causes = without_consequences(error.faults(), grid, !faults.is_empty());
                faults.extend(causes.map(|fault| describe(variant, line, grid, fault)));
                Err(faults)
            }
        };
        Self { card, has_rows: true, is_sorted: false, evidence: evidence(variant, &numbers) }
    }

    pub fn faulty(faults: Vec<Fault>) -> Self {
        Self { card: Err(faults), has_rows: true, is_sorted: false, evidence: 0 }
    }

    /// For a list of the wrong length, which is evidence for the variant only if it is nearly right.
    pub fn miscounted(fault: Fault, found: usize, expected: usize) -> Self {
        Self {
            evidence: if found.abs_diff(expected) <= 2 { 8 } else { 0 },
            ..Self::faulty(vec![fault])
        }
    }

    pub fn add_fault(&mut self, fault: Fault) {
        match &mut self.card {
            Ok(_) => self.card = Err(vec![fault]),
            Err(faults) => faults.push(fault),
        }
    }

    /// Higher for a better reading, and above 0 for one that is believable.
    pub fn score(&self) -> i64 {
        match &self.card {
            Ok(_) => 2 * self.evidence,
            Err(faults) => faults.iter().fold(self.evidence, |score, _| score - 4),
        }
    }
}

/// A fault for each word that is not in a free space.
fn words_for_numbers(variant: &Variant, grid: &Grid) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (row, fields) in grid.iter().enumerate() {
        for (column, field) in fields.iter().enumerate() {
            if let Some(field) = field
                && field.is_text()
                && !variant.is_free(Cell::new(row, column))
            {
                faults.push(not_a_number(field));
            }
        }
    }
    faults
}

/// Leaves out the faults that only follow from a row of the wrong length or a misplaced word.
fn without_consequences<'a>(
    faults: &'a [CardFault],
    grid: &'a Grid,
    has_words: bool,
) -> impl Iterator<Item = &'a CardFault> {
    let is_ragged = faults.iter().any(|fault| matches!(fault, CardFault::RowLength { .. }));
    faults.iter().filter(move |fault| match fault {
        CardFault::WrongColumn { .. } => !is_ragged,
        CardFault::Missing { cell, .. } => !grid[cell.row][cell.column].is_some_and(Field::is_text),
        CardFault::NumbersInRow { .. } => !has_words,
        _ => true,
    })
}

/// Two points for each number in a column that can hold it, less one for each other number.
fn evidence(variant: &Variant, numbers: &[Vec<Option<i32>>]) -> i64 {
    let mut points = 0;
    for row in numbers {
        for (column, number) in row.iter().enumerate() {
            let Some(number) = *number else { continue };
            let fits = row.len() == variant.columns() && holds(variant, column, number);
            points += if fits { 2 } else { -1 };
        }
    }
    points
}
