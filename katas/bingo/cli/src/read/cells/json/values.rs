//! JSON values as fields and rows.

use serde_json::value::RawValue;

use super::syntax::{Entries, array, get, object};
use crate::read::cells::field::{Field, digit_runs, shortened};
use crate::read::cells::header;
use crate::read::limits::{LONGEST_SIDE, MOST_CELLS};

/// The keys that hold the number of a cell or a call.
const VALUES: [&str; 6] = ["value", "ball", "number", "num", "val", "n"];

/// Turns values into fields, keeping count of the lines of the text that they are slices of.
pub struct Values<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> Values<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    pub fn line(&mut self, value: &RawValue) -> usize {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        let between = &self.text.as_bytes()[offset.min(self.offset)..offset.max(self.offset)];
        let ends = memchr::memchr_iter(b'\n', between).count();
        self.line = if offset < self.offset { self.line - ends } else { self.line + ends };
        self.offset = offset;
        self.line
    }

    pub fn label(&mut self, value: &RawValue) -> Field {
        Field::label(self.line(value), &shortened(value.get()))
    }

    pub fn scalar(&mut self, value: &RawValue) -> Option<Field> {
        match value.get().as_bytes()[0] {
            b'[' | b'{' => None,
            b'"' => Some(Field::new(
                self.line(value),
                &serde_json::from_str::<String>(value.get()).unwrap_or_else(|_| value.to_string()),
            )),
            _ => Some(Field::new(self.line(value), value.get())),
        }
    }

    /// A scalar, or an object such as `{"value": 7, "marked": false}`.
    pub fn cell(&mut self, value: &RawValue) -> Option<Field> {
        let Some(entries) = object(value) else { return self.scalar(value) };
        let holds_more = entries.iter().any(|(_, value)| {
            digit_runs(value.get()).nth(7).is_some() || value.get().starts_with(['[', '{'])
        });
        self.scalar(VALUES.iter().filter(|_| !holds_more).find_map(|key| get(&entries, key))?)
    }

    /// A list of cells, a string of them, or `{"B": 7, "I": 18, …}`.
    pub fn row(&mut self, value: &RawValue) -> Option<Vec<Field>> {
        let cells = if let Some(mut items) = array(value) {
            if items.first()?.get().starts_with('{') && items.len() <= LONGEST_SIDE {
                items.sort_by_cached_key(|item| position(item));
            }
            items
        } else if let Some(entries) = object(value) {
            keyed(&entries)
                .filter(|parts| parts[0].0.len() == 1)?
                .iter()
                .map(|part| part.1)
                .collect()
        } else {
            return self.scalar(value)?.list();
        };
        let cell = |value: &&RawValue| self.cell(value).filter(|field| field.list().is_none());
        // One cell too many is enough for the list to be refused.
        cells.iter().take(MOST_CELLS + 1).map(cell).collect()
    }
}

/// The entries whose keys name cells, rows or columns, in order.
pub fn keyed<'a, 'b>(entries: &'b Entries<'a>) -> Option<Vec<&'b (String, &'a RawValue)>> {
    let keys: Vec<&str> = entries.iter().map(|(key, _)| key.as_str()).collect();
    let places = if keys.len() <= 2 * LONGEST_SIDE { header::cells(&keys)? } else { return None };
    Some(places.iter().map(|&index| &entries[index]).collect())
}

/// The row and column that a cell says it has.
fn position(cell: &RawValue) -> Option<[Option<u8>; 2]> {
    let entries = object(cell)?;
    Some(
        [["row", "y", "r"], ["col", "column", "x"]]
            .map(|keys| keys.iter().find_map(|key| get(&entries, key)?.get().parse().ok())),
    )
}
