//! Building a custom variant, and checking that its description allows legal cards.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::built_in;
use crate::cell::Mask;
use crate::kata::layout::{Layout, Pool};
use crate::ticket::{self, TicketRules};
use crate::{Ball, Cell, Pattern, Variant};

/// Describes a custom [`Variant`].
///
/// ```
/// use bingo::{Cell, VariantBuilder};
///
/// let variant = VariantBuilder::new(3, 3, 1..=45)
///     .column_ranges([1..=15, 16..=30, 31..=45])
///     .free([Cell::new(1, 1)])
///     .prizes(["line", "full-house"])
///     .build()?;
/// assert_eq!(variant.numbers(), 8);
/// # Ok::<(), bingo::InvalidVariantError>(())
/// ```
#[derive(Clone, Debug)]
pub struct VariantBuilder {
    rows: usize,
    columns: usize,
    balls: RangeInclusive<i32>,
    column_ranges: Option<Vec<RangeInclusive<i32>>>,
    free: Vec<Cell>,
    numbers_per_row: Option<usize>,
    strip: usize,
    prizes: Vec<String>,
}

/// A description does not make a variant.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("not a variant: {}", faults.iter().map(VariantFault::to_string).collect::<Vec<_>>().join("; "))]
pub struct InvalidVariantError {
    faults: Vec<VariantFault>,
}

/// One thing that is wrong with a variant.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
pub struct VariantFault {
    field: &'static str,
    message: String,
}

impl InvalidVariantError {
    /// What is wrong. There is at least one fault, and none that merely follows from another.
    pub fn faults(&self) -> &[VariantFault] {
        &self.faults
    }
}

impl VariantFault {
    /// The name of the [`VariantBuilder`] method or argument that is at fault.
    pub fn field(&self) -> &'static str {
        self.field
    }
}

impl VariantBuilder {
    /// A card of up to 64 cells, with balls within 0 to 250. Until the columns are given
    /// ranges, any ball may be in any cell.
    pub fn new(rows: usize, columns: usize, balls: RangeInclusive<i32>) -> Self {
        Self {
            rows,
            columns,
            balls,
            column_ranges: None,
            free: Vec::new(),
            numbers_per_row: None,
            strip: 1,
            prizes: Vec::new(),
        }
    }

    /// Gives each column its numbers. Columns may share a whole range, but not part of one.
    pub fn column_ranges(self, ranges: impl IntoIterator<Item = RangeInclusive<i32>>) -> Self {
        Self { column_ranges: Some(ranges.into_iter().collect()), ..self }
    }

    /// Makes these cells free spaces.
    pub fn free(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { free: cells.into_iter().collect(), ..self }
    }

    /// Makes the cards tickets: each row holds this many numbers and is otherwise blank, and each
    /// column holds at least one, rising downward. A ticket has up to 8 rows and no free space.
    pub fn numbers_per_row(self, numbers: usize) -> Self {
        Self { numbers_per_row: Some(numbers), ..self }
    }

    /// Deals cards in strips of this many, which together hold each ball once.
    pub fn strip(self, cards: usize) -> Self {
        Self { strip: cards, ..self }
    }

    /// Names the usual prizes, as for [`Pattern::new`]. Without any, the prize is `line`, or
    /// `full-house` where some line is all free spaces.
    pub fn prizes(self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { prizes: patterns.into_iter().map(Into::into).collect(), ..self }
    }

    /// The variant.
    ///
    /// # Errors
    ///
    /// If the description is past a limit, contradicts itself or allows no card.
    pub fn build(&self) -> Result<Variant, InvalidVariantError> {
        let mut faults = Faults::default();
        self.check_size(&mut faults);
        faults.fail_if_any()?;
        self.check_free(&mut faults);
        self.check_ranges(&mut faults);
        faults.fail_if_any()?;

        let draft = self.with_prizes(&[]);
        check_tickets(&draft, &mut faults);
        faults.fail_if_any()?;
        check_strip(&draft, &mut faults);
        let prize_names = self.prize_names(&draft, &mut faults);
        faults.fail_if_any()?;

        let variant = self.with_prizes(&prize_names);
        if TicketRules::of(&variant).is_some_and(|rules| !rules.can_deal()) {
            faults.add("numbers_per_row", "such tickets have too many layouts to deal fairly");
        }
        faults.fail_if_any()?;
        // A description of a built-in variant gives that variant, with its name.
        Ok(built_in::all().find(|known| *known == variant).unwrap_or(variant))
    }

    fn check_size(&self, faults: &mut Faults) {
        let Self { rows, columns, .. } = *self;
        if !(1..=Mask::CELLS).contains(&rows.saturating_mul(columns)) {
            faults.add("rows", format!("a card has 1 to 64 cells, not {rows} rows of {columns}"));
        }
        if !is_within(&self.balls, &(0..=Ball::HIGHEST.into())) {
            let balls = describe(&self.balls);
            faults
                .add("balls", format!("the balls must count up within 0 to 250, not from {balls}"));
        }
    }

    fn check_free(&self, faults: &mut Faults) {
        for cell in self.free.iter().filter(|cell| !self.is_on_card(cell)) {
            faults
                .add("free", format!("the free cell at {cell} is off the card; both count from 0"));
        }
        if self.free_cells().len() == self.rows * self.columns {
            faults.add("free", "every cell is free");
        }
    }

