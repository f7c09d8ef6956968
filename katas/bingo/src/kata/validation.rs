//! Checking a card: the right size, an empty free space, each number in its column's range, and
//! no number twice.

use super::ball::Ball;
use super::card_fault::CardFault;
use super::cell::Cell;
use super::layout::Layout;
use super::variant::Variant;

/// The card's cells in reading order, and everything that is wrong with the rows.
pub(crate) fn validate(
    variant: &Variant,
    rows: &[impl AsRef<[Option<i32>]>],
) -> (Vec<Option<Ball>>, Vec<CardFault>) {
    let rows: Vec<&[Option<i32>]> = rows.iter().map(AsRef::as_ref).collect();
    // With the wrong number of rows no number has a known cell, so nothing else can be checked.
    if rows.len() != variant.rows() {
        let fault = CardFault::RowCount { expected: variant.rows(), found: rows.len() };
        return (Vec::new(), vec![fault]);
    }

    let columns = variant.columns();
    let mut balls = vec![None; variant.cell_count()];
    let mut is_accepted = [false; 256];
    let mut faults = Vec::new();
    for (row, numbers) in rows.iter().enumerate() {
        if numbers.len() != columns {
            faults.push(CardFault::RowLength { row, expected: columns, found: numbers.len() });
            continue;
        }
        for (column, &number) in numbers.iter().enumerate() {
            let cell = Cell::new(row, column);
            match check_cell(variant.layout(), cell, number) {
                Ok(None) => {}
                Ok(Some(ball)) if is_accepted[usize::from(ball.number())] => {
                    let first = balls.iter().take_while(|&&other| other != Some(ball)).count();
                    let first = variant.layout().cell_at(first);
                    faults.push(CardFault::Repeated { cell, number: ball.into(), first });
                }
                Ok(Some(ball)) => {
                    is_accepted[usize::from(ball.number())] = true;
                    balls[row * columns + column] = Some(ball);
                }
                Err(fault) => faults.push(fault),
            }
        }
    }
    if let Some(rules) = variant.extra_rules() {
        faults.extend(rules.faults(&rows, &balls));
    }
    (balls, faults)
}

/// The ball for a cell, if its number may stand there.
#[inline]
fn check_cell(layout: &Layout, cell: Cell, number: Option<i32>) -> Result<Option<Ball>, CardFault> {
    let is_free = layout.free.has(cell.row * layout.columns() + cell.column);
    let Some(number) = number else {
        let may_be_empty = is_free || layout.numbers_per_row.is_some();
        return if may_be_empty { Ok(None) } else { Err(CardFault::Missing { cell }) };
    };
    if is_free {
        return Err(CardFault::NotFree { cell, number });
    }
    let range = &layout.column_ranges[cell.column];
    let Some(ball) = Ball::within(range, number) else {
        return Err(CardFault::WrongColumn { cell, number, range: range.clone() });
    };
    Ok(Some(ball))
}
