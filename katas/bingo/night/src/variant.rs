//! A variant as it is stored, so that a night needs no variant file beside it.

use anyhow::Result;
use bingo::{Ball, Cell, Variant, VariantBuilder};
use serde::{Deserialize, Serialize};

use crate::bounded::Bounded;

/// No card has more cells, and so none has more rows or columns.
pub(crate) const MOST_CELLS: usize = 64;

/// The keys of a variant file, without the usual prizes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    rows: usize,
    columns: usize,
    pub(crate) balls: [u8; 2],
    pub(crate) column_ranges: Bounded<[u8; 2], MOST_CELLS>,
    free: Bounded<[usize; 2], MOST_CELLS>,
    numbers_per_row: Option<usize>,
    strip: usize,
}

impl Layout {
    pub fn of(variant: &Variant) -> Self {
        let rows = variant.rows();
        let columns = variant.columns();
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| [row, column]));
        let ranges = variant.column_ranges().iter();
        Self {
            rows,
            columns,
            balls: [variant.balls().next(), variant.balls().last()]
                .map(|end| end.map_or(0, Ball::number)),
            column_ranges: ranges.map(|range| [*range.start(), *range.end()]).collect(),
            free: cells.filter(|&[row, column]| variant.is_free(Cell::new(row, column))).collect(),
            numbers_per_row: variant.numbers_per_row(),
            strip: variant.strip(),
        }
    }

    pub fn variant(&self) -> Result<Variant> {
        let mut built_in = Variant::NAMES.iter().filter_map(|name| Variant::named(name));
        if let Some(variant) = built_in.find(|variant| Self::of(variant) == *self) {
            return Ok(variant);
        }
        let range = |&[low, high]: &[u8; 2]| low.into()..=high.into();
        let mut builder = VariantBuilder::new(self.rows, self.columns, range(&self.balls))
            .column_ranges(self.column_ranges.iter().map(range))
            .free(self.free.iter().map(|&[row, column]| Cell::new(row, column)))
            .strip(self.strip);
        if let Some(numbers) = self.numbers_per_row {
            builder = builder.numbers_per_row(numbers);
        }
        Ok(builder.build()?)
    }
}
