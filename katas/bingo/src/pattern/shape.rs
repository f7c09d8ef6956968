//! A set of cells to fill, and its picture.

use std::fmt::{self, Write};

use crate::cell::Mask;
use crate::{Cell, PatternError, Variant, WinPattern};

const MARKS: [char; 3] = ['X', 'x', '#'];
const GAPS: [char; 3] = ['.', '-', '_'];

/// Cells that win when all are marked. It displays as a picture, such as `X.X/.../X.X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(crate) cells: Mask,
    rows: usize,
    columns: usize,
    line: Option<WinPattern>,
}

impl Shape {
    pub(super) fn new(variant: &Variant, cells: Mask) -> Self {
        let line = variant.lines().iter().find(|line| line.1 == cells).map(|line| line.0);
        Self { cells, rows: variant.rows(), columns: variant.columns(), line }
    }

    /// The cells in reading order, free and blank ones included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        self.cells.iter().map(move |index| Cell::new(index / columns, index % columns))
    }

    /// Which line this is, if it is one.
    pub fn line(&self) -> Option<WinPattern> {
        self.line
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for index in 0..self.rows * self.columns {
            if index > 0 && index % self.columns == 0 {
                f.write_char('/')?;
            }
            f.write_char(if self.cells.has(index) { 'X' } else { '.' })?;
        }
        Ok(())
    }
}

/// Whether text is meant as a picture and not as a name.
pub(super) fn is_picture(text: &str) -> bool {
    let is_drawn = |c: char| MARKS.contains(&c) || GAPS.contains(&c) || c.is_whitespace();
    text.contains(['/', '\n']) || (!text.is_empty() && text.chars().all(is_drawn))
}

pub(super) fn read_picture(variant: &Variant, text: &str) -> Result<Mask, PatternError> {
    let rows = text.split(['/', '\n']).map(|row| row.split_whitespace().collect::<String>());
    let rows: Vec<String> = rows.filter(|row| !row.is_empty()).collect();
    let cells = rows.concat();
    if let Some(other) = cells.chars().find(|c| !MARKS.contains(c) && !GAPS.contains(c)) {
        return Err(PatternError::Character { found: other });
    }
    if rows.len() != variant.rows() {
        return Err(PatternError::RowCount { expected: variant.rows(), found: rows.len() });
    }
    if let Some(row) = rows.into_iter().find(|row| row.len() != variant.columns()) {
        return Err(PatternError::RowLength { row, expected: variant.columns() });
    }
    Ok(cells.match_indices(MARKS).map(|(index, _)| index).collect())
}
