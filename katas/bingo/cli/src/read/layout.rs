//! Putting a card's fields in their cells, and judging the result.

use bingo::{Card, CardFault, Cell, Variant};
use kata_console::words::counted;

use super::fault::{Fault, describe, not_a_number};
use super::field::Field;
use super::sheet::Row;
use super::ticket;

/// Rows of cells, with `None` where the file left out a gap.
pub type Grid<'a> = Vec<Vec<Option<&'a Field>>>;

pub struct Verdict {
    pub card: Result<Card, Vec<Fault>>,
    /// Whether the file shows which row each number is in.
    pub has_rows: bool,
    /// Whether the card came as one rising list, which may have lost its layout.
    pub is_sorted: bool,
    /// How much the places of the numbers speak for this variant.
    pub evidence: i64,
}

impl Verdict {
    pub fn faulty(faults: Vec<Fault>) -> Self {
        Self { card: Err(faults), has_rows: true, is_sorted: false, evidence: 0 }
    }

    /// For a list of the wrong length, which speaks for the variant only if it is nearly right.
    pub fn miscounted(fault: Fault, found: usize, expected: usize) -> Self {
        Self {
            evidence: if found.abs_diff(expected) <= 2 { 8 } else { 0 },
            ..Self::faulty(vec![fault])
        }
    }

    pub fn add(&mut self, fault: Fault) {
        match &mut self.card {
            Ok(_) => self.card = Err(vec![fault]),
            Err(faults) => faults.push(fault),
        }
    }

    /// Higher for a better reading, and above 0 for one that is believable.
    pub fn fit(&self) -> i64 {
        match &self.card {
            Ok(_) => 2 * self.evidence,
            Err(faults) => faults.iter().fold(self.evidence, |fit, _| fit - 4),
        }
    }
}

/// Reads rows, or one list of cells, by rows or else by columns. Column ranges tell which is meant.
pub fn judge(variant: &Variant, rows: &[Row]) -> Verdict {
    let has_gaps = rows.iter().any(|row| row.cells.iter().any(Field::is_gap));
    let is_turned =
        rows.len() == variant.columns() && rows.iter().all(|row| row.cells.len() <= variant.rows());
    let (line, has_blanks) = (rows[0].line, variant.has_blanks());
    match rows {
        [row] if row.is_whole && has_blanks && !has_gaps => ticket::from_numbers(variant, row),
        [row] if row.is_whole => {
            let read = |by_rows| from_list(variant, row, by_rows);
            let numbers = || row.cells.iter().filter_map(Field::number);
            let is_sorted = variant.rows() > 1 && numbers().count() > 4 && numbers().is_sorted();
            Verdict { is_sorted, ..better(read(true), || Some(read(false))) }
        }
        _ if has_blanks && !has_gaps => ticket::from_rows(
            variant,
            line,
            &rows.iter().map(|row| &row.cells[..]).collect::<Vec<_>>(),
        ),
        _ => {
            let grid = rows.iter().enumerate().map(|(row, fields)| {
                line_up(variant, &fields.cells, variant.columns(), |column| Cell::new(row, column))
            });
            better(check(variant, line, &grid.collect()), || {
                is_turned.then(|| from_columns(variant, rows))
            })
        }
    }
}

fn better(first: Verdict, second: impl FnOnce() -> Option<Verdict>) -> Verdict {
    if first.card.is_ok() {
        return first;
    }
    second().filter(|second| second.card.is_ok() || second.fit() > first.fit()).unwrap_or(first)
}

fn from_list(variant: &Variant, row: &Row, by_rows: bool) -> Verdict {
    let (height, width) = (variant.rows(), variant.columns());
    let cell = |index| {
        if by_rows {
            Cell::new(index / width, index % width)
        } else {
            Cell::new(index % height, index / height)
        }
    };
    let cells = line_up(variant, &row.cells, height * width, cell);
    if cells.len() != height * width {
        let text = format!("it has {} instead of {}", counted(cells.len(), "cell"), height * width);
        return Verdict::miscounted(Fault { line: row.line, text }, cells.len(), height * width);
    }
    let mut grid = vec![vec![None; width]; height];
    for (index, field) in cells.into_iter().enumerate() {
        grid[cell(index).row][cell(index).column] = field;
    }
    check(variant, row.line, &grid)
}

fn from_columns(variant: &Variant, columns: &[Row]) -> Verdict {
    let mut grid = vec![vec![None; variant.columns()]; variant.rows()];
    for (column, fields) in columns.iter().enumerate() {
        for (row, field) in
            grid.iter_mut()
                .zip(line_up(variant, &fields.cells, variant.rows(), |row| Cell::new(row, column)))
        {
            row[column] = field;
        }
    }
    check(variant, columns[0].line, &grid)
}

/// Makes fields up to `length` cells, if all that differs is gaps at the end or free spaces left out.
fn line_up<'a>(
    variant: &Variant,
    fields: &'a [Field],
    length: usize,
    cell: impl Fn(usize) -> Cell,
) -> Vec<Option<&'a Field>> {
    let is_free = |index: usize| variant.is_free(cell(index));
    let mut cells: Vec<Option<&Field>> = fields.iter().map(Some).collect();
    while cells.len() > length && cells.pop_if(|field| field.is_some_and(Field::is_gap)).is_some() {
    }
    let free = (0..length).filter(|&index| is_free(index));
    if fields.len() + free.clone().count() == length
        && fields.iter().all(|field| field.number().is_some())
    {
        free.for_each(|index| cells.insert(index, None));
    }
    while cells.len() < length && (variant.numbers_per_row().is_some() || is_free(cells.len())) {
        cells.push(None);
    }
    cells
}

/// Judges a grid. Anything but a number may stand in a free space.
pub fn check(variant: &Variant, line: usize, grid: &Grid) -> Verdict {
    let (mut faults, mut evidence) = (Vec::new(), 0);
    let mut numbers: Vec<Vec<Option<i32>>> = Vec::with_capacity(grid.len());
    for (row, fields) in grid.iter().enumerate() {
        numbers.push(fields.iter().map(|field| field.and_then(Field::number)).collect());
        for (column, field) in
            fields.iter().enumerate().filter_map(|(column, field)| Some((column, (*field)?)))
        {
            if field.is_text() && !variant.is_free(Cell::new(row, column)) {
                faults.push(not_a_number(field));
            } else if let Some(number) = field.number() {
                let fits =
                    fields.len() == variant.columns() && ticket::holds(variant, column, number);
                evidence += if fits { 2 } else { -1 };
            }
        }
    }
    let mut verdict = Verdict { evidence, ..Verdict::faulty(Vec::new()) };
    match Card::new(variant, &numbers) {
        Ok(card) if faults.is_empty() => verdict.card = Ok(card),
        card => {
            let has_text = !faults.is_empty();
            let follows = |fault: &CardFault| match fault {
                CardFault::Missing { cell, .. } => {
                    grid[cell.row][cell.column].is_some_and(Field::is_text)
                }
                CardFault::NumbersInRow { .. } | CardFault::EmptyColumn { .. } => has_text,
                _ => false,
            };
            let found = card.as_ref().err().map_or(&[][..], |error| error.faults());
            faults.extend(
                found
                    .iter()
                    .filter(|fault| !follows(fault))
                    .map(|fault| describe(variant, line, grid, fault)),
            );
            verdict.card = Err(faults);
        }
    }
    verdict
}
