//! The card's geometry, as the suite knows it. It shares no code with the solution that it judges.

use std::array;
use std::ops::RangeInclusive;

use crate::contract::Line;

/// A row and a column.
pub(crate) type Cell = (usize, usize);

pub(crate) const FREE_SPACE: Cell = (2, 2);

pub(crate) const DIAGONALS: [Line; 2] = [Line::DiagonalMain, Line::DiagonalAnti];

pub(crate) fn rows() -> [Line; 5] {
    array::from_fn(Line::Row)
}

pub(crate) fn columns() -> [Line; 5] {
    array::from_fn(Line::Column)
}

/// The twelve lines, in the order in which a win is reported.
pub(crate) fn all() -> Vec<Line> {
    [&rows()[..], &columns(), &DIAGONALS].concat()
}

/// The cells of a line that hold a number.
pub(crate) fn cells_of(line: Line) -> impl Iterator<Item = Cell> + Clone {
    let cell = move |i: usize| match line {
        Line::Row(row) => (row, i),
        Line::Column(column) => (i, column),
        Line::DiagonalMain => (i, i),
        Line::DiagonalAnti => (i, 4 - i),
    };
    (0..5).map(cell).filter(|&cell| cell != FREE_SPACE)
}

/// The 24 cells that hold a number, in reading order.
pub(crate) fn numbered_cells() -> impl Iterator<Item = Cell> + Clone {
    rows().into_iter().flat_map(cells_of)
}

/// The numbered cells that a picture such as `X...X/...../…` has an `X` in.
pub(crate) fn pictured(picture: &str) -> impl Iterator<Item = Cell> {
    let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
    numbered_cells().filter(move |&(row, column)| rows[row][column] == b'X')
}

pub(crate) fn column_range(column: usize) -> RangeInclusive<i32> {
    let low = [1, 16, 31, 46, 61][column];
    low..=low + 14
}

/// A line, as it reads in a sentence.
pub(crate) fn name(line: Line) -> String {
    match line {
        Line::DiagonalMain => "the main diagonal".to_owned(),
        Line::DiagonalAnti => "the anti-diagonal".to_owned(),
        line => line.into(),
    }
}
