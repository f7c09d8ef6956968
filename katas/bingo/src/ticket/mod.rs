//! Tickets: cards with blanks, alone or in strips.
//!
//! A strip is dealt in two stages, and neither can reach a dead end. The [`Planner`] picks the cells
//! that hold numbers, giving each plan a chance in proportion to the strips that follow it. Then
//! each column's numbers are shared out by a shuffle. So every legal strip is equally likely.

mod planner;
mod search;

use rand::Rng;

pub(crate) use self::planner::Planner;
use crate::cell::Mask;
use crate::shuffle::shuffled;
use crate::{Ball, CardFault, Cell, Variant};

/// The rows that a column fills are the bits of a byte.
pub(crate) const MAX_ROWS: usize = 8;

/// Deals a strip into empty `cells`.
pub(crate) fn deal(
    variant: &Variant,
    planner: &Planner,
    cells: &mut [Option<Ball>],
    rng: &mut (impl Rng + ?Sized),
) {
    let (rows, width, size) = (variant.rows(), variant.columns(), variant.cells());
    let mut plan = planner.plan(rng);
    let mut owners = [0; 256];
    for (column, (range, filled)) in
        variant.column_ranges().iter().zip(plan.chunks_mut(variant.strip())).enumerate()
    {
        // A ticket's index for each number that it takes. A lone ticket leaves some to nobody.
        let mut taken = 0;
        for (ticket, filled) in (0..).zip(&*filled) {
            for row in 0..rows {
                owners[taken] = ticket;
                taken += usize::from(filled >> row & 1);
            }
        }
        let owners = &mut owners[..range.len()];
        owners[taken..].fill(u8::MAX);

        // Finishing the shuffle first keeps each draw from waiting for the writes below.
        shuffled(owners, rng).for_each(drop);

        // Numbers go out in rising order, each to the highest cell that its owner has left.
        for (number, owner) in (*range.start()..).zip(owners.iter().copied().map(usize::from)) {
            if let Some(left) = filled.get_mut(owner) {
                let row = left.trailing_zeros() as usize;
                *left &= *left - 1;
                cells[owner * size + row * width + column] = Some(Ball(number));
            }
        }
    }
}

/// What is wrong with `rows` as a ticket, given the `balls` among them that are right as cells.
pub(crate) fn faults(
    rows: &[impl AsRef<[Option<i32>]>],
    balls: &[Option<Ball>],
    expected: usize,
) -> Vec<CardFault> {
    let width = balls.len() / rows.len();
    let mut faults = Vec::new();
    if rows.iter().any(|row| row.as_ref().len() != width) {
        return faults;
    }
    for (row, numbers) in rows.iter().enumerate() {
        let found = numbers.as_ref().iter().flatten().count();
        if found != expected {
            faults.push(CardFault::NumbersInRow { row, expected, found });
        }
    }
    for column in 0..width {
        if rows.iter().all(|row| row.as_ref()[column].is_none()) {
            faults.push(CardFault::EmptyColumn { column });
        }
        let mut above = i32::MIN;
        for row in 0..rows.len() {
            let Some(number) = balls[row * width + column].map(i32::from) else { continue };
            if number < above {
                faults.push(CardFault::NotRising { cell: Cell::new(row, column), number, above });
            }
            above = number;
        }
    }
    faults
}

/// Whether some ticket has no number in these cells.
///
/// Each row needs room for its numbers elsewhere, and each column a row to put one in. By Hall's
/// marriage theorem the columns all find one unless some rows have more columns relying on them
/// than they have numbers.
pub(crate) fn can_avoid(variant: &Variant, numbers_per_row: usize, cells: Mask) -> bool {
    let (rows, width) = (variant.rows(), variant.columns());
    let open_rows = |column| (0..rows).filter(|row| !cells.has(row * width + column)).collect();
    let columns: Vec<Mask> = (0..width).map(open_rows).collect();

    let has_room = |row| columns.iter().filter(|open| open.has(row)).count() >= numbers_per_row;
    let can_serve = |some: Mask| {
        columns.iter().filter(|&&open| some.covers(open)).count() <= some.len() * numbers_per_row
    };
    (0..rows).all(has_room) && Mask::subsets(rows).all(can_serve)
}
