//! Putting a card's fields in their cells, and judging the result.

use bingo::{Card, CardFault, Cell, Variant};
use kata_console::words::counted;

use super::fault::{Fault, describe, not_a_number};
use super::field::Field;
use super::separator::Separator;
use super::settings::Layout;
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

/// Reads rows, or one list of cells. Without a layout, column ranges tell rows from columns.
pub fn judge(variant: &Variant, rows: &[Row], layout: Option<Layout>) -> Verdict {
    let lines: Vec<&[Field]> = match rows {
        [row] if row.is_whole => match rows_within(variant, &row.cells) {
            Some(lines) => lines,
            None => return from_one_list(variant, row.line, &row.cells, layout),
        },
        _ => rows.iter().map(|row| &row.cells[..]).collect(),
    };
    let mut verdict = from_lines(variant, rows[0].line, &lines, layout);
    if verdict.card.is_err() {
        // If the cells make a card when they are run together, the variant is right.
        let together = from_one_list(variant, rows[0].line, &lines.concat(), None);
        if together.card.is_ok() && together.has_rows {
            verdict.evidence = verdict.evidence.max(together.evidence);
        }
    }
    verdict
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
) -> Verdict {
    if variant.has_blanks() && !cells.iter().any(Field::is_gap) {
        return ticket::from_numbers(variant, line, cells);
    }
    let read = |by_rows| from_list(variant, line, cells, by_rows);
    let numbers = || cells.iter().filter_map(Field::number);
    let is_sorted = variant.rows() > 1 && numbers().count() > 4 && numbers().is_sorted();
    Verdict { is_sorted, ..in_layout(layout, read) }
}

fn from_lines(
    variant: &Variant,
    line: usize,
    lines: &[&[Field]],
    layout: Option<Layout>,
) -> Verdict {
    if variant.has_blanks() && !lines.iter().copied().flatten().any(Field::is_gap) {
        return ticket::from_rows(variant, line, lines);
    }
    let may_be_columns =
        lines.len() == variant.columns() && lines.iter().all(|cells| cells.len() <= variant.rows());
    in_layout(if may_be_columns { layout } else { Some(Layout::Rows) }, |by_rows| {
        if !by_rows {
            return from_columns(variant, line, lines);
        }
        let grid = lines.iter().enumerate().map(|(row, cells)| {
            line_up(variant, cells, variant.columns(), |column| Cell::new(row, column))
        });
        check(variant, line, &grid.collect())
    })
}

/// Reads by rows or by columns, as the layout says or else as fits better.
fn in_layout(layout: Option<Layout>, read: impl Fn(bool) -> Verdict) -> Verdict {
    let first = read(layout != Some(Layout::Columns));
    if layout.is_some() || first.card.is_ok() {
        return first;
    }
    let second = read(false);
    if second.card.is_ok() || second.fit() > first.fit() { second } else { first }
}

fn from_list(variant: &Variant, line: usize, fields: &[Field], by_rows: bool) -> Verdict {
    let (height, width) = (variant.rows(), variant.columns());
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
        return Verdict::miscounted(Fault { line, text }, cells.len(), height * width);
    }
    let mut grid = vec![vec![None; width]; height];
    for (index, field) in cells.into_iter().enumerate() {
        grid[cell(index).row][cell(index).column] = field;
    }
    check(variant, line, &grid)
}

fn from_columns(variant: &Variant, line: usize, columns: &[&[Field]]) -> Verdict {
    let mut grid = vec![vec![None; variant.columns()]; variant.rows()];
    for (column, fields) in columns.iter().enumerate() {
        for (row, field) in grid
            .iter_mut()
            .zip(line_up(variant, fields, variant.rows(), |row| Cell::new(row, column)))
        {
            row[column] = field;
        }
    }
    check(variant, line, &grid)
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
            let found = card.as_ref().err().map_or(&[][..], |error| error.faults());
            let is_ragged = found.iter().any(|fault| matches!(fault, CardFault::RowLength { .. }));
            let follows = |fault: &CardFault| match fault {
                CardFault::WrongColumn { .. } => is_ragged,
                CardFault::Missing { cell, .. } => {
                    grid[cell.row][cell.column].is_some_and(Field::is_text)
                }
                CardFault::NumbersInRow { .. } | CardFault::EmptyColumn { .. } => has_text,
                _ => false,
            };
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
