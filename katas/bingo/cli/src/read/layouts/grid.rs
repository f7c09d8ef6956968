//! A card's fields in rows and columns.

use bingo::{Cell, Variant};

use crate::read::cells::field::Field;

/// Rows of cells, with `None` where the file left out a gap.
pub type Grid<'a> = Vec<Vec<Option<&'a Field>>>;

/// Whether a number is in the range of a column.
pub fn holds(variant: &Variant, column: usize, number: i32) -> bool {
    u8::try_from(number).is_ok_and(|number| variant.column_ranges()[column].contains(&number))
}

/// Brings a list to `length` cells where it can: by dropping or adding gaps at the end, or by adding
/// the free spaces that were left out.
pub fn line_up<'a>(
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