    fn check_ranges(&self, faults: &mut Faults) {
        let field = if self.column_ranges.is_some() { "column_ranges" } else { "balls" };
        let ranges = self.ranges();
        let columns = self.columns;
        if ranges.len() != columns {
            return faults
                .add(field, format!("there are {} ranges for {columns} columns", ranges.len()));
        }
        let mut distinct: Vec<&RangeInclusive<i32>> = Vec::new();
        for range in &ranges {
            if distinct.contains(&range) {
                continue;
            }
            if !is_within(range, &self.balls) {
                faults.add(field, format!("the range {} is not within the balls", describe(range)));
                continue;
            }
            if let Some(other) = distinct.iter().find(|other| overlap(other, range)) {
                let both = format!("the ranges {} and {}", describe(other), describe(range));
                faults
                    .add(field, both + " overlap; columns may share a whole range, but not a part");
            }
            distinct.push(range);
        }
        let free = self.free_cells();
        for range in distinct {
            let cells = (0..self.rows * columns)
                .filter(|&i| !free.has(i) && ranges[i % columns] == *range)
                .count();
            if range.clone().count() < cells {
                faults.add(
                    field,
                    format!("{} is too few numbers for {cells} cells", describe(range)),
                );
            }
        }
    }

    fn prize_names(&self, draft: &Variant, faults: &mut Faults) -> Vec<String> {
        if self.prizes.is_empty() {
            let usual = if Pattern::new(draft, "line").is_ok() { "line" } else { "full-house" };
            return vec![usual.to_owned()];
        }
        let mut names = Vec::new();
        for prize in &self.prizes {
            match Pattern::new(draft, prize) {
                Ok(pattern) => names.push(pattern.to_string()),
                Err(error) => faults.add("prizes", error.to_string()),
            }
        }
        names
    }

    fn is_on_card(&self, cell: &Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    fn free_cells(&self) -> Mask {
        let cells = self.free.iter().filter(|cell| self.is_on_card(cell));
        cells.map(|cell| cell.row * self.columns + cell.column).collect()
    }

    fn ranges(&self) -> Vec<RangeInclusive<i32>> {
        self.column_ranges.clone().unwrap_or_else(|| vec![self.balls.clone(); self.columns])
    }

    fn with_prizes(&self, prize_names: &[String]) -> Variant {
        let byte = |&number: &i32| u8::try_from(number).expect("the ranges were checked");
        let bytes = |range: &RangeInclusive<i32>| byte(range.start())..=byte(range.end());
        let layout = Layout {
            rows: self.rows,
            balls: bytes(&self.balls),
            column_ranges: self.ranges().iter().map(bytes).collect(),
            free: self.free_cells(),
            numbers_per_row: self.numbers_per_row,
            strip: self.strip,
        };
        let rules = TicketRules::for_layout(&layout);
        Variant::new(None, layout, prize_names, rules)
    }
}

fn check_tickets(draft: &Variant, faults: &mut Faults) {
    let Some(numbers) = draft.numbers_per_row() else { return };
    let least = draft.columns().div_ceil(draft.rows());
    let most = draft.columns();
    if !(least..=most).contains(&numbers) {
        let message = format!(
            "to use every column a row holds from {least} to {most} numbers, not {numbers}"
        );
        faults.add("numbers_per_row", message);
    }
    if draft.rows() > ticket::MAX_ROWS {
        faults.add("rows", format!("a ticket has at most {} rows", ticket::MAX_ROWS));
    }
    if draft.free().len() > 0 {
        faults.add("free", "a ticket has blanks, and no free cells");
    }
    if draft.pools().len() < draft.columns() {
        faults.add("column_ranges", "each column of a ticket needs a range of its own");
    }
}

fn check_strip(draft: &Variant, faults: &mut Faults) {
    let strip = draft.strip();
    let balls = draft.ball_range().len();
    let can_be_used_up = |pool: &Pool| {
        let least = if draft.numbers_per_row().is_some() { 1 } else { pool.cells.len() };
        (strip * least..=strip * pool.cells.len()).contains(&pool.balls.len())
    };
    let holds_every_ball = strip.checked_mul(draft.numbers()) == Some(balls)
        && draft.pools().iter().map(|pool| pool.balls.len()).sum::<usize>() == balls
        && draft.pools().iter().all(can_be_used_up);
    if strip != 1 && !holds_every_ball {
        faults.add("strip", format!("{strip} of these cards cannot hold each ball once"));
    }
}

fn is_within(range: &RangeInclusive<i32>, outer: &RangeInclusive<i32>) -> bool {
    !range.is_empty() && outer.contains(range.start()) && outer.contains(range.end())
}

fn overlap(one: &RangeInclusive<i32>, other: &RangeInclusive<i32>) -> bool {
    one.contains(other.start()) || other.contains(one.start())
}

fn describe(range: &RangeInclusive<i32>) -> String {
    format!("{} to {}", range.start(), range.end())
}

#[derive(Default)]
struct Faults(Vec<VariantFault>);

impl Faults {
    fn add(&mut self, field: &'static str, message: impl Into<String>) {
        self.0.push(VariantFault { field, message: message.into() });
    }

    /// Later checks assume that the earlier ones passed, so checking stops here at any fault.
    fn fail_if_any(&self) -> Result<(), InvalidVariantError> {
        if self.0.is_empty() { Ok(()) } else { Err(InvalidVariantError { faults: self.0.clone() }) }
    }
}
