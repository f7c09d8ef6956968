//! Tickets: cards with blanks, alone or in strips.
//!
//! Each row of a ticket holds the same number of numbers. Each column holds at least one, and its
//! numbers rise from top to bottom.
//!
//! A strip is dealt in two steps, and neither ever has to start again. The [`Planner`] picks the
//! cells that hold numbers, giving each plan a chance in proportion to the strips that fit it. Then
//! each column's numbers are shared out by a shuffle. So every legal strip is equally likely.

mod planner;
mod printed;
mod search;

use std::any::Any;
use std::sync::OnceLock;

use rand::Rng;

use self::planner::Planner;
use crate::cell::Mask;
use crate::kata::layout::Layout;
use crate::kata::shuffle::shuffled;
use crate::kata::variant::ExtraRules;
use crate::{Ball, CardFault, Cell, Variant};

/// A plan keeps the filled rows of a column as the bits of one byte.
pub(crate) const MAX_ROWS: usize = 8;

/// Deals and checks the tickets of one variant.
pub(crate) struct TicketRules {
    layout: Layout,
    numbers_per_row: usize,
    /// Made on first use, because checking a ticket does not need it.
    planner: OnceLock<Option<Planner>>,
}

impl TicketRules {
    /// `None` if the layout's cards are not tickets.
    pub(crate) fn for_layout(layout: &Layout) -> Option<Box<dyn ExtraRules>> {
        let numbers_per_row = layout.numbers_per_row?;
        Some(Box::new(Self { layout: layout.clone(), numbers_per_row, planner: OnceLock::new() }))
    }

    /// The rules of a variant whose cards are tickets.
    pub(crate) fn of(variant: &Variant) -> Option<&Self> {
        let rules: &dyn Any = variant.extra_rules()?;
        rules.downcast_ref()
    }

    /// False if there are too many ways to place the blanks for the planner to list them.
    pub(crate) fn can_deal(&self) -> bool {
        self.planner().is_some()
    }

    fn planner(&self) -> Option<&Planner> {
        self.planner.get_or_init(|| Planner::new(&self.layout)).as_ref()
    }

    /// Deals a strip into empty `cells`.
    pub(crate) fn deal_strip(&self, cells: &mut [Option<Ball>], rng: &mut (impl Rng + ?Sized)) {
        const NO_TICKET: u8 = u8::MAX;
        let Layout { rows, strip, ref column_ranges, .. } = self.layout;
        let columns = column_ranges.len();
        let planner = self.planner().expect("the builder refuses tickets that cannot be dealt");
        let mut plan = planner.plan(rng);
        let mut owners = [0; 256];
        for (column, (range, rows_to_fill)) in
            column_ranges.iter().zip(plan.chunks_mut(strip)).enumerate()
        {
            // List each ticket's index once for every number that it takes from this column.
            let mut taken = 0;
            for (ticket, row_bits) in (0..).zip(&*rows_to_fill) {
                for row in 0..rows {
                    owners[taken] = ticket;
                    taken += usize::from(row_bits >> row & 1);
                }
            }
            // A ticket that is not part of a strip leaves some numbers unused.
            let owners = &mut owners[..range.len()];
            owners[taken..].fill(NO_TICKET);

            // It is faster to finish the shuffle first than to mix it with the writes below.
            shuffled(owners, rng).for_each(drop);

            // Give out the numbers in rising order, each to the topmost cell that its owner has
            // left.
            for (number, owner) in (*range.start()..).zip(owners.iter().copied().map(usize::from)) {
                if let Some(row_bits) = rows_to_fill.get_mut(owner) {
                    let row = row_bits.trailing_zeros() as usize;
                    *row_bits &= *row_bits - 1;
                    cells[(owner * rows + row) * columns + column] = Some(Ball(number));
                }
            }
        }
    }
}

impl ExtraRules for TicketRules {
    fn deal(&self, cells: &mut [Option<Ball>], rng: &mut dyn Rng) {
        self.deal_strip(cells, rng);
    }

    fn faults(&self, rows: &[&[Option<i32>]], balls: &[Option<Ball>]) -> Vec<CardFault> {
        let columns = self.layout.columns();
        let expected = self.numbers_per_row;
        let mut faults = Vec::new();
        // A row of the wrong length has been reported already, and its cells have no known column.
        if rows.iter().any(|row| row.len() != columns) {
            return faults;
        }
        for (row, numbers) in rows.iter().enumerate() {
            let found = numbers.iter().flatten().count();
            if found != expected {
                faults.push(CardFault::NumbersInRow { row, expected, found });
            }
        }
        for column in 0..columns {
            if rows.iter().all(|row| row[column].is_none()) {
                faults.push(CardFault::EmptyColumn { column });
            }
            let mut above = i32::MIN;
            for row in 0..rows.len() {
                let Some(number) = balls[row * columns + column].map(i32::from) else { continue };
                if number < above {
                    let cell = Cell::new(row, column);
                    faults.push(CardFault::NotRising { cell, number, above });
                }
                above = number;
            }
        }
        faults
    }
}

/// Whether some legal ticket is blank in all of these cells.
///
/// Outside those cells, each row needs room for its numbers, and each column needs a row to put a
/// number in. By Hall's marriage theorem, every column finds a row unless some set of rows holds
/// fewer numbers than there are columns that can use only those rows.
pub(crate) fn can_be_all_blank(variant: &Variant, numbers_per_row: usize, cells: Mask) -> bool {
    let rows = variant.rows();
    let columns = variant.columns();
    let usable_rows = |column| (0..rows).filter(|row| !cells.has(row * columns + column)).collect();
    let usable_by_column: Vec<Mask> = (0..columns).map(usable_rows).collect();

    let has_room =
        |row| usable_by_column.iter().filter(|usable| usable.has(row)).count() >= numbers_per_row;
    let holds_enough = |row_set: Mask| {
        let dependent = usable_by_column.iter().filter(|&&usable| row_set.covers(usable));
        dependent.count() <= row_set.len() * numbers_per_row
    };
    (0..rows).all(has_room) && Mask::subsets(rows).all(holds_enough)
}
